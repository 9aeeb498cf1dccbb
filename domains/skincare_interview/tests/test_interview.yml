conversations:
  - conversation: from hello to the profile
    steps:
      - bot: [utter_intro_skincare, happy to take part]
      - user: sure
        bot: [utter_intro_lifestyle, "(1/25) How old"]
      - user: I'm 31
        slots: {age: 25-34}
      - user: muggy all year
        slots: {climate: Hot and humid}
      - user: about seven
        slots: {sleep: 6-8 hours}
      - user: running and a good book
        slots: {stress_relief: [Exercise, Reading]}
      - user: everything except alcohol
        slots: {drinks: [Water, Coffee, Tea, Juice, Soft drinks]}
      - user: 1 and 3
        slots: {exposure: [Sun, Pollution]}
        bot: [utter_intro_skin, "(7/25)"]
      - user: the second one
        slots: {skin_type: Oily}
      - user: nope
        bot: "(10/25)"
      - user: I don't know
        slots: {sun_reaction: "don't know"}
      - user: acne and blackheads
      - user: clear and glowing
      - user: twice a day
      - user: face wash and moisturizer
      - user: at night
      - user: never
      - user: "no"
        bot: "(19/25)"
      - user: skip
        slots: {priorities: skipped}
      - user: none of these
        slots: {shops: none of these}
      - user: I'm bald
        bot: ["- skin type: Oily", "- hair type: Shaved or bald"]
      - user: change my skin type to combination
        bot: "- skin type: Combination"
      - user: "yes"
        bot: ["Skin type: Combination", With combination skin, not medical advice]

  - conversation: an enthusiast is asked in their own terms, until they ask for plain ones
    steps:
      - bot: utter_ask_agrees
      - user: "yes"
      - user: skip
      - user: skip
      - user: skip
      - user: skip
      - user: skip
      - user: skip
      - user: oily, with lots of sebum and closed comedones
        slots: {skin_type: Oily, expertise_technical: true}
      - user: "yes"
        bot: Which irritants or triggers
      - user: simpler please
        bot: What tends to upset your skin?

  - conversation: no consent, no questions
    steps:
      - bot: utter_ask_agrees
      - user: I'd rather not
        bot: utter_repair_declined
        not_bot: [utter_profile, How old]

  - conversation: an aside, a step back, and a return days later
    steps:
      - bot: utter_ask_agrees
      - user: "yes"
      - user: who will see my answers?
        bot: [utter_privacy, How old]
      - user: "52"
      - user: go back
        slots: {age: null}
      - user: "25"
      - wait: 300000
        user: hello
        bot: [utter_repair_welcome_back, "(2/25)"]
        slots: {age: 25-34}
