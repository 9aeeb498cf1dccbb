# What simulated users answer within a topic, in training. Model-written.
full: [
  I think the older ones are much better than what we get now, my dad got me into it when I was little,
  it always cheers me up after a long day, we spent a whole summer on that once, the small details are what make it for me,
  I tried it last year and I was hooked straight away, it depends on my mood but usually something simple,
  my friends and I argue about this all the time, honestly it changed how I see a lot of things,
  I keep going back to the same few because they never get old, the one I had as a kid, probably the most recent one,
]
curt: [yes, "no", yeah, sometimes, not often, sure, a bit, not really, now and then, I do, never, mostly]
stuck: [
  "hmm, hard to say", I can't pick just one, "good question, I'm not sure", I don't remember right now, I don't know,
  "oh, that's a tough one", let me think, "not sure, there are so many", I've never thought about it, I can't decide,
  the name escapes me, "wow, no idea actually", too many to choose from, I'd have to think about that,
]
listless: [
  meh, whatever, I guess, ok, k, if you say so, don't care, eh, mm, fine, dunno, nothing really, uh huh, doesn't matter,
  sure whatever, not bothered, I suppose, yeah yeah, who knows, right, nah, no opinion, okay then, hm,
]
