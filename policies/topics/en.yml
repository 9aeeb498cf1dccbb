# How English chat is read and worded. A pack replaces any entry under `topics: acts:` or
# `topics: wording:`. Patterns see lower case without punctuation or apostrophes.
frames:
  - "{it}"
  - tell me about {it}
  - I like {it}
  - let's talk about {it}
  - do you like {it}?
  - what do you know about {it}?
  - I really love {it}
  - what about {it}
  - probably {it}
  - have you heard of {it}?
  - what do you think of {it}?
  - my favourite is {it}
  - "{it} is great"
  - what is {it}?
  - I'm a big fan of {it}

acts:
  greet:
    patterns: ["^(hi+|hello+|hey+|heya|hiya|howdy|yo|greetings|good (morning|afternoon|evening|day))"]
    examples: [hi, hello, hey there, good morning, hello again, hi bot, good evening, hiya, let's chat, I'm back]
  "yes":
    patterns:
      - ^(yes|yeah|yep|yup|yea|sure|of course|definitely|absolutely|ok|okay|go on|go ahead|sometimes|often|always|all the time|a (bit|little|lot)|once|twice|many times|lets (do|go|try)|sounds)
      - ^i (do|have|did|am|would|can)( too| actually)?$
  "no":
    patterns:
      - ^(no(?! idea| clue)|nope|nah|never|not (really|at all|much|now|yet|today|often|that|for me)|hardly|rarely|pass|maybe later|id rather not)
      - ^i (dont|do not|havent|have not|have never|never|cant|wouldnt|didnt)(?! know| mind| care| remember)
  passive:
    patterns:
      - ^((ok|okay|k|kk|meh|hm+|mm+|mhm|uh|um+|huh|eh|oh|ah|sure|whatever|cool|nice|fine|right|yeah|yes|yep|yup|no|nope|nah|lol|haha|alright|maybe|i guess|i see|i suppose|if you say so|not really|not much|nothing|none|idk|dunno|i dont know|i dont care|dont care|so|well) ?){1,3}$
  backchannel:
    patterns: ["^(ok|okay|k|alright|all right|right|fine|cool|mhm)$"]
  remark:
    # Nothing reads this act. It keeps ordinary answers from being taken for one of the others.
    examples:
      - not really
      - no, not at all
      - nah
      - yes, all the time
      - sure
      - okay
      - sometimes
      - both, I think
      - it depends on my mood
      - the ending
      - the second one
      - my brother showed me
      - with my family
      - when I was a kid
      - a couple of years ago
      - because it makes me happy
      - it was really good
      - it's just so relaxing
      - the atmosphere, mostly
      - I'd probably just wander around
      - I never thought about it
      - at home
      - I'm fine
      - I'm Alex
      - what about you
      - why is that
      - how long does it take
      - how old is he
      - it made me cry
      - it's sad but beautiful
      - the part where he dies
      - they terrify me
      - I'm terrible at it
      - I'd kill for one right now
  unsure:
    patterns:
      - ^(idk|dunno|no idea|no clue|not sure|i dont know|i dont mind|i cant (think|remember|decide|choose|pick)|(i )?dont (really )?have (one|any|a fav\w+)|none|nothing|hard to say|too many)
  change:
    patterns:
      - (something|anything) (else|different|new)|(another|different|new|next|other) (topic|subject)s?|(change|switch) (the |of )?(topics?|subjects?)|move on|^next$
      - you (pick|choose|decide)|surprise me|distract\w*|something lighter|up to you|(suggest|pick|choose) (a topic|something|one)|what (should|shall) we talk about|^(im|i am) (so |really |just )?bored
    examples:
      - let's talk about something else
      - change the subject
      - can we move on
      - next topic please
      - you pick
      - suggest something to talk about
      - I'm done with this topic
      - got any other ideas
      - that's plenty on that
      - I have nothing to talk about
  bored:
    patterns:
      - (this|that|it|topic|you)( is|s| are|re)( getting)?( so| really| a bit| kind of| kinda| very| pretty)? (boring|dull)(?! (film|movie|book|game))|^(boring|yawn|zz+)$|who cares
      - (bored|sick|tired) (of|with) (this|that|it)$|enough (of|about) (this|that)$|(dont|do not) (want to|wanna) talk about (this|that|it)|stop talking about (this|that|it)
    examples: [this is boring, "you're boring me", "yawn, so dull", I'm sick of this subject, this topic is putting me to sleep, I couldn't care less about this]
  stay:
    patterns: ["stay|stick (with|to)|keep (going|talking)|carry on|not (done|finished)"]
  menu:
    patterns:
      - (what|which) (else |other )?(can|could) (you|we|i) (do|talk|chat|discuss|ask)|(what|which) (other )?(topics|subjects)|^(help|menu|topics|options)( me| please)?$|what do you know about$
    examples: [what can you talk about, what topics do you know, what can you do, what are my options, how does this work, list your subjects]
  recall:
    patterns:
      - (what|whats|which|who|whos)( is| was| are)? my|(do|did|can) you (still )?(remember|recall)|do you know my|what did i (say|tell)|(know|remember) about me|what do i like|who am i|remember me
    examples: [what's my favourite, do you remember what I told you, what do you know about me, what did I say I liked, what is my name, remind me what I picked]
  my_name:
    patterns: ["my name|who am i|remember me"]
  more:
    patterns:
      - tell me more|^more|(some|any|one) more|another( one| fact)?$|(a|some|any|another|fun|cool|interesting|random) facts?|trivia|what else|something (interesting|cool|fun|surprising)|tell me something|^go on$
    examples: [tell me more, give me a fun fact, another one, what else do you know, tell me something interesting, teach me something, more please]
  recommend:
    patterns: ["recommend\\w*|suggest (a|an|some|me)|suggestions?|(what|which|where) (\\w+ )?should i"]
  about_you:
    patterns:
      - (what|how) about (you|yourself|u)|and (you|yours)$|^(you|yours|hbu|wbu)$|(whats|what is|what are) yours|your (own )?(fav\w+|opinion|view|pick)
      - (do|did|would) (you|u) (ever |also |even |really )?(like|love|enjoy|prefer|hate|have|watch|listen|read|play|eat|cook|travel|support|own|go)|have (you|u) (ever |got |actually )?(seen|been|read|played|tried|watched|eaten|visited|a)|what do you think|are you (a fan|into)|can you (sing|dance|cook|play|swim|taste)
  request:
    patterns:
      - (talk|talking|chat|speak|hear|learn|ask you|ask) (\w+ )?about|(switch|change|move|move on|go|get) (back |over )?to(?= \w+$)|back to|discuss|tell me (\w+ ){0,3}about|(how|what) about(?! you| u\b)|know (anything |much |something )?about|lets (do|try|talk(?! about))|heard (of|about)|interested in
  question:
    patterns: &question
      - ^((so|and|but|ok|well|hey) )?((who|whos|whats|wheres|why|which)|(what|when|where|how)(?! i | we | a | an | cool| nice| interesting)|(is|are|was|were|does|did|do|can|could|would|have|has|will) (you|u|it|he|she|they|there|the|a|an|that|\w+s)(?! not)|explain|tell me)
  opens_question:
    patterns: ["^(what|whats|which|who|whos|do|did|have|are|would|can|how|and|you|yours)(?<!^and)\\b.*(your \\w+|you \\w+)|^((and|what about|how about|whats) )?(you|yours)$"]
  tentative:
    patterns: ["^(maybe|probably|perhaps|i guess|i think|um+|hm+)"]
  in_passing:
    patterns: ["(the|that|this|his|her|their|its|first|last|same)$"]
  gibberish:
    patterns: ["^(?!hm|zz)\\w*[bcdfgjklmnpqstvwxz][bcdfghjklmnpqrstvwxz]{3}[bcdfgjkmnpqvwxz]\\w*$"]
  pronoun:
    patterns: ["it|its|he|she|him|her|his|they|them|their|that one|that place"]
  like:
    patterns: ["like|liked|love|loved|enjoy|enjoyed|adore|fan|fav\\w+|into|great|amazing|awesome|brilliant|best|good|fun|prefer"]
  dislike:
    patterns:
      - (dont|do not|didnt|never|not|no longer)( really| much| even| that| very| so| a| big| huge| much of a){0,3} (like|liked|want|wanna|enjoy|care|into|interested|fan|keen|follow|watch|read|play|my thing|for me|good|person)
      - hate|hated|dislike|cant stand|no more|stop (talking|asking)|enough|sick of|tired of|bored (of|with)|boring|bores? me|overrated|terrible|awful|sucks?|anything but|^(not|no)(?= \w+( please| thanks)?$)(?! idea| clue| sure| bad)
  bad_news:
    patterns: ["died|passed away|miss (him|her|them)|broke my|injured|cant afford|allergic|sadly|unfortunately"]
  contrast:
    patterns: ["(?<!anything )but|however|though|instead|id rather|i would rather"]
  name:
    patterns: ["my name is|my names|(?<!dont )call me|im called|i am called|i go by"]
  bare_name:
    patterns: ["^((hi|hello|hey) )?(im|i am|its|it is|this is|names)"]
  favourite:
    patterns: ["my (all time )?(?P<label>fav\\w* \\w+( \\w+)??) (is|are|was|has to be|would be)"]
  lead_in:
    patterns:
      - "((well|oh|um+|hm+|probably|maybe|definitely|honestly|easily|just|mostly|i think|i guess|id say|id pick|i (\\w+ly |just |always |do )?(like|love|enjoy|prefer|support|follow|play|played|watch|read|listen to|admire|adore)|im (really )?into|(id|i would) (really )?(love|like) to (go to|visit|see|try)|its|it is|(it |that )?(has to|would|must) be|my fav\\w*( \\w+)? (is|are)|mine is) ?)+"
  no_value:
    patterns: ["they|theyre|its|i|im|ive|id|me|my|we|you|your|is|was|are|not|no|dont|none|nothing|anything|everything|all|any|many|lots|depends|because|why|what|thanks|good|fine|later|back|when|if|that|thats|it|wow|cool|interesting|nice|sorry|please"]
  small_words:
    patterns:
      - to|talk|talking|chat|hear|discuss|about|of|in|for|on|at|with|the|a|an|any|much|all|really|very|so|just|and|or|nor|is|are|was|were|i|im|am|me|my|please|more|anymore|watching|playing|either|actually|honestly|now|lets|it|that|this
  asking_words:
    patterns:
      - what|whats|who|whos|which|when|where|wheres|why|far|how|do|does|did|can|could|would|you|u|know|tell|told|say|said|heard|have|has|its|he|she|him|her|his|they|them|their|there|ok|okay|hey|well|wow|oh|cool|nice|yes|yeah|no|but|then|something|anything|some|one|else|again|fact|facts|like|liked|remember|recall|still|fav\w+|recommend|suggest|should|good|exactly|earlier|get|give|by|from

wording:
  and: [and]
  that: [that]
  hello:
    - Hello! I'm a chatbot, and I like talking about things like {topics}. What's on your mind?
  hello_again: ["Hi there!", "Hello to you too!", "Hey, good to have you here.", "Hello again!"]
  ask_name: ["What should I call you? You don't have to say."]
  no_name: ["No need for a name. I only ask to be friendly."]
  lost: ["I didn't follow that.", "That one went past me.", "I can't make that out, sorry.", "I'm not sure what you meant."]
  nice_to_meet: ["Nice to meet you, {name}.", "Good to know you, {name}.", "Hello, {name}."]
  welcome_back: ["Welcome back!", "Good to see you again!", "Hello again, you're back!"]
  welcome_back_by_name: ["Welcome back, {name}!", "Good to see you again, {name}!", "Hello again, {name}!"]
  last_time:
    - I remember that your {label} is {value}.
    - Last time you told me that your {label} is {value}.
  invite:
    - What shall we talk about today?
    - What's on your mind this time?
    - Where would you like to start?
  menu:
    - I can talk about {topics}. Which would you like?
    - My subjects are {topics}. Pick one, or say "you choose".
    - We could go for any of these - {topics}. What appeals?
    - The full list is {topics}. Where shall we go?

  offer:
    - Shall we talk about {label}?
    - How about {label}?
    - Would you like to chat about {label}?
    - Are you in the mood for {label}?
    - We could try {label}. Interested?
  offer_again:
    - So, shall we give {label} a go?
    - Anyway, are you up for {label}?
    - Meanwhile, would {label} suit you as a topic?
    - Back to my suggestion. Do you fancy talking about {label}?
    - I'm still game for {label}, if you are. Yes or no?
    - Is it a yes to {label}, or would you like another topic?
  enter: ["Good, {label}!", "{label} it is.", "Happy to talk about {label}.", "Let's get into {label}.", "On to {label}, then."]
  back_to: ["Back to {label}, then.", "More {label}, gladly.", "Let's pick up {label} again."]
  dropped:
    - Understood, I won't bring that up again.
    - That's off the list, then.
    - No problem, we'll leave that alone.
    - Noted. I'll steer clear of it.
    - Consider it dropped.
  passive:
    - I get the feeling this isn't grabbing you.
    - Maybe it's time for a change.
    - Let me try a different tack.
    - I may be losing you here.
    - Perhaps something else would suit you better.
    - Let's shake things up.
  covered: ["We've covered a lot of {label}.", "That's about all I have on {label}."]
  your_choice:
    - I'm not guessing well. What would you like to talk about?
    - Your turn to choose, then. What interests you?
    - I'll stop guessing. What do you enjoy?
  out_of_topics:
    - I'm out of suggestions. Is there a topic you'd like to go back to?
    - That's every topic I have. Would you like to name a favourite of yours instead?
    - I have nothing new to offer, but I'll follow your lead. What would you like?
    - My list is used up. Shall we leave it there, or do you have something in mind?
    - I've no fresh topics left. Is there anything you want to ask me?
    - You've heard all my ideas. What would you choose?
  more:
    - Would you like another fact?
    - I have more where that came from. Want one?
    - Shall I tell you something else I know about this?
    - Care for a piece of trivia?
    - Do you want to hear one more?
    - There's another I like. Shall I go on?
    - Up for a further fact?

  acknowledge:
    - Thanks for telling me.
    - That makes sense.
    - I can see that.
    - I like hearing how people see it.
    - That's a good way to put it.
    - Got it.
    - Interesting.
    - I'll take your word for it.
    - That gives me a picture.
    - Good to know.
    - I follow you.
    - Ah, I see.
  sympathy: ["I'm sorry to hear that.", "That sounds hard.", "Oh, I'm sorry."]
  fair_enough: [Fair enough., No problem., "All right.", "That's fine.", "Okay, then.", Sure thing., As you like., Very well.]
  never_mind:
    - That's all right, it's a hard one.
    - No need to decide.
    - Never mind, it isn't a test.
    - We can leave that one.
    - No pressure.
  good_choice: [Good choice., "You're in good company there.", Nice pick., "Ah, I know that one.", I can see why., "I'll remember that."]
  by_the_way:
    - Here's something I like.
    - A quick aside.
    - You might enjoy this.
    - Here's an odd one.
    - While we're on the subject, a bit of trivia.
    - This may be new to you.
    - One for your next quiz.
    - I've been saving this one.
  not_for_you: ["So {name} isn't for you. Noted.", "Not everyone takes to {name}.", "I'll remember that you don't care for {name}."]
  new_to_me:
    - I don't know anything about {name}, but I'll remember it. What do you like about it?
    - "{name} is new to me, so I've made a note. What makes it special?"
    - I have nothing on {name}, I'm afraid. How would you describe it?
    - You've got me there, I don't know {name}. What appeals to you about it?
  you_like: ["You told me that you like {name}.", "I remember you like {name}.", "I have you down as liking {name}."]
  your_name: ["You're {name}.", "You told me your name is {name}.", "I know you as {name}."]
  your_opinion:
    - You told me that your {label} is {value}.
    - Your {label} is {value}, you said.
    - I have {value} down as your {label}.
  not_told:
    - I don't think you've told me that yet.
    - I have no note of that.
    - That's not something I have from you so far.
    - You haven't said, or I missed it.

  dont_know:
    - I don't know that one, and I'd rather not guess.
    - That's beyond what I know, sorry.
    - I don't have an answer to that.
    - Good question, but I don't know.
    - I'm afraid I can't answer that one.
    - You've stumped me, I don't know.
    - I don't know, and I won't make something up.
    - That isn't among the things I know.
    - I wish I knew, but I don't.
    - Sorry, I know nothing about that.
  unknown_subject:
    - I don't know enough about {subject} to be good company.
    - I'm afraid I don't know about {subject}.
    - Sorry, I have nothing on {subject}.
    - I'd only be bluffing about {subject}, as I don't know the subject.
    - I wish I could talk about {subject}, but I don't know enough.
  what_i_know:
    - I'm not sure of that, but here is what I do know about {name}.
    - I don't know if this answers it, but it's what I have on {name}.
    - I can't say for certain. I do know this about {name}.
    - I don't know exactly, though I can tell you something else about {name}.
  as_i_said: ["As I mentioned: {line}", "Only what I said before: {line}", "To recap: {line}"]
  all_i_know:
    - I've told you all I know about {name}.
    - That's the end of my notes on {name}.
    - I have nothing more on {name}, I'm afraid.
  no_more_facts:
    - I don't have a fact to hand for that.
    - I'm out of facts there.
    - Nothing more comes to mind on that.
    - My store of trivia is empty on this one.
  recommend: ["You could try {name}.", "My pick for you is {name}.", "{name} might be worth a look."]
  no_experience:
    - As a bot I only know {name} from my notes.
    - I've no first-hand view of {name}, being software.
    - I can't experience {name} the way you can, but I know a little.
  no_tastes:
    - I'm a bot, so I have no tastes of my own.
    - Being software, I don't have a life to report on.
    - I'd be inventing an answer, since I'm only a program.
    - Nothing to tell on my side. Bots don't get out much.
    - I don't have experiences, so yours are the interesting ones.
    - That's one for people. I just run on a computer.
