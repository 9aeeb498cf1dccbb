# Model-written.
tasks:
  book_service:
    labels: [book my car in, arrange a service]
    slots: [plate, vehicle, mileage, day, work]
    openers: [car needs a service, 'book {plate} in for {work}', 'my {vehicle} is due {work} {day}', there's a light on
        the dash, 'done {mileage} miles, time for a check', 'can you fit me in {day}', vehicle servicing slot, '{work}
        for a {vehicle}']
  breakdown:
    labels: [call out a breakdown truck, get roadside help]
    slots: [where, plate, symptom, phone]
    openers: [I've broken down, 'stuck near {where}', '{symptom}', 'car died outside {where}, reg {plate}', I'm on the
        hard shoulder with two kids, 'send a tow truck, call me on {phone}', need roadside assistance, vehicle stopped
        middle of road]
slots:
  plate:
    kind: code
    labels: [registration, licence plate]
    questions: ['What''s the reg?', 'Your plate number?']
    values: [LR21 OPA, 8xyz442, tn09 bx 7781, FE15KLM, CA 331-902, d482 wnt]
    answers: ['reg {plate}', '{plate}, a {vehicle}', '{plate} with {mileage} on the clock']
    corrections: ['it''s {plate}', 'plate is {plate}']
  vehicle:
    kind: product
    labels: [make and model, which car you drive]
    questions: ['What do you drive?', 'Make and model?']
    values: [Astrel Vega, korva estate, Minato 3, Ferrin GT, Dalca pickup, Orsa e-200]
    answers: ['a {vehicle}', '2018 {vehicle}', '{vehicle}, {plate}']
    corrections: ['no it''s the {vehicle}', 'the {vehicle} this time']
  mileage:
    kind: count
    labels: [mileage, miles on the odometer]
    questions: ['What''s the mileage?', 'How many miles has it done?']
    values: ['42000', '8,500', 112k, '67210', ninety thousand, '15000']
    answers: ['about {mileage}', '{mileage} miles', 'just over {mileage}']
    corrections: ['more like {mileage}', 'no, {mileage}']
  day:
    kind: date
    labels: [day, when you bring the car in]
    questions: ['Which day?', 'When can you bring it?']
    answers: ['{day} first thing', '{day} for {work}', 'I can drop it {day}']
    corrections: ['{day} instead', 'can we move to {day}']
  work:
    kind: choice
    labels: [job, the work needed]
    questions: ['What needs doing?', 'Which job is it?']
    values:
      oil change: [oil change, new oil, oil and filter]
      tyres: [tyres, new tires, a puncture]
      brakes: [brakes, brake pads, discs]
      inspection: [inspection, mot, annual test]
    answers: ['{work}', 'just {work}', '{work} on {day}']
    corrections: ['{work} instead', 'no, it''s for {work}']
  where:
    kind: place
    labels: [location, where the car has stopped]
    questions: ['Where are you?', 'Where has it stopped?']
    answers: ['near {where}', 'on the road into {where}', '{where}, ring {phone}']
    corrections: ['closer to {where}', 'no I''m at {where}']
  symptom:
    kind: free_text
    labels: [symptom, what the car is doing]
    questions: ['What''s happened?', 'What is the car doing?']
    values: [it just clicks when I turn the key, steam coming out of the bonnet, flat tyre and no spare, lost power going
        uphill and stopped, I put petrol in a diesel, won't go into gear]
    answers: ['{symptom}', 'well {symptom}', '{symptom} and I''m on my own']
    corrections: ['actually {symptom}', 'no, {symptom}']
  phone:
    kind: phone
    labels: [contact number, number the driver can call]
    questions: ['What number can the driver call?', 'Your mobile?']
    answers: ['{phone} but battery is low', 'call {phone}', 'this one, {phone}']
    corrections: ['ring {phone} instead', 'no {phone}']
