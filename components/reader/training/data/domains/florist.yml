# Model-written.
tasks:
  order_flowers:
    labels: [order flowers, send a bouquet]
    slots: [flowers, recipient, deliver_to, day, spend, card_text]
    openers: [I'd like to send flowers, '{flowers} for {recipient}', 'a bouquet to {deliver_to} {day}', 'something around
        {spend} for {recipient}', I forgot our anniversary, 'can you deliver {flowers} on {day}', need bouquet urgent,
      'send {recipient} some {flowers} at {deliver_to}']
  change_delivery:
    labels: [change a flower delivery, move my bouquet's delivery]
    slots: [day, deliver_to, recipient]
    openers: [can I change the delivery, 'she won''t be home, deliver {day}', 'send {recipient}''s flowers to {deliver_to}
        instead', I gave you the wrong house, 'move my order to {day}', reschedule bouquet, the party's been postponed
        so the flowers need to be too, delivery needs to go somewhere else]
slots:
  flowers:
    kind: choice
    labels: [flowers, kind of bouquet]
    questions: ['Which flowers?', 'Roses, lilies, tulips or a mix?']
    values:
      roses: [roses, red roses, a dozen roses]
      lilies: [lilies, lily, white lilies]
      tulips: [tulips, tulip, dutch tulips]
      mixed: [mixed, a bit of everything, florist's choice, assorted]
    answers: ['{flowers} please', 'she loves {flowers}', '{flowers} for about {spend}']
    corrections: ['{flowers} instead, she''s allergic', 'no, {flowers}']
  recipient:
    kind: person
    labels: [recipient, who receives the flowers]
    questions: ['Who are they for?', 'Name of the recipient?']
    answers: ['my mum, {recipient}', '{recipient} at {deliver_to}', 'to {recipient}']
    corrections: ['they''re for {recipient}', 'no, {recipient}']
  deliver_to:
    kind: address
    labels: [delivery address, where to bring them]
    questions: ['Where should we deliver?', 'What''s the address?']
    answers: ['her office, {deliver_to}', '{deliver_to} on {day}', '{deliver_to}, ask for {recipient}']
    corrections: ['take them to {deliver_to}', 'no it''s {deliver_to}']
  day:
    kind: date
    labels: [delivery day, when they should arrive]
    questions: ['Which day?', 'When should they arrive?']
    answers: ['{day} before lunch', 'has to be {day}', '{day} to {deliver_to}']
    corrections: ['{day} instead', 'no, {day} and {flowers}']
  spend:
    kind: money
    labels: [price, how much to spend]
    questions: ['How much would you like to spend?', 'What price range?']
    answers: ['about {spend}', '{spend} including delivery', '{spend} on {flowers}']
    corrections: ['go up to {spend}', 'only {spend}']
  card_text:
    kind: free_text
    labels: [card message, words for the card]
    questions: ['What shall we write on the card?', 'Message for the card?']
    values: [With deepest sympathy, 'I''m sorry. Can we start again?', love you mum, Welcome home!, 10 years and counting,
      'thinking of you, from everyone at number 6']
    answers: ['{card_text}', 'say {card_text}', 'put {card_text}']
    corrections: ['write {card_text} instead', 'no: {card_text}']
