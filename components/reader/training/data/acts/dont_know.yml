# Model-written.
dont_know: [I don't know, i dont know, dont know, dunno, idk, no idea, no clue, not a clue, haven't a clue, haven't the
    foggiest, beats me, who knows, 🤷, not sure, I'm not sure, im not really sure, unsure, not certain, not sure tbh, honestly
    no idea, 'good question, no idea', hmm I really couldn't say, couldn't tell you, hard to say, can't say for sure,
  I can't remember, cant remember, don't remember, I don't recall, I forgot, i forget, forgot it sorry, 'I''ve forgotten
    my {slot}', 'i forgot the {slot}', it's slipped my mind, my mind's gone blank, not off the top of my head, 'I don''t
    know the {slot}', 'no idea what my {slot} is', 'not sure about the {slot}', I don't have it, I don't have it with
    me, dont have that handy, 'I haven''t got the {slot} on me', I can't find it, 'cant find the {slot} anywhere', I lost
    the paper it was on, it's at home and I'm at work, I was never told, 'nobody gave me a {slot}', I never got one, I
    wouldn't know, how would I know, 'my husband deals with that, I don''t know', I haven't decided, not decided yet,
  undecided, I can't decide, don't know yet, i am not knowing, i have no idea about this sir, i not remember, I'm not
    aware of it, wish I knew, 'sorry, don''t know that one', your guess is as good as mine, I looked and it's not there,
  unknown]
