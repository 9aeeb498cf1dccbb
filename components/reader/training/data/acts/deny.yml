# Model-written.
deny: ['no', No., nope, nah, n, noo, no no, no no no, naw, nop, na, negative, never, 👎, ❌, no thanks, no thank you, no
    ty, no sir, no mam, no sorry, sorry no, not really, not quite, not exactly, not at all, not yet, not now, not today,
  not this time, not right now thanks, maybe later, maybe another time, I don't think so, dont think so, doubt it, probably
    not, afraid not, sadly not, unfortunately no, 'no, thankfully', luckily not, no thank goodness, god no, hell no, no
    way, absolutely not, definitely not, of course not, certainly not, by no means, not a chance, not that I know of,
  not as far as I can tell, wrong, thats wrong, incorrect, it's incorrect, that's not right, not correct, is not correct,
  this is wrong information, 'false', that's not it, not that, not that one, that isn't what I said, I never said that,
  that's not what i meant, you got it wrong, you misunderstood, you've muddled it up, you have it backwards, there's a
    mistake, something's off there, one thing is wrong, almost, close but no, 'nearly, but not quite', hmm no, 'um, no',
  well no, actually no, oh no that's not right, wait no, no wait that's wrong, yeah no, ok no, yeah that's not right,
  hmm that doesn't look right, doesn't sound right to me, that won't work, that doesn't suit me, no good, not ok, not
    okay for me, I can't do that one, I'm not happy with that, I disagree, I don't agree, i do not confirm, I decline,
  I'd rather not, I'd prefer not to, better not, please don't, don't, do not send that yet, no need, not needed, not necessary,
  no I'm good, I'm fine thanks, i'm all set thanks, thanks but no thanks, no that's all, nothing else, I'm not, no i am
    not, I don't, no we haven't, it isn't, no it doesnt, I did not, never have, 'no, not me', none, 'no, but thanks for
    asking', 'nope, first time', I said no, 'for the last time, no', 'no, sorry, my fault for typing so fast', 'No, I''m
    afraid that isn''t correct.', no its not like that, nno, nope nope, not even close, where did you get that from]
