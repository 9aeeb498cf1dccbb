# Model-written.
tasks:
  rent_unit:
    labels: [rent a storage unit, get some storage space]
    slots: [size, site, from_day, renter, contents]
    openers: [I need storage, '{size} unit in {site}', 'somewhere to put my things from {from_day}', the garage is bursting,
      '{renter} here, after a {size} unit', godown space needed, 'what have you got at {site}', 'store my stuff from {from_day}']
  reset_gate_code:
    labels: [change my gate code, set a new entry number]
    slots: [unit_no, old_code, new_code]
    openers: [change my gate code, 'from {old_code} to {new_code}', 'make the code for unit {unit_no} {new_code}', my
        ex still knows the number, 'new code {new_code}, old one {old_code}', keypad number change, I want a different
        entry code, 'unit {unit_no} needs a new code']
slots:
  size:
    kind: choice
    labels: [unit size, how much space]
    questions: ['What size?', 'How much space do you need?']
    values:
      locker: [locker, a few boxes, the smallest]
      room: [room, a flat's worth, mid-sized]
      garage: [garage, a whole house, the biggest]
    answers: ['{size}', '{size} at {site}', '{size} should do']
    corrections: ['go up to {size}', 'no, {size}']
  site:
    kind: place
    labels: [site, which of our locations]
    questions: ['Which site?', 'Which location suits?']
    answers: ['the {site} one', '{site} from {from_day}', 'near {site}']
    corrections: ['{site} is closer', 'no, {site}']
  from_day:
    kind: date
    labels: [move-in date, when you start]
    questions: ['From when?', 'When will you move in?']
    answers: ['starting {from_day}', '{from_day} if poss', '{from_day} at {site}']
    corrections: ['{from_day} instead', 'no, {from_day}']
  renter:
    kind: person
    labels: [name, name on the agreement]
    questions: ['Name for the agreement?', 'What''s your name?']
    answers: ['{renter}, unit {unit_no}', '{renter} {unit_no}', 'I''m {renter}']
    corrections: ['no, {renter}', 'put {renter}']
  contents:
    kind: free_text
    labels: [contents, what you will store]
    questions: ['What will you store?', 'What''s going in it?']
    values: ['a sofa, two bikes and about 20 boxes', stock for my online shop, my late mother's furniture, 'nothing valuable,
        old files mostly', tools and a ladder, skis and camping gear]
    answers: ['{contents}', 'just {contents}', '{contents}, that''s all']
    corrections: ['actually {contents}', 'make that {contents}']
  unit_no:
    kind: digits
    labels: [unit number, number on your door]
    questions: ['Which unit?', 'Your unit number?']
    values: ['114', '27', '3302', '58', '906', '1041']
    answers: ['unit {unit_no}', '{unit_no} code {old_code}', '{unit_no}, name {renter}']
    corrections: ['unit {unit_no} sorry', 'no {unit_no}']
  old_code:
    kind: digits
    labels: [current code, the gate code you use now]
    questions: ['What''s the current code?', 'Your existing code?']
    values: ['1984', '0000', '552901', '7310', '4466', '120388']
    answers: ['it''s {old_code} now', '{old_code} to {new_code}', 'old {old_code} new {new_code}']
    corrections: ['the old one is {old_code}', 'no {old_code}']
  new_code:
    kind: digits
    labels: [new code, the gate code you want]
    questions: ['What should the new code be?', Choose a new code.]
    values: ['2580', '9137', '604411', '8080', '3021', '775533']
    answers: ['make it {new_code}', '{new_code} instead of {old_code}', 'new one {new_code}']
    corrections: ['set it to {new_code} rather', 'no, {new_code}']
