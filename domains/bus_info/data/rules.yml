version: "3.1"

rules:
  - rule: a detail belongs to the trip
    condition:
      - slot_was_set:
          - enquiring: false
    steps:
      - intent: inform
      - action: trip_form
      - active_loop: trip_form

  - rule: after a question, a detail puts it again
    condition:
      - slot_was_set:
          - enquiring: true
    steps:
      - intent: inform
      - action: action_ask_again
