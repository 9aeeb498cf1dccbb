nlu:
  - intent: greet
    examples: |
      - hello
      - hi there
      - good morning
  - intent: unlock_card
    examples: |
      - unlock my card
      - my card is locked
      - please unblock the card
  - intent: want_person
    examples: |
      - let me talk to a person
      - I want a human
      - is anyone real there
