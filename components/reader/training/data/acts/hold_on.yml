# Model-written.
hold_on: [hold on, hold on please, hang on, hang on a sec, hold please, wait, wait wait, wait a minute, wait pls, please
    wait, kindly wait, w8, one sec, 1 sec, sec, just a sec, one moment, a moment please, just a moment, just a mo, one
    min, 2 mins, give me a minute, gimme a sec, give me five minutes, give me some time, two ticks, bear with me, brb,
  be right back, back in a bit, I'll be right back, don't go away, stay there, stand by, pause, can we pause, can you
    wait a bit, can you hold, let me check, lemme check, let me see, let me look, let me look it up, let me find it, 'let
    me find my {slot}', let me think, thinking..., hmm let me think about it, I need a moment, checking, checking now,
  looking for it, 'I''m just looking for the {slot}', I'll go and get it, need to grab my bag, 'it''s in the other room,
    hang on', let me ask my partner, I have to check my calendar first, just pulling up the email, getting my glasses,
  someone's at the door, 'phone''s ringing, one moment', ok wait i will check and tell, yes one second, 'sure, let me
    dig it out', 'not so fast, I''m still looking', almost found it]
