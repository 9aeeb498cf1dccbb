# Model-written.
tasks:
  book_pitch:
    labels: [book a pitch, reserve a camping spot]
    slots: [unit, arrive, nights, campers, lead]
    openers: ['got space for a {unit}?', '{nights} nights from {arrive}', '{campers} of us with a {unit}, {nights} nights',
      we fancy a weekend under canvas, 'pitch for {lead} on {arrive}', camping booking, '{campers} people {nights} nights',
      'any spots left {arrive}']
  late_arrival:
    labels: [say I'll arrive late, arrange a late check-in]
    slots: [lead, eta]
    openers: [we're running late, 'won''t be there till {eta}', 'stuck in traffic, don''t lock the gate', '{lead} party
        arriving {eta}', late check in pls, 'can we still get in at {eta}', ferry's delayed so we'll miss reception, reaching
        late tonight]
slots:
  unit:
    kind: choice
    labels: [unit, what you will sleep in]
    questions: ['Tent, caravan or campervan?', 'What are you bringing?']
    values:
      tent: [tent, canvas, two-man tent]
      caravan: [caravan, trailer, tourer]
      campervan: [campervan, motorhome, rv]
    answers: ['a {unit}', '{unit} for {campers}', 'just our {unit}']
    corrections: ['we''re bringing the {unit} now', 'no, {unit}']
  arrive:
    kind: date
    labels: [arrival, first night]
    questions: ['When do you arrive?', 'From when?']
    answers: ['{arrive} for {nights}', '{arrive} around {eta}', 'coming {arrive}']
    corrections: ['{arrive} instead', 'no, {arrive} for {nights} nights']
  nights:
    kind: count
    labels: [nights, how many nights]
    questions: ['How many nights?', 'For how long?']
    answers: ['{nights} nights', '{nights} nights, {campers} people', 'only {nights}']
    corrections: ['{nights} nights instead', 'stay {nights}']
  campers:
    kind: count
    labels: [people, size of your party]
    questions: ['How many people?', 'How many in your party?']
    answers: ['{campers} of us', '{campers} for {nights} nights', '{campers} plus a dog']
    corrections: ['we''re {campers}', 'no, {campers} people and {nights} nights']
  lead:
    kind: person
    labels: [lead name, who the booking is for]
    questions: ['Name for the booking?', 'Who''s the lead camper?']
    answers: ['under {lead}', '{lead}, party of {campers}', 'it''s {lead}']
    corrections: ['put {lead}', 'no, {lead}']
  eta:
    kind: time
    labels: [arrival time, when you expect to get here]
    questions: ['What time will you get here?', 'Your ETA?']
    answers: ['satnav says {eta}', 'not before {eta}', '{eta} hopefully']
    corrections: ['more like {eta}', 'now it''s {eta}']
