# Model-written.
tasks:
  book_repair:
    labels: [book a repair, get an engineer out]
    slots: [appliance, maker, fault, visit_day, visit_time, bought]
    openers: ['my {appliance} is broken', 'need an engineer {visit_day}', '{fault}', 'can someone look at my {maker} {appliance}',
      there's water all over the kitchen floor, 'repair visit {visit_day} at {visit_time}', 'bought it {bought} and it''s
        already dead', machine not working send technician, 'it''s not urgent, but my {appliance} needs a look']
  register_warranty:
    labels: [register a warranty, activate my guarantee]
    slots: [appliance, maker, bought, serial]
    openers: ['register my new {appliance}', 'I bought a {maker} on {bought}', the leaflet says to activate the guarantee,
      'warranty registration for {serial}', how do I get the five year cover, 'just unboxed it, want it on record', activate
        warranty, '{maker} {appliance}, serial {serial}, register pls']
slots:
  appliance:
    kind: product
    labels: [appliance, the machine in question]
    questions: ['Which appliance is it?', 'What needs attention?']
    values: [washing machine, fridge freezer, dishwasher, tumble dryer, oven, cooker hood, microwave, ac unit]
    answers: ['the {appliance}', 'a {maker} {appliance}', 'my {appliance}, {fault}']
    corrections: ['no the {appliance}', 'it''s the {appliance} I mean']
  maker:
    kind: organisation
    labels: [brand, manufacturer]
    questions: ['What make is it?', 'Who is the manufacturer?']
    values: [Helvar, Brandtek, kooltek, Miura, Osten & Vale, ZQ, Domex]
    answers: ['it''s a {maker}', 'made by {maker}', '{maker}, bought {bought}']
    corrections: ['no it''s a {maker}', 'the brand is {maker}']
  fault:
    kind: free_text
    labels: [fault, description of what the appliance is doing wrong]
    questions: ['What''s wrong with it?', 'Can you describe the fault?']
    values: [it won't drain and shows E21, makes a grinding noise when it spins, no heat at all, door doesn't shut properly,
      it stops halfway and I have to start over, trips the fuse every time, 'not cooling, light is on though']
    answers: ['{fault}', 'well {fault}', 'the problem is {fault}']
    corrections: ['actually {fault}', 'no, it''s more that {fault}']
  visit_day:
    kind: date
    labels: [visit date, day for the engineer's visit]
    questions: ['Which day should the engineer come?', 'When are you home?']
    answers: ['{visit_day} at {visit_time}', '{visit_day} {visit_time}', 'I''m in {visit_day}']
    corrections: ['come {visit_day} instead', 'no, make it {visit_day} at {visit_time}']
  visit_time:
    kind: time
    labels: [time, time of the visit]
    questions: ['What time?', 'What time suits you?']
    answers: ['{visit_time} on {visit_day}', 'about {visit_time}', '{visit_time} when I''m back from work']
    corrections: ['{visit_time} is better', 'no, at {visit_time}']
  bought:
    kind: date
    labels: [purchase date, when you bought it]
    questions: ['When did you buy it?', 'What''s the date on the receipt?']
    values: [3 May 2023, last march, 12/08/2022, two years ago, january 2024, '2021-06-15']
    answers: ['got it {bought}', 'receipt says {bought}', '{bought}, and can you come {visit_day}']
    corrections: ['I bought it {bought}', 'no, purchased {bought}']
  serial:
    kind: code
    labels: [serial number, the code on the rating plate]
    questions: ['What''s the serial number?', 'Can you read me the code inside the door?']
    answers: ['s/n {serial}', 'sticker says {serial}', '{serial}, it''s a {maker}']
    corrections: ['serial is {serial}', 'no {serial}']
