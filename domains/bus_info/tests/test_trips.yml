# Model-written conversations on the default town. It is a Tuesday morning there.
now: 2030-06-11T07:00

conversations:
  - conversation: a whole request is answered at once
    steps:
      - user: I'd like to get from the airport to the zoo tomorrow at 9am
        bot: [Airport, 2030-06-12T09:00, Zoo, 2030-06-12T09:51]

  - conversation: a missing stop is asked for
    steps:
      - user: I need a bus to Mill Lane
        bot: Where are you leaving from?
      - user: the harbor
        bot: [Leaving now, Harbour, 2030-06-11T07:09]

  - conversation: an amendment changes only its part
    steps:
      - user: airport to harbour, arriving by 10:15
        bot: 2030-06-11T09:40
      - user: what about Sunday
        bot: [Airport, 2030-06-16T09:00]

  - conversation: a later bus, and the way back
    steps:
      - user: from the university to the stadium at noon
        bot: 2030-06-11T12:10
      - user: a later one
        bot: 2030-06-11T12:25
        not_bot: 2030-06-11T12:10
      - user: and back at 6pm
        bot: [Stadium, 2030-06-11T18:05]
