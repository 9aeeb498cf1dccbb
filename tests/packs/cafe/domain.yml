intents:
  - book_table: {label: book a table}
  - order_pizza: {label: order a pizza}
  - track_parcel: {label: track a parcel}
  - open_ticket: {label: report a problem}
  - cancel_booking: {actions: [utter_booking_cancelled]}
  - ask_parking: {actions: [utter_parking]}
  - ask_hours: {actions: [utter_hours]}
  - greet: {actions: [utter_greet]}
  - hurry: {actions: [action_book]}
  - inform

entities: [topping, drink, parcel]

slots:
  guests: {type: float, format: integer, min: 1, max: 10, label: number of guests, aliases: [guests, people]}
  date: {format: date, examples: [tomorrow, on Friday], why: Some days are busier than others.}
  name: {}
  topping: {type: list, label: toppings}
  drink: {type: categorical, values: [tea, coffee, water], if_skipped: water}
  delivery: {type: bool}
  address: {}
  parcel: {label: parcel number}
  subject: {}
  details: {}

forms:
  booking_form:
    label: your booking
    triggers: [book_table]
    required_slots: [guests, date, name]
    submit: [action_book]
  pizza_form:
    triggers: [order_pizza]
    required_slots: [topping, drink, delivery, address]
    ask_when: {address: {delivery: true}}
    confirm: true
    submit: [utter_ordered]
  parcel_form:
    triggers: [track_parcel]
    required_slots: [parcel]
    submit: [utter_parcel]
  ticket_form:
    triggers: [open_ticket]
    required_slots: [subject, details]
    submit: [utter_ticket]

actions: [action_book, validate_booking_form]

responses:
  utter_greet: [{text: Hello!}]
  utter_parking: [{text: There is parking behind the cafe.}]
  utter_hours: [{text: We are open from 8 to 22.}]
  utter_booking_cancelled: [{text: Your booking is cancelled.}]
  utter_ask_guests: [{text: "For how many?"}]
  utter_ask_date: [{text: "Which day?"}]
  utter_ask_name: [{text: "What name?"}]
  utter_closed_on_monday: [{text: We are closed on Mondays.}]
  utter_booked: [{text: "Booked for {guests} on {date}, for {name}."}]
  utter_ask_topping: [{text: "Which toppings?"}]
  utter_ask_drink:
    - text: What to drink?
      buttons:
        - {title: Tea, payload: '/inform{"drink": "tea"}'}
        - {title: Coffee, payload: '/inform{"drink": "coffee"}'}
  utter_ask_delivery: [{text: "Shall we deliver it?"}]
  utter_ask_address: [{text: "Where to?"}]
  utter_ordered: [{text: "Ordered: {topping} with {drink}. Delivery: {delivery}."}]
  utter_ask_parcel: [{text: "Which parcel?"}]
  utter_parcel: [{text: "Parcel {parcel} is on its way."}]
  utter_ask_subject: [{text: "What is it about?"}]
  utter_ask_details: [{text: "What happened?"}]
  utter_ticket: [{text: "Filed {subject}: {details}"}]
