# Model-written.
repeat: [repeat, repeat please, repeat that, pls repeat, repeat the question, can you repeat that, could you repeat the
    last bit, kindly repeat once, say again, say that again, say it again please, 'come again?', 'again?', again please,
  one more time, once more, tell me again, ask me again, 'what?', what, wat, 'huh?', 'eh?', 'sorry?', sorry what, pardon,
  'pardon me?', 'I beg your pardon?', 'excuse me?', what was that, what did you say, what did you just ask, what was the
    question, 'what was the question again?', sorry what were you asking, 'you were saying?', what did you want to know
    again, remind me what you asked, I forgot the question, I missed that, missed your last message, didn't catch that,
  'I didn''t get that, say it again', didn't hear you, you cut out, the message disappeared, your message didn't load,
  can you resend that, send it again, show me that again, show the last message, read that back again, run that by me
    again, go over that once more, 'I wasn''t paying attention, sorry, again?', 'got distracted, what did you need', list
    those again, what were the choices again, can i see the list again, please tell one more time, sorry i didnt see what
    you wrote]
