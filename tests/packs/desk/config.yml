pipeline: [{name: intent_classifier}]
policies: [{name: rules}]
engine: {simulated_dialogues: 10}
