# Model-written.
tasks:
  apply_job:
    labels: [apply for a job, put in an application]
    slots: [candidate, role, employer, salary, email, pitch]
    openers: [I'd like to apply, 'applying for {role}', 'I''m a {role} at {employer} looking to move', 'saw your vacancy,
        I''m {candidate}', are you hiring, '{role} job, expecting {salary}', i need work, 'send the form to {email}, I
        want the {role} post']
  withdraw_application:
    labels: [withdraw an application, pull out of recruitment]
    slots: [candidate, role]
    openers: [withdraw my application, I've taken another job, 'no longer interested in {role}', 'take {candidate} off
        the shortlist', I don't want the job any more, 'cancel my application for {role}', please stop considering me,
      got an offer elsewhere so I'm out]
slots:
  candidate:
    kind: person
    labels: [name, applicant's name]
    questions: ['What is your name?', 'Full name, please?']
    answers: ['my name is {candidate}', '{candidate}, {email}', 'i am {candidate} working at {employer}']
    corrections: ['no, {candidate}', 'my name''s {candidate}']
  role:
    kind: product
    labels: [job title, position applied for]
    questions: ['Which role?', 'What position?']
    values: [warehouse picker, senior accountant, night porter, HGV driver, teaching assistant, store manager, customer
        service agent, welder]
    answers: ['the {role} job', '{role} at {salary}', 'as a {role}']
    corrections: ['the {role} one instead', 'no, {role}']
  employer:
    kind: organisation
    labels: [current employer, where you work now]
    questions: ['Who do you work for now?', 'Current employer?']
    answers: ['{employer} since 2020', 'I''m at {employer}', '{employer} as a {role}']
    corrections: ['I''m at {employer} now', 'no, {employer}']
  salary:
    kind: money
    labels: [expected pay, salary you are looking for]
    questions: ['What pay are you after?', 'Salary expectation?']
    values: [32k, '£28,000', 45000 dollars, $19 an hour, 6 lakh, fifty thousand, 2400 euros]
    answers: ['at least {salary}', '{salary} negotiable', 'around {salary}']
    corrections: ['say {salary}', 'make that {salary}']
  email:
    kind: email
    labels: [email address, where we can write to you]
    questions: ['Your email?', 'Where can we write to you?']
    answers: ['{email} is best', 'mail id {email}', '{email} and I''m {candidate}']
    corrections: ['it''s {email}', 'use {email}']
  pitch:
    kind: free_text
    labels: [motivation, why you want the job]
    questions: ['Why do you want this job?', Tell us a bit about yourself.]
    values: [I've done 6 years in retail and want to lead a team, i am hard worker and learn fast, It's close to home
        and I like helping people., no experience but very keen, my manager at the last place said I should go for it,
      I want to start over in a new field]
    answers: ['{pitch}', 'well, {pitch}', 'because {pitch}']
    corrections: ['let me rephrase: {pitch}', 'put instead {pitch}']
