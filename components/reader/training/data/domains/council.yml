# Model-written.
tasks:
  missed_bin:
    labels: [report a missed bin collection, say my rubbish wasn't collected]
    slots: [address, bin, missed_day]
    openers: [bin wasn't emptied, 'you missed my {bin} bin {missed_day}', 'nobody collected at {address}', the lorry drove
        straight past again, 'garbage not picked up since {missed_day}', '{bin} still sitting outside {address}', missed
        collection, rubbish is piling up]
  report_street:
    labels: [report a street problem, tell the council about a road or pavement fault]
    slots: [fault_place, problem]
    openers: [I want to report a pothole, 'there''s a problem outside {fault_place}', '{problem}', 'on {fault_place},
        {problem}', someone's going to break an ankle on our road, street fault, who do I tell about a broken lamp post,
      complaint regarding road condition]
  parking_permit:
    labels: [apply for a parking permit, get a resident's permit]
    slots: [address, plate, resident]
    openers: [need a parking permit, 'permit for {plate}', 'I live at {address} and keep getting tickets', 'resident parking
        please, reg {plate}', how can I park outside my own house, '{resident}, {address}, want a permit', apply car pass,
      just got a car and it's a controlled zone]
slots:
  address:
    kind: address
    labels: [home address, the address where you live]
    questions: ['What''s your address?', 'Where do you live?']
    answers: ['{resident} {address}', '{address}, it''s the {bin} one', 'I live at {address} but the problem is at {fault_place}']
    corrections: ['no I live at {address}', 'my address is {address}']
  fault_place:
    kind: address
    labels: [location of the fault, where in the street the problem is]
    questions: ['Where is the problem?', 'Whereabouts exactly?']
    answers: ['outside {fault_place}', 'opposite {fault_place}', 'near {fault_place}, I''m at {address}']
    corrections: ['no it''s by {fault_place}', 'further along, {fault_place}']
  bin:
    kind: choice
    labels: [bin, which kind of waste]
    questions: ['Which bin was it?', 'What type of collection?']
    values:
      general: [general, black, household, landfill]
      recycling: [recycling, paper and plastic, cardboard]
      garden: [garden, grass cuttings, green waste]
      food: [food, kitchen caddy, scraps]
    answers: ['the {bin} one', '{bin} on {missed_day}', 'my {bin} bin']
    corrections: ['no the {bin} bin', 'it was {bin}']
  missed_day:
    kind: date
    labels: [collection day, the day it should have been collected]
    questions: ['When was it due?', 'Which day was missed?']
    values: [yesterday, last tuesday, this morning, monday, 3 Feb, the 18th]
    answers: ['it was due {missed_day}', '{missed_day} as usual', 'should''ve been {missed_day}']
    corrections: ['sorry it was {missed_day}', 'no, {missed_day}']
  problem:
    kind: free_text
    labels: [problem, description of what is wrong]
    questions: ['What''s the problem?', Please describe it.]
    values: [there is a deep pothole in the bus lane, the street light has been out for 3 weeks, someone dumped a sofa
        and two mattresses, drain is blocked and the road floods, a paving slab is loose, the crossing doesn't beep any
        more, tree branch hanging over the path]
    answers: ['{problem}', 'well {problem}', '{problem}, it''s dangerous']
    corrections: ['no, {problem}', 'I should have said {problem}']
  plate:
    kind: code
    labels: [registration, number plate of the vehicle]
    questions: ['What''s the registration?', 'Your licence plate?']
    values: [KT19 XLB, 7abc221, mh12 de 1433, WP68ZZA, b-kl 4402, YD07 HHE]
    answers: ['reg {plate}', 'plate is {plate}', '{plate}, a blue hatchback']
    corrections: ['that''s the old car, it''s {plate}', 'no {plate}']
  resident:
    kind: person
    labels: [name, name of the resident]
    questions: ['Your name, please?', 'Who is applying?']
    answers: ['{resident} of {address}', 'I''m {resident}', '{resident} and the car is {plate}']
    corrections: ['it''s {resident}', 'name should be {resident}']
