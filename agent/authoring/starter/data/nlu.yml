# yaml-language-server: $schema=../pack.schema.json
# Things that people say. Eight varied examples of an intent are a good start.
# Mark a value as [words](entity).

nlu:
  - intent: book_table
    examples: |
      - I'd like to book a table
      - can I make a reservation
      - a table for 4, please
      - have you got room for two on the [terrace](area)
      - we want to come for dinner
      - reserve a table [inside](area) for six people
      - I need a table
      - book us in for lunch

  - intent: ask_hours
    examples: |
      - when are you open
      - what time do you close
      - opening hours
      - are you open on Sundays
      - how late do you serve
      - when does the kitchen shut

  - intent: greet
    examples: |
      - hello
      - hi there
      - good evening
      - hey

  - intent: thank
    examples: |
      - thanks
      - thank you very much
      - great, cheers
      - much appreciated

  - intent: inform
    examples: |
      - there are four of us
      - 3 people
      - just two
      - we'll be five
      - on the [terrace](area), please
      - [inside](area) would be nice

  - synonym: terrace
    entity: area
    examples: |
      - outside
      - outdoors
