# Model-written.
tasks:
  hire_car:
    labels: [hire a car, rent a vehicle]
    slots: [pickup, dropoff, from_date, to_date, car, driver]
    openers: [I need a car, 'rent a {car} in {pickup}', '{pickup} to {dropoff} one way', 'car from {from_date} to {to_date}',
      'we land in {pickup} {from_date} and will need wheels', 'want a {car}, returning it in {dropoff} on {to_date}',
      looking for self drive rental, 'pick up {pickup} {from_date} drop {dropoff} {to_date}', have you got anything I
        could drive for a week]
  extend_hire:
    labels: [extend a rental, keep the car longer]
    slots: [agreement, to_date]
    openers: [can I keep the car longer, 'extend until {to_date}', 'rental {agreement}, need it till {to_date}', our trip's
        running over, I won't get it back in time, few more days with the vehicle pls, push back my return, 'extend {agreement}']
slots:
  pickup:
    kind: place
    labels: [pick-up location, city where you collect the car]
    questions: ['Where will you pick it up?', 'Where do you want to collect the car?']
    answers: ['in {pickup}', '{pickup} to {dropoff}', '{pickup} airport', 'from {pickup} on {from_date}', 'collect {pickup},
        leave it in {dropoff}']
    corrections: ['pick up in {pickup} instead', 'no I start from {pickup}']
  dropoff:
    kind: place
    labels: [drop-off location, city where you return the car]
    questions: ['Where will you return it?', 'And the drop-off?']
    answers: ['back to {dropoff}', '{dropoff} on {to_date}', 'leaving it in {dropoff}, coming from {pickup}']
    corrections: ['return it to {dropoff} instead', 'no, drop off is {dropoff}']
  from_date:
    kind: date
    labels: [start date, first day of the rental]
    questions: ['When do you need it from?', 'What day does the hire start?']
    answers: ['from {from_date}', '{from_date} to {to_date}', '{from_date} - {to_date}', '{from_date} until {to_date}
        in {pickup}']
    corrections: ['start {from_date} instead', 'no I collect it {from_date}']
  to_date:
    kind: date
    labels: [return date, last day of the rental]
    questions: ['When will you bring it back?', 'Until when?']
    answers: ['until {to_date}', 'back on {to_date}', '{to_date} at {dropoff}']
    corrections: ['return {to_date} instead', 'no, till {to_date}']
  car:
    kind: choice
    labels: [car type, class of vehicle]
    questions: ['What kind of car?', 'Which size of vehicle?']
    values:
      compact: [compact, small car, little runabout, hatchback]
      estate: [estate, station wagon, wagon]
      suv: [suv, 4x4, jeep]
      van: [van, minibus, people carrier]
    answers: ['a {car}', '{car} for {driver}', '{car} is enough']
    corrections: ['make it a {car}', 'we''ll need a {car} after all']
  driver:
    kind: person
    labels: [driver, name of the main driver]
    questions: ['Who will be driving?', 'Driver''s name?']
    answers: ['me, {driver}', 'my husband {driver}', '{driver} will drive']
    corrections: ['{driver} is driving instead', 'the driver is {driver}']
  agreement:
    kind: code
    labels: [agreement number, reference on the rental contract]
    questions: ['What''s the agreement number?', 'Your rental reference?']
    answers: ['ref {agreement}', '{agreement} until {to_date}', 'key tag says {agreement}']
    corrections: ['no it''s {agreement}', 'the reference is {agreement}']
