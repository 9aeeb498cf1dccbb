# Model-written.
tasks:
  buy_seats:
    labels: [buy theatre tickets, book seats for a show]
    slots: [show, night, tickets, section]
    openers: ['tickets for {show}', '{tickets} for {show} on {night}', 'anything left in the {section} {night}', I'd love
        to take my mother to a play, '{tickets} seats please', want to watch drama, 'is {show} sold out', 'book {tickets}
        {section} seats']
  move_tickets:
    labels: [move my tickets, go on a different night]
    slots: [ref, old_night, night]
    openers: [can we come another night, 'move {old_night} to {night}', 'we have tickets for {old_night} but need {night}',
      'babysitter fell through, can we swap dates', 'booking {ref} to {night}', '{night} rather than {old_night} for our
        seats', date change for my tickets, 'can''t make {old_night}']
slots:
  show:
    kind: product
    labels: [show, name of the production]
    questions: ['Which show?', 'What would you like to see?']
    values: [The Glass Harbour, cinderella, Two for Tuesday, A Night in Lisbon, Stop the Clocks, macbeth, Help Wanted!]
    answers: ['{show} on {night}', 'the musical, {show}', '{tickets} for {show}']
    corrections: ['{show} instead', 'no the other one, {show}']
  night:
    kind: date
    labels: [performance date, the night you want to come]
    questions: ['Which night?', 'What date would you like?']
    answers: ['{night}, {tickets} tickets', '{night} evening', '{night} in place of {old_night}']
    corrections: ['no, make it {night} and {tickets} people', '{night} please instead']
  old_night:
    kind: date
    labels: [original date, the night your tickets are for now]
    questions: ['Which night are they for now?', 'What''s the date on the tickets?']
    answers: ['they''re for {old_night}', '{old_night} but we want {night}', '{old_night} to {night}']
    corrections: ['they say {old_night}', 'original was {old_night}']
  tickets:
    kind: count
    labels: [tickets, number of seats]
    questions: ['How many tickets?', 'How many seats?']
    answers: ['{tickets} together', '{tickets} in the {section}', '{tickets} for {night}']
    corrections: ['{tickets} now', 'make it {tickets} seats']
  section:
    kind: choice
    labels: [section, part of the auditorium]
    questions: ['Where would you like to sit?', 'Stalls, circle or box?']
    values:
      stalls: [stalls, downstairs, ground floor, orchestra]
      circle: [circle, upstairs, balcony]
      box: [box, private box, loge]
    answers: ['{section}', 'in the {section}', '{section} if not too dear']
    corrections: ['{section} rather', 'move us to the {section}']
  ref:
    kind: code
    labels: [booking reference, code on your e-ticket]
    questions: ['Booking reference?', 'What''s the code on the ticket?']
    answers: ['{ref} for {old_night}', 'ref {ref}', 'it''s {ref}']
    corrections: ['no {ref}', 'I misread, {ref}']
