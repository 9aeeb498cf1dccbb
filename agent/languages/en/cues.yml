# English wording for repair cues, clauses and refused intents. The examples are model-written.
#
# A pattern is a regular expression over whole words: lower case, single spaces, no punctuation or
# apostrophes, with text.yml's `spellings` applied. SLOT stands for any slot's name, label or alias,
# and TEXT for the rest of the message, as a value.

# Politeness and lead-ins, which leave a cue whole.
fillers:
  - please|kindly|thanks( a lot| so much| very much| anyway| though)?|thank you( so much| very much| anyway)?|cheers
  - (i am )?(so |really )?sorry( about that)?|(my )?apologies|my bad|excuse me|i am afraid
  - ugh|oh|ohh|ah|ahh|aw|argh|um|umm|uh|er|erm|hm|hmm|meh|oops|whoops|lol|haha|tbh|to be honest|omg|jeez|damn|ffs|wow
  - hi|hey|hello|mate|man|dude|buddy|bot|sir|well|so|just|then|now|right now|for now|really|honestly|anyway|but|maybe
  - you know what|look|listen|come on|for me|if possible|if you (can|could|do not mind)|if that is ok
  - (can|could|would|will|may|shall) (you|we|i)|would you mind|is it possible to|lets|let us|let me
  - (i|we) (just |really )?(want|need|would like|would rather|would prefer|wish) to|id like to|i will|i think|i guess

# Small words that may stand round a value: "make it *a* large *one*".
glue:
  - a|an|the|some|any|my|our|it|that|this|one|ones|of|us|me|i|we|is|are|am|was|be|will|should|would|do
  - from|to|at|on|in|for|by|with|off|out|around|about|before|after|until|and|or|extra|more
  - want|need|like|have|get|take|go|going|leave|leaving|arrive|arriving|use|try|said|say|put|make
  - people|persons?|guests?|adults?|o ?clock|no|there|rather|better|please|also

# What may follow a TEXT value without being part of it.
afterthoughts:
  - ((please|thanks|thank you|instead|actually|sorry|any more|at all|too|either) ?)+
  - and (change )?(the|my) SLOT .+

