nlu:
  - faqs: data/faqs.csv
  - intent: in_pain
    examples: |
      - my tooth hurts
      - I'm in a lot of pain
      - I've broken a tooth and it's bleeding
