version: "3.1"
rules:
  - rule: first greeting
    conversation_start: true
    steps:
      - intent: greet
      - action: utter_welcome
  - rule: greeting
    steps:
      - intent: greet
      - action: utter_greet
  - rule: goodbye
    steps:
      - intent: goodbye
      - action: utter_goodbye
  - rule: questions
    steps:
      - intent: faq
      - action: utter_faq
  - rule: note what is said
    steps:
      - intent: inform
      - action: utter_noted
  - rule: price
    steps:
      - intent: price
      - action: utter_price
  - rule: show
    steps:
      - intent: show
      - action: utter_show
  - rule: status
    steps:
      - intent: status
      - action: utter_status
  - rule: gold offer
    condition: [{slot_was_set: [{tier: gold}]}]
    steps:
      - intent: offer
      - action: utter_gold_offer
  - rule: basic offer
    condition: [{slot_was_set: [{tier: basic}]}]
    steps:
      - intent: offer
      - action: utter_basic_offer
  - rule: badge
    condition: [{slot_was_set: [{badge: silver}]}]
    steps:
      - intent: member
      - action: utter_badge
  - rule: no badge
    condition: [{slot_was_set: [{badge: null}]}]
    steps:
      - intent: member
      - action: utter_no_badge
  - rule: start a repair
    steps:
      - or: [{intent: book}, {intent: book_urgent}]
      - action: repair_form
      - active_loop: repair_form
  - rule: book the repair
    condition: [{active_loop: repair_form}]
    steps:
      - action: repair_form
      - active_loop: null
      - slot_was_set: [{requested_slot: null}]
      - action: action_book
  - rule: start a delivery
    steps:
      - intent: deliver
      - action: delivery_form
      - active_loop: delivery_form
  - rule: deliver
    condition: [{active_loop: delivery_form}]
    steps:
      - action: delivery_form
      - active_loop: null
      - action: utter_delivery
  - rule: start a review
    steps:
      - intent: review
      - action: review_form
      - active_loop: review_form
  - rule: note the review
    condition: [{active_loop: review_form}]
    steps:
      - action: review_form
      - active_loop: null
      - action: utter_reviewed
  - rule: stop a review
    condition: [{active_loop: review_form}]
    steps:
      - intent: stop
      - action: action_deactivate_loop
      - active_loop: null
      - action: utter_stopped
  - rule: check the stock, and leave the rest to stories
    wait_for_user_input: false
    steps:
      - intent: stock
      - action: action_check_stock
  - rule: events
    steps:
      - intent: emit
      - action: action_emit
  - rule: reminder
    steps:
      - intent: ring
      - action: utter_ring
  - rule: peek
    steps:
      - intent: peek
      - action: action_peek
  - rule: picky
    steps:
      - intent: picky
      - action: action_picky
  - rule: crash
    steps:
      - intent: crash
      - action: action_crash
  - rule: unsure
    steps:
      - intent: unsure
      - action: action_default_ask_affirmation
  - rule: fall back in stages
    steps:
      - intent: nlu_fallback
      - action: action_two_stage_fallback
      - active_loop: action_two_stage_fallback
