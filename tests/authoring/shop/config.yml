# No learned policy, so that an edit retrains quickly.
policies: [{name: rules}, {name: stories}]
engine: {simulated_dialogues: 0}
