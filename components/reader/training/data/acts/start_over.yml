# Model-written.
start_over: [start over, start again, restart, reset, restart please, reset everything, reset the chat, begin again, let's
    start over, lets start again, can we start over, can i start again, could we begin afresh, start fresh, fresh start,
  clean slate, from the top, take it from the top, from the beginning please, start from scratch, back to the start, go
    back to the beginning, back to square one, take me to the very first question, go to first step, redo, redo everything,
  redo the whole thing, do it all again, do over, I want a do-over, let me fill it in again from the start, I want to
    re-enter everything, clear everything, clear all and start again, clear my answers, wipe it and begin again, erase
    all that and restart, delete everything I said and start over, forget everything and start again, 'scrap all that,
    let''s begin again', 'it''s all wrong, start again', 'I messed up, can we restart', 'I''ve made a mess of this, from
    the beginning please', 'everything is wrong, let''s redo it', 'this got muddled, let''s go again from the start',
  let's try this again from the beginning, ask me everything again, new conversation, new chat, start a new one, restart
    the form, reset the form please, can we rewind to the very start, kindly start from first, i want start from beginning,
  again from starting, strat over, 'no no, start over', ok let's just begin all over]