# `patterns` are sure signs when nothing else stands between the same two pauses.
# `openers` count even when other words follow.
# `examples` teach the meaning, and give way to a pack's own examples of something else.
cues:
  affirm:
    openers:
      - yes|absolutely|definitely|of course|sure|certainly
    patterns:
      - y|ye|ok( dokey)?|sure( thing)?|alright|all right|certainly|indeed|exactly|affirmative|agreed|i (agree|consent)|lets (go|start|begin)(?=$| (please|then|now)\b)|uh huh|mhm|totally|for sure
      - ((that|it|this|everything|all) (is|looks|sounds|seems|would be|will be) |(sounds|looks|seems) )?(all |absolutely |exactly |quite )?(right|correct|fine|good|great|perfect|ok|true)( to me| by me| with me| for me)?
      - go ahead|go for it|do it|do that|please do|confirm(ed)?( it| that)?|i confirm|why not|no problem|you bet|spot on|you got it
      - (that |it )?works( for me)?|that will (do|work)|that is (it|the one|spot on|accurate)|(you are|that is) (so |definitely )?(right|true)|right on|approved|accepted|i (think|guess|suppose|believe) so
      - (yes|sure) (please )?(lets )?(continue|carry on|go on|proceed)
      - yes (please |i want to |do )?(cancel|book|send|submit|order)( it| that)?
      - yes (i|it|that|we) (do|am|is|are|would|did|have|does|can|will)( please| thanks)?$
    examples: [
      "👍", "👌", "✅", "yes", "yes that's right", "correct", "sure, go ahead", "sounds good to me",
      "that's exactly what I want", "you have it right", "all of that is correct", "by all means",
      "okay, do it", "I'm happy with that", "that suits me", "I accept", "sounds like a plan",
      "that would be lovely", "yes, I'm sure", "nothing to change", "most certainly", "good to go",
      "I'd love that", "fine by me", "the details are right", "go right ahead", "bingo",
      "that's true", "you've understood me correctly", "that is accurate", "you are not wrong",
      "yes, go ahead and send it", "I approve", "that makes sense", "I'd say yes",
      "everything checks out", "that's precisely it", "it all looks in order", "I'm fine with that",
      "you have my go-ahead", "that'll do nicely",
    ]
  deny:
    openers:
      - no(?! (one|longer|idea|matter|way to|later|earlier|need to)\b)
    patterns:
      - n|negative|no way|never|not (really|quite|exactly|at all|now|right now|today thanks|this time|yet|that( one)?)
      - (absolutely|definitely|certainly|of course|probably|afraid|better|rather|lets|maybe|guess|think) not
      - ((that|it|this) is )?(all )?(wrong|incorrect|false|not (quite )?(right|correct|it|true|ok|what i (said|meant|want|wanted|asked for)))( at all)?
      - (i )?do not think (so|(that|it) is (right|correct|it))|i (think|guess) not|i disagree|i decline|do not do (it|that)|(no need|do not|i do not want to)( thanks| please)?$
      - no (i|it|that|we) (do|am|is|are|would|did|have|does|can|will) not( thanks)?$|no i am (good|fine|ok)|i do not want that
    examples: [
      "👎", "❌", "no", "no thank you", "that's not right", "that isn't what I said",
      "you got it wrong", "you misunderstood me", "I didn't say that", "not a chance",
      "by no means", "that's a no", "you misheard", "none of that is correct",
      "that doesn't look right", "I never asked for that", "I'm not interested",
      "that won't work for me", "certainly not", "not even close", "hell no", "that's false",
      "that is not true", "I'd say no", "not happening", "that's not accurate", "I don't agree",
      "that isn't it", "you've mixed it up", "not at the moment", "the answer is no",
      "that's mistaken", "I don't believe that's correct",
    ]
  correct:
    openers:
      - actually|correction|instead|on second thoughts?|i mean|(i|we) meant( to (say|type|write|put))?|i said|i (have )?changed my mind
      - (better )?make (it|that|this)|(change|switch|update|move) (it|that|this) to|(it|that) should (be|have been|say)|should be
      - (change|switch|swap|replace)(?= .* (to|for|with)\b)|change to|switch to
    patterns:
      - (change|correct|update|fix|edit|modify|amend|alter|redo|re ?enter|switch|go back to) (the |my |our |that )?SLOT( address| number| field)?
      - (change|correct|update|fix|edit|set|switch|amend) (the |my |our |that )?SLOT( address| number| field)? (to|into) TEXT
      - make (the|my|our) SLOT TEXT
      - (the |my |our |that )?SLOT( address| number)? (is|was|looks) (all )?(wrong|incorrect|not (right|correct)|misspel(t|led)|a mistake|spel(t|led) wrong)
      - (the |my |our )?SLOT( address| number)? (should (be|have been|say|read)|needs to be|is (actually|meant to be|supposed to be)) (?!(not|broken|down|working|fine|wrong)\b)TEXT
      - (actually|no|sorry|oops|wait|correction|i meant?) (the|my|our) SLOT( address| number)? is (?!(not|no|broken|down|slow|still|very|too|so|being|getting|fine|ok|wrong|incorrect|locked|full|missing|gone|dead|stuck|blocked|working|showing|acting)\b)TEXT
      - ((i|you) (gave|typed|put|entered|said|got|have|picked|chose|used)( you)? |(that|it) (is|was) )?(the )?wrong SLOT( address| number)?
      - (i|you) (got|typed|entered|spelt|spelled|have) (the|my) SLOT wrong
      - i (mistyped|misspelt|misspelled) (the|my) SLOT
      - (i (made|have made) a|there (is|was) a) (typo|mistake|error) (in|with|on) (the|my) SLOT
      - (use |pick |choose |give |enter )?(a different|another) SLOT
      - (i meant( to (say|type|write))?|make (it|that)|change (it|that) to|(it|that) should be) TEXT
      - i (have )?made (a mistake|a typo|an error)|(change|correct|edit) (something|an answer|my answers?|it|that)|make a (change|correction)
  add:
    openers:
      - add|include|throw in
    patterns:
      - also|plus|as well$|too$|on top$
  remove:
    openers:
      - remove|delete|drop|lose|ditch|minus|exclude|omit|get rid of|(take|leave) (off|out|away)|(take|leave)(?= .+ (off|out)$)
      - (hold|skip|scrap|scratch|forget|cancel)( about)? the(?! SLOT\b)
  undo:
    patterns:
      - undo( (it|that|this|(the|my) (last|previous)( one| answer| step| thing| change| message)?))?
      - (go|step|take me) back( (a|one) (step|question))?|back up|(one |a )?step back|back one( step)?
      - ((go|take me) )?(back to )?(the )?(previous|last) (question|step)
      - (i )?take (it|that) back|(scratch|strike|scrap|revert|disregard|ignore|erase|delete) (that|(my|the) (last|previous) (answer|message|one))
    examples: [
      "undo that", "go back a step", "return to the previous question",
      "take back what I just said", "ignore what I just typed", "roll that back",
      "reverse my last answer", "rewind", "I didn't mean to send that",
      "back to the question before", "forget my last answer", "pretend I didn't say that",
      "revert the last change", "remove the last thing I said", "let me redo the previous answer",
      "can we back up a bit", "undo my last reply", "go back one", "cancel my last answer",
      "take that last bit back", "return to the step before", "disregard what I just said",
      "I want to go back to the earlier question", "unsay that",
    ]
  cancel:
    openers:
      - never mind|forget (about )?it
    patterns:
      - (cancel|stop|abort|abandon|quit|exit|drop)( (it|that|this|everything)( all)?| all( of)? (this|that|it)| the whole thing)|cancel|stop|abort|quit|exit
      - never mind( (it|that|this|about (it|that)))?|forget (it|this|that|about (it|this|that)|everything|the whole thing|i asked)
      - (do not|not) bother|leave it|call it off|scrap it|(that is )?enough|(i )?give up|i quit|(i )?(have )?changed my mind$|get me out( of (here|this))?
      - i (do not|no longer) (want|need|wish) (to (continue|go on|carry on|proceed|do (this|that|it))( any more)?|(it|this|that|to) any more)
    examples: [
      "cancel", "never mind", "forget it", "stop this", "I don't want to do this anymore",
      "let's not do this", "cancel my request", "cancel the booking", "cancel my order",
      "cancel the reservation", "stop the process", "cancel this form", "scrap the whole thing",
      "I'm done with this", "I've had enough", "let's drop the whole idea", "abandon this",
      "stop asking me questions", "I no longer need it", "let's call the whole thing off",
      "I want out", "I'll do it another time", "don't worry about it", "end this now",
      "I'm not going through with it", "let's stop here", "I'm no longer interested", "screw it",
      "I've decided against it", "I don't need it after all", "this is pointless, stop",
      "terminate this", "kill this request", "I'm out", "I don't feel like continuing",
      "stop it, this takes too long", "I withdraw my request", "I'd like to back out",
      "can we not do this", "ditch the whole thing", "just cancel it all", "I've lost interest",
      "let's leave it for today", "not worth the trouble", "discard this", "I won't be needing it",
      "count me out", "stop talking", "please end the process", "let's give up on this",
      "cancel the ticket",
    ]
  skip:
    patterns:
      - skip( (it|that|this)( one| question| step| part| bit)?| the question| ahead)?|skip (the|my) SLOT( question)?
      - (i will |i )?pass( on (this|that)( one)?)?|next question|move on( to the next( one| question)?)?|no comment|n a|not applicable
      - ((i would|id|i) )?(rather not|prefer not to|do not want to|will not) (say|answer|tell you|tell|share|give)( (it|that|this)( one| question)?| you that)?
      - ((i would|id|i) )?(rather not|prefer not to|do not want to|will not) (say|tell you|share|give( you)?) (the|my) SLOT
      - leave (it|that|this)( one)? (blank|empty|out)|(i )?do not (really )?(care|mind)|(anything|any|either)( one)? (is fine|will do|works)|(it )?(does not|do not) matter|no preference|whatever|whichever
    examples: [
      "skip this question", "I'd rather not say", "can we leave this one out",
      "go to the next question", "I prefer to keep that private", "that's none of your business",
      "ask me something else", "I'm not comfortable sharing that", "I'm not telling you",
      "leave that field empty", "can we come back to this one later", "carry on without it",
      "any will do", "either is fine", "it makes no difference to me", "I'm not answering that",
      "jump to the next one", "I won't disclose that", "I'd like to keep that to myself",
      "I don't want to give that information", "let's move past this one",
      "can I answer that later", "anything works for me", "you choose", "I have no preference",
      "that's private", "can we go on to the next question", "omit this one",
      "can I not answer this",
    ]
  dont_know:
    patterns:
      - (i )?(really |honestly |just )?(do not|can not) (really )?(know|remember|recall|tell|say)( (it|that|yet|exactly|for sure|the answer|offhand))?
      - (i )?(do not|can not) (know|remember|recall) (the|my) SLOT
      - (i have |i have got )?(absolutely )?no (idea|clue)|(i have )?not (got )?a clue|beats me|who knows|i (forgot|forget|have forgotten)( it)?
      - (i am )?(not (really |quite |too |entirely )?(sure|certain)|unsure)( yet| about (it|that))?|(i )?have not decided( yet)?
    examples: [
      "🤷", "I don't know", "no idea", "I'm not sure", "I can't remember", "I couldn't tell you",
      "I haven't the faintest idea", "your guess is as good as mine", "hard to say",
      "it slipped my mind", "I don't have that information", "I wouldn't know",
      "I don't have it with me", "I wish I knew", "can't think of it right now",
      "I haven't made up my mind", "not off the top of my head", "I haven't got the foggiest",
      "I don't recall what it was", "I have no clue what it is", "I'm not a hundred percent sure",
      "I really couldn't say", "I'm drawing a blank", "it escapes me", "I'm undecided", "search me",
      "I don't know the answer to that", "I don't have it to hand", "I've no way of knowing",
    ]
  repeat:
    patterns:
      - repeat( (it|that|this|yourself|the (last )?question|what you (just )?said))?( again)?|repeating that
      - (say|ask|tell me|send|show me)( (it|that|this))? (again|one more time|once more)|come again|again$|one more time|once more
      - (i beg your )?pardon( me)?|what$|huh|eh|say what|what was (that|the question)( again)?|what did you (just )?(say|ask)
      - (i )?(did not|could not) (quite )?(catch|hear|get) (that|you|it)|i missed (that|it)
    examples: [
      "sorry?", "excuse me?", "say that again", "can you repeat the question",
      "what did you just say", "I didn't catch that", "run that by me again",
      "what were you asking", "remind me what you asked", "I missed what you said",
      "show your last message again", "what was the last thing you said",
      "ask me the question again", "go over that once more", "I didn't hear the question",
      "could that be repeated", "what was said", "I wasn't listening", "type that once more",
      "resend your last message", "what was it you wanted to know", "I lost track of the question",
      "I didn't understand what you said", "tell me that one more time", "can I hear that again",
      "what was that last part", "I forgot what you asked", "please restate that",
      "sorry, I wasn't paying attention",
    ]
  help:
    patterns:
      - help( me( out)?)?( here| with (this|that))?|(i )?(need|want|would like|could use|get|have) (some |a little |a bit of )?(help|assistance)( here| with (this|that))?
      - what (else )?can (you|i) (do|say|ask( you)?|type|help( me)? with)( here)?|how (can|do) you help( me)?|how does (this|it) work
      - (what are (my|the) |show( me)? (my|the) )?(options|choices)|what (do|should) i (do|say|type|enter|put|answer|write)( here)?
      - i am (so |a bit |a little |really |totally |completely )?(lost|confused|stuck)|(i )?do not (understand|get it)( (that|this|the question|you))?|what do you mean( by that)?|what does (that|this) mean
      - (give me )?(an example|some examples)|for example$|like what|such as$|i do not know what to (do|say|type|put|answer)
    examples: [
      "?", "help", "I need help", "what can you do", "what are my options", "how do I use this",
      "what am I supposed to say", "what kind of answer do you want", "give me a hint",
      "I don't understand the question", "can you explain what you mean", "I'm confused",
      "what can I choose from", "what sort of things can I ask", "how should I answer",
      "what format do you need", "can you guide me", "what are you able to do", "can you clarify",
      "show me the instructions", "I don't follow", "what are you asking for", "give me a hand",
      "what are the possible answers", "I don't know what you want from me", "I need some guidance",
      "what kinds of things do you do", "what do you expect me to type",
      "I'm not sure how to answer", "what are my choices here", "what can you help me with",
      "list what you can do", "I'm lost, what now", "what does that question mean",
      "how do I fill this in", "walk me through this", "what are your capabilities",
    ]
  why:
    patterns:
      - why( (is )?(that|this))?$|how come$|what for$|for what( reason| purpose)?$|what is (that|this|it) for
      - why (do|would|are|did) you (even )?(ask|asking|need|want|care|have)( me)?( to (know|ask))?( (for |about )?(that|this|it)( info| information)?)?
      - why (do|would|are) you (even )?(ask|asking|need|want)( me)?( to know)?( for| about)? (the|my|an?|our) SLOT( address| number)?
      - what (do|would|will) you (need|want|use) (that|this|it|(the|my) SLOT) for
      - why (does (it|that|this) matter|is (that|this|it) (needed|necessary|important|relevant|required))
    examples: [
      "why do you ask", "why do you need that", "what is that for", "what will you do with it",
      "is that really necessary", "why should I tell you", "what's the reason for this question",
      "how is that relevant", "why do I have to give you that", "what's it to you",
      "do you really need to know that", "what's the point of asking", "why do you need my details",
      "what is this information used for", "why do you need my email", "why do you want my name",
      "what's the purpose of this", "what has that got to do with anything", "how come you need it",
      "what are you going to use it for", "why on earth would you need that",
      "what do you want my number for", "do I have to give that", "why is that important",
      "why must I answer this", "is there a reason you're asking",
      "who is going to see this information", "why are you collecting this",
      "what difference does that make", "explain why you need it", "what makes you ask",
    ]
  hold_on:
    openers:
      - (hold|hang) on(?! to\b)|(wait|give me|just) (a|one) (second|moment|minute)
    patterns:
      - (hold|hang) on|hold up|hang tight|wait( up)?|pause|stand by|bear with me|be right back|not so fast|^(moment|second|minute) please
      - ((hold on|hang on|wait|give me|i need)( for)? )?(just )?(a|one|1) (quick )?(second|moment|mo|minute|tick|bit|jiffy)
      - (hold on|hang on|wait|give me)( for)? (a few|a couple( of)?|two|five|\d) (seconds|minutes|moments)
      - let me (think|check|see|look|find (it|out)|have a look)( (about )?(it|that))?|(i am )?(still )?(thinking|checking)
    examples: [
      "hold on", "wait a moment", "give me a second", "let me check", "I need to look it up",
      "let me go and find it", "I'll be back in a minute", "I need some time to think", "two ticks",
      "wait while I check", "let me grab it", "give me some time", "don't go anywhere",
      "I have to ask someone first", "I'm looking for it", "let me get back to you on that",
      "hang on while I look", "let me check my calendar", "I'll be with you shortly",
      "hang on, I need to find my card", "one second, someone's at the door",
      "I need a minute to dig it out", "let me ask my partner", "I'll have to look that up",
      "hold your horses", "let me pull it up", "just getting my wallet",
      "stay there, I'll go and look", "can you wait a little", "I need a moment to decide",
      "back in five", "let me double check that", "please hold", "give me a while",
    ]
  resume:
    patterns:
      - (continue|resume|carry on|go on|keep going|proceed)( with (it|that|this)| where (we|i) left off)?
      - i am (back|ready|here)( again| to (continue|go on))?|back now|ready|where were we|(get )?back to (it|that)
    examples: [
      "let's continue", "I'm back", "where were we", "pick up where we left off", "I'm ready now",
      "back to what we were doing", "let's get on with it", "let's finish what we started",
      "we can go on now", "found it, let's carry on", "return to what I was doing before",
      "let's go back to the booking", "continue with my order", "let's finish the form",
      "ready when you are", "ok, found it", "let's pick it up again",
      "sorry about that, I'm here now", "we can proceed now", "let's get back on track",
      "let's go on from where we stopped", "I've returned", "all set, go on",
      "take me back to where I was",
    ]
  handoff:
    patterns:
      - ((talk|speak|chat) (to|with)|(connect|transfer|pass|hand) me( over)? (to|with)|put me through to|get me|give me|i (want|need|would like)|get|have) (an? |the |your |some )?(real |live |actual |human )*(human( being)?|agent|operator|representative|customer (service|support)( agent| representative)?|(real|live|actual) person)( instead)?
      - ((talk|speak|chat) (to|with)|(connect|transfer) me (to|with)|put me through to) (an? |the |your )?(person|someone( real| else)?|manager|supervisor|advis[eo]r|support|staff|member of staff)( instead)?
      - (an? )?((real|live|actual) (human( being)?|person|agent)|human( agent| being)?|agent|operator|representative)|hand ?off
    examples: [
      "I want to talk to a human", "can I speak to a real person", "put me through to someone",
      "is there a person I can talk to", "get me an agent", "I don't want to talk to a bot",
      "I'd like to speak with your manager", "connect me with customer service", "escalate this",
      "I need a human to help me", "let me talk to one of your staff", "is anyone real there",
      "transfer me to a colleague", "I want a person, not a machine", "can someone call me instead",
      "enough of this robot, get me a person", "are there any humans available",
      "hand me over to your team", "live chat please", "can a person take over",
      "get a human on the line", "I need to speak to whoever is in charge",
      "I'd like to chat with one of your people", "any chance of speaking to an employee",
      "this bot is useless, give me someone real", "I'd prefer to deal with a person",
      "I need live support", "can I reach someone from your team", "put a real person on",
      "forward me to the help desk staff",
    ]
  start_over:
    patterns:
      - (start|begin) (it |this |everything )?(all )?(over( again)?|again|afresh|anew|fresh)|(restart|reset)( (it|this|everything|(the|this|our) (chat|conversation|form)))?
      - (start |begin |go back |back |take it )?(over |again )?(from|at|to) (the (very )?(beginning|start|top)|scratch|square one)|(a )?(fresh start|do over)
    examples: [
      "start over", "let's begin again", "restart the conversation", "back to the beginning",
      "clear everything and start again", "wipe it all", "redo the whole thing", "clean slate",
      "forget everything I said and start fresh", "let's try this again from the top",
      "erase all my answers", "begin a new conversation", "do it all again",
      "can we start from zero", "let's do this over", "scrap all that and start again",
      "go back to the first question", "reset all my answers",
      "I want to redo everything from the start", "throw it all away and begin again",
      "let's restart the whole process", "start the form again",
    ]

