intents: [order, rate]
entities: [rating]

slots:
  drink:
    type: categorical
    options: {tea: , coffee: , juice: }
  size: {type: categorical, values: [small, large]}
  to_go:
    type: bool
    options:
      yes: {aliases: [takeaway], means: I will take it with me.}
  rating:
    type: categorical
    values: [good, bad]
    mappings: [{type: from_entity, entity: rating}]

forms:
  order_form:
    triggers: [order]
    required_slots: [drink, size, to_go]
    submit: [utter_thanks]
  rating_form:
    required_slots: [rating]

responses:
  utter_ask_drink: [text: "What would you like to drink?"]
  utter_ask_size: [text: "Which size?"]
  utter_ask_to_go: [text: "To go?"]
  utter_ask_rating: [text: "How was it?"]
  utter_thanks: [text: Thank you!]
