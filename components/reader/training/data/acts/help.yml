# Model-written.
help: [help, HELP, help me, help please, pls help, halp, '?', '???', I need help, i need some help here, can you help,
  'a little help?', I'm stuck, im lost, I'm confused, this is confusing, I don't understand, i dont understand the question,
  I don't get it, not following, i am not understanding, what do you mean, 'what do you mean by {slot}', what does that
    mean, 'what does {slot} mean', 'what''s a {slot}', 'what is {slot}?', 'which {slot} do you mean', 'meaning?', explain,
  can you explain, please explain that, could you clarify, can you put that more simply, what should I say, what do I
    type, what am I supposed to put, what do you need from me, what kind of answer do you want, what format, 'what format
    do you want the {slot} in', how should I write it, how do I answer that, where do I find that, 'where can i find my
    {slot}', 'what does the {slot} look like', give me an example, 'example?', like what, 'such as?', any hints, what
    are my options, what are the choices, what can I choose from, options, menu, what can you do, what else can you do,
  what can I ask you, what do you help with, what are you for, how does this work, how do I use this, what do I do now,
  guide me please, instructions please, 'first time using this, what do I do', show me what you can do]
