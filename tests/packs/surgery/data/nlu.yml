nlu:
  - intent: book
    examples: |
      - book an appointment
      - I need an appointment on Tuesday
      - can I come in to see someone
  - intent: cancel_visit
    examples: |
      - cancel my appointment
      - I have to cancel my visit
      - please call off my appointment
  - intent: move_visit
    examples: |
      - move my appointment
      - can I move it
      - I need to reschedule
