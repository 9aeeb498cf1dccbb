# Model-written.
tasks:
  register_visitor:
    labels: [register a visitor, get a guest pass]
    slots: [visitor, host, company, day, time]
    openers: [I have a guest coming, '{visitor} from {company} is coming {day}', '{visitor} to see {host} at {time}',
      '{host} is expecting {visitor}', someone's coming for an interview and will need to get past reception, visitor
        pass pls, 'add {visitor} to the door list for {day}', 'client visit from {company}']
  book_meeting_room:
    labels: [book a meeting room, reserve a conference room]
    slots: [day, time, until, people]
    openers: ['need a room {day}', 'room for {people} from {time} to {until}', '{time}-{until} {day}, any rooms?', we've
        nowhere to hold the standup, conference hall booking, 'somewhere quiet until {until}', 'book a space for {people}
        at {time}', is the boardroom free]
slots:
  visitor:
    kind: person
    labels: [visitor, name of the guest]
    questions: ['Who is visiting?', 'What''s the guest''s name?']
    answers: ['{visitor} from {company}', '{visitor}, here for {host}', 'a Dr {visitor}']
    corrections: ['{visitor} is coming instead', 'the guest is {visitor}']
  host:
    kind: person
    labels: [host, employee they are meeting]
    questions: ['Who are they meeting?', 'Who is the host?']
    answers: ['me, {host}', 'seeing {host}', '{host} will fetch {visitor}']
    corrections: ['{host} is hosting now', 'no, they''re meeting {host}']
  company:
    kind: organisation
    labels: [company, the visitor's employer]
    questions: ['Which company are they from?', 'Who do they work for?']
    answers: ['from {company}', 'she''s with {company}', '{company}, arriving {time}']
    corrections: ['they''re from {company}', 'no, {company}']
  day:
    kind: date
    labels: [date, day of the meeting]
    questions: ['Which day?', 'What date?']
    answers: ['{day} at {time}', '{day} {time} to {until}', 'on {day}']
    corrections: ['moved to {day}', 'no, {day} at {time}']
  time:
    kind: time
    labels: [start time, when it begins]
    questions: ['What time?', 'Starting when?']
    answers: ['{time} to {until}', '{time} till {until}', 'between {time} and {until}', 'from {time}']
    corrections: ['start at {time}', 'no, {time} to {until}']
  until:
    kind: time
    labels: [end time, when it finishes]
    questions: ['Until when?', 'What time will you finish?']
    answers: ['till {until}', 'done by {until}', '{until}, {people} people']
    corrections: ['we''ll run to {until}', 'finish {until} instead']
  people:
    kind: count
    labels: [attendees, how many will attend]
    questions: ['How many people?', 'For how many?']
    answers: ['{people} people', '{people} in the room', '{people} at {time}']
    corrections: ['we''re {people} now', 'no, {people}']
