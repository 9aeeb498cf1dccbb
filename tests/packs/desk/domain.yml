intents:
  - greet: {actions: [utter_greet]}
  - show_menu: {actions: [utter_menu]}
  - unlock_card: {label: unlock a card}
  - count: {actions: [action_count]}
  - dawdle: {actions: [action_dawdle]}
  - crash: {actions: [action_crash]}
  - set_alarm: {actions: [action_set_alarm]}
  - ring: {actions: [utter_ring]}
  - want_person: {actions: [action_pause_for_person]}

entities: [seconds]

slots:
  holder: {}
  pin: {sensitive: true}
  counted: {type: any, initial_value: 0, mappings: [{type: custom}]}

forms:
  card_form:
    triggers: [unlock_card]
    required_slots: [holder, pin]
    submit: [utter_unlocked]

actions: [action_count, action_dawdle, action_crash, action_set_alarm]

responses:
  utter_greet: [{text: Hello!}]
  utter_menu:
    - text: Pick one.
      image: https://example.invalid/menu.png
      buttons:
        - {title: Say hello, payload: /greet}
        - {title: Unlock a card, payload: /unlock_card}
  utter_ask_holder: [{text: "Whose card?"}]
  utter_ask_pin: [{text: "Which PIN?"}]
  utter_unlocked: [{text: "Unlocked {holder}'s card with {pin}."}]
  utter_ring: [{text: Ring ring!}]
  utter_repair_paused_for_person: [{text: Someone will be with you.}]
