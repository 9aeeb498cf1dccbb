# Model-written.
tasks:
  appeal_fine:
    labels: [appeal a parking ticket, challenge a penalty]
    slots: [notice, plate, grounds, issued]
    openers: [I want to appeal, 'ticket {notice} is unfair', '{grounds}', 'got a ticket {issued} and I wasn''t even there',
      'contest the fine on {plate}', I'm not paying this, wrong challan issued, 'dispute notice {notice}']
  name_driver:
    labels: [say who was driving, pass a ticket to the driver]
    slots: [notice, keeper, driver]
    openers: [I wasn't driving, '{driver} had the car', 'it''s {keeper}''s car but {driver} was driving', 'notice {notice}
        should go to {driver}', I'd lent it to a friend that day, nominate a driver, 'not me, other person drove', 'I''m
        {keeper}, the driver was {driver}']
slots:
  notice:
    kind: code
    labels: [notice number, reference on the penalty notice]
    questions: ['What''s the notice number?', 'Reference on the ticket?']
    values: [PCN4471902, wk 2209 118, BX00912A, 77-31-K, n5582013, ZT104]
    answers: ['pcn {notice}', '{notice} for {plate}', '{notice}, dated {issued}']
    corrections: ['notice is {notice}', 'no {notice}']
  plate:
    kind: code
    labels: [vehicle registration, the car's number plate]
    questions: ['Registration?', 'Which vehicle?']
    values: [HN64 RTU, 5kpl338, ka01 m 9920, SG70XYB, AB-123-CD, v90 jdp]
    answers: ['reg {plate}', '{plate}, ticket {notice}', 'my car''s {plate}']
    corrections: ['reg is {plate}', 'no, {plate}']
  grounds:
    kind: free_text
    labels: [grounds, why the ticket is wrong]
    questions: ['Why should it be cancelled?', 'What are your grounds?']
    values: [the machine was out of order, I had a valid permit on the dash, there were no signs anywhere, I only stopped
        for 2 minutes to help my gran out, sold the car in November, I paid but typed the wrong reg]
    answers: ['{grounds}', 'because {grounds}', '{grounds} and I have photos']
    corrections: ['rather, {grounds}', 'say instead {grounds}']
  issued:
    kind: date
    labels: [date of issue, when the ticket was given]
    questions: ['When was it issued?', 'Date on the ticket?']
    values: [12 Dec, last monday, yesterday, 28/11, november 3rd, the 20th]
    answers: ['dated {issued}', 'got it {issued}', '{issued} in the afternoon']
    corrections: ['it was {issued}', 'no, {issued}']
  keeper:
    kind: person
    labels: [registered keeper, who owns the car]
    questions: ['Who owns the car?', 'Registered keeper''s name?']
    answers: ['me, {keeper}', '{keeper}, but {driver} drove', 'it''s {keeper}''s']
    corrections: ['owner is {keeper}', 'no, {keeper}']
  driver:
    kind: person
    labels: [driver, who was at the wheel]
    questions: ['Who was driving?', 'Driver''s name?']
    answers: ['my cousin {driver}', '{driver} was', '{driver} borrowed it from {keeper}']
    corrections: ['it was {driver}', 'no, {driver} drove']
