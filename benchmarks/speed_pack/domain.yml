# A plain Rasa 3.x project with one form, so that both servers run it as it is.
version: "3.1"

intents: [greet, goodbye, thank, ask_hours, order_drink, inform]

entities: [drink, size, milk]

slots:
  drink:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: drink}]
  size:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: size}]
  milk:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: milk}]

forms:
  order_form:
    required_slots: [drink, size, milk]

responses:
  utter_greet: [{text: "Hello! What can I get you?"}]
  utter_goodbye: [{text: Goodbye!}]
  utter_welcome: [{text: You're welcome.}]
  utter_hours: [{text: We are open from 7 to 19.}]
  utter_ask_drink: [{text: "Which drink?"}]
  utter_ask_size: [{text: "What size?"}]
  utter_ask_milk: [{text: "Which milk?"}]
  utter_ordered: [{text: "One {size} {drink} with {milk} milk."}]
  utter_default: [{text: "Sorry, I didn't get that."}]
