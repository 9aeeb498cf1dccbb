intents:
  - greet: {actions: [utter_greet], public: true}
  - echo: {actions: [utter_echo], public: true}
  - menu: {actions: [utter_menu], public: true}
  - count: {actions: [action_count], public: true}
  - slow: {actions: [action_slow], public: true}
  - show: {actions: [action_show], public: true}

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
