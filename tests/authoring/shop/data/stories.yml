stories:
  - story: a complaint
    steps:
      - intent: complain
      - action: utter_sorry
