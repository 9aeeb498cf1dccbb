# Model-written.
tasks:
  transcript:
    labels: [order a transcript, get a copy of my grades]
    slots: [student, student_no, birth_date, graduated, send_to]
    openers: [I need my transcript, 'send my grades to {send_to}', '{send_to} wants proof of my degree', 'graduated {graduated},
        need the records', '{student}, id {student_no}, transcript pls', mark sheet copy required, an employer is asking
        for my results, 'official transcript for {student}']
  swap_module:
    labels: [swap a module, change one of my courses]
    slots: [student_no, drop, take]
    openers: [can I change modules, 'drop {drop} and take {take}', '{take} instead of {drop}', 'I''m drowning in {drop}',
      'switch me from {drop} to {take}', 'course change for {student_no}', 'is it too late to move into {take}', want
        change elective]
slots:
  student:
    kind: person
    labels: [name, student's full name]
    questions: ['What''s your full name?', 'Your name as enrolled?']
    answers: ['{student} {student_no}', '{student}, born {birth_date}', 'name {student} id {student_no}']
    corrections: ['I enrolled as {student}', 'no, {student}']
  student_no:
    kind: digits
    labels: [student number, the ID on your student card]
    questions: ['Student number?', 'What''s the ID on your card?']
    values: ['20194471', '880213', 1700 5521, '4409', '31120987', '66013']
    answers: ['id {student_no}', 'roll no {student_no}', '{student_no}, dob {birth_date}']
    corrections: ['it''s {student_no}', 'no, id {student_no}']
  birth_date:
    kind: date
    labels: [date of birth, when you were born]
    questions: ['And your date of birth?', 'When were you born?']
    values: [12 March 1984, 7/11/1999, april 2 2001, '1996-08-23', 30th of june 1978, 05.01.92, 'Dec 25, 1989']
    answers: ['born {birth_date}', 'dob {birth_date}', '{birth_date}, graduated {graduated}']
    corrections: ['I was born {birth_date}', 'birthday is {birth_date}']
  graduated:
    kind: date
    labels: [graduation date, when you finished your degree]
    questions: ['When did you graduate?', 'When did you finish?']
    values: [July 2019, '2022', last summer, 14 June 2015, may 2024, 12/2020]
    answers: ['finished {graduated}', 'in {graduated}', '{graduated}, and I was born {birth_date}']
    corrections: ['I graduated {graduated}', 'no, {graduated}']
  send_to:
    kind: organisation
    labels: [recipient institution, who should receive the transcript]
    questions: ['Who should we send it to?', 'Which organisation needs it?']
    answers: ['to {send_to}', 'admissions at {send_to}', '{send_to}, my new employer']
    corrections: ['send it to {send_to} instead', 'no, {send_to}']
  drop:
    kind: product
    labels: [module to drop, the course you are leaving]
    questions: ['Which module are you dropping?', 'What do you want to give up?']
    values: [Organic Chemistry, stats 101, Medieval History, linear algebra, French B2, Media Law]
    answers: ['drop {drop}', '{drop} for {take}', 'out of {drop} and into {take}']
    corrections: ['no I''m dropping {drop}', 'drop {drop} rather']
  take:
    kind: product
    labels: [new module, the course you want to join]
    questions: ['Which module do you want?', 'What will you take?']
    values: [Marine Biology, intro to ethics, Creative Writing, databases, Spanish A1, Game Theory]
    answers: ['{take} if there''s space', 'take {take}', '{take} in place of {drop}']
    corrections: ['I''ll take {take} instead', 'no, into {take}']
