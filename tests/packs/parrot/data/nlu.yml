nlu:
  - intent: greet
    examples: |
      - hello
      - hi
      - good morning
  - intent: menu
    examples: |
      - show me the menu
      - what can I order
      - what do you serve
