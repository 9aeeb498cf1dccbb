opening: utter_welcome

intents:
  - book_visit:
      label: book a visit
  - order_refill:
      label: order a repeat prescription
  - faq:
      label: ask about the practice
      actions: [utter_faq]
  - greet:
      label: say hello
      actions: [utter_welcome]
  - thank:
      label: say thanks
      actions: [utter_pleasure]
  - inform

slots:
  species:
    type: categorical
    values: [dog, cat, rabbit, hamster]
    label: animal
  day:
    format: date
  problem:
    examples: [she is limping, a yearly check, he has stopped eating]
    why: It lets us set aside enough time.
  medicine:
    type: categorical
    values: [flea drops, worming tablets, painkillers, insulin]
  packs:
    format: integer
    min: 1
    max: 6
    label: number of packs
  handover:
    type: categorical
    values: [collect, post]
  email:
    format: email

forms:
  visit:
    label: booking a visit
    triggers: [book_visit]
    required_slots: [species, day, problem]
    confirm: true
    submit: [utter_visit_booked]
  refill:
    label: the repeat prescription
    triggers: [order_refill]
    required_slots: [medicine, packs, handover, email]
    ask_when:
      email: {handover: post}
    confirm: true
    submit: [action_price_refill]

actions:
  - action_price_refill

responses:
  utter_welcome:
    - text: Hello, this is the vet's. I can book a visit or order a repeat prescription.
  utter_pleasure:
    - text: You're welcome.
  utter_ask_species:
    - text: What kind of animal is it?
  utter_ask_day:
    - text: Which day would suit you?
  utter_ask_problem:
    - text: What is the visit for?
  utter_visit_booked:
    - text: We'll see you and your {species} on {day:written}.
  utter_ask_medicine:
    - text: Which medicine do you need?
  utter_ask_packs:
    - text: How many packs?
  utter_ask_handover:
    - text: Will you collect it, or shall we post it?
  utter_ask_email:
    - text: Which email address should the tracking number go to?
  utter_refill_ordered:
    - text: Ordered. That comes to £{price}.
  utter_faq/hours:
    - text: We're open from eight until six, Monday to Saturday.
  utter_faq/parking:
    - text: There is free parking behind the building.
  utter_faq/cost:
    - text: A visit costs £45.
  utter_faq/night:
    - text: At night, ring the usual number and the vet on call will answer.
