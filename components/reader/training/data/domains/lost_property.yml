# Model-written.
tasks:
  report_lost_item:
    labels: [report lost property, ask about something I left behind]
    slots: [item, looks, lost_where, lost_day, contact]
    openers: ['I left my {item} behind', 'lost a {item} at {lost_where} {lost_day}', 'has a {item} been handed in', got
        off and realised my hands were empty, 'lost and found?', my bag missing, 'if you find a {item} email {contact}',
      'think I dropped something {lost_day}']
  collect_item:
    labels: [collect a found item, arrange to pick up my property]
    slots: [tag, collector, lost_day]
    openers: ['you found my things, when can I come', 'collecting {tag}', '{collector} will pick it up', got your message
        that it turned up, 'pick up item {tag}', 'can {collector} fetch {tag} for me', want to take back my item, I'd
        like to come and get it]
slots:
  item:
    kind: product
    labels: [item, what was lost]
    questions: ['What did you lose?', 'What''s the item?']
    answers: ['my {item}', 'a {item}, {lost_day}', '{item} at {lost_where}']
    corrections: ['it''s a {item}', 'no, my {item}']
  looks:
    kind: free_text
    labels: [description, distinguishing marks]
    questions: ['What does it look like?', 'Any distinguishing marks?']
    values: [dark green with a broken zip, has my initials JK on the strap, 'no marks, it''s brand new', covered in dinosaur
        stickers, 'small, silver, a bit scratched', there's a red ribbon tied to the handle]
    answers: ['{looks}', 'it''s {looks}', 'um {looks}']
    corrections: ['sorry, {looks}', 'actually {looks}']
  lost_where:
    kind: place
    labels: [where it was lost, station or stop]
    questions: ['Where did you lose it?', 'Where did you last have it?']
    answers: ['at {lost_where}', 'near {lost_where} {lost_day}', 'on the way to {lost_where}']
    corrections: ['maybe {lost_where} instead', 'no, {lost_where}']
  lost_day:
    kind: date
    labels: [date, the day it went missing]
    questions: ['When was this?', 'Which day?']
    values: [yesterday, this morning, last friday, 2nd jan, on the 28th, two days ago]
    answers: ['{lost_day} at {lost_where}', 'it was {lost_day}', '{lost_day} I think']
    corrections: ['no it was {lost_day}', 'sorry, {lost_day}']
  contact:
    kind: email
    labels: [email, address to notify]
    questions: ['Where can we email you?', 'Your email address?']
    answers: ['{contact} thanks', 'write to {contact}', '{contact}, name {collector}']
    corrections: ['use {contact}', 'no {contact}']
  tag:
    kind: code
    labels: [item tag, reference we sent you]
    questions: ['What''s the item reference?', 'Tag number?']
    answers: ['tag {tag}', '{tag} for {collector}', 'your text says {tag}']
    corrections: ['it''s {tag}', 'no, {tag}']
  collector:
    kind: person
    labels: [collector, who will pick it up]
    questions: ['Who will collect it?', 'Name of the person collecting?']
    answers: ['me, {collector}', 'my flatmate {collector}', '{collector} will']
    corrections: ['{collector} will come instead', 'no, {collector}']
