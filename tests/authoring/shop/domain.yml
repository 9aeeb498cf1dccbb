intents:
  - order: {label: order a plant}
  - ask_hours: {label: know our hours, actions: [utter_hours]}
  - ask_price: {label: know a price, actions: [action_price]}
  - complain

entities: [plant]

slots:
  plant: {type: categorical, values: [fern, cactus, rose]}
  count: {format: integer, min: 1, max: 9}

forms:
  ordering:
    triggers: [order]
    required_slots: [plant, count]
    submit: [utter_ordered]

actions: [action_price]

responses:
  utter_hours:
    - text: Nine to five.
  utter_ask_plant:
    - text: Which plant?
  utter_ask_count:
    - text: How many?
  utter_ordered:
    - text: "Ordered: {count} {plant}."
  utter_sorry:
    - text: We're sorry.
  utter_refund:
    - text: Here is your money back.
