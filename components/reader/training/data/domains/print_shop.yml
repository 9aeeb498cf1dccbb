# Model-written.
tasks:
  order_prints:
    labels: [order printing, get something printed]
    slots: [copies, pages, paper, business, due]
    openers: [I need some flyers done, '{copies} copies of {pages} pages', '{copies} on {paper} by {due}', 'printing for
        {business}', we've an event and no programmes yet, '{pages} page booklet, {copies} off', xerox and print needed,
      'can you print by {due}']
  resend_invoice:
    labels: [get a copy of an invoice, have a receipt sent again]
    slots: [job, business, email]
    openers: [need the invoice again, 'resend invoice {job} to {email}', our bookkeeper can't find the paperwork, 'receipt
        for {business}', copy of bill pls, 'email the receipt to {email}', 'never got an invoice for job {job}', duplicate
        invoice]
slots:
  copies:
    kind: count
    labels: [copies, how many to print]
    questions: ['How many copies?', 'What quantity?']
    values: ['20', '50', '100', '250', '1000', five hundred, a dozen, '75']
    answers: ['{copies} copies', '{copies} of {pages} pages each', '{copies} on {paper}']
    corrections: ['make it {copies}', '{copies} copies, not pages']
  pages:
    kind: count
    labels: [pages, length of the document]
    questions: ['How many pages?', 'How long is the document?']
    values: ['2', '4', '8', '16', '32', twelve, one, '120']
    answers: ['{pages} pages', '{pages} sides, {copies} copies', 'it''s {pages}']
    corrections: ['it''s {pages} pages now', 'no, {pages}']
  paper:
    kind: choice
    labels: [paper, finish of the paper]
    questions: ['Which paper?', 'Matt, gloss or card?']
    values:
      matt: [matt, matte, not shiny, plain]
      gloss: [gloss, shiny, glossy]
      card: [card, thick, cardstock]
      recycled: [recycled, eco, green option]
    answers: ['{paper}', 'on {paper}', '{paper} for all {copies}']
    corrections: ['{paper} instead', 'no, {paper}']
  business:
    kind: organisation
    labels: [business name, who the order is billed to]
    questions: ['What''s the business name?', 'Who do we bill?']
    answers: ['bill {business}', 'we''re {business}', '{business}, job {job}']
    corrections: ['bill it to {business}', 'no, {business}']
  due:
    kind: date
    labels: [deadline, when you need it by]
    questions: ['When do you need it?', 'What''s the deadline?']
    answers: ['by {due}', '{due} at the latest', 'before {due}']
    corrections: ['we need it {due} now', '{due} is fine actually']
  job:
    kind: digits
    labels: [job number, number on the order slip]
    questions: ['Job number?', 'What''s on the order slip?']
    values: ['4412', '20871', 77-104, '903355', '1180', '56002']
    answers: ['job {job}', '{job} for {business}', '{job}, send to {email}']
    corrections: ['it''s {job}', 'no {job}']
  email:
    kind: email
    labels: [email, where to send the invoice]
    questions: ['Which email?', 'Where shall I send it?']
    answers: ['to {email}', 'our office, {email}', '{email} pls']
    corrections: ['send to {email}', 'no, {email}']
