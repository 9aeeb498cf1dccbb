# Model-written.
tasks:
  book_clean:
    labels: [book a cleaner, have my home cleaned]
    slots: [clean_type, address, day, time, hours]
    openers: [I need a cleaner, '{clean_type} clean on {day}', '{hours} hours at {time} {day}', the in-laws are coming
        and the place is a tip, 'someone to do {address}', maid service wanted, 'can you send someone {day} for {hours}
        hours', 'book a {clean_type} at {address}']
  leave_feedback:
    labels: [leave feedback, rate my cleaner]
    slots: [cleaner, stars, comment]
    openers: [I'd like to leave a review, '{stars} stars for {cleaner}', '{cleaner} was wonderful and I want to say so',
      not happy with yesterday's job, 'feedback: {comment}', rate my last visit, want give rating, 'give {cleaner} a {stars}']
slots:
  clean_type:
    kind: choice
    labels: [type of clean, which service]
    questions: ['What kind of clean?', 'Regular, deep or end of tenancy?']
    values:
      regular: [regular, the usual, basic, weekly tidy]
      deep: [deep, thorough, spring clean]
      end of tenancy: [end of tenancy, moving out, for the deposit]
    answers: ['{clean_type}', '{clean_type} on {day}', '{clean_type}, {hours} hours']
    corrections: ['make it {clean_type}', 'no, {clean_type}']
  address:
    kind: address
    labels: [address, home to be cleaned]
    questions: ['What''s the address?', 'Where is it?']
    answers: ['{address}, key''s under the mat', '{address} at {time}', 'we''re at {address}']
    corrections: ['it''s {address}', 'no, {address}']
  day:
    kind: date
    labels: [day, date of the clean]
    questions: ['Which day?', 'When?']
    answers: ['{day} at {time}', '{day} {time}', '{day} for {hours} hours']
    corrections: ['no, make it {day} and {hours} hours', '{day} instead']
  time:
    kind: time
    labels: [start time, when the cleaner arrives]
    questions: ['What time?', 'When should they arrive?']
    answers: ['{time} for {hours} hours', '{time} {day}', 'from {time}']
    corrections: ['{time} instead', 'no, {time} on {day}']
  hours:
    kind: count
    labels: [hours, how long to book]
    questions: ['How many hours?', 'For how long?']
    values: ['2', '3', '4', '5', two, three, six]
    answers: ['{hours} hours', '{hours} hrs from {time}', '{hours} should do']
    corrections: ['make it {hours} hours', 'no, {hours}']
  cleaner:
    kind: person
    labels: [cleaner, who did the job]
    questions: ['Who was your cleaner?', 'Which cleaner came?']
    answers: ['{cleaner} I think', 'it was {cleaner}', '{cleaner}, {stars} stars']
    corrections: ['no it was {cleaner}', 'sorry, {cleaner}']
  stars:
    kind: count
    labels: [rating, score from one to five]
    questions: ['How many stars?', 'Out of five?']
    values: ['1', '2', '3', '4', '5', one, four, five]
    answers: ['{stars} stars', 'a solid {stars}', 'I''d give {cleaner} {stars}']
    corrections: ['make it {stars}', 'no, {stars}']
  comment:
    kind: free_text
    labels: [comment, your remarks]
    questions: ['Any comments?', 'What would you like to tell us?']
    values: ['Spotless, and she even did the oven.', turned up 40 minutes late and left early, no complaints at all, good
        but missed under the beds, yes very nice work thank you, I don't want the same person again]
    answers: ['{comment}', 'just that {comment}', '{comment} tbh']
    corrections: ['change that to {comment}', 'actually {comment}']
