# Model-written.
tasks:
  report_bike:
    labels: [report a damaged bike, flag a faulty bicycle]
    slots: [bike_no, dock_no, defect]
    openers: [this bike's broken, 'bike {bike_no} at dock {dock_no}', '{defect}', 'nearly came off, something''s wrong
        with {bike_no}', cycle is damaged, 'faulty one in dock {dock_no}', someone should look at this before it's used
        again, 'reporting {bike_no}, {defect}']
  buy_pass:
    labels: [buy a bike pass, get a cycling pass]
    slots: [pass_type, rider, promo]
    openers: ['I want a {pass_type} pass', 'pass for {rider}', 'got code {promo}, want to join', how do I start using
        the bikes, '{pass_type} with promo {promo}', need cycle membership, visiting and want to pedal around, sign me
        up]
slots:
  bike_no:
    kind: digits
    labels: [bike number, number on the frame]
    questions: ['Which bike number?', 'What''s on the frame?']
    values: ['10442', '883', '5521', '70019', 2 2 9 4, '6107']
    answers: ['bike {bike_no}', '{bike_no} in dock {dock_no}', 'frame says {bike_no}']
    corrections: ['bike is {bike_no}', 'no {bike_no}']
  dock_no:
    kind: digits
    labels: [dock number, number of the docking point]
    questions: ['Which dock?', 'Dock number?']
    values: ['12', '4', '207', '31', 0088, '9']
    answers: ['dock {dock_no}', '{dock_no}, bike {bike_no}', 'left it in {dock_no}']
    corrections: ['dock {dock_no} sorry', 'it''s in {dock_no}']
  defect:
    kind: free_text
    labels: [defect, what is wrong with the bike]
    questions: ['What''s wrong with it?', 'What''s the fault?']
    values: [back brake does nothing, chain keeps coming off, no saddle, gears skip in 2nd, front light is smashed, it
        won't lock into the stand]
    answers: ['{defect}', '{defect}, be careful', 'the thing is {defect}']
    corrections: ['I mean {defect}', 'no, {defect}']
  pass_type:
    kind: choice
    labels: [pass, kind of pass]
    questions: ['Which pass?', 'Day, week or year?']
    values:
      day: [day, 24 hours, just today]
      week: [week, seven days, weekly]
      year: [year, annual, 12 months]
    answers: ['{pass_type}', 'the {pass_type} one', '{pass_type} for {rider}']
    corrections: ['{pass_type} instead', 'make it {pass_type}']
  rider:
    kind: person
    labels: [name, rider's name]
    questions: ['Your name?', 'Who''s the pass for?']
    answers: ['im {rider}', '{rider}, code {promo}', 'for {rider}']
    corrections: ['no, {rider}', 'name is {rider}']
  promo:
    kind: code
    labels: [promo code, 'discount code, if any']
    questions: ['Any promo code?', 'What''s the discount code?']
    values: [SPRING20, ride5, WELCOME, uni-2027, GO50, freeweek]
    answers: ['yes {promo}', 'try {promo}', 'I''ve got {promo}']
    corrections: ['try {promo} instead', 'no it''s {promo}']