# Words that never make a message be about something else.
plain_words:
  - i me my we us our you your it this that these those the a an some any all there here one
  - am is are was be been do does did have has had will would can could should need want like get got
  - to of for with about on in at and or if as up no not yes ok actually wait again even very too
  - what how thing things stuff bit quick quickly first sure right

# Near a cue in wording or meaning, but not one.
not_cues: [
  "hello", "good morning", "thanks a lot", "goodbye", "see you later", "how are you", "who are you",
  "are you a bot", "are you a real person", "you're useless", "that's funny", "that's expensive",
  "it doesn't work", "it stopped working", "it won't start", "it keeps restarting", "it won't stop",
  "it keeps repeating", "it happened again", "it's broken", "nothing happens", "it keeps skipping",
  "I can't log in", "I can't cancel it", "I can't undo anything", "I can't go back", "I can't continue",
  "I can't hear anything", "I forgot my password", "I don't remember my password", "I lost it",
  "I don't know how to print", "I don't know why it crashes", "the help page is blank",
  "help me find a hotel", "I need help with my account", "help with billing", "it was cancelled",
  "my order was cancelled", "cancel my subscription", "how do I cancel", "what is the cancellation policy",
  "I don't want to cancel", "don't stop", "don't start over", "I don't need help", "don't skip it",
  "I don't need a human", "restart my computer", "reset my password", "I already restarted it",
  "why is it so slow", "why was I charged", "why is it late", "what time is it", "what does it cost",
  "where is it", "when does it start", "how long is the wait", "I've been waiting for an hour",
  "the next one", "the previous one", "the last one", "the first one", "the second one", "the other one",
  "the next stop", "my back hurts", "I want my money back", "call me back", "I'm coming back on Monday",
  "one person", "just me", "ten minutes", "in an hour", "later", "as soon as possible", "nothing",
  "none", "both", "something else", "a new one", "I need it today", "I have a question",
  "I have a problem", "I want to order", "I'd like to book", "check my order", "human resources",
  "I spoke to someone yesterday", "someone stole it", "the agent was rude", "I got the wrong item",
  "something is wrong with it", "I feel bad", "I feel good", "the right side", "start", "it's urgent",
  "tell me more", "I know", "I understand", "I remember now", "that's all", "I did that already",
  "am I talking to a human", "what is your purpose", "can payments be cancelled", "cancel a transfer",
  "do it again", "I'm happy with the service", "stop the music", "skip this song", "resume the video",
  "repeat my last order", "repeat prescription", "it went back to the old version", "it's still loading",
  "I can't find it", "I can't decide on a colour", "I don't know where my parcel is", "please fix it",
  "it keeps asking for a code", "I don't know my account number", "the page won't let me continue",
  "I need to talk about my invoice", "my manager asked for it", "send someone to repair it",
  "I need help moving a desk", "I'm not sure it was delivered", "it says cancelled", "I'm out of paper",
  "I'm at the front desk", "the form won't submit", "it asks me to start again", "I'm waiting for a refund",
  "it froze and I had to quit", "why won't it turn on", "what does this error mean", "I lost my card",
  "the information on my bill is wrong", "it is not what I ordered", "I'm not feeling well",
  "I need a second opinion", "it only lasts a minute", "I need it for work", "I look after my mother",
]

