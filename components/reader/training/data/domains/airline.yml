# Model-written.
tasks:
  book_flight:
    labels: [book a flight, buy a plane ticket]
    slots: [origin, destination, day, seats]
    openers: [I need a flight, '{origin} to {destination}', 'fly me to {destination} {day}', 'flights to {destination}
        from {origin} for {seats}', 'I have to be in {destination} by {day}', '{seats} tickets {origin} {destination}
        {day}', want air ticket, 'leaving {origin}, what have you got']
  change_seat:
    labels: [change my seat, sit somewhere else on the plane]
    slots: [locator, passenger, old_seat, new_seat]
    openers: [can I change seats, 'move me from {old_seat} to {new_seat}', 'I''m in {old_seat} and I hate it', 'is {new_seat}
        free? booking {locator}', I'm not next to my kids, 'seat change for {passenger}', 'give me {new_seat} instead
        of {old_seat}', i want window side]
slots:
  origin:
    kind: place
    labels: [from, departure city, the city you fly out of]
    questions: ['Where are you flying from?', 'Which city do you leave from?']
    answers: ['from {origin}', '{origin} to {destination}', '{origin} - {destination}', 'out of {origin} on {day}', 'i
        am in {origin} and going {destination}']
    corrections: ['from {origin} actually', 'no, {origin} to {destination}']
  destination:
    kind: place
    labels: [to, destination, the city you fly to]
    questions: ['Where to?', 'What''s your destination?']
    answers: ['to {destination}', '{destination} from {origin}', '{origin} to {destination}', '{destination} for {seats}
        people']
    corrections: ['to {destination} instead', 'no I''m going to {destination}']
  day:
    kind: date
    labels: [travel date, the day of the flight]
    questions: ['When do you want to fly?', 'Which date?']
    answers: ['{day}, {seats} seats', 'flying {day}', '{day} from {origin}']
    corrections: ['{day} instead', 'no, {day} and {seats} passengers']
  seats:
    kind: count
    labels: [passengers, how many people are flying]
    questions: ['How many passengers?', 'For how many?']
    answers: ['{seats} tickets', '{seats} pax', '{seats} on {day}']
    corrections: ['{seats} passengers now', 'make it {seats}']
  locator:
    kind: code
    labels: [confirmation number, six-character booking code]
    questions: ['What''s your confirmation number?', 'May I have the booking code?']
    values: [QX7P2L, hjk482, ZZ91AB, mnb3c7, 4TR8WE, lpo009]
    answers: ['pnr {locator}', '{locator} {passenger}', '{locator} and my name is {passenger}']
    corrections: ['code is {locator}', 'no {locator}']
  passenger:
    kind: person
    labels: [passenger, name on the ticket]
    questions: ['What''s the passenger''s name?', 'Name on the ticket?']
    answers: ['{passenger} {locator}', 'ticket is for {passenger}', '{passenger}, seat {old_seat}']
    corrections: ['no it''s {passenger}', 'passenger is {passenger}']
  old_seat:
    kind: code
    labels: [current seat, the seat you have now]
    questions: ['Which seat do you have?', 'Where are you sitting now?']
    values: [14C, 22b, 7A, 31 F, 9d, 40E]
    answers: ['I''m in {old_seat}', '{old_seat}, want {new_seat}', '{old_seat} to {new_seat}']
    corrections: ['I''m in {old_seat} actually', 'my current one is {old_seat}']
  new_seat:
    kind: code
    labels: [new seat, the seat you would like]
    questions: ['Which seat would you like?', 'Where do you want to sit?']
    values: [12A, 3c, 18F, 27 D, 5b, 33A]
    answers: ['{new_seat} if it''s free', 'put me in {new_seat}', '{new_seat} rather than my {old_seat}']
    corrections: ['{new_seat} instead', 'no move me to {new_seat}']
