# Model-written.
skip: [skip, skip it, skip this, skip this one, skip that question, skip please, can I skip this, can we skip that one,
  'skip the {slot}', 'lets skip {slot}', pass, I'll pass, pass on that one, next, next question, next one please, move
    on, can we move on, just move on, go to the next, carry on without it, 'continue without {slot}', 'can we do it without
    the {slot}', leave it blank, leave that empty, 'leave the {slot} blank', leave that one out, put nothing, just put
    n/a, n/a, not applicable, doesn't apply to me, no comment, I'd rather not say, rather not say, prefer not to say,
  I prefer not to answer, 'I''d rather not give my {slot}', I don't want to give that, 'i dont want to share my {slot}',
  I won't be giving you that, not telling, I'm not answering that, that's private, that's personal, too personal, none
    of your business, I'd like to keep that to myself, not comfortable sharing that, I don't give that out, 'I don''t
    hand out my {slot} online', you don't need that, ask me something else, ask me later, can I answer that later, come
    back to that one, I'll fill that in afterwards, i will give later, if it's optional I'll leave it, I decline to answer,
  sorry i cannot share this detail, no answer, nothing to put there, 'I don''t have one, skip it']
