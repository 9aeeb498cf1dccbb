# Model-written.
tasks:
  change_plan:
    labels: [change my membership, move to a different plan]
    slots: [member_id, current_plan, new_plan, start]
    openers: [I want to change my membership, 'upgrade me to {new_plan}', 'from {current_plan} to {new_plan} please',
      'I''m on {current_plan} and want {new_plan}', I hardly come and I'm paying for everything, 'switch to {new_plan}
        from {start}', '{new_plan} instead of my {current_plan} plan', 'plan change, member {member_id}']
  book_class:
    labels: [book a class, sign up for a fitness session]
    slots: [activity, start, member_id]
    openers: ['book me into {activity}', 'any space in {activity} {start}?', i want to join a class, fancy a group workout
        this week, '{activity} on {start}, id {member_id}', put my name down for a session, is there room in tonight's
        class, 'need slot for {activity}']
  cancel_membership:
    labels: [cancel my membership, leave the gym]
    slots: [member_id, why_leaving]
    openers: [cancel my membership, I want to quit the gym, I don't want to be a member anymore, 'stop my subscription,
        {why_leaving}', 'end membership {member_id}', how do I get out of my contract, I won't be coming any more, pls
        close my gym plan]
slots:
  member_id:
    kind: code
    labels: [member ID, the code on your key fob]
    questions: ['What''s your member ID?', 'Can I have the code on your fob?']
    values: [GM4471, f-20913, '88213', mx 0042, A1187, FIT99310]
    answers: ['fob says {member_id}', 'member {member_id}', '{member_id} and I''m on {current_plan}']
    corrections: ['it''s {member_id} sorry', 'id should be {member_id}']
  current_plan:
    kind: choice
    labels: [current plan, the membership you have now]
    questions: ['Which plan are you on now?', 'What do you have at the moment?']
    values:
      off-peak: [off-peak, daytime only, quiet hours]
      standard: [standard, regular, normal]
      premium: [premium, top tier, all inclusive]
      student: [student, college rate, uni]
    answers: ['I''m on {current_plan}', '{current_plan} at the moment', '{current_plan}, going to {new_plan}', '{current_plan}
        to {new_plan}']
    corrections: ['no I currently have {current_plan}', 'I''m on {current_plan} now, not {new_plan}']
  new_plan:
    kind: choice
    labels: [new plan, the membership you want to move to]
    questions: ['Which plan would you like?', 'What do you want to switch to?']
    values:
      off-peak: [off-peak, daytime only, quiet hours]
      standard: [standard, regular, normal]
      premium: [premium, top tier, all inclusive]
      student: [student, college rate, uni]
    answers: ['to {new_plan}', '{new_plan} from {start}', 'I want {new_plan}, I have {current_plan}']
    corrections: ['move me to {new_plan} instead', 'no, the new one should be {new_plan}']
  start:
    kind: date
    labels: [date, the day it should begin]
    questions: ['From which date?', 'Which day?']
    answers: ['from {start}', '{start} if there''s room', 'starting {start}']
    corrections: ['make it {start}', 'no, start {start}']
  activity:
    kind: choice
    labels: [class, type of exercise class]
    questions: ['Which class?', 'What would you like to do?']
    values:
      yoga: [yoga, stretching, vinyasa]
      spin: [spin, cycling, the bike one]
      boxing: [boxing, boxercise, pad work]
      aqua: [aqua, water aerobics, the pool one]
    answers: ['{activity} please', '{activity} on {start}', 'I''ll try {activity}']
    corrections: ['{activity} rather', 'swap to {activity}']
  why_leaving:
    kind: free_text
    labels: [reason for leaving, why you are ending the membership]
    questions: ['May I ask why you''re leaving?', 'What made you decide to go?']
    values: [it's always too crowded after six, I'm moving to another city, can't afford it any more, the showers are
        never clean, i hurt my knee and cant train, no time, I just don't use it]
    answers: ['{why_leaving}', 'honestly {why_leaving}', 'mainly because {why_leaving}']
    corrections: ['put instead that {why_leaving}', 'the real reason is {why_leaving}']
