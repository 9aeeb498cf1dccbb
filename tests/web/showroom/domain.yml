# Every kind of reply, each reached by its intent's payload.
opening: utter_welcome

intents:
  - hello: {public: true, actions: [utter_hello]}
  - buttons: {public: true, actions: [utter_buttons]}
  - quick: {public: true, actions: [utter_quick]}
  - picture: {public: true, actions: [utter_picture]}
  - cards: {public: true, actions: [utter_cards]}
  - template: {public: true, actions: [utter_template]}
  - results: {public: true, actions: [utter_results]}
  - emergency: {public: true, actions: [utter_emergency]}
  - map: {public: true, actions: [utter_map]}
  - bare: {public: true, actions: [utter_bare]}
  - markup: {public: true, actions: [utter_markup]}
  - person: {public: true, actions: [action_pause_for_person]}
  - odd: {public: true, actions: [utter_odd, utter_hello]}

responses:
  utter_welcome: [{text: Welcome to the showroom.}]
  utter_hello: [{text: Hello there.}]
  utter_buttons:
    - text: "We have two rooms.\n\nWhich would you like?"
      buttons:
        - {title: Say hello, payload: /hello}
        - {title: Floor plan, url: "https://example.com/plan"}
  utter_quick:
    - text: Pick one.
      quick_replies: [{title: A greeting, payload: /hello}, {title: A picture, payload: /picture}]
  utter_picture:
    - text: Here it is.
      image: &picture "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='640' height='360'%3E%3Cpath fill='%238cb' d='M0 0h640v360H0z'/%3E%3Ccircle cx='470' cy='120' r='60' fill='%23fd8'/%3E%3C/svg%3E"
  utter_cards:
    - text: These are free tonight.
      elements:
        - title: Garden room
          subtitle: Ground floor, sleeps two.
          image_url: *picture
          buttons: [{type: postback, title: Take the garden room, payload: /hello}]
        - title: Attic
          subtitle: Four flights up, with a view over the harbour. Sleeps three.
          image_url: *picture
          buttons: [{type: web_url, title: See the attic, url: "https://example.com/attic"}]
  utter_template:
    - attachment:
        type: template
        payload:
          template_type: generic
          elements: [{title: Boathouse, subtitle: By the water., default_action: {url: "https://example.com/boat"}}]
  utter_results:
    - text: The same results, as plain text.
      custom:
        widget: results
        title: Two libraries near you
        items:
          - title: Harbour Library
            text: Quiet rooms and a children's corner.
            url: https://example.com/harbour
            phone: +44 (0)20 7946 0000
            fields: {Open: 9:00 to 18:00, Distance: 400 m, Fee: 0}
          - {title: Hill Library, phone: 020 7946 0001 (24 hours), fields: {Open: 10:00 to 16:00}}
        links: [{title: All libraries, url: "https://example.com/all"}]
        source: {title: City open data, url: "https://example.com/data"}
  utter_emergency:
    - text: Call 112 now.
      custom:
        widget: emergency
        title: Get help now
        text: This may be an emergency. Don't wait for this chat.
        items: [{title: Emergency services, phone: "112"}]
  utter_map: [{text: It is on the map., custom: {data: {pin: harbour}}}]
  utter_bare: [{custom: {chart: sales}}]
  utter_markup:
    - text: >-
        <img src=x onerror=alert(1)> [bad](javascript:alert(1)) [Terms](https://example.com/terms)
        (see https://example.com/a_(b)), or mailto:desk@example.com.
      image: "javascript:alert(1)"
      buttons: [{title: <b>bold</b>, url: "javascript:alert(1)"}]
      elements: [{title: <i>card</i>, item_url: " JavaScript:alert(1)"}]
  utter_odd:
    - custom: {widget: odd, title: [1, 2], items: [null, 3, {fields: text}], links: 7, source: x}
      attachment: {payload: {elements: [null, {buttons: [null, 4]}]}}
