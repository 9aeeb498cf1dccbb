# Model-written.
handoff: [human, human please, agent, AGENT, agent pls, live agent, live chat, operator, representative, rep, real person,
  a person please, customer service, customer care, staff, supervisor, manager, I want a human, i want to talk to a human,
  I need a real person, I need to speak to someone, let me talk to somebody, can I speak to a person, can i talk to someone
    real, could I chat with one of your staff, may I speak with an advisor, is there a real person I could talk to, is
    there anyone I can speak to, is there a human there, 'any humans around?', anybody real available, is someone from
    the team free to talk, are there any actual people working there I can reach, get me a person, get me an agent now,
  get me your manager, give me a human being, put me through to someone, put me through to the front desk, put a person
    on, connect me to an agent, connect me with support staff, connect to executive, please connect to customer care executive,
  transfer me, transfer me to a person, transfer to agent, pass me to a colleague, hand me over to someone, switch me
    to a human, escalate, escalate this please, I want this escalated, I'd like to speak to your supervisor, 'who''s in
    charge, I want to talk to them', I don't want to talk to a bot, no more bot, no bots, 'enough with the robot, get
    me someone', I'm sick of talking to a machine, 'stop, I want a real human', 'you''re not helping, get me someone who
    can', 'this isn''t working, I need a person', 'you don''t understand me, find someone who does', useless. human.,
  I'd rather talk to a person, I'd prefer to deal with a human, I would feel better speaking with an employee, this is
    too complicated for a bot, I think I need a person for this, can a human take over, can someone take over from here,
  could a member of staff look at this, can somebody call me, have someone ring me, I want a call from a real person,
  how do I reach a human, how can i get hold of an actual person, how do i get past the bot, talk to agent, speak to human,
  chat with person, speak with someone pls, i want talk with real people, i need manual support, tlak to a human, someone
    with a pulse please, flesh and blood please, no offence but I'd like a person, 'sorry, could I possibly have a word
    with someone', just let me talk to the receptionist, 'I want to {task} with a real person, not a bot', 'can a human
    help me {task}', yes get me an agent, 'no, a real person']
