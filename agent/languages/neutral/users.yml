# With no words of ours, simulated users press buttons and use the pack's examples alone.
affirm: [[/affirm], [/affirm]]
deny: [[/deny], [/deny]]
free_text: [[Robin Vale], [Tamsin Okoro]]
gibberish: [["", asdf], ["", "??"]]
email: [[robin@example.com], [t.okoro@example.org]]
