version: "3.1"
stories:
  - story: in stock
    steps:
      - intent: stock
      - action: action_check_stock
      - slot_was_set: [{in_stock: true}]
      - action: utter_in_stock
      - checkpoint: offered
  - story: sold out
    steps:
      - intent: stock
      - action: action_check_stock
      - slot_was_set: [{in_stock: false}]
      - action: utter_sold_out
  - story: reserve
    steps:
      - checkpoint: offered
      - intent: affirm
      - action: utter_reserved
  - story: don't reserve
    steps:
      - checkpoint: offered
      - or: [{intent: deny}, {intent: stop}]
      - action: utter_catalogue
  - story: top marks
    steps:
      - intent: rate
        entities: [{stars: 5}]
      - slot_was_set: [{stars: 5}]
      - action: utter_top
  - story: bottom marks
    steps:
      - intent: rate
        entities: [{stars: 1}]
      - slot_was_set: [{stars: 1}]
      - action: utter_bottom
  - story: the whole shop
    steps:
      - intent: shop
      - action: utter_catalogue
  - story: one part
    steps:
      - intent: shop
        entities: [{part: chain}]
      - action: utter_one_part
  - story: browse
    steps:
      - or: [{intent: browse}, {intent: compare}]
      - action: utter_catalogue
  - story: stop a repair
    steps:
      - intent: book
      - action: repair_form
      - active_loop: repair_form
      - intent: stop
      - action: utter_ask_continue
      - intent: deny
      - action: action_deactivate_loop
      - active_loop: null
      - action: utter_stopped
  - story: carry on with a repair
    steps:
      - intent: book
      - action: repair_form
      - active_loop: repair_form
      - intent: stop
      - action: utter_ask_continue
      - intent: affirm
      - action: repair_form
      - active_loop: null
      - action: action_book
