# Model-written.
tasks:
  report_leak:
    labels: [report a leak, tell you about escaping water]
    slots: [site, details, caller, phone]
    openers: [there's a leak, 'water pouring out at {site}', '{details}', pavement's been wet for days and it hasn't rained,
      'burst pipe! call {phone}', 'I''m {caller}, want to report a burst main', water leakage complaint, 'leak outside
        {site}']
  query_bill:
    labels: [query a water bill, dispute what I was charged]
    slots: [customer, billed, usual]
    openers: [my bill's too high, 'charged {billed}, normally {usual}', 'why is it {billed} this quarter', 'it''s usually
        {usual} and now it''s {billed}', 'we were away all month, this can''t be right', 'bill query for {customer}',
      wrong bill came, I don't agree with these charges]
slots:
  site:
    kind: address
    labels: [location, where the water is]
    questions: ['Where is the leak?', 'Nearest address?']
    answers: ['outside {site}', '{site}, by the gate', 'in front of {site}']
    corrections: ['it''s at {site}', 'no, {site}']
  details:
    kind: free_text
    labels: [details, what you can see]
    questions: ['What can you see?', 'How bad is it?']
    values: [a steady trickle from under the manhole, it's gushing about a foot high, brown water bubbling through the
        tarmac, 'not much, just a damp patch that never dries', running down the hill into gardens, hissing from the stop
        tap]
    answers: ['{details}', 'well {details}', '{details} since this morning']
    corrections: ['now {details}', 'actually {details}']
  caller:
    kind: person
    labels: [name, person reporting]
    questions: ['Your name?', 'Who''s reporting it?']
    answers: ['{caller} {phone}', '{caller}, customer {customer}', 'name is {caller} and number is {phone}']
    corrections: ['it''s {caller}', 'no, {caller}']
  phone:
    kind: phone
    labels: [phone number, best number for updates]
    questions: ['Best number for updates?', 'Can I take a phone number?']
    answers: ['{phone} {caller}', 'text {phone}', '{phone}, my customer ref is {customer}']
    corrections: ['use {phone}', 'phone is {phone}']
  customer:
    kind: digits
    labels: [customer reference, 'ten digits or fewer, on your bill']
    questions: ['Customer reference?', 'What''s the reference on the bill?']
    values: ['8820145', '3301', 55 7719 02, '6004412879', '71820', 240-118]
    answers: ['ref {customer}', '{customer} {caller}', '{customer}, phone {phone}']
    corrections: ['reference is {customer}', 'no {customer}']
  billed:
    kind: money
    labels: [billed amount, what this bill asks for]
    questions: ['How much is the bill?', 'What were you charged?']
    answers: ['{billed} this time', '{billed}, usually {usual}', '{billed} instead of the normal {usual}']
    corrections: ['it says {billed}', 'the bill is {billed}']
  usual:
    kind: money
    labels: [usual amount, what you normally pay]
    questions: ['What do you normally pay?', 'And usually?']
    answers: ['normally {usual}', 'about {usual}', '{usual}, never {billed}']
    corrections: ['usually it''s {usual}', 'no, {usual}']
