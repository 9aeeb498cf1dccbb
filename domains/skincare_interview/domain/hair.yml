forms:
  hair:
    label: your hair
    required_slots: [hair_type, hair_washing, hair_coloured, hair_concerns, hair_styling]
    ask_when:
      hair_washing: &has_hair {hair_type: [Straight, Wavy, Curly, Coily, none of these, "don't know"]}
      hair_coloured: *has_hair
      hair_concerns: *has_hair
      hair_styling: *has_hair

slots:
  hair_type:
    type: categorical
    aliases: [hair]
    if_skipped: skipped
    options:
      Straight: {means: My hair is straight.}
      Wavy: {means: My hair is wavy., aliases: [waves]}
      Curly: {means: My hair is curly., aliases: [curls, ringlets]}
      Coily: {means: My hair is tightly coiled afro hair., aliases: [coils, kinky, afro]}
      Shaved or bald: {means: I have no hair., aliases: [shaved, bald, no hair]}
  hair_washing:
    type: categorical
    if_skipped: skipped
    options:
      Every day: {means: I wash my hair every day., aliases: [daily]}
      A few times a week: {means: I wash my hair a few times a week., aliases: [every other day, twice a week, three times a week]}
      Once a week: {means: I wash my hair once a week., aliases: [weekly]}
      Less often: {means: I wash my hair only once or twice a month., aliases: [fortnight, monthly, every two weeks]}
  hair_coloured:
    type: bool
    label: hair colouring
    aliases: [hair dye]
    if_skipped: skipped
  hair_concerns:
    type: list
    if_skipped: skipped
    options:
      Frizz: {means: My hair is frizzy., aliases: [frizzy]}
      Dryness: {means: My hair is dry., aliases: [dry]}
      Greasiness: {means: My hair gets greasy., aliases: [oily]}
      Dandruff: {means: I have dandruff., aliases: [flakes, itchy scalp]}
      Thinning: {means: I am losing my hair., aliases: [hair loss, falling out, shedding]}
      Split ends: {means: My hair is damaged., aliases: [breakage, damaged]}
      Flatness: {means: My hair is flat., aliases: [limp, no volume]}
      Tangles: {means: My hair gets tangled., aliases: [knots]}
  hair_styling:
    type: list
    label: styling
    if_skipped: skipped
    options:
      Air drying: {means: I let my hair dry naturally., aliases: [air dry, towel]}
      Hairdryer: {means: I use a hairdryer., aliases: [blow dry, hair dryer, dryer, diffuser]}
      Straighteners: {means: I straighten my hair., aliases: [flat iron]}
      Curling tongs: {means: I curl my hair., aliases: [curling iron, wand, rollers]}
      Styling products: {means: I put styling products in my hair., aliases: [gel, mousse, wax, hairspray]}
      Tied up or braided: {means: I tie my hair up., aliases: [ponytail, bun, braids, plait]}

responses:
  utter_intro_hair:
    - text: Nearly there! Last, your hair.
  utter_ask_hair_type:
    - text: What's your hair like when you leave it to itself?
  utter_ask_hair_washing:
    - text: How often do you wash your hair?
  utter_ask_hair_coloured:
    - text: Do you dye your hair?
  utter_ask_hair_concerns:
    - text: What trouble does your hair give you, if any?
  utter_ask_hair_styling:
    - text: And how do you usually dry and style it?
