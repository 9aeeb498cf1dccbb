version: "3.1"

rules:
  - rule: say goodbye
    steps: [{intent: goodbye}, {action: utter_goodbye}]
  - rule: answer thanks
    steps: [{intent: thank}, {action: utter_welcome}]
  - rule: tell the hours
    steps: [{intent: ask_hours}, {action: utter_hours}]
  - rule: start an order
    steps: [{intent: order_drink}, {action: order_form}, {active_loop: order_form}]
  - rule: finish an order
    condition: [{active_loop: order_form}]
    steps:
      - action: order_form
      - active_loop: null
      - slot_was_set: [{requested_slot: null}]
      - action: utter_ordered

stories:
  - story: greet, then order
    steps:
      - intent: greet
      - action: utter_greet
      - intent: order_drink
      - action: order_form
      - active_loop: order_form
      - active_loop: null
      - action: utter_ordered
  - story: greet, then ask the hours
    steps: [{intent: greet}, {action: utter_greet}, {intent: ask_hours}, {action: utter_hours}]
