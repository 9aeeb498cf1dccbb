intents:
  - greet: {actions: [utter_greet]}
  - echo: {actions: [utter_echo]}
  - menu: {actions: [utter_menu]}
  - count: {actions: [action_count]}
  - slow: {actions: [action_slow]}
  - show: {actions: [action_show]}

entities: [words, reply]

slots:
  words: {type: text, influence_conversation: false, mappings: [{type: from_entity, entity: words}]}

actions: [action_count, action_slow, action_show]

responses:
  utter_greet: [{text: Hello!}]
  utter_echo: [{text: "{words}"}]
  utter_menu:
    - text: Which one?
      buttons:
        - {title: Tea, payload: '/echo{"words": "tea"}'}
        # 80 bytes in 50 characters.
        - {title: Cake, payload: '/echo{"words": "éééééééééééééééééééééééééééééé!!"}'}
        - {title: Map, url: "https://example.com/map"}
