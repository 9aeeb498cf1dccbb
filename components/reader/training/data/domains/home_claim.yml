# Model-written.
tasks:
  make_claim:
    labels: [make a claim, report damage to my home]
    slots: [policy, incident_date, story, worth, claimant]
    openers: [I need to make a claim, 'we were burgled {incident_date}', '{story}', 'claim on policy {policy}', 'about
        {worth} of damage, am I covered', the ceiling's come down, 'this is {claimant}, something happened {incident_date}
        and I need to claim', want to claim for damage]
  claim_status:
    labels: [check on a claim, see how my claim is going]
    slots: [claim_no, policy, claimant]
    openers: [any update on my claim, 'status of {claim_no}', it's been a month and I've heard nothing, 'has claim {claim_no}
        on policy {policy} been approved', 'chasing a claim for {claimant}', when will the assessor decide, what happened
        to my claim, claim progress pls]
slots:
  policy:
    kind: digits
    labels: [policy number, the number on your insurance certificate]
    questions: ['What''s your policy number?', 'May I have the policy number?']
    values: ['7730215', 44-90817, 1200 5543, '9982', '60417733', '305118']
    answers: ['policy {policy}', '{policy} and claim {claim_no}', '{claimant}, {policy}', 'policy no {policy} name {claimant}']
    corrections: ['the policy is {policy}', 'no that''s the claim, policy is {policy}']
  claim_no:
    kind: digits
    labels: [claim number, the number we gave you when you claimed]
    questions: ['What''s the claim number?', 'Which claim is it?']
    values: ['5521', '880341', 20-1177, '47790', 1093 22, '66120458']
    answers: ['claim {claim_no}', '{claim_no}, policy {policy}', 'letter says {claim_no}']
    corrections: ['claim number is {claim_no}', 'sorry {claim_no}']
  incident_date:
    kind: date
    labels: [date of incident, when the damage happened]
    questions: ['When did it happen?', 'What was the date of the incident?']
    values: [last night, yesterday, 2 January, on the 14th, last saturday, 11/12/2025, three days ago]
    answers: ['it was {incident_date}', '{incident_date} while we were out', 'we noticed {incident_date}']
    corrections: ['it happened {incident_date}', 'no, {incident_date}']
  story:
    kind: free_text
    labels: [what happened, an account of the incident]
    questions: ['What happened?', Tell me in your own words what went wrong.]
    values: [a pipe burst upstairs and soaked the kitchen ceiling, someone broke the back window and took two laptops,
      the storm blew six tiles off, my son knocked the tv over, 'there was a small fire in the shed, no one hurt', washing
        machine leaked. floor is ruined, a van reversed into our wall and drove off]
    answers: ['{story}', 'so {story}', 'basically {story}']
    corrections: ['no, what happened is {story}', 'let me redo that: {story}']
  worth:
    kind: money
    labels: [amount, estimated value of the loss]
    questions: ['How much are you claiming?', 'Roughly what is the loss worth?']
    answers: ['around {worth}', 'builder quoted {worth}', '{worth} and it happened {incident_date}']
    corrections: ['more like {worth}', 'the quote went up to {worth}']
  claimant:
    kind: person
    labels: [policyholder, name of the insured person]
    questions: ['Who is the policyholder?', 'Your full name?']
    answers: ['me, {claimant}', '{claimant} {policy}', 'my father, {claimant}']
    corrections: ['it''s in the name of {claimant}', 'no, {claimant}']
