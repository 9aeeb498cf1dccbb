opening: utter_welcome

intents:
  - in_pain: {ends_task: true, actions: [utter_urgent]}
  - EXTERNAL_remind: {actions: [utter_reminder]}

slots:
  name: {description: the patient's full name}
  born: {format: date, label: date of birth, sensitive: true}
  verified: {type: bool, mappings: [{type: controlled}], depends_on: [name, born], expires_after: 15}
  attempts: {type: float, initial_value: 0, mappings: [{type: controlled}], expires_after: 60}
  free_times: {type: list, mappings: [{type: controlled}]}
  time: {choices: free_times}
  sure: {type: bool}

actions: [action_verify, action_find_times, action_book, action_cancel]

simulated_users: [{name: Ada Lind, born: 12 March 1984}]
stubs:
  action_verify: {slots: {verified: true}}
  action_find_times: {slots: {free_times: [Monday 9:00, Tuesday 14:30]}}

responses:
  utter_welcome: [{text: "Hello, this is the dental clinic. I can book or cancel a check-up."}]
  utter_urgent: [{text: Please ring 555 0100 now. We keep time free for pain every day.}]
  utter_ask_name: [{text: "What's your full name?"}]
  utter_ask_born: [{text: "And your date of birth?"}]
  utter_unknown: [{text: I can't find a patient with that name and date of birth.}]
  utter_locked: [{text: "That's too many tries for now. Please ring 555 0100."}]
  utter_ask_time: [{text: "Which time suits you?"}]
  utter_booked: [{text: "You're booked for {time}. I'll remind you."}]
  utter_reminder: [{text: "A reminder: you have a check-up coming up."}]
  utter_ask_sure: [{text: "Shall I cancel the check-up of {name}?"}]
  utter_cancelled: [{text: It's cancelled.}]
  utter_kept: [{text: I've left it as it is.}]
