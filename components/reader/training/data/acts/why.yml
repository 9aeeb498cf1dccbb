# Model-written.
why: [why, 'why?', y tho, but why, why though, why's that, how come, what for, for what, 'whatever for?', for what purpose,
  'reason?', why do you ask, why are you asking, why are you asking me this, why do you need that, why do u need it, 'why
    do you need my {slot}', 'why you want my {slot}', why do you want to know, 'why {slot}?', 'why is {slot} required',
  'what do you need the {slot} for', what's that for, what's it used for, what will you do with it, 'what are you going
    to do with my {slot}', what happens to that information, who sees this, 'who gets my {slot}', is that necessary, is
    that really needed, 'is the {slot} mandatory', 'do you really need my {slot}', do I have to give that, do i have to
    answer, 'must I?', why should I tell you, why would I give you that, why does it matter, 'does that matter?', what
    difference does it make, how is that relevant, what's that got to do with anything, 'what has my {slot} got to do
    with it', what's the point of this question, I don't see why you need that, 'not sure why you''d need my {slot}',
  seems odd to ask that, 'that''s a strange thing to ask, why', what's it to you, may I know the reason for asking, may
    i know why this is needed, can I ask why, mind telling me why first, tell me why you need it, 'explain why you need
    the {slot}', why so many questions, why on earth do you need that, shouldn't you already have that]
