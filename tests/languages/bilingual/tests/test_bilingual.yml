conversations:
  - conversation: a rider changes language halfway
    steps:
      - {user: I want to go to Los Olivos, bot: [On which day]}
      - {user: en español por favor, bot: [sigo en español, Qué día]}
      - {user: mañana, bot: [Cuántos billetes]}
