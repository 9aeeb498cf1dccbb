engine:
  simulated_dialogues: 90
