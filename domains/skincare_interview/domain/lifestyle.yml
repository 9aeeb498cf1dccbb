forms:
  lifestyle:
    label: your lifestyle
    required_slots: [age, climate, sleep, stress_relief, drinks, exposure]

slots:
  age:
    type: categorical
    if_skipped: skipped
    options:
      Under 18:
      18-24:
      25-34:
      35-44:
      45-54:
      55-64:
      65 or over:
  climate:
    type: categorical
    aliases: [weather]
    if_skipped: skipped
    options:
      Hot and humid: {means: It is hot and humid., aliases: [tropical, muggy, humid]}
      Hot and dry: {means: It is hot and dry., aliases: [desert, arid]}
      Mild: {means: The weather is mild., aliases: [temperate, moderate]}
      Cold: {means: It is cold., aliases: [freezing, chilly, snow]}
      Changes with the seasons: {means: Summers are hot and winters are cold., aliases: [seasons, varies, changeable]}
  sleep:
    type: categorical
    if_skipped: skipped
    options:
      Under 6 hours: {means: I sleep very little.}
      6-8 hours: {means: I sleep a normal amount.}
      Over 8 hours: {means: I sleep a very long time.}
  stress_relief:
    type: list
    label: ways to unwind
    aliases: [stress]
    if_skipped: skipped
    options:
      Exercise: {means: I exercise., aliases: [gym, running, workout, sport]}
      Meditation: {means: I meditate., aliases: [mindfulness, breathing]}
      Friends and family: {means: I spend time with other people., aliases: [friends, family]}
      TV or games: {means: I watch TV or play games., aliases: [TV, games, films, movies]}
      Reading: {means: I read., aliases: [book]}
      Music: {means: I enjoy music., aliases: [singing]}
      Food: {means: I eat or cook., aliases: [cooking, baking, snack, eating]}
      A bath: {means: I take a bath., aliases: [shower, soak]}
  drinks:
    type: list
    if_skipped: skipped
    options:
      Water: {means: I drink water.}
      Coffee: {means: I drink coffee., aliases: [espresso, latte, cappuccino]}
      Tea: {means: I drink tea., aliases: [chai, matcha]}
      Juice: {means: I drink juice., aliases: [smoothie]}
      Soft drinks: {means: I drink soda., aliases: [soda, cola, coke, fizzy drinks, energy drinks]}
      Alcohol: {means: I drink alcohol., aliases: [wine, beer]}
  exposure:
    type: list
    label: surroundings
    if_skipped: skipped
    options:
      Sun: {means: I am out in the sun., aliases: [sunshine, UV]}
      Wind: {means: I am out in the wind.}
      Pollution: {means: The air is polluted., aliases: [smog, fumes, smoke, dust]}
      Air conditioning or heating: {means: I am in air conditioning or heating., aliases: [air conditioning, air con, aircon, AC, heating]}
      Swimming: {means: I swim., aliases: [pool, chlorine]}
      Sweat: {means: I sweat.}

responses:
  utter_intro_lifestyle:
    - text: Let's begin with you and your days.
  utter_ask_age:
    - text: How old are you, if I may ask?
  utter_ask_climate:
    - text: What's the weather usually like where you live?
  utter_ask_sleep:
    - text: How many hours do you sleep on a typical night?
  utter_ask_stress_relief:
    - text: When life gets stressful, what helps you unwind?
  utter_ask_drinks:
    - text: What do you drink on an ordinary day?
  utter_ask_exposure:
    - text: What does your skin have to put up with in a normal week?
