# What simulated users say besides a pack's own examples. Model-written.
# Training uses the first list of each pair, and `duologue simulate` the second.
affirm:
  - [yes, yes please, that's right, correct, yeah]
  - [yep, "yes, that's it", right, that's the one, "yeah, exactly", uh huh]
deny:
  - [no, "no, that's wrong", nope, not right]
  - [nah, "no, that's not it", wrong, "no it isn't"]
deny_and_correct:
  - ["no, {new}", "no I said {new}"]
  - ["nope, {new}", "no, it's {new}", "no I meant {new}"]
correct:
  - ["sorry, I meant {new}", "actually, make it {new}"]
  - ["oops, I mean {new}", "wait, make that {new}", "sorry, it should be {new}", "actually {new}"]
correct_slot:
  - ["change the {label} to {new}"]
  - ["the {label} should be {new}", "can you change the {label} to {new}"]
contrast:
  - ["not {old}, {new}"]
  - ["{new}, not {old}", "{new} rather than {old}"]
undo:
  - [undo, go back]
  - [undo that, take that back, oops go back a step]
skip:
  - [skip, I don't know]
  - [no idea, skip that one]
interruption:
  - [repeat that, help, why do you ask, hold on]
  - ["sorry what?", say that again, what do you need that for, one sec, wait a moment, I'm a bit lost]
filler:
  - [um, well, uh, so]
  - [erm, hmm, okay so, ah, let me see]
stray:
  - [hello, the, you know, and]
  - [hm yeah, like, sorry dog barking, a, thanks]
gibberish:
  - ["", asdf, "..."]
  - ["", "??", jkjk lk, mmmph]
free_text:
  - [Robin Vale, the blue one by the window, Project Halcyon]
  - [Tamsin Okoro, it stopped working last week, Quillby]
date:
  - [tomorrow, on Friday, next Tuesday]
  - [today, this Saturday, the day after tomorrow, Monday]
time:
  - [at 7 pm, "9:30", noon]
  - [half past six, "18:45", 8am, at 11]
datetime:
  - [tomorrow at 7 pm, Friday at noon]
  - ["Monday at 9:15", 6pm tomorrow]
email:
  - [robin@example.com]
  - [t.okoro@example.org, sales@example.net]
