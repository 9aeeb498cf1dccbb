forms:
  skin:
    label: your skin
    required_slots: [skin_type, sensitive, irritants, sun_reaction, skin_concerns, skin_goals]
    ask_when: {irritants: {sensitive: true}}

slots:
  skin_type:
    type: categorical
    if_skipped: skipped
    options:
      Dry: {means: My skin is dry., aliases: [flaky, tight]}
      Oily: {means: My skin is oily., aliases: [greasy, shiny]}
      Combination: {means: My skin is both oily and dry., aliases: [combo, mixed, a mix, both, T-zone]}
      Normal: {means: My skin is normal., aliases: [balanced, average]}
  sensitive:
    type: bool
    label: sensitivity
    aliases: [sensitive skin]
    if_skipped: skipped
  irritants:
    type: list
    aliases: [triggers]
    if_skipped: skipped
    options:
      Fragrance: {means: Fragrance irritates my skin., aliases: [perfume, scented]}
      Harsh products: {means: Harsh products irritate my skin., aliases: [soap, acids, retinol, chemicals]}
      Weather: {means: The weather irritates my skin., aliases: [cold, heat, wind, sun]}
      Shaving: {means: Shaving irritates my skin., aliases: [razor, waxing]}
      Fabrics: {means: Fabrics irritate my skin., aliases: [wool, clothes]}
      Certain foods: {means: Some foods irritate my skin., aliases: [food, dairy]}
      Stress: {means: Stress irritates my skin.}
  sun_reaction:
    type: categorical
    label: reaction to sun
    if_skipped: skipped
    options:
      It burns: {means: My skin burns., aliases: [sunburn, burnt, goes red]}
      It burns, then tans: {means: My skin burns first and then tans.}
      It tans: {means: My skin tans., aliases: [goes brown, darker]}
      Hardly any change: {means: Nothing happens to my skin., aliases: [nothing, no change]}
  skin_concerns:
    type: list
    aliases: [concerns]
    if_skipped: skipped
    options:
      Breakouts: {means: I get pimples., aliases: [acne, pimples, zits, break out]}
      Blackheads: {means: I have blackheads., aliases: [clogged pores]}
      Large pores: {means: I have large pores., aliases: [pores]}
      Dryness: {means: My skin is dry., aliases: [dry, flaky]}
      Shine: {means: My skin is oily., aliases: [oily, greasy, shiny]}
      Redness: {means: My skin is red., aliases: [red, flushing]}
      Wrinkles: {means: I have wrinkles., aliases: [lines, crow's feet]}
      Dark spots: {means: I have dark spots., aliases: [pigmentation, hyperpigmentation, sun spots, age spots]}
      Dark circles: {means: I have dark circles under my eyes., aliases: [eye bags, bags]}
      Dullness: {means: My skin looks dull.}
      Sagging: {means: My skin is sagging., aliases: [saggy, loose]}
  skin_goals:
    type: list
    aliases: [goals]
    if_skipped: skipped
    options:
      Hydrated: {means: I want hydrated skin., aliases: [moisturised, moisturized, plump]}
      Clear: {means: I want clear skin., aliases: [spot-free, blemish-free]}
      Glowing: {means: I want glowing skin., aliases: [radiant, bright, dewy]}
      Smooth: {means: I want smooth skin., aliases: [soft, silky]}
      Firm: {means: "I want firm, younger skin.", aliases: [youthful, younger, lifted]}
      Matte: {means: I want matte skin., aliases: [shine-free]}
      Even in tone: {means: I want an even skin tone., aliases: [even tone, even skin tone]}

responses:
  utter_intro_skin:
    - text: Now let's talk about your skin.
  utter_ask_skin_type:
    - text: How would you describe the skin on your face?
  utter_ask_sensitive:
    - text: Is your skin sensitive?
  utter_ask_irritants:
    - text: What tends to upset your skin?
    - condition: [{name: expertise_technical, value: true}]
      text: Which irritants or triggers does your skin react to?
  utter_ask_sun_reaction:
    - text: What happens to your skin after an hour in strong sun?
  utter_ask_skin_concerns:
    - text: Is there anything about your skin that bothers you?
    - condition: [{name: expertise_technical, value: true}]
      text: What are your main skin concerns, be it congestion, pigmentation or anything else?
  utter_ask_skin_goals:
    - text: How would you love your skin to look and feel?
