conversations:
  - conversation: a patient books, and is reminded
    steps:
      - {user: I'd like to book a check-up, bot: [utter_ask_name]}
      - {user: Ada Lind, bot: [utter_ask_born]}
      - {user: 12 March 1984, bot: [utter_ask_time]}
      - {user: the second one, bot: [Tuesday 14:30]}
      - {wait: 86400, bot: [utter_reminder]}
  - conversation: pain ends the booking
    steps:
      - {user: book a check-up}
      - {user: my tooth hurts, bot: [utter_urgent], not_bot: [utter_ask_name]}
test_cases:
  - test_case: a question is answered on the way
    steps:
      - user: cancel my check-up
      - user: where can I park?
      - bot: There is a car park behind the clinic.
      - utter: utter_ask_name
