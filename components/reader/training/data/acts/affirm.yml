# Model-written.
affirm: ['yes', Yes., yeah, yep, yup, ya, yea, y, ye, yess, yes yes, ok, OK, okay, k, kk, okey, ok ok, okie dokie, alright,
  all right then, right, sure, sure thing, correct, Correct!, exactly, precisely, indeed, absolutely, definitely, certainly,
  of course, ofc, totally, aye, uh huh, mhm, affirmative, 'true', thats true, fine, fine by me, good, great, perfect,
  lovely, 'brilliant, thanks', cool, super, 👍, 👌, ✅, yes please, yes pls, yes sir, yes mam, ya sure, ok sir go ahead,
  yes thank you, ok thanks, 'yep, cheers', yes sadly, unfortunately yes, afraid so, I'm afraid I do, sadly it is, 'yeah,
    worse luck', 'yes, annoyingly', ugh yes, yes finally, 'yes, for the third time', I already said yes, well yes, hmm
    ok, 'erm, yeah I think so', i guess so, I suppose, I believe so, 'pretty sure, yes', oh go on then, why not, sure
    why not, can't see why not, 'no problem, go ahead', no objections, 'no changes, send it', nothing to change, 'not
    a problem, do it', no that's all correct, yeah no that's fine, go ahead, go for it, do it, please do, please proceed,
  kindly do the needful, send it, submit, submit it please, confirm, confirmed, i confirm, I agree, agreed, deal, approved,
  accepted, book it, put it through, lock it in, let's do it, make it so, that's right, thats it, thats the one, that
    is correct information, its correct, all correct, all good, all details are right, everything is ok, everything checks
    out, looks good, looks right to me, lgtm, seems fine, sounds about right, spot on, bang on, you got it, you nailed
    it, you are right, that'll do, that works, works for me, suits me fine, I can live with that, good enough, happy with
    that, that would be great, I'd like that, yes I am, i am, I do, it is, we are, yes we have, 'I did, yes', it does,
  yes that's me, 100%, for sure, you bet, obviously, yes its ok for me, ok fine, ok done, is correct, yes correct only,
  right right, yse, yeas, 'yes, sorry for the slow reply', yes and thanks for being so patient, 'yeah that''s it, my hands
    are freezing so excuse typos', 'Yes, that all looks in order. Many thanks.', 'ok great, that was easier than I thought',
  yep just checked and it's right, wouldn't say no, couldn't have put it better, yes ok whatever, yes that's what I meant]
