# yaml-language-server: $schema=pack.schema.json
# What the agent knows, asks and says. With `duologue shell --watch` running, save and see.

opening: utter_welcome # The agent speaks first.

# What people want. data/nlu.yml has examples of each.
intents:
  - book_table:
      label: book a table # Completes "Do you want to ...?"
  - ask_hours:
      label: know when we're open
      actions: [utter_hours] # Answered at any time, even in the middle of a form.
  - greet:
      label: say hello
      actions: [utter_offer]
  - thank:
      label: say thanks
      actions: [utter_pleasure]
  - inform # A bare answer, such as "there are four of us".

# What the agent remembers. Numbers, dates, times and listed values need no examples.
slots:
  guests:
    type: float
    format: integer
    min: 1
    max: 10
    label: number of guests
  area:
    type: categorical
    values: [inside, terrace]
    if_skipped: inside
  slices:
    format: integer
    min: 1
    label: number of slices
  greeting:
    type: text

# A form asks for whatever is missing. Corrections, "go back" and "never mind" are built in.
forms:
  booking:
    label: your booking
    triggers: [book_table]
    required_slots: [guests, area]
    confirm: true # Reads the answers back first.
    submit: [utter_booked] # Responses, or your own Python actions.

# All that the agent says. `utter_ask_SLOT` is the question for a slot.
responses:
  utter_welcome:
    - text: Hello! I can book you a table, or tell you when we're open.
  utter_offer:
    - text: What can I do for you?
  utter_hours:
    - text: We're open from noon until ten.
  utter_pleasure:
    - text: My pleasure.
  utter_ask_guests:
    - text: How many of you are coming?
  utter_ask_area:
    - text: Inside, or on the terrace?
  utter_booked:
    - text: "Booked for {guests}, {area}. See you soon!"
  utter_ask_slices:
    - text: How many slices should it have?
  utter_ring_us:
    - text: For a cake that big, please ring us.
  utter_ask_greeting:
    - text: What shall we write on it?
  utter_cake_ordered:
    - text: "{slices} slices, saying \"{greeting}\". It will be waiting for you."
