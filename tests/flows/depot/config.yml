engine: {simulated_dialogues: 0}
