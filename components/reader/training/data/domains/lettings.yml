# Model-written.
tasks:
  report_repair:
    labels: [report a repair, tell the landlord something is broken]
    slots: [tenant, property, issue, urgency, access]
    openers: [something's broken in my flat, '{issue}', 'repair needed at {property}', 'it''s {urgency}: {issue}', 'this
        is {tenant} from {property}', we've been wearing coats indoors since Sunday, maintenance request, no emergency
        but could someone come and look at the door]
  book_viewing:
    labels: [arrange a viewing, see a property]
    slots: [property, tenant, rent, access]
    openers: ['can I view {property}', 'looking for a place under {rent}', 'I''d like to see the flat at {access}', 'saw
        your advert, is it still available to look round', 'viewing for {tenant}', want to see house for rent, 'show me
        round {property} at {access}', any chance of a tour]
slots:
  tenant:
    kind: person
    labels: [name, tenant's name]
    questions: ['What''s your name?', 'Who am I talking to?']
    answers: ['{tenant}, {property}', '{tenant} at {property}', 'this is {tenant}']
    corrections: ['no, {tenant}', 'lease is under {tenant}']
  property:
    kind: address
    labels: [property, address of the flat or house]
    questions: ['Which property?', 'What''s the address?']
    answers: ['{property}, top floor', 'it''s {property} and I''m {tenant}', 'at {property}']
    corrections: ['it''s {property}', 'wrong flat, {property}']
  issue:
    kind: free_text
    labels: [issue, what needs fixing]
    questions: ['What needs fixing?', 'Describe the problem, please.']
    values: [no hot water since tuesday, mould is spreading behind the wardrobe, the toilet keeps running, 'front door
        lock sticks, I can''t always get in', we have mice, smoke alarm beeps every 30 seconds, bedroom window won't close]
    answers: ['{issue}', 'so {issue}', '{issue}. again']
    corrections: ['sorry, I mean {issue}', 'actually {issue}']
  urgency:
    kind: choice
    labels: [urgency, how soon it must be fixed]
    questions: ['How urgent is it?', 'Is it an emergency, soon or routine?']
    values:
      emergency: [emergency, right now, can't wait, dangerous]
      soon: [soon, this week, fairly pressing]
      routine: [routine, no rush, whenever, not urgent]
    answers: ['{urgency}', 'I''d say {urgency}', '{urgency}, come at {access}']
    corrections: ['it''s {urgency} now', 'no, {urgency}']
  access:
    kind: time
    labels: [time, when someone can come round]
    questions: ['What time can we come?', 'When is someone in?']
    answers: ['after {access}', '{access} any weekday', 'I''m back at {access}']
    corrections: ['{access} is better', 'make it {access}']
  rent:
    kind: money
    labels: [monthly rent, most you can pay a month]
    questions: ['What rent can you pay?', 'Your monthly limit?']
    answers: ['{rent} a month', '{rent} pcm', 'up to {rent} with bills']
    corrections: ['I could do {rent}', 'no, {rent}']
