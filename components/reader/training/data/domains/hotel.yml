# Model-written.
tasks:
  book_room:
    labels: [book a room, reserve a stay]
    slots: [guest, check_in, check_out, adults, children, room]
    openers: [I'd like a room, '{room} for {adults} adults and {children} kids', 'any vacancies {check_in} to {check_out}',
      'need a place to sleep on {check_in}', '{adults} adults, arriving {check_in}, leaving {check_out}', 'book a {room}
        under {guest}', we're in town for a wedding and have nowhere to stay, room required, 'coming with {children} children,
        do you have space']
  cancel_stay:
    labels: [cancel a stay, call off my room reservation]
    slots: [booking, guest]
    openers: [cancel my reservation, we can't come any more, 'cancel booking {booking}', I won't be needing the room,
      'trip''s off, name is {guest}', 'pls cancel room for {guest} ref {booking}', need to call off our weekend, how do
        I cancel my stay]
slots:
  guest:
    kind: person
    labels: [guest name, name the booking is under]
    questions: ['What name is it under?', 'May I have your name?']
    answers: ['under {guest}', '{guest}, booking {booking}', '{guest} plus family']
    corrections: ['put it under {guest}', 'no, {guest}']
  check_in:
    kind: date
    labels: [check-in, arrival date]
    questions: ['When do you arrive?', 'What''s your check-in date?']
    answers: ['{check_in} to {check_out}', 'arriving {check_in}', 'in {check_in} out {check_out}', '{check_in}, {adults}
        adults']
    corrections: ['we arrive {check_in} now', 'check in {check_in} and out {check_out} instead']
  check_out:
    kind: date
    labels: [check-out, departure date]
    questions: ['When do you leave?', 'And checking out?']
    answers: ['leaving {check_out}', 'till {check_out}', '{check_out} early']
    corrections: ['we''ll stay until {check_out}', 'no, out on {check_out}']
  adults:
    kind: count
    labels: [adults, number of grown-up guests]
    questions: ['How many adults?', 'How many grown-ups are staying?']
    answers: ['{adults} adults', '{adults} and {children} kids', '{adults} adults {children} children', '{adults} of us
        in a {room}']
    corrections: ['{adults} adults actually', 'no, make it {check_in} and {adults} adults']
  children:
    kind: count
    labels: [children, number of guests under 16]
    questions: ['How many children?', 'Any kids, and how many?']
    answers: ['{children} kids', '{children} little ones', '{children}, with {adults} adults']
    corrections: ['{children} children, sorry', 'only {children} of the kids now']
  room:
    kind: choice
    labels: [room type, the kind of room]
    questions: ['Which type of room?', 'Single, double, twin or suite?']
    values:
      single: [single, room for one, solo room]
      double: [double, queen, one big bed]
      twin: [twin, two beds, separate beds]
      suite: [suite, penthouse, one with a lounge]
    answers: ['a {room}', '{room} from {check_in}', '{room} if you have it']
    corrections: ['change to a {room}', 'no, {room} and {adults} adults']
  booking:
    kind: code
    labels: [booking reference, confirmation code from your email]
    questions: ['What''s the booking reference?', 'Do you have the confirmation code?']
    answers: ['{booking} under {guest}', 'confirmation {booking}', 'email says {booking}']
    corrections: ['it''s {booking}', 'wrong ref, {booking}']
