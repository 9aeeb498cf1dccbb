now: 2030-06-11T08:00

conversations:
  - conversation: a visit, with a question in the middle
    steps:
      - user: could you see my kitten on Thursday?
        slots: {species: cat, day: "2030-06-13"}
      - user: is there anywhere to park?
        bot: [free parking, utter_ask_problem]
      - user: she keeps sneezing
      - user: "yes"
        bot: utter_visit_booked

  - conversation: a prescription by post
    steps:
      - user: I need more insulin
      - user: two
      - user: post it please
        bot: utter_ask_email
      - user: sam@example.com
      - user: "yes"
        bot: £80
