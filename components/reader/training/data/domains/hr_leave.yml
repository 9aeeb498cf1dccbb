# Model-written.
tasks:
  request_leave:
    labels: [request time off, book leave]
    slots: [employee, staff_no, manager, first_day, last_day, leave]
    openers: [I'd like some time off, '{leave} from {first_day} to {last_day}', 'can I have {first_day} off', 'I need
        a break, two weeks somewhere warm', 'applying for {leave} leave, {manager} knows', 'off until {last_day} please',
      '{employee} here, staff no {staff_no}, want leave', leave request]
  leave_balance:
    labels: [check my remaining leave, see how many days I have left]
    slots: [staff_no, leave]
    openers: [how many days do I have left, 'remaining {leave} days?', have I used up my allowance, 'days left for {staff_no}',
      can I afford another week off, check my entitlement, leaves pending for me, 'what''s left of my {leave} allowance']
slots:
  employee:
    kind: person
    labels: [employee name, your name]
    questions: ['What''s your name?', 'Who is the leave for?']
    answers: ['{employee} {staff_no}', 'I''m {employee}, I report to {manager}', '{employee} from logistics']
    corrections: ['I''m {employee}, {manager} is my boss', 'no, {employee}']
  manager:
    kind: person
    labels: [manager, approver, the person who approves your leave]
    questions: ['Who is your manager?', 'Who should approve it?']
    answers: ['I report to {manager}', '{manager} signs it off', 'my boss is {manager} and I''m {employee}']
    corrections: ['{manager} is covering, send it there', 'my manager''s {manager} now']
  staff_no:
    kind: digits
    labels: [staff number, employee ID on your badge]
    questions: ['What''s your staff number?', 'Employee ID?']
    values: ['10442', '0071', 558 201, '93317', '2204519', '6610']
    answers: ['emp id {staff_no}', 'badge {staff_no}', '{staff_no}, {employee}']
    corrections: ['staff number''s {staff_no}', 'no {staff_no}']
  first_day:
    kind: date
    labels: [first day off, when the leave starts]
    questions: ['When does your leave start?', 'First day off?']
    answers: ['{first_day} to {last_day}', '{first_day} through {last_day}', 'from {first_day}, {leave}']
    corrections: ['starting {first_day} instead', 'no, {first_day} to {last_day}']
  last_day:
    kind: date
    labels: [last day off, when the leave ends]
    questions: ['And the last day?', 'When does it end?']
    answers: ['until {last_day}', '{last_day} inclusive', 'through {last_day}']
    corrections: ['end it {last_day}', 'last day is {last_day}']
  leave:
    kind: choice
    labels: [leave type, the category of absence]
    questions: ['What type of leave?', 'Is it annual, sick, parental or unpaid?']
    values:
      annual: [annual, holiday, vacation, pto]
      sick: [sick, illness, medical]
      parental: [parental, maternity, paternity, new baby]
      unpaid: [unpaid, without pay, sabbatical]
    answers: ['{leave} leave', 'it''s {leave}', '{leave} starting {first_day}']
    corrections: ['log it as {leave}', 'no it''s {leave}']
