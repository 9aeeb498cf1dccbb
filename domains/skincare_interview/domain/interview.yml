opening: skincare

intents:
  - start_interview:
      label: take the interview
  - ask_privacy:
      label: know what happens to your answers
      actions: [utter_privacy]
  - ask_length:
      label: know how long it takes
      actions: [utter_length]
  - ask_medical:
      label: get medical advice
      actions: [utter_not_medical]
  - greet:
      actions: [utter_hello]
  - goodbye:
      actions: [utter_bye]
  - thank:
      actions: [utter_welcome]

slots:
  agrees:
    type: bool
    label: consent
    why: This is market research into how people care for their skin and hair. Taking part is up to you.

forms:
  skincare:
    label: your skincare interview
    interview: true
    triggers: [start_interview]
    consent: agrees
    includes: [lifestyle, skin, routine, hair]
    confirm: true
    submit: [utter_profile, utter_skin_tip, utter_sun_tip, utter_hair_tip, utter_goodbye]
    glossary:
      # Skin
      parched: [dry]
      dehydrated: [dry]
      scaly: [dry]
      peeling: [flaky]
      chapped: [dry]
      ashy: [dry]
      slick: [oily]
      sebum: [oily]
      blemish: [pimples]
      whitehead: [pimples]
      rosacea: [redness]
      blotchy: [uneven redness]
      rosy: [redness]
      melasma: [pigmentation]
      freckle: [pigmentation]
      drooping: [sagging]
      jowl: [sagging]
      crease: [wrinkles]
      lobster: [sunburn]
      pink: [red]
      luminous: [glowing]
      supple: [hydrated]
      cracked: [dry]
      thirsty: [dry]
      sandpaper: [dry]
      papery: [dry]
      oil slick: [oily]
      glisten: [oily]
      blotting: [oily]
      patches: [both oily and dry]
      in places: [both oily and dry]
      no complaints: [normal]
      unremarkable: [normal]
      blister: [sunburn]
      fry: [sunburn]
      crisp: [sunburn]
      beetroot: [sunburn]
      tomato: [sunburn]
      scorch: [sunburn]
      bronze: [tan]
      golden: [tan]
      olive: [tan]
      # Products and shops
      spf: [sunscreen]
      hyaluronic: [serum]
      niacinamide: [serum]
      glycolic: [exfoliator acids]
      salicylic: [exfoliator acids]
      paraben: [ingredients]
      sulfate: [ingredients]
      organic: [natural ingredients]
      amazon: [online]
      sephora: [beauty shop]
      ulta: [beauty shop]
      boots: [pharmacy]
      superdrug: [pharmacy]
      cvs: [pharmacy]
      walgreens: [pharmacy]
      tesco: [supermarket]
      aldi: [supermarket]
      walmart: [supermarket]
      costco: [supermarket]
      macy's: [department store]
      nordstrom: [department store]
      # Hair
      highlights: [hair dye]
      balayage: [hair dye]
      bleach: [hair dye]
      henna: [hair dye]
      spiral: [curls]
      buzz: [shaved]
      receding: [hair loss]
      pomade: [hair wax]
      topknot: [bun]
      poker: [straight]
      flat as: [straight]
      sleek: [straight]
      pin: [straight]
      beachy: [wavy]
      tousled: [wavy]
      bend: [wavy]
      s-shaped: [wavy]
      corkscrew: [curly]
      bouncy: [curly]
      springy: [curly]
      zigzag: [tightly coiled]
      4a: [tightly coiled]
      4b: [tightly coiled]
      4c: [tightly coiled]
      2a: [wavy]
      2b: [wavy]
      2c: [wavy]
      3a: [curly]
      3b: [curly]
      3c: [curly]
      clippers: [no hair]
      cue ball: [no hair]
      # Weather
      sticky: [hot and humid]
      steamy: [hot and humid]
      sweltering: [hot and humid]
      monsoon: [hot and humid]
      sauna: [hot and humid]
      rainforest: [hot and humid]
      equator: [hot and humid]
      scorching: [hot and dry]
      baking hot: [hot and dry]
      drought: [hot and dry]
      outback: [hot and dry]
      icy: [cold]
      bitter: [cold]
      frost: [cold]
      arctic: [cold]
      sub-zero: [cold]
      blizzard: [cold]
      drizzle: [mild]
      pleasant: [mild]
      in between: [mild]
      not extreme: [mild]
      four seasons: [hot summers and cold winters]
      depends on the month: [hot summers and cold winters]
      # Sleep and habits
      insomnia: [very little sleep]
      insomniac: [very little sleep]
      sleepless: [very little sleep]
      lie-in: [a very long sleep]
      oversleep: [a very long sleep]
      religiously: [every day]
      without fail: [every day]
      year-round: [every day]
      rain or shine: [every day]
      routine: [every day]
      blue moon: [rarely]
      when I remember: [rarely]
      can't be bothered: [rarely]
      abroad: [on holiday]
      trip: [on holiday]
      poolside: [on holiday]
      skiing: [on holiday]
      heatwave: [sunny]
      bright: [sunny]
      # Days
      netflix: [TV]
      playstation: [games]
      xbox: [games]
      yoga: [exercise]
      earl grey: [tea]
      pepsi: [soda]
      red bull: [energy drinks]
      gin: [alcohol]
      whisky: [alcohol]
      radiator: [heating]

responses:
  utter_intro_skincare:
    - text: >-
        Hello, and welcome! I'd love to hear about your days, your skin and your hair. There are up to
        25 quick questions, and at the end I'll sum up your profile with a few care ideas. Answer in
        your own words. You can say "go back" or "pause" at any time.
  utter_ask_agrees:
    - text: Your answers will be stored and used for research. Are you happy to take part?
  utter_repair_noted:
    - text: "Lovely, I've put: {value}."
    - text: "Thank you. Noted: {value}."
    - text: "Got it: {value}."

  utter_privacy:
    - text: >-
        Your answers are stored as you typed them, and read by the people who run this interview.
        I don't ask for your name. To leave them out of the results, say "start over" and then "no".
  utter_length:
    - text: About five minutes. Say "pause" whenever you like, and I'll keep your place.
  utter_not_medical:
    - text: >-
        I can't give medical advice. For anything that hurts, bleeds, changes or worries you, please
        see a pharmacist or a doctor.
  utter_repair_why:
    - text: It helps the research, and your profile at the end. Say "skip" if you'd rather not answer.
  utter_repair_nothing_open: &between_interviews
    - text: I'm only here for the interview. Say "continue" if we paused, or "start over" to begin afresh.
  utter_repair_out_of_scope: *between_interviews
  utter_default: *between_interviews
  utter_hello:
    - text: Hello again! Say "continue" if we paused, or "start over" to begin afresh.
  utter_bye:
    - text: Goodbye, and take care!
  utter_welcome:
    - text: You're very welcome!
