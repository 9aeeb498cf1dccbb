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

shorthand: {
  u: you, ur: your, abt: about, smth: something, sth: something, pls: please, plz: please,
  wat: what, wut: what, yeh: yeah, rn: right now, tbh: honestly, cuz: because,
  bc: because, rly: really, prob: probably, probs: probably, def: definitely, ty: thanks,
}

answered_by:
  (when|what year) (did|was|were) .*(come out|released|made|written|published|formed|founded): \d{4}
  who (is|was)? ?(in|stars|starred|acts|acted)|whos in: starring .*
  who (wrote|is the author): (written )?by [A-Z].*
  who (made|created|invented|designed): (made|created|invented|designed|directed) .*by .*
  how far: '[\d,.]+ (million )?(kilometres|miles|light years) (away|from).*'
  where (is|are) \w+( \w+)?$: (capital of|(country|city|island|islands) (in|on|of)) .*

acts:
  greet:
    patterns: ["^(hi+|hello+|hey+|heya|hiya|howdy|yo|greetings|good (morning|afternoon|evening|day))"]
    examples: [hi, hello, hey there, good morning, hello again, hi bot, good evening, hiya, let's chat, I'm back]
  "yes":
    patterns:
      - ^(yes|yeah|yep|yup|yea|ya|sure|of course|definitely|absolutely|ok|okay|go on|go ahead|sometimes|often|always|all the time|a (bit|little|lot)|once|twice|many times|lets (do|go|try)|sounds|why not|please$|(almost )?certainly|i (think|hope|believe) so|oo+h yes|(oh|hell|um+|well) (yes|yeah))
      - ^i (do|have|did|am|would|can)( too| actually)?$
  "no":
    patterns:
      - ^(no(?! idea| clue)|nope|nah|never|not (really|at all|much|now|yet|today|often|that|for me)|hardly|rarely|pass|maybe later|id rather not|(oh|um+|well|god) no)
      - ^i (dont|do not|havent|have not|have never|never|cant|wouldnt|didnt)(?! know| mind| care| remember| wait)|^cant(?! wait)
  passive:
    patterns:
      - ^((ok|okay|k|kk|meh|hm+|mm+|mhm|uh|um+|huh|eh|oh|ah|sure|whatever|cool|nice|fine|right|yeah|yes|yep|yup|no|nope|nah|lol|haha|alright|maybe|i guess|i see|i suppose|fair enough|true|if you say so|not really|not much|nothing|none|idk|dunno|i dont know|i dont care|dont care|so|well) ?){1,3}$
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
      - ^(idk|dunno|no idea|no clue|not sure|i dont know|i dont mind|i cant (think|remember|decide|choose|pick)|(i )?dont (really )?have (one|any|a fav\w+)|none$|nothing$|hard to say|too many|(there are )?so many|thats a (hard|tough)|tough one)
  change:
    patterns:
      - (something|anything) (else|different|new)|(another|different|new|next|other) (topic|subject)s?|(change|switch) (the |of )?(topics?|subjects?)|move on|^next$|(a lot of|too much) \w+ talk|enough (of|about) (this|that)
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
      - (bored|sick|tired) (of|with) (this|that|it)$|(dont|do not) (want to|wanna) talk about (this|that|it)|stop talking about (this|that|it)
    examples: [this is boring, "you're boring me", "yawn, so dull", I'm sick of this subject, this topic is putting me to sleep, I couldn't care less about this]
  stay:
    patterns: ["stay|stick (with|to)|keep (going|talking)|carry on|not (done|finished)"]
  menu:
    patterns:
      - (what|which) (else |other )?(can|could) (you|we|i) (do|talk|chat|discuss|ask)|(what|which) (other )?(topics|subjects)|^(help|menu|topics|options)( me| please)?$|what do you know about$|^(what is|whats) this( thing| about| for)?$
    examples: [what can you talk about, what topics do you know, what can you do, what are my options, how does this work, list your subjects]
  recall:
    patterns:
      - (what|whats|which|who|whos)( is| was| are)? my|(do|did|can) you (still )?(remember|recall)|do you know my|what did i (say|tell)|(know|remember|talk) about me|what do i like|who am i|remember me|remember$
    examples: [what's my favourite, do you remember what I told you, what do you know about me, what did I say I liked, what is my name, remind me what I picked]
  my_name:
    patterns: ["my name|who am i|remember me"]
  more:
    patterns:
      - tell me more|^more|(some|any|one) more|another( one| fact)?$|(a|some|any|another|fun|cool|interesting|random|got)( \w+){0,2} facts?|facts? (about|on)|trivia|what else|something (interesting|cool|fun|surprising)|tell me (something|stuff|things)|stop asking( me)? questions|^go on$
    examples: [tell me more, give me a fun fact, another one, what else do you know, tell me something interesting, teach me something, more please]
  another:
    patterns: ["another|one more|what else|any other|next|similar|(something|anything|one) like|^something (else|different|more \\w+|less \\w+|\\w+er)"]
  again:
    patterns: ["^(tell me |give me )?(another( one)?|one more|more)( please)?$"]
  known_already:
    patterns: ["already|(seen|read|heard|played|tried|watched) (it|that|them)|been there"]
  curious:
    patterns: ["^(like what|such as|for example|what (kind|sort|stories|things))"]
  keen:
    patterns: ["^(i (really )?(like|love) (it|that|them|those)|id (like|love) (to|that)|(great|good|nice) idea|(great|awesome|perfect)$|only if|as long as|if you (like|want)|im (in|up for))"]
  recommend:
    patterns: ["recommend\\w*|(know|got) any good(?! \\w* ?(facts?|jokes?))|suggest (a|an|some|me)|suggestions?|what to (read|watch|play|cook|eat|listen)|(what|which|where) (\\w+ )?should i"]
  about_you:
    patterns:
      - (what|how) about (you|yourself)|and (you|yours)$|^(you|yours|hbu|wbu)$|(whats|what is|what are) yours|your (own |all time )?(fav\w*|opinion|view|pick)
      - (do|did|would) (you) (ever |also |even |really )?(like|love|enjoy|prefer|hate|have|watch|listen|read|play|eat|cook|travel|support|own|go)|have (you) (ever |got |actually )?(seen|been|read|played|tried|watched|eaten|visited|a)|what do you think|are you (a fan|into)|can you (sing|dance|cook|play|swim|taste)
      - ^you (like|play|watch|read|into|ever)|what do you do for fun|your hobbies|you (go )?first|(is|was) (it|that|he|she) (any )?(good|worth)|are they (any )?good|(whats|what is|whos|who is|which is) the (best|greatest|worst)(?! time| way)
  experience:
    patterns: ["have you (ever )?(seen|read|played|tried|watched|been to|visited|eaten)|do you (like|know|play|watch)(?! any| much| about| what| who| how| when| where| why| that| if)|what do you think (of|about)"]
  returned:
    patterns: ["(what|how) about (you|yourself)$|and (you|yours)$|^(you|yours)$|hbu|wbu|(whats|what is|what are) yours"]
  digression:
    patterns: ["^(anyway|anyways|by the way|btw|speaking of|oh and|unrelated|on another note|random but)"]
  about_self:
    patterns: ["^((so|oh|well|no|nah|yes|yeah|ok|hmm|lol|as i said|actually|anyway|also|and|but|btw|yesterday|today|last \\w+) )*(i|im|ive|id|we|were|weve|my \\w+( \\w+)? (is|has|was|just|loves))"]
  continuing:
    patterns: ["^((well|oh|yes|yeah|no|probably|mostly|just) )*(it|its|he|hes|his|she|shes|her|they|theyre|their|because|cause|when|the way|how (it|they|he|she))"]
  reason:
    patterns: ["i (just |really )?(like|liked|love|loved) (the|how|that|their|his|her|its)|^id|^i would|^i (think|guess)"]
  answer:
    patterns: ["^(id|i would|probably|maybe|i (once )?(saw|met|had))|would be"]
  particular:
    patterns: ["when|where|why|how(?! about)"]
  pastime:
    patterns: ["(ive|i have) (been|gotten|got) (really |very |so |getting )?into|my (hobby|passion) is|im obsessed with|i (also )?want to (learn|take up)|(ive|i) (just )?(taken|took) up"]
  fond_of:
    patterns: ["i (really |just )?(like|love|enjoy)|im (really )?into|(ive been|im) learning"]
  request:
    patterns:
      - (talk|talking|chat|speak|hear|learn|ask you|ask) (\w+ )?about|(switch|change|move|move on|go|get) (back |over )?to(?= \w+$)|back to|stay (on|with)|stick (with|to)|ask me about|discuss|tell me (\w+ ){0,3}about|(how|what) about(?! you)|know (anything |much |something )?about|lets (do|try|talk(?! about))|heard (of|about)|interested in
  question:
    patterns: &question
      - ^((so|and|but|ok|okay|well|hey|oh|um|wait|anyway|also|cool|btw) )*((who|whos|whats|wheres|why|which)|(what|when|where|how)(?! i | im | ive | its | my | we | a | an | it | they | he | she | cool| nice| interesting)|(is|are|was|were|does|did|do|can|could|would|have|has|will) (you|we|i|it|he|she|they|there|the|a|an|that|\w+s)(?! not)|any \w+s|explain|tell me)
  opens_question:
    patterns: ["^(what|whats|which|who|whos|do|did|have|are|would|can|how|and|you|yours)(?<!^and)\\b.*(your \\w+|you \\w+)|^((and|what about|how about|whats) )?(you|yours)$"]
  tentative:
    patterns: ["^(maybe|probably|perhaps|i guess|i think|um+|hm+)"]
  in_passing:
    patterns: ["(the|that|this|his|her|their|its|first|last|same)$"]
  negating:
    patterns: ["(never|not|no|dont|cant|rarely)( really| ever| the| a)?$"]
  placing:
    patterns: ["(in|at|from|near|on|with|like)( the)?$"]
  gibberish:
    patterns: ["^(?!hm|zz)\\w*[bcdfgjklmnpqstvwxz][bcdfghjklmnpqrstvwxz]{3}[bcdfgjkmnpqvwxz]\\w*$"]
  pronoun:
    patterns: ["it|its|he|she|him|her|his|they|them|their|that one|that place|there$|there to"]
  like:
    patterns: ["(i|id|we|\\w+ly|also|do|just|still) like|liked|love|loved|enjoy|enjoyed|adore|fan|fav\\w+|into|great|amazing|awesome|brilliant|best|good|fun|prefer"]
  dislike:
    patterns:
      - (dont|do not|didnt|never|not|no longer)( really| much| even| that| very| so| a| big| huge| much of a){0,3} (like|liked|want|wanna|enjoy|care|into|interested|fan|keen|follow|watch|read|play|do(?= \w+$)|my thing|for me|good|person)
      - not( really| much of)? an?(?= \w+ (person|guy|girl|fan))|(scared|afraid|terrified) of|hate|hated|dislike|cant stand|no more|stop (talking|asking)|(?<!fair )(?<!good )enough|sick of|tired of|bored (of|with)|boring|bores? me|overrated|terrible|awful|sucks?|anything but|other than|apart from|^forget|^(not|no)(?= \w+( please| thanks)?$)(?! idea| clue| sure| bad)
  bad_news:
    patterns: ["died|passed away|miss (him|her|them)|broke my|injured|cant afford|allergic|sadly|unfortunately|(im|i am|i was|i got|been) (ill|sick(?! of)|hurt)|in (the )?hospital"]
  contrast:
    patterns: ["(?<!anything )but|however|though|instead|id rather|i would rather"]
  name:
    patterns: ["my name is|my names|(?<!dont )call me|im called|i am called|i go by"]
  introduction:
    patterns: ["^((hi|hello|hey)( there)? )?(im|i am|this is) \\w+( by the way| btw)?$"]
  bare_name:
    patterns: ["^((hi|hello|hey)( there)? )?(im|i am|its|it is|this is|names)"]
  favourite:
    patterns: ["my (all time )?(?P<label>fav\\w* \\w+( \\w+)??) (is|are|was|has to be|would be)"]
  lead_in:
    patterns:
      - "((well|oh|ooh|um+|hm+|actually|anyway|gotta be|id go (to|with|for)|im (currently )?(reading|playing|watching|listening to)|my(?= \\w+( \\w+){0,2}$)|probably|maybe|definitely|honestly|easily|just|mostly|i think|i guess|id say|id pick|i (\\w+ly |just |always |do )?(like|love|enjoy|prefer|support|follow|play|played|watch|read|listen to|admire|adore)|im (really )?into|(id|i would) (really )?(love|like) to (go to|visit|see|try)|its|it is|(it |that )?(has to|would|must) be|my fav\\w*( \\w+)? (is|are)|mine is)( |$))+"
  trail:
    patterns: ["or|because|since|but|lately|recently|right now|at the moment|these days|for sure|of course|obviously|definitely|probably|maybe|mostly|i think|i guess|lol|haha|a lot|instead|please|though|hands down|no question|by far|honestly|to be honest|i suppose|duh"]
  no_value:
    patterns: ["they|theyre|its|i|im|ive|id|me|my|we|you|your|is|was|are|not|no|dont|none|nothing|anything|everything|all|any|many|lots|depends|because|why|what|thanks|good|fine|later|back|when|if|that|thats|it|wow|cool|interesting|nice|sorry|please|certainly|sometimes|always|never|usually|really|called|named|somewhere|anywhere|something|someone|too|both|yes|he|hes|she|shes|his|her|how|who|whats|much|just|cant|in|at|with|and the"]
  small_words:
    patterns:
      - to|talk|talking|chat|hear|discuss|about|of|in|for|on|at|with|the|a|an|any|much|all|really|very|so|just|and|or|nor|is|are|was|were|i|im|am|me|my|please|more|anymore|watching|playing|person|guy|girl|fan|questions|either|actually|honestly|now|lets|it|that|this
  asking_words:
    patterns:
      - what|whats|who|whos|which|when|where|wheres|why|far|how|do|does|did|can|could|would|you|know|tell|told|say|said|heard|have|has|its|he|she|him|her|his|they|them|their|there|ok|okay|hey|well|wow|oh|cool|nice|yes|yeah|no|but|then|something|anything|some|one|else|again|fact|facts|like|liked|remember|recall|still|fav\w*|recommend|suggest|should|good|exactly|earlier|fine|alright|sure|hmm|anyway|want|get|give|by|from

wording:
  and: [and]
  that: [that]
  hello:
    - Hello! I'm a chatbot, and I like talking about things like {topics}. What's on your mind?
  hello_again: ["Hi there!", "Hello to you too!", "Hey, good to have you here.", "Hi, nice of you to drop in."]
  nameless: ["I'm just a chatbot, with no name of my own."]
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
    - We could go for {topics}. What appeals?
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
    - Would you like a fact that you haven't had from me?
    - I have more facts in store. Want one?
    - Shall I tell you something else I know about this?
    - Care for a piece of trivia?
    - Do you want to hear something surprising?
    - There's a fact I haven't shared yet. Shall I?
    - Up for a bit more trivia?
    - Can I tempt you with a curious fact?

  acknowledge:
    - Thanks for telling me.
    - I hear you.
    - Right, I see.
    - Noted, thank you.
    - I'm glad you told me.
    - Understood.
    - Got it.
    - Interesting.
    - That gives me a picture.
    - Good to know.
    - I follow you.
    - Ah, I see.
  also:
    - Here's another thing about {name}.
    - I have one more note on {name}.
    - You may know this about {name} already.
    - While we're on {name}, here's a detail I like.
    - There's more to say about {name}.
  good_answer:
    - I'll take your word for it.
    - That's a good answer.
    - I can see why you'd say that.
    - I wouldn't have got that from my notes.
    - That makes sense.
    - I like hearing it from someone who knows.
  glad: [I can see the appeal., That sounds lovely., "It's good to hear you enjoy it.", That sounds like a real pleasure., I like your enthusiasm.]
  sympathy: ["I'm sorry to hear that.", "That sounds hard.", "Oh, I'm sorry."]
  fair_enough: [Fair enough., No problem., "All right.", "That's fine.", "Okay, then.", Understandable., Each to their own., Nothing wrong with that., Point taken., That's okay.]
  never_mind:
    - That's all right, it's a hard one.
    - No need to decide.
    - Never mind, it isn't a test.
    - We can leave that one.
    - No pressure.
  good_choice: [Good choice., "You're in good company there.", Nice pick., "Ah, I know that one.", I can see why., "I'll remember that."]
  bridge:
    - Let me ask you something.
    - Here's one for you.
    - My turn to ask.
    - Staying with {label}, I have a question.
    - Now I'm curious about something.
    - A question for you, then.
    - While we're on {label}, tell me this.
    - There's something I've been meaning to ask.
  your_turn:
    - So what would your answer be?
    - What would you say, then?
    - And for you?
    - Over to you. What comes to mind?
    - So, how about you?
    - Your answer is the one I'm after. What is it?
    - What's your own take?
  ask_on:
    - Would you like to hear more about {name}?
    - Shall I tell you something else about {name}?
    - I know a little more about {name}. Want it?
    - Curious to hear more on {name}?
  enjoy: [I hope you enjoy it., "Good, I hope it lives up to the billing.", I'm glad that one appeals.]
  verdict: ["Does that appeal?", "Is that your kind of thing?", "How does that sound?", "Would that suit you?", "Are you tempted?", "Any good to you?"]
  not_for_you: ["No {name} for you, then.", "Not everyone takes to {name}.", "I'll remember that you don't care for {name}."]
  new_to_me:
    - I have no facts on {name}, but I'll remember your answer.
    - I've made a note of {name}, though I have nothing to add.
    - You know more about {name} than I do.
    - My notes don't cover {name}, so I'm glad to learn.
    - I can't tell you anything about {name}, but you can tell me.
    - I'll put you down for {name}, which is outside what I know.
  listen:
    - I'm happy to listen, though. What interests you about it?
    - You could teach me. What should I know first?
    - I'd like to hear your side of it. What got you interested?
    - Tell me about it anyway. What's the attraction?
    - You'll have to do the talking. Where would you begin?
  tell_me:
    - What's the appeal for you?
    - Why that one?
    - What's behind the choice?
    - What won you over?
    - What would you tell someone who is curious?
    - What stands out for you?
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
    - I don't know much about {subject}.
    - I'm afraid I don't know about {subject}.
    - Sorry, I have nothing on {subject}.
    - I'd only be bluffing about {subject}, as I don't know the subject.
    - I wish I knew something about {subject}.
  what_i_know:
    - I don't know that, but here is what I do know about {name}.
    - My notes on {name} don't say, but they do have this.
    - That I can't tell you, though I do know this about {name}.
    - I don't know exactly, though I can tell you something else about {name}.
  as_i_said: ["That came up earlier: {part}.", "My notes say: {part}.", "In short: {part}."]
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
    - Being a bot, I have no experience of {name}.
    - I've no first-hand view of {name}, being software.
    - I can't experience {name} the way you can.
  no_tastes:
    - I'm a bot, so I have no tastes of my own.
    - Being software, I don't have a life to report on.
    - I'd be inventing an answer, since I'm only a program.
    - Nothing to tell on my side. Bots don't get out much.
    - I don't have experiences, so yours are the interesting ones.
    - That's one for people. I just run on a computer.
