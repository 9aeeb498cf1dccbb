# Model-written.
tasks:
  donate:
    labels: [make a donation, give to the charity]
    slots: [donor, amount, cause, frequency]
    openers: [I'd like to donate, '{amount} for {cause}', 'I want to give {amount} {frequency}', saw your appeal and want
        to do something, 'this is {donor}, put me down for {amount}', 'contribute to {cause}', how can i support you,
      donation pls]
  change_gift:
    labels: [change my regular gift, alter how much I give]
    slots: [supporter, old_amount, amount]
    openers: [change my donation, 'from {old_amount} to {amount}', 'I give {old_amount} and want to make it {amount}',
      'things are tight, I need to give less', 'raise my gift to {amount}', 'supporter {supporter}, new amount {amount}',
      can I lower what I give, '{amount} rather than the {old_amount} I give now']
slots:
  donor:
    kind: person
    labels: [name, donor's name]
    questions: ['May I have your name?', 'Who shall we thank?']
    answers: ['{donor} {supporter}', 'i am {donor}', '{donor}, and it''s {amount}']
    corrections: ['it''s {donor}', 'put it as {donor}']
  amount:
    kind: money
    labels: [amount, how much you want to give]
    questions: ['How much would you like to give?', 'What amount?']
    answers: ['{amount} {frequency}', '{amount} to {cause}', '{amount}, up from {old_amount}']
    corrections: ['make it {amount}', 'no, {amount} {frequency}']
  old_amount:
    kind: money
    labels: [current gift, what you give at present]
    questions: ['How much do you give now?', 'What''s your present gift?']
    answers: ['currently {old_amount}', '{old_amount}, I want {amount}', 'it''s been {old_amount} for years']
    corrections: ['I give {old_amount} now, sorry', 'no it''s {old_amount} at present']
  cause:
    kind: choice
    labels: [cause, the appeal your gift goes to]
    questions: ['Which appeal?', 'Where should it go?']
    values:
      water: [water, wells, clean drinking water]
      education: [education, schools, teaching kids]
      wildlife: [wildlife, animals, conservation]
      general: [general, wherever it's needed, any of them]
    answers: ['to {cause}', '{cause} please', '{cause}, {amount}']
    corrections: ['give it to {cause} instead', 'no, {cause}']
  frequency:
    kind: choice
    labels: [frequency, how often you give]
    questions: ['How often?', 'Once, monthly or yearly?']
    values:
      once: [once, one-off, just this time]
      monthly: [monthly, every month, each month]
      yearly: [yearly, annually, once a year]
    answers: ['{frequency}', '{frequency} for now', '{amount} {frequency}']
    corrections: ['make it {frequency}', 'no, {frequency}']
  supporter:
    kind: digits
    labels: [supporter number, number on our letters to you]
    questions: ['What''s your supporter number?', 'Do you have the number from our letter?']
    values: ['3390', '771204', 45 118, '90021', '1288340', '6075']
    answers: ['supporter {supporter}', '{supporter} and name is {donor}', '{donor} {supporter}']
    corrections: ['it''s {supporter}', 'number should be {supporter}']
