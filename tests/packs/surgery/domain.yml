intents:
  - book
  - cancel_visit
  - move_visit
  - close_account
  - refund
  - pay
  - log_in
  - same_again: {actions: [action_book]}
  - EXTERNAL_paid: {actions: [utter_paid]}
  - from_banner: {public: true, actions: [utter_gifts]}
  - claim: {actions: [utter_claimed]}

entities: [gift]

slots:
  name: {remember: true}
  day: {format: date}
  new_day: {format: date}
  order: {}
  approved: {type: bool, mappings: [{type: custom}]}
  amount: {type: float}
  pin: {}
  attempts: {type: float, mappings: [{type: custom}]}
  gift: {}

forms:
  booking: {triggers: [book], required_slots: [name, day], confirm: true, submit: [action_book]}
  cancelling:
    {triggers: [cancel_visit], required_slots: [name], confirm: true, submit: [utter_cancelled]}
  moving: {triggers: [move_visit], required_slots: [name, new_day], submit: [utter_moved]}
  closing: {triggers: [close_account], confirm: true, submit: [utter_closed]}
  refunding: {triggers: [refund], required_slots: [order, approved], submit: [utter_refunded]}
  paying:
    {triggers: [pay], required_slots: [amount], confirm: true, submit: [action_notify, action_pay]}
  login: {triggers: [log_in], required_slots: [pin], submit: [utter_welcome]}

actions: [action_book, action_notify, action_pay, validate_login]

repair: {handoff: action_pause_for_person}

responses:
  utter_ask_name: [{text: "What name?"}]
  utter_ask_day: [{text: "Which day?"}]
  utter_ask_new_day: [{text: "Which day instead?"}]
  utter_ask_order: [{text: "Which order?"}]
  utter_ask_approved: [{text: A manager has to approve it.}]
  utter_ask_amount: [{text: "How much?"}]
  utter_ask_pin: [{text: "Your PIN?"}]
  utter_confirm_cancelling: [{text: "Cancel the visit of {name}?"}]
  utter_confirm_closing: [{text: "Close your account?"}]
  utter_cancelled: [{text: Cancelled.}]
  utter_moved: [{text: Moved.}]
  utter_closed: [{text: Closed.}]
  utter_refunded: [{text: "Refunded {order}."}]
  utter_paid: [{text: Payment received.}]
  utter_welcome: [{text: Welcome.}]
  utter_gifts: [{text: Pick a gift., buttons: [{title: A pen, payload: '/claim{"gift": "pen"}'}]}]
  utter_claimed: [{text: "You get a {gift}."}]
