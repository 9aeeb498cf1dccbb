# Run these with `duologue test`. In the shell, `/save NAME` keeps your conversation as a test.

conversations:
  - conversation: a booking, with a question in the middle
    steps:
      - user: could I reserve a table for three
        bot: utter_ask_area # A response's name, or some of its words.
        slots: {guests: 3}
      - user: what time do you open?
        bot: [utter_hours, utter_ask_area]
      - user: outside
      - user: "yes"
        bot: Booked for 3, terrace

  - conversation: too many guests
    steps:
      - user: I want to book a table
        bot: utter_ask_guests
      - user: "40"
        slots: {guests: null}

  - conversation: good manners
    steps:
      - user: hello there
        intent: greet
      - user: thank you
        bot: My pleasure

  - conversation: a flow takes each of its branches
    steps:
      - user: I'd like a birthday cake
      - user: "8"
        bot: utter_ask_greeting
      - user: Happy birthday Ada
        bot: utter_cake_ordered
      - user: can I order a cake with 40 slices?
        bot: utter_ring_us
