stories:
  - story: a question in a form
    steps:
      - intent: book
        user: fix my [road](bike) bike
      - action: repair_form
      - active_loop: repair_form
      - intent: faq/hours
        user: when do you open
      - action: utter_faq/hours
      - action: repair_form
      - active_loop: null
      - action: action_book
  - story: what an action found
    steps:
      - action: utter_goodbye
      - intent: stock
      - action: action_check_stock
      - slot_was_set: [{in_stock: false}]
      - action: utter_sold_out

conversations:
  - conversation: a repair
    steps:
      - user: fix my road bike
        intent: book
        bot: How many gears
        slots: {bike: road, gears: null}
      - user: '/inform{"gears": 3, "part": "chain"}'
        actions: [repair_form, action_book]
        bot: [utter_booked, "3 gears", "[Again]"]
        not_bot: Pardon
  - conversation: a stubbed action
    stubs:
      action_check_stock: {slots: {in_stock: false}}
    steps:
      - {user: /stock, bot: Sold out.}
  - conversation: a reminder
    steps:
      - user: '/emit{"event": "reminder"}'
      - {wait: 500, bot: Time to collect}
