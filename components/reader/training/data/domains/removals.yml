# Model-written.
tasks:
  quote_move:
    labels: [get a moving quote, book a house move]
    slots: [old_address, new_address, move_day, bedrooms, budget]
    openers: [we're moving house, 'from {old_address} to {new_address}', 'need a van on {move_day}', '{bedrooms} bed flat
        going to {new_address}', just got the keys and have a lot of furniture, 'can you move us for under {budget}',
      packers and movers needed, 'shifting from {old_address} on {move_day}']
  redirect_post:
    labels: [redirect my mail, forward post to a new address]
    slots: [old_address, new_address, move_day, mover]
    openers: [forward my post, 'send my letters to {new_address}', '{old_address} to {new_address} from {move_day}', my
        mail's still going to the old place, 'redirect for {mover}', 'I no longer live at {old_address}', change of address
        for letters, mail forwarding pls]
slots:
  old_address:
    kind: address
    labels: [old address, the home you are leaving]
    questions: ['Where are you moving from?', 'What''s your current address?']
    answers: ['from {old_address}', '{old_address} to {new_address}', 'we''re at {old_address} until {move_day}']
    corrections: ['we''re leaving {old_address}', 'old one is {old_address}']
  new_address:
    kind: address
    labels: [new address, the home you are moving into]
    questions: ['Where are you moving to?', 'What''s the new address?']
    answers: ['to {new_address}', 'new place is {new_address}', '{new_address}, from {old_address}']
    corrections: ['the new one''s {new_address}', 'no, to {new_address}']
  move_day:
    kind: date
    labels: [moving day, date of the move]
    questions: ['When''s the move?', 'What day do you move?']
    answers: ['we complete {move_day}', '{move_day}, {bedrooms} bedrooms', 'hopefully {move_day}']
    corrections: ['it slipped to {move_day}', '{move_day} now']
  bedrooms:
    kind: count
    labels: [bedrooms, number of bedrooms to pack]
    questions: ['How many bedrooms?', 'How big is the home, in bedrooms?']
    values: ['1', '2', '3', '4', '5', one, two, three, four]
    answers: ['{bedrooms} bed', '{bedrooms} bedrooms and a garage', '{bedrooms}, budget {budget}']
    corrections: ['{bedrooms} counting the box room', 'no, {bedrooms}']
  budget:
    kind: money
    labels: [budget, the most you want to spend]
    questions: ['What''s your budget?', 'How much can you spend?']
    answers: ['under {budget}', '{budget} at a push', 'hoping for {budget}']
    corrections: ['I can go to {budget}', 'say {budget} instead']
  mover:
    kind: person
    labels: [name, whose mail it is]
    questions: ['Whose name?', 'May I take your name?']
    answers: ['{mover} at {old_address}', 'myself {mover}', 'it''s {mover}']
    corrections: ['no, {mover}', 'spelled {mover}']
