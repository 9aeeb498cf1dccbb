# What simulated users say in training, besides a pack's own examples. Model-written.
affirm: [/affirm]
deny: [/deny]
free_text: [Robin Vale]
gibberish: ["", asdf]
email: [robin@example.com]
