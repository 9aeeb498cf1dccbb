# Model-written.
tasks:
  subscribe:
    labels: [start a subscription, subscribe to a magazine]
    slots: [reader, title, term, address]
    openers: [I'd like to subscribe, '{title} for {term}', 'sign {reader} up to {title}', 'I keep buying it at the shop,
        may as well get it posted', 'deliver {title} to {address}', new subscription, want monthly magazine, can I get
        it delivered]
  pause_delivery:
    labels: [pause my deliveries, put my subscription on hold]
    slots: [sub_no, pause_from, pause_to]
    openers: [pause my subscription, 'hold it from {pause_from} to {pause_to}', 'we''re away until {pause_to}', stop deliveries
        for a bit, don't want them piling up on the mat, 'suspend {sub_no} from {pause_from}', holiday stop, 'no papers
        {pause_from} through {pause_to}']
slots:
  reader:
    kind: person
    labels: [subscriber, name for the label]
    questions: ['Who''s it for?', 'Subscriber''s name?']
    answers: ['{reader}, {address}', 'my dad, {reader}', '{reader} {sub_no}']
    corrections: ['address it to {reader}', 'no, {reader}']
  title:
    kind: product
    labels: [magazine, which publication]
    questions: ['Which magazine?', 'Which title?']
    values: [Allotment Weekly, The Modern Knitter, trail & peak, Chess Today, 'Why? Science for Kids', Coast]
    answers: ['{title} please', '{title} for {term}', 'the one called {title}']
    corrections: ['{title} instead', 'no, {title}']
  term:
    kind: choice
    labels: [term, length of subscription]
    questions: ['For how long?', 'Three, six or twelve months?']
    values:
      3 months: [3 months, a quarter, three months, the shortest]
      6 months: [6 months, half a year, six months]
      12 months: [12 months, a year, annual, the longest]
    answers: ['{term}', '{term} to start with', '{term} of {title}']
    corrections: ['make it {term}', 'no, {term}']
  address:
    kind: address
    labels: [postal address, where to post it]
    questions: ['Where shall we post it?', 'Delivery address?']
    answers: ['to {address}', '{reader} {address}', 'home, {address}']
    corrections: ['send to {address}', 'no, {address}']
  sub_no:
    kind: digits
    labels: [subscriber number, number on the wrapper]
    questions: ['Subscriber number?', 'What''s the number on the wrapper?']
    values: ['501177', '2284', 90 33 71, '1840026', '77315', '0046']
    answers: ['wrapper says {sub_no}', '{sub_no} from {pause_from}', 'sub no {sub_no}']
    corrections: ['it''s {sub_no}', 'sorry {sub_no}']
  pause_from:
    kind: date
    labels: [pause start, first day without delivery]
    questions: ['From when?', 'When should it stop?']
    answers: ['{pause_from} to {pause_to}', 'from {pause_from}', 'between {pause_from} and {pause_to}']
    corrections: ['stop from {pause_from}', 'no, {pause_from}']
  pause_to:
    kind: date
    labels: [restart date, when deliveries begin again]
    questions: ['Until when?', 'When should it restart?']
    answers: ['back {pause_to}', 'until {pause_to}', 'resume {pause_to}']
    corrections: ['restart {pause_to}', 'we''re back {pause_to} now']
