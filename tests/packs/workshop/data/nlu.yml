version: "3.1"
nlu:
  - intent: greet
    examples: |
      - hello
      - good morning
  - intent: goodbye
    examples: |
      - goodbye
      - see you later
  - intent: book
    examples: |
      - book a repair
      - fix my [road](bike) bike
      - mend the [chain](part) on my [e-bike]{"entity": "bike", "value": "electric"}
  - intent: deliver
    examples: |
      - deliver it from [Bath]{"entity": "town", "role": "origin"} to [York]{"entity": "town", "role": "destination"}
      - arrange a delivery
  - intent: inform
    examples: |
      - a [red]{"entity": "colour", "group": "frame"} frame and a [black]{"entity": "colour", "group": "saddle"} saddle
      - my ticket is [WS-1234](ticket)
      - the [brakes](part)
  - intent: faq/hours
    examples: |
      - when do you open
      - what are your hours
  - intent: faq/parking
    examples: |
      - where can I park
      - is there a car park
  - synonym: tyre
    examples: |
      - tire
  - regex: ticket
    examples: |
      - WS-\d{4}
  - lookup: part
    examples: |
      - chain
      - brakes
      - tire
