# Model-written.
none: ['what happens if I {task}', 'help me {task}', 'can you help me {task}', 'I need help to {task}', 'please help,
    I have to {task}', 'how do I {task}', 'how long does it take to {task}', 'does it cost anything to {task}', 'why can''t
    I {task}', 'I can''t {task} on the website', 'I don''t know how to {task}', 'not sure how to {task}', 'I haven''t
    been able to {task}', 'I couldn''t {task} yesterday', 'why don''t we {task}', 'I can''t wait to {task}', 'don''t forget
    to {task}', 'I wouldn''t mind if you could {task}', 'I''d like to {task}', 'I want to {task} again', 'I also want
    to {task}', 'is it too late to {task}', 'I forgot to {task}', 'I never got round to it but I need to {task}', 'someone
    told me to {task} here', 'your agent said I should {task}', 'my manager asked me to {task}', 'I''m ready to {task}',
  'no rush but I need to {task}', 'sorry to bother you, I need to {task}', 'I have no choice but to {task}', '{task}',
  '{task} please', 'my name is {value}', 'it''s {value}', '{value}', '{value} please', 'the {slot} is {value}', 'my {slot}
    is {value}', 'I think it''s {value}', '{slot} no {value}', '{slot} no. {value}', 'just {value}', 'only {value}', 'sorry
    for the delay, it''s {value}', 'I''d like {value}', 'put {value}', no problem, no worries, not bad, no hurry, long
    time no see, wait times are long, how long is the wait, I've been waiting for two weeks, is there a waiting list,
  I was on hold for an hour yesterday, can you hold a parcel for me, what is your cancellation policy, is there a fee
    for cancelling, my train was cancelled, they cancelled on me last time, can I cancel later if I need to, it stopped
    working, it won't stop beeping, it won't start, it keeps restarting, the reset button is broken, where's the nearest
    bus stop, when does it start, when does the next term begin, the back door is jammed, my back hurts, when will I get
    it back, I'm going back on Sunday, I need a skip for garden waste, the disc skips, I lost my pass, next week, next
    door, the next one along, the second floor, one person, it's for another person, two people, I'm the manager, I work
    in human resources, I'm a travel agent, the driver was a lovely person, I spoke to someone yesterday, someone stole
    my bike, can someone else collect it, are you a bot, are you a real person, who are you, what's your name, who made
    you, hello, hi there, hey, good morning, good evening sir, thanks, thank you so much, cheers, bye, see you, have a
    nice day, how are you, lol, haha, you're useless, you've been very helpful, that's expensive, that's odd, wow, oh
    dear, tell me a joke, what's the weather like, what time do you close, where are you based, do you have parking, is
    it free, how much is it, why is it so expensive, why is my order late, why does it keep leaking, it's the right hand
    side, turn right at the lights, I got a fine, they sent the wrong size, I was charged the wrong amount, there's no
    hot water, no one came, nobody answered the door, I have no signal, there is no label on it, it doesn't turn on, I
    don't have any heating, it's not been delivered, I'm not at home on Mondays, I can't get in, the screen says no connection,
  it repeats every few minutes, is it a repeat order, it happened again, the noise continues all night, I'm sending my
    resume, they never removed the old one, do you do removals, what's the address, do you give change, the clocks change
    on Sunday, I know the way, I know it's late, I'd like to know the price, let me know when it's ready, I forgot my
    umbrella on the bus, I keep it in the garage, I leave on Friday, can I leave my bags, is it ok to bring a dog, is
    that the correct form for students, make sure it's wrapped, I'm moving on the first, the help desk was shut, it's
    actually quite nice, asdfgh, hmm, '...', test]
