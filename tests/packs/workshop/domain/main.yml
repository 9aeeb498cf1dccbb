# A bicycle workshop, in plain Rasa 3.x, with one of each feature. Its examples are model-written.
version: "3.1"
session_config:
  session_expiration_time: 10
  carry_over_slots_to_new_session: true
intents:
  - greet
  - goodbye
  - affirm
  - deny
  - inform
  - stop
  - faq
  - book
  - book_urgent
  - deliver
  - review
  - price
  - show
  - status
  - offer
  - member
  - rate
  - shop
  - stock
  - browse: {use_entities: []}
  - compare: {ignore_entities: [part]}
  - emit
  - ring
  - peek
  - picky
  - crash
  - nothing
  - unsure
entities:
  - part
  - bike
  - gears
  - name
  - event
  - stars
  - tier
  - badge
  - ticket
  - town: {roles: [origin, destination]}
  - colour: {groups: [frame, saddle]}
slots:
  bike:
    type: categorical
    values: [road, city, electric]
    influence_conversation: false
    mappings: [{type: from_entity, entity: bike}]
  battery:
    type: bool
    influence_conversation: false
    mappings:
      - {type: from_intent, intent: affirm, value: true, conditions: [{active_loop: repair_form, requested_slot: battery}]}
      - {type: from_intent, intent: deny, value: false, conditions: [{active_loop: repair_form, requested_slot: battery}]}
  gears:
    type: float
    max_value: 30
    influence_conversation: false
    mappings: [{type: from_entity, entity: gears, not_intent: price}]
  parts:
    type: list
    influence_conversation: false
    mappings: [{type: from_entity, entity: part, intent: [inform, book]}]
  urgent:
    type: bool
    influence_conversation: false
    mappings: [{type: from_trigger_intent, intent: book_urgent, value: true}]
  origin:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: town, role: origin}
      - {type: from_entity, entity: town, conditions: [{active_loop: delivery_form}]}
  destination:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: town, role: destination}
      - {type: from_entity, entity: town, conditions: [{active_loop: delivery_form}]}
  comment:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_text, not_intent: stop, conditions: [{active_loop: review_form, requested_slot: comment}]}
  frame_colour:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: colour, group: frame}]
  name:
    type: rasa.shared.core.slots.TextSlot
    influence_conversation: false
    mappings: [{type: from_entity, entity: name}]
  shouted:
    type: any
    mappings: [{type: custom, action: action_map_shouted}]
  visits:
    type: any
    initial_value: 0
    mappings: [{type: custom}]
  tier:
    type: categorical
    values: [basic, gold]
    initial_value: basic
    mappings: [{type: from_entity, entity: tier}]
  stars:
    type: float
    min_value: 0
    max_value: 5
    mappings: [{type: from_entity, entity: stars}]
  in_stock:
    type: bool
    mappings: [{type: custom}]
  badge:
    type: addons.slots.BadgeSlot
    mappings: [{type: from_entity, entity: badge}]
forms:
  repair_form:
    required_slots: [bike, gears, parts]
  delivery_form:
    required_slots: [origin, destination]
  review_form:
    ignored_intents: [faq]
    required_slots: [comment]
actions:
  - validate_repair_form
  - action_ask_gears
  - action_ask_delivery_form_destination
  - action_map_shouted
  - action_validate_slot_mappings
  - action_book
  - action_check_stock
  - action_emit
  - action_peek
  - action_picky
  - action_crash
  - action_default_ask_affirmation
  - utter_faq
