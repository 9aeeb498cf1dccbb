# Descriptions alone: it has no examples.
intents:
  - transfer: {label: transfer money to someone}
  - check_up: {label: book a check-up}
  - urgent: {label: get urgent help for pain, actions: [utter_urgent]}
  - lost_card: {label: report a lost card}
  - complaint: {label: make a complaint}

slots:
  name: {}
  account_number: {}
  ssn: {label: last four digits of the SSN}
  amount: {label: amount of money to transfer}
  recipient: {label: name of the recipient}
  account_type: {label: your account type, type: categorical, values: [checking, savings]}
  recipient_account_type:
    {label: account type of the recipient, type: categorical, values: [checking, savings]}
  new_patient: {type: bool}
  birth_date: {format: date, label: date of birth}
  day: {format: date, label: day of the appointment}
  time: {format: time}
  people: {format: integer, label: number of people}
  details: {}

forms:
  lost_card_form:
    triggers: [lost_card]
    required_slots: [name, account_number, ssn]
    confirm: true
    submit: [utter_done]
  transfer_form:
    triggers: [transfer]
    required_slots: [amount, recipient, account_type]
    optional_slots: [recipient_account_type]
    confirm: true
    submit: [utter_done]
  check_up_form:
    triggers: [check_up]
    required_slots: [new_patient, birth_date, day, time]
    optional_slots: [people]
    confirm: true
    submit: [utter_done]
  complaint_form: {triggers: [complaint], required_slots: [details], submit: [utter_done]}

responses:
  utter_ask_name: [{text: "May I have your name?"}]
  utter_ask_account_number: [{text: "May I have the account number?"}]
  utter_ask_ssn: [{text: "And the last four digits of your SSN?"}]
  utter_ask_amount: [{text: "How much would you like to transfer?"}]
  utter_ask_recipient: [{text: "Who is it for?"}]
  utter_ask_account_type: [{text: "Checking or savings?"}]
  utter_ask_new_patient: [{text: "Are you a new patient?"}]
  utter_ask_birth_date: [{text: "And your date of birth?"}]
  utter_ask_day: [{text: "Which day suits you?"}]
  utter_ask_time:
    - text: What time?
      buttons: [{title: "9:30 am"}, {title: "2:15 pm"}]
  utter_ask_details: [{text: "What went wrong?"}]
  utter_urgent: [{text: Please ring us now.}]
  utter_done: [{text: Done.}]
