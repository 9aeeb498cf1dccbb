# Model-written.
tasks:
  report_absence:
    labels: [report an absence, say my child is off school]
    slots: [pupil, parent, birth_date, absent_date, reason]
    openers: [my son won't be in today, '{pupil} is off {absent_date}', 'this is {parent}, {pupil}''s mum, she''s poorly',
      need to report absence, '{pupil} can''t come because {reason}', 'keeping my daughter home {absent_date}', 'please
        mark {pupil} absent', leave application for my kid, he's been up all night coughing so no school]
  enrol:
    labels: [enrol a child, apply for a school place]
    slots: [pupil, parent, birth_date, old_school]
    openers: [I'd like to enrol my daughter, 'do you have a place for {pupil}', 'we''re transferring from {old_school}',
      'admission for my son born {birth_date}', just moved here and the twins need a school, 'I''m {parent} and I want
        to register {pupil}', how to get admission, '{pupil}, dob {birth_date}, currently at {old_school}']
slots:
  pupil:
    kind: person
    labels: [child's name, pupil, full name of the student]
    questions: ['What''s your child''s name?', 'Which pupil is this about?']
    answers: ['my son {pupil}', '{pupil}, born {birth_date}', 'she''s {pupil} and I''m {parent}', '{pupil} in year 4']
    corrections: ['no the child is {pupil}', 'it''s my other one, {pupil}']
  parent:
    kind: person
    labels: [your name, parent or guardian]
    questions: ['And your own name?', 'Who am I speaking with?']
    answers: ['I''m {parent}', '{parent}, his dad', '{parent}, mother of {pupil}']
    corrections: ['no I''m {parent}, {pupil} is my son', 'my name is {parent}']
  birth_date:
    kind: date
    labels: [date of birth, dob, the day the child was born]
    questions: ['And their date of birth?', 'When was your child born?']
    values: [12 March 2016, 04/07/2014, june 3rd 2018, '2015-11-30', 1 jan 2017, the 22nd of May 2013, 9.9.2019]
    answers: ['born {birth_date}', 'dob {birth_date}', '{birth_date}, and she''ll be off {absent_date}', 'his birthday
        is {birth_date}']
    corrections: ['he was born {birth_date}', 'wrong year, {birth_date}']
  absent_date:
    kind: date
    labels: [day of absence, the date the child will miss school]
    questions: ['Which day will they be away?', 'When is the absence?']
    values: [today, tomorrow, friday, next monday, 14 March, the 9th, this thursday]
    answers: ['just {absent_date}', '{absent_date} because {reason}', 'off on {absent_date}']
    corrections: ['no she''s off {absent_date}', 'the absence is {absent_date}']
  reason:
    kind: free_text
    labels: [reason, why the child is away]
    questions: ['What''s the reason?', 'Why will they be absent?']
    values: [she has a temperature and a sore throat, we have a family funeral up north, he was sick twice in the night,
      our flight home got cancelled, chickenpox, its eid, 'no transport, the car won''t start', she's got a piano exam
        at 11]
    answers: ['{reason}', 'because {reason}', 'well {reason}']
    corrections: ['actually {reason}', 'no, the reason is {reason}']
  old_school:
    kind: organisation
    labels: [previous school, the school the child attends now]
    questions: ['Which school are they at now?', 'Where did they go before?']
    values: [St Brannock's Primary, Hillview Academy, oakmead juniors, Lycee Marchand, Little Acorns, Kendall Road School]
    answers: ['at {old_school}', 'she goes to {old_school}', '{old_school} until last term']
    corrections: ['no, {old_school}', 'he left there, it''s {old_school}']
