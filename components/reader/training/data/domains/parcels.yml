# Model-written.
tasks:
  send_parcel:
    labels: [send a parcel, post a package to someone]
    slots: [sender, recipient, my_locker, their_locker, size]
    openers: [i need to send a parcel, 'can you post something to {recipient}', 'send it to {recipient}''s {their_locker}
        locker', 'I wish to ship a {size} box to {recipient}.', 'from my {my_locker} locker to {recipient} please', 'hi
        this is {sender}, got a package for {recipient}', my nephew's present has to reach him by the weekend, 'ship from
        my {my_locker} one to their {their_locker} one', want courier one box, '{recipient} should get a {size} parcel
        in her {their_locker} locker, I''ll use my {my_locker} locker']
  track_parcel:
    labels: [track a parcel, find out where a delivery is]
    slots: [tracking, sender]
    openers: [where is my parcel, 'track {tracking}', 'any news on {tracking}?', it said out for delivery two days ago
        and nothing, '{sender} posted me something, has it moved', status of my shipment pls, 'i am waiting for package
        number {tracking} from {sender}', has my box left the depot yet]
slots:
  sender:
    kind: person
    labels: [sender, name of the person who is sending the parcel]
    questions: ['Who is it from?', 'May I have the sender''s name?']
    answers: ['from {sender}', 'me, {sender}', '{sender} to {recipient}', 'i am {sender} and it goes to {recipient}']
    corrections: ['no it''s from {sender}', 'the sender is {sender}, {recipient} is receiving']
  recipient:
    kind: person
    labels: [recipient, addressee, who the parcel should be delivered to]
    questions: ['Who is it going to?', 'What is the recipient''s name?']
    answers: ['to {recipient}', '{recipient}''s {their_locker} locker', 'my aunt {recipient}', 'for {recipient}, from
        {sender}', 'its going to {recipient} and its {size}']
    corrections: ['send it to {recipient} instead', 'no, {recipient} is getting it']
  my_locker:
    kind: choice
    labels: [your locker, drop-off locker, the sender's own locker where the parcel is left]
    questions: ['Which of your lockers will you leave it in?', 'Where will you drop it off?']
    values:
      home: [home, house, apartment building]
      office: [office, work, workplace]
      station: [station, railway, train station]
      campus: [campus, university, college]
    answers: ['my {my_locker} locker', 'from {my_locker}', 'from my {my_locker} one to his {their_locker} one', '{my_locker}
        to {their_locker}', 'use my {my_locker} and send to {recipient}']
    corrections: ['no, from my {my_locker} locker', 'mine is the {my_locker} one']
  their_locker:
    kind: choice
    labels: [recipient's locker, destination locker, the locker of the other person that receives the parcel]
    questions: ['Which of their lockers should it go to?', 'Where will they collect it?']
    values:
      home: [home, house, apartment building]
      office: [office, work, workplace]
      station: [station, railway, train station]
      campus: [campus, university, college]
    answers: ['their {their_locker} locker', 'to her {their_locker} one', '{recipient}''s {their_locker}', 'into his {their_locker}
        locker, out of my {my_locker}']
    corrections: ['no, to their {their_locker} locker', 'theirs is {their_locker}']
  size:
    kind: choice
    labels: [size, how big the parcel is]
    questions: ['What size is it?', 'Is it small, medium or large?']
    values:
      small: [small, tiny, little, envelope sized]
      medium: [medium, mid-size, average, shoebox sized]
      large: [large, big, huge, bulky]
    answers: ['it''s {size}', 'pretty {size}', 'a {size} one for {recipient}']
    corrections: ['it''s more {size} really', 'no, {size}']
  tracking:
    kind: code
    labels: [tracking number, the code on the postage receipt]
    questions: ['What''s the tracking number?', 'Can you give me the code on your receipt?']
    values: [JD0146002, RR123456785GB, 1z84x2, pk-55210, TRK 90817, 77410093AB, zx9921]
    answers: ['tracking {tracking}', 'receipt says {tracking}', '{tracking}, sent by {sender}']
    corrections: ['misread it, {tracking}', 'no the tracking is {tracking}']
