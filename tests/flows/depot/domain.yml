slots:
  weight:
    type: float
    mappings: [{type: from_llm}]
    validation: {rejections: [{if: slots.weight <= 0, utter: utter_too_light}]}
  speed: {type: categorical, values: [slow, fast]}
  agreed: {type: text}
  label: {type: text}
  parcel: {type: text}
  member: {type: bool, mappings: [{type: controlled}]}
  price: {type: float, mappings: [{type: controlled}]}

actions: [action_check_price, action_reserve, action_send, track]

responses:
  utter_ask_weight: [{text: "How heavy?"}]
  utter_too_light: [{text: It must weigh something.}]
  utter_too_heavy: [{text: "At most 30, please."}]
  utter_ask_speed: [{text: "Slow or fast?"}]
  utter_ask_label: [{text: "What goes on the label?"}]
  utter_ask_agreed:
    - {condition: slots.price > 10, text: "That's dear: {{ price | int }}. Send it?", metadata: {template: jinja}}
    - {text: "That's {price}. Send it?"}
  utter_label: [{text: "It says {{ label }}.", metadata: {template: jinja}}]
  utter_not_sent: [{text: Not sent.}]
  utter_ask_parcel: [{text: "Which parcel?"}]
  utter_joined: [{text: Welcome.}]
  utter_gift: [{text: Here is your gift.}]
