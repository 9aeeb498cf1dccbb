# The shop's examples.
nlu:
  - intent: order
    examples: |
      - I'd like to order a plant
      - can I buy a [fern](plant)
      - send me [2](count) [rose](plant) bushes
      - I want to place an order

  # Asked every day.
  - intent: ask_hours
    examples: |
      - when are you open
      - what time do you close
      - opening hours

  - intent: ask_price
    examples: |
      - how much is it
      - what does it cost
      - tell me the price

  - intent: complain
    examples: |
      - my plant arrived dead
      - this is terrible service
      - I want to complain
