# Model-written.
undo: [undo, undo that, undo please, undo my last answer, undo the last change, can you undo it, ctrl z, back, go back,
  go back please, go back one, back one step, back a question, step back, one step back pls, back up, back up a sec, can
    we go back, can i go back a step, take me back one, previous, previous question, prev, previous step please, return
    to the last question, ask me the one before again, let me redo the last one, let me answer that last one again, I
    want to redo my previous answer, take that back, I take that back, I take it back, scratch that, strike that, ignore
    that, ignore my last message, ignore what i just said, disregard that last bit, forget what I just typed, forget that
    last answer, delete my last reply, erase that last thing, remove what i just entered, I didn't mean to send that,
  oops sent too soon, hit enter by accident, that was sent by mistake, 'sorry wrong chat, ignore that', 'my kid typed
    that, ignore it', 'whoops, pressed the wrong button', revert, revert that, roll it back, rewind, rewind a bit, reverse
    that, put it back how it was, change it back, go back to what I had before, unsend, pretend I didn't say that, that
    last answer shouldn't count, kindly go to previous step, i want go back]
