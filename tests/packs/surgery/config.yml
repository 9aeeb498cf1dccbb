engine: {simulated_dialogues: 0, action_timeout: 5}