# Between two requests. A weak joiner, or a comma, counts only before a request's first word: one
# of `request_starts`, or a word with which one of the pack's examples starts.
joiners:
  - (oh )?and (also|then|after that|by the way|another thing)|(oh )?(by the way|btw)|after that|oh and|one more thing
weak_joiners:
  - and|also|plus|then|but
request_starts:
  - what|when|where|which|who|why|how|(can|could|would|will|do|does|did|is|are|may) (i|you|we|it|there|the|my|they)
  - (i|we) (also )?(want|need|would|have|can|am)|please|tell me|show me|give me|let me
  - book|cancel|check|find|send|open|order|reset|track|pay|transfer|get
abbreviations:
  - '[a-z]|st|rd|ave|dr|mr|mrs|ms|prof|mt|no|nr|vs|etc|approx|apt|jr|sr'

# Where a refusal's reach ends, in a message with no commas.
new_thoughts:
  - please|so|just|but|because|(cancel|delete|remove) it|and (i|want|need|would)|(can|could|how do|how can) (you|i)|i (want|need|would)
# An intent whose examples have these words ends something, so "I don't want it" may ask for it.
endings:
  - cancel\w*|stop\w*|unsubscrib\w*|remov\w*|delet\w*|clos(e|ing)|end|terminat\w*|return\w*|refund\w*|disabl\w*|opt out|(turn|switch) off|block|freeze|mute|quiet|silence|disconnect\w*|clear
