responses:
  utter_profile:
    - text: |-
        Thank you for sharing all that! Here is your profile.
        Skin type: {skin_type}
        On your mind: {skin_concerns}
        Hoping for: {skin_goals}
        Hair: {hair_type}
        Climate: {climate}
  utter_skin_tip:
    - condition: [{name: skin_type, value: Dry}, {name: expertise_technical, value: false}]
      text: Many people with dry skin enjoy a creamy cleanser, lukewarm water, and moisturiser while the skin is still damp.
    - condition: [{name: skin_type, value: Oily}, {name: expertise_technical, value: false}]
      text: Oily skin often feels best with a gentle gel cleanser and a light lotion. There's no need to scrub.
    - condition: [{name: skin_type, value: Combination}, {name: expertise_technical, value: false}]
      text: With combination skin, you might like something light on your forehead and nose, and richer on your cheeks.
    - condition: [{name: skin_type, value: Dry}, {name: expertise_technical, value: true}]
      text: Dry skin often likes a humectant such as glycerin on damp skin, sealed with an emollient or ceramide cream.
    - condition: [{name: skin_type, value: Oily}, {name: expertise_technical, value: true}]
      text: Oily skin often likes mild surfactants and a non-comedogenic gel, with few heavy occlusives.
    - condition: [{name: skin_type, value: Combination}, {name: expertise_technical, value: true}]
      text: With combination skin, you might keep to humectants on the T-zone, and save emollients for the cheeks.
    - text: A gentle cleanser and a moisturiser that you enjoy using are a lovely base. Try new things one at a time.
  utter_sun_tip:
    - condition: [{name: sunscreen, value: Every day}]
      text: Daily sunscreen is a great habit, so keep it up.
    - text: If you'd like to add one habit, sunscreen in the morning is an easy one. Keep it by your toothbrush.
  utter_hair_tip:
    - condition: [{name: hair_type, value: Curly}]
      text: Curls tend to like a leave-in conditioner, and being detangled while wet.
    - condition: [{name: hair_type, value: Coily}]
      text: Coils tend to like a rich conditioner, and a satin scarf or pillowcase at night.
    - condition: [{name: hair_type, value: Wavy}]
      text: Waves often hold their shape when you scrunch them and let them dry in the air.
    - condition: [{name: hair_type, value: Straight}]
      text: Straight hair often feels lightest with conditioner on the ends only.
    - text: Whatever your style, be gentle with your scalp, and remember a hat on bright days.
  utter_goodbye:
    - text: These are general ideas, not medical advice. It was a pleasure talking with you!
