pipeline: [{name: intent_classifier}]
policies: [{name: rules}]
engine: {simulated_dialogues: 10, action_events: 20}
