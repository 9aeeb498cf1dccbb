# What simulated users answer within a topic, in the benchmark. Model-written. Nothing is trained on it.
full: [
  my grandmother had a whole shelf of them and I went through it one winter, I like it best when it surprises me,
  there was one in particular that I couldn't stop thinking about, we do that every Sunday at my sister's place,
  it's the people around it that I enjoy most, I got into it quite late but I've made up for lost time,
  the first time was a disaster and I still laugh about it, anything that keeps me up past midnight,
  it reminds me of being a student, the one everybody else seems to hate, usually whatever my kids pick,
]
curt: [yep, nope, occasionally, rarely, of course, a little, hardly ever, I have, not lately, kind of]
stuck: [
  ooh tricky, "gosh, I couldn't say", "that's hard, give me a second", can't recall, I'm really not sure, how could I choose,
  it's on the tip of my tongue, "no clue, sorry", never really considered it, "hmm, I'm torn", I forget, tough question,
]
listless: [
  whatevs, couldn't care less, okie, mhm, sure I guess, "yeah, fine", idk, don't mind, so so, kk, all the same to me, yawn,
  anything, not fussed, uh ok, suppose so, alright, nothing much, it's whatever, meh maybe,
]
