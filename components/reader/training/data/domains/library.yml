# Model-written.
tasks:
  reserve_book:
    labels: [reserve a book, put a title on hold]
    slots: [title, author, branch, card]
    openers: [can i reserve a book, 'do you have {title}', 'I''m after {title} by {author}', 'anything by {author}? put
        it aside for me', 'hold {title} at {branch} please', my book club is reading something and I need a copy, want
        borrow one novel, 'request {title}, card {card}']
  renew_loan:
    labels: [renew a loan, keep a book for longer]
    slots: [title, card, due]
    openers: [renew my books, 'I haven''t finished {title} yet', 'can I keep it till {due}', 'extend {title} to {due}',
      it's due tomorrow and I'm only halfway, 'card {card} renew pls', need more time with my loan, extension for library
        book]
slots:
  title:
    kind: product
    labels: [title, name of the book]
    questions: ['Which book?', 'What''s the title?']
    values: [The Salt Orchard, a winter of small lies, No Way Home, Gardening for Cowards, Seven Bridges, what the river
        kept, 'Yes, Minister Fox', Intro to Statistics]
    answers: ['it''s called {title}', '{title} by {author}', '{author}''s {title}', 'the one called {title}']
    corrections: ['wrong book, {title}', 'no the title is {title}']
  author:
    kind: person
    labels: [author, who wrote the book]
    questions: ['Who is it by?', 'Do you know the author?']
    answers: ['by {author}', '{author} wrote it', 'someone called {author}', '{author}, the book is {title}']
    corrections: ['no it''s by {author}', 'the author''s {author}']
  branch:
    kind: place
    labels: [branch, library where you will collect it]
    questions: ['Which branch will you collect from?', 'Where should we send it?']
    values: [Central, Eastgate, mill lane, Harbourside, Upper Norley, kingsmead]
    answers: ['{branch} branch', 'the {branch} library', 'I''ll pick it up at {branch}']
    corrections: ['{branch} is nearer', 'send it to {branch} instead']
  card:
    kind: digits
    labels: [card number, number on your library card]
    questions: ['What''s your library card number?', 'Card number, please?']
    values: ['2200418', '8841', 1009 3382 11, '670023', '55190', '31245000981']
    answers: ['card {card}', 'under the barcode it says {card}', '{card} and collect at {branch}']
    corrections: ['that''s my son''s card, mine is {card}', 'no, {card}']
  due:
    kind: date
    labels: [new due date, until when you want to keep it]
    questions: ['Until when?', 'When can you bring it back?']
    answers: ['till {due}', 'I''ll return it {due}', '{due} should be long enough']
    corrections: ['make it {due}', 'I need until {due}']
