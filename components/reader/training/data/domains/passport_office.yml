# Model-written.
tasks:
  renew_passport:
    labels: [renew a passport, replace an expiring passport]
    slots: [applicant, passport_no, national_id, born, expiry, speed]
    openers: [my passport's running out, 'renew {passport_no}', 'it expires {expiry} and I fly soon', '{speed} renewal
        please', 'I''m {applicant}, born {born}, need a new passport', passport reissue, just noticed I can't travel on
        this one, 'renewal for id {national_id}']
  report_stolen:
    labels: [report a passport stolen, cancel a lost passport]
    slots: [applicant, passport_no, city]
    openers: [my passport was stolen, 'lost it in {city}', 'cancel passport {passport_no}', bag got taken with all my
        documents, '{applicant} here, passport missing', I've turned the house upside down and it's gone, passport lost
        what to do, 'pickpocketed in {city}']
slots:
  applicant:
    kind: person
    labels: [full name, name as printed in the passport]
    questions: ['Your full name?', 'What name is on the passport?']
    answers: ['{applicant} {national_id}', '{applicant}, {born}', 'name {applicant} and id {national_id}']
    corrections: ['it''s printed as {applicant}', 'no, {applicant}']
  passport_no:
    kind: digits
    labels: [passport number, number on the photo page]
    questions: ['What''s the passport number?', 'Number on the photo page?']
    values: ['533401872', 90 114 552, '7720913', '108845', 4471 0092, '65520']
    answers: ['passport {passport_no}', '{passport_no}, expires {expiry}', '{passport_no} and my id is {national_id}']
    corrections: ['passport number is {passport_no}', 'no {passport_no}']
  national_id:
    kind: digits
    labels: [national ID, last digits of your identity number]
    questions: ['And your national ID?', 'Last four digits of your identity number?']
    values: ['4410', 0937, 221-40-8873, '8852', 7701 2290 4413, '1265']
    answers: ['id {national_id}', 'ends {national_id}', '{national_id}, passport {passport_no}']
    corrections: ['the id is {national_id}', 'that was the passport, id is {national_id}']
  born:
    kind: date
    labels: [birth date, your date of birth]
    questions: ['Date of birth?', 'When were you born?']
    values: [3 Feb 1961, 19/09/1987, october 8th 1975, '2002-04-17', 1st May 1990, 6-6-66]
    answers: ['{born} in {city}', 'born on {born}', 'd.o.b {born}']
    corrections: ['born {born}', 'no, {born}']
  expiry:
    kind: date
    labels: [expiry date, when the passport runs out]
    questions: ['When does it expire?', 'What''s the expiry date?']
    values: [next month, 4 August 2027, 03/2028, in june, 31/12/2027, last week]
    answers: ['expires {expiry}', 'valid until {expiry}', '{expiry}, and my birthday is {born}']
    corrections: ['it runs out {expiry}', 'expiry is {expiry}']
  speed:
    kind: choice
    labels: [service level, how fast you need it]
    questions: ['Standard, fast track or same day?', 'How quickly do you need it?']
    values:
      standard: [standard, normal, no hurry, the cheapest]
      fast track: [fast track, express, within a week]
      same day: [same day, today, immediately]
    answers: ['{speed}', '{speed} please, whatever it costs', '{speed} will do']
    corrections: ['upgrade to {speed}', 'no, {speed}']
  city:
    kind: place
    labels: [place, town or city concerned]
    questions: ['In which town?', 'Where was that?']
    answers: ['in {city}', 'somewhere in {city}', 'at {city} station']
    corrections: ['no, {city}', 'it was {city}']
