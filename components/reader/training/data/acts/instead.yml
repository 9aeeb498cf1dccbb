# Model-written.
instead: ['actually can i just {task} instead', 'actually I want to {task} instead', 'can I {task} instead', '{task} instead',
  'let''s {task} instead', 'instead, {task}', 'instead of this I''d like to {task}', 'I''d rather {task}', 'i would rather
    just {task}', 'I''d prefer to {task}', 'no, I want to {task}', 'no no I need to {task}', 'no i meant {task}', 'sorry,
    I meant to {task}', 'not this, I want to {task}', 'not that. {task}', 'wrong thing, I wanted to {task}', 'that''s
    not what I asked for, I want to {task}', 'you misunderstood, I''m trying to {task}', 'what I actually need is to {task}',
  'what i really want is to {task}', 'forget that, {task}', 'forget it, just {task}', 'forget this and help me {task}',
  'never mind that, can you {task}', 'nvm i need to {task}', 'never mind, I''ll {task}', 'cancel that and {task}', 'cancel
    this, i want to {task}', 'stop, I need to {task}', 'stop this and {task}', 'scrap that, let''s {task}', 'scratch that,
    I''d like to {task}', 'drop this and {task} please', 'leave that, {task}', 'leave it, i will {task} only', 'skip all
    this and just {task}', 'change of plan, I need to {task}', 'change of plans: {task}', 'I changed my mind, I want to
    {task}', 'changed my mind, {task} pls', 'on second thoughts I''ll {task}', 'thinking about it, better to {task}',
  'maybe it''s better if I {task} instead', 'it''d make more sense to {task} instead', 'rather than this, could I {task}',
  'can we switch, I want to {task}', 'switch to {task}', 'I picked the wrong option, I need to {task}', 'oops wrong one,
    {task}', 'I don''t want this, I want to {task}', 'don''t bother with that, just {task}', 'no need for that now, I
    only need to {task}', 'you know what, just {task}', 'tell you what, let''s {task} and forget this', 'in that case
    I''ll just {task} instead', 'then I''d sooner {task}', 'hmm, no. help me {task} instead', 'all I wanted was to {task},
    not this', 'in place of this kindly {task}']
