forms:
  routine:
    label: your routine
    required_slots: [face_washing, products, moisturising, sunscreen, wears_makeup, makeup_items, priorities, shops]
    ask_when: {makeup_items: {wears_makeup: true}}

slots:
  face_washing:
    type: categorical
    if_skipped: skipped
    options:
      Twice a day or more: {means: I wash my face at least twice a day., aliases: [twice a day, twice daily, twice, morning and night, morning and evening]}
      Once a day: {means: I wash my face once a day., aliases: [once daily, daily, every day]}
      A few times a week: {means: I wash my face a few times a week., aliases: [every other day]}
      Rarely: {means: I rarely wash my face., aliases: [never, hardly ever]}
  products:
    type: list
    if_skipped: skipped
    options:
      Cleanser: {means: I use a cleanser., aliases: [face wash, soap, micellar water]}
      Toner: {means: I use toner.}
      Serum: {means: I use a serum., aliases: [retinol, vitamin C]}
      Moisturiser: {means: I use moisturiser., aliases: [moisturizer, cream, lotion]}
      Eye cream: {means: I use eye cream.}
      Exfoliator: {means: I exfoliate., aliases: [scrub, peel]}
      Face mask: {means: I use face masks., aliases: [mask]}
      Face oil: {means: I use face oil., aliases: [oil]}
  moisturising:
    type: list
    label: moisturising times
    aliases: [moisturising]
    if_skipped: skipped
    options:
      In the morning: {means: I moisturise in the morning., aliases: [wake up]}
      At night: {means: I moisturise at night., aliases: [bed, bedtime, evening]}
      After washing: {means: I moisturise after washing., aliases: [shower, bath]}
      When it feels dry: {means: I moisturise when my skin feels dry., aliases: [dry, as needed]}
  sunscreen:
    type: categorical
    if_skipped: skipped
    options:
      Every day: {means: I wear sunscreen every day., aliases: [daily, always]}
      On sunny days: {means: I wear sunscreen when it is sunny., aliases: [sunny, summer]}
      Only on holiday: {means: I wear sunscreen only on holiday., aliases: [holiday, vacation, beach]}
      Never: {means: I never wear sunscreen.}
  wears_makeup:
    type: bool
    label: make-up
    aliases: [makeup]
    if_skipped: skipped
  makeup_items:
    type: list
    label: make-up items
    if_skipped: skipped
    options:
      Foundation: {means: I wear foundation., aliases: [BB cream, tinted moisturiser]}
      Concealer: {means: I wear concealer.}
      Powder: {means: I wear powder.}
      Blush or bronzer: {means: I wear blush or bronzer., aliases: [blush, blusher, bronzer]}
      Eye make-up: {means: I wear eye make-up., aliases: [mascara, eyeliner, eyeshadow, eye makeup]}
      Lip colour: {means: I wear lipstick., aliases: [lipstick, gloss, lips]}
  priorities:
    type: list
    if_skipped: skipped
    options:
      Price: {means: I care about the price., aliases: [cost, cheap, affordable, budget]}
      Ingredients: {means: I care about the ingredients.}
      Reviews: {means: I rely on reviews and recommendations., aliases: [ratings, recommendations]}
      Brand: {means: I care about the brand.}
      Scent: {means: I care about the smell., aliases: [smell, fragrance]}
      Texture: {means: I care about how it feels., aliases: [feel]}
      Ethics: {means: I care about animals and the environment., aliases: [cruelty-free, vegan, sustainable, eco-friendly]}
  shops:
    type: list
    if_skipped: skipped
    options:
      Pharmacy: {means: I buy it at a pharmacy., aliases: [drugstore, drug store, chemist]}
      Supermarket: {means: I buy it at the supermarket., aliases: [groceries]}
      Beauty shop: {means: I buy it at a beauty shop., aliases: [beauty store]}
      Department store: {means: I buy it at a department store.}
      Online: {means: I buy it online., aliases: [internet, website]}
      Salon or spa: {means: I buy it at a salon., aliases: [salon, spa]}

responses:
  utter_intro_routine:
    - text: Next, a little about your routine. There are no wrong answers.
  utter_ask_face_washing:
    - text: How often do you wash your face?
  utter_ask_products:
    - text: Which products do you use on your face?
    - condition: [{name: expertise_technical, value: true}]
      text: Which products are in your routine, from cleanser to actives?
  utter_ask_moisturising:
    - text: When do you moisturise?
  utter_ask_sunscreen:
    - text: How often do you wear sunscreen?
  utter_ask_wears_makeup:
    - text: Do you wear make-up?
  utter_ask_makeup_items:
    - text: What make-up do you usually reach for?
  utter_ask_priorities:
    - text: What matters most to you when you choose a product?
    - condition: [{name: expertise_technical, value: true}]
      text: What matters most to you when you compare formulations?
  utter_ask_shops:
    - text: Where do you like to buy your skincare?
