# What the users of `duologue simulate` say, in a language with no file of its own.
affirm: [/affirm]
deny: [/deny]
free_text: [Tamsin Okoro]
gibberish: ["", "??"]
email: [t.okoro@example.org]
