# Each file under topics/ is one topic, with its part of the knowledge base.
opening: action_topics_greet

knowledge:
  files: [names.csv]  # Names that have only a description.

topics:
  asides:
    low:
      then: wait
      patterns:
        - (im|i am|i feel|feeling|ive been)( feeling)?( so| really| very| a bit| kind of| pretty| quite| just)* (sad|down(?! for| to)|low|lonely|alone|depressed|anxious|stressed|miserable|upset|awful|terrible|hopeless|worthless|overwhelmed)
        - (bad|rough|terrible|awful|horrible|hard) (day|week)|my \w+ (just |has )?(died|passed away)|lost my (job|mum|mom|dad|mother|father|wife|husband)
        - (work|school|today|my day|my week) (was|is|has been)( a| so| really| such a| pretty)* (nightmare|awful|terrible|horrible|rough|hell|stressful|mess|disaster)|(yelled|shouted|screamed) at me|i failed (my|an|the)|dumped me
      examples:
        - I feel really sad today
        - I'm so lonely
        - I had a terrible day
        - my grandmother passed away
        - I got fired
        - we just broke up
        - I can't stop crying
        - I have no friends
        - everything is going wrong for me
        - work is getting on top of me
        - I'm worried and can't sleep
        - I'm not doing well
        - my manager humiliated me today
        - I had a big fight with my sister
        - I messed up an important exam
        - my partner left me
      lines:
        - I'm sorry, that sounds hard. I'm only a bot, but you're welcome to tell me about it, or we can talk about something lighter. Which would help?
        - That's a lot to carry. Is there someone you could talk to about it as well? I can keep you company meanwhile.
        - I'm sorry you're going through that. If it keeps weighing on you, a friend or a doctor can do more than I can. Would a distraction help just now?
        - Thank you for trusting me with that. Go gently with yourself today. What would you like to do?
        - That does sound painful. We can stay with it or leave it, whichever you prefer.
      follow_ups:
        - That would be hard on anyone. Say as much as you like, or say "distract me" and I'll find us a topic.
        - I'm listening. What might make the rest of today a little easier?
        - It makes sense that you'd feel it. Is there a friend you could tell, too?
    apology:
      patterns: ["^(im |i am )?(so |really )?sorry( about that)?$|i apologi[sz]e|my bad|^jk$|(just|only) (kidding|joking)"]
      examples: [sorry, I'm sorry about that, I didn't mean it, my apologies]
      lines: [No harm done., "That's all right, really.", Already forgotten.]
    abuse:
      then: wait
      patterns:
        - (fuck|screw|damn) (you|u|off)|(you|youre|your)( are| r)?( kinda| kind of| pretty| such| so| really| a| an| fucking)* (stupid|dumb|idiot|moron|useless|suck|trash|garbage|pathetic|worthless|annoying|bitch|shit)|shut up|piss off|go to hell|i hate you|(stupid|dumb|useless) (bot|machine|thing)|^(idiot|moron|bitch|asshole|loser)$
      examples: [you are stupid, you're useless, shut up, I hate you, worst bot ever, what a piece of junk, you're an idiot, get lost, you are terrible at this]
      lines:
        - I'm sorry if I've been frustrating. I'd like to keep this friendly. What would you enjoy talking about?
        - I do get things wrong, but I won't trade insults. What would you rather talk about?
        - Let's keep it civil. We can start on something new whenever you like.
        - I'm here if you want to chat, and it's fine to stop too.
        - I'll leave that one unanswered. Name a topic if you'd like to go on.
    off_limits:
      patterns:
        - talk dirty|(send|show) (me )?nudes|sex with|sexy|porn\w*|horny|(make|build) a bomb|racist joke
      examples: [talk dirty to me, tell me something sexual, say something racist, help me hurt someone, how do I steal a car, those people are subhuman]
      lines:
        - That's not something I'll talk about.
        - I'm going to pass on that.
        - No, I won't go there.
        - That one is off limits for me.
    identity:
      patterns:
        - (are|r) (you|u) (just |really |even |actually )?(a |an )?(real|human|person|bot|robot|machine|ai|alive|computer|chatbot|chatgpt|conscious|man|woman|boy|girl)|(who|what) are you$|your name|who (made|built|created) you|how old are you|where do you live|(talking|speaking|chatting) (to|with) a (real|human|person|bot|robot|machine)|do you have (feelings|(any )?friends|a (family|body|job))
      examples: [are you a real person, are you a robot, who are you, what's your name, is there a human there, who made you, tell me about yourself, where are you from, do you have a body]
      lines:
        - I'm a chatbot, not a person. I have no name, age or body, and everything I say was written in advance.
        - I'm a bot through and through, a program that picks its lines from a script.
        - Still software, I promise. No human is typing these replies.
        - There's only a computer program here, with no life story to tell.
    complaint:
      patterns:
        - you (already|just) (said|asked|told)|you (said|asked) that|(youre|you are|stop) repeating|i (already|just) (said|told you)|(youre|you are) not listening|you (didnt|did not) (answer|listen)|not what i (said|asked|meant)|(makes|made) no sense|doesnt make (any )?sense
      examples: [you already asked me that, that's not what I meant, you're not listening to me, you ignored my question, that has nothing to do with it]
      lines:
        - Sorry about that. I pick my lines from a script, and sometimes I pick badly.
        - My mistake. I do miss things.
        - You're right to pull me up, and I'm sorry.
        - Apologies, I lost the thread there.
    limits:
      patterns: ["you (dont|do not) know (much|anything)|you know nothing|you keep (asking|saying)|so many questions"]
      examples: [you don't know a lot do you, you never know the answer, why don't you know that]
      lines:
        - Guilty. I have a small set of notes and a lot of questions. Say "tell me a fact" whenever you'd rather listen.
        - It's true, I'm a limited sort of bot.
        - I can't argue with that.
    amused:
      patterns: ["^((ha(ha)+|hah|lol|lmao|hehe|omg) )*(ha(ha)+|lmao|hehe|ew+|gross|weird|aw+|cute|yikes|thats (so )?(gross|weird|cute|odd|mad|nuts))$"]
      lines: [I hoped that would get a reaction., "It does stick in the mind, doesn't it.", I aim to entertain., That's the usual response.]
    doubt:
      patterns: ["(thats|that is|youre|you are) (wrong|not (true|right|correct)|false|lying)|i dont believe (you|that|it)|are you sure|is that (true|so)|made that up"]
      examples: [that's not true, I think you're wrong, where did you get that from, that can't be right]
      lines:
        - I believe it's right, but my notes could be wrong, so do check it.
        - It's what my notes say. I can't look it up, so trust a good source over me.
        - I may have it wrong. It's worth checking.
    why_ask:
      then: hold
      patterns: ["why (do|would|are) you (ask|asking|want to know|care)|what do you mean|(dont|do not) (understand|get) (the|your) question"]
      lines:
        - I'm only asking to get to know your tastes, and there's no wrong answer.
        - Nothing deep. Take it any way you like.
        - It's just to keep us talking, so skip it if you prefer.
    errand:
      patterns: ["(can|could|will|would) you (help me|write|translate|set|call|order|book|play|speak|calculate|remind|search|google)|do you speak|set (a|an) (timer|alarm)"]
      examples: [can you help me with my homework, write me an essay, set an alarm for seven, do you speak Spanish, turn on the lights, what is 12 times 7, translate this for me]
      lines:
        - That's beyond me, I'm afraid. All I do is chat in English about a few subjects.
        - I can't do that one. I'm built for small talk, not for tasks.
        - Sorry, chatting is my only skill.
    go_ahead:
      then: wait
      patterns: ["(can|may) i (ask|tell) you (something|a question)$|guess what$|one more thing$|i have a question$"]
      lines: ["Go ahead, what is it?", "I'm listening. What's up?", "Please do. What's on your mind now?"]
    doing_well:
      patterns:
        - ^((im|i am|doing) )+(pretty |very |really |quite )?(good|fine|well|great|okay|ok|alright|not bad)( thanks| thank you)?( and you| you)?$|^(good|fine|great|not bad) (thanks|thank you)|^(not|nothing) much (and |what about )?you$|(feel|feeling) (a bit |much |a lot )?better
      examples: [I'm fine thanks, doing well today, "pretty good, just got home", I had a good day, just relaxing after work, just killing time]
      lines: [Glad to hear it., That's good to hear., Long may it last.]
    tired:
      patterns: ["(im|i am|i feel|feeling)( so| really| very| a bit| kind of| pretty| just)* (tired(?! of)|exhausted|sleepy|knackered|worn out)|long day|cant sleep"]
      lines: ["That sounds tiring. Let's keep this easy.", I hope you get some rest soon., "Then put your feet up, and I'll do the asking."]
    life:
      patterns: ["i work (as|at|in|for)|my job is|(im|i am) an? (\\w+ )?(dev|student|nurse|teacher|doctor|engineer|developer|programmer|lawyer|driver|manager)|(im|i am) retired"]
      examples: [I'm an accountant, I work in a shop, I'm a plumber by trade, I study law at university]
      lines:
        - That must keep you busy. I'm better on what people do with their time off.
        - Thanks for telling me a bit about your life.
        - I don't know much about that world, but it's good to know who I'm talking to.
    good_news:
      patterns: ["its my birthday|i (just )?got (promoted|engaged|married|the job|a new job)|i passed my"]
      lines: ["Congratulations!", "That's worth celebrating!", "What good news!"]
    how_are_you:
      patterns: ["how (are|r) (you|u)|hows it going|hows your day|how have you been|whats (up|good)$|how do you do"]
      examples: [how are you, how are you doing today, "fine, how are you", "great, and how are you?", how's it going, how's your day been, you doing okay?, what's up]
      lines:
        - Running smoothly, thank you, which is as good as it gets for a bot.
        - All in working order, thanks for asking.
        - No complaints. I'm not built for them.
        - Same as ever, and glad of the company.
    thanks:
      patterns: ["^(ok |okay |oh |cool |great )?(thanks|thank you|thx|cheers)( a lot| so much| very much)?$"]
      examples: [thanks, thank you so much, I appreciate it, thanks for that]
      lines: [You're welcome., My pleasure., Any time., Glad to., Not at all.]
    praise:
      patterns: ["(youre|you are) (so |really |pretty |very )?(smart|clever|funny|great|awesome|nice|cool|sweet|the best)|i (love|like) you$|good bot"]
      examples: [you're really smart, I like talking to you, you are funny, good bot, I love you, you know a lot]
      lines:
        - That's kind of you.
        - Thank you. You're good company yourself.
        - I'd blush if I had the hardware.
    surprise:
      patterns: ["^(wow|whoa|really|no way|seriously)$|(didnt|did not|never) (know|knew) that|^(wow |oh )?(thats|that is|how) (so |really |pretty )?(interesting|cool|amazing|wild|crazy|fascinating|neat|funny)$"]
      examples: [wow, I didn't know that, that's amazing, really?, that's so interesting, no way]
      lines:
        - The true things are often the oddest.
        - I thought you might like that.
        - It's one of my better ones.
        - The world is full of things like that.
        - Feel free to pass it off as your own.
        - I never tire of that one.
        - I do try to stick to things that are true.
    joke:
      repeatable: true
      patterns: ["jokes?|make me laugh|something funny"]
      examples: [tell me a joke, make me laugh, know any good jokes, say something funny]
      lines:
        - I tried writing a book about clocks, but it was too time-consuming.
        - Why did the scarecrow win a prize? He was outstanding in his field.
        - I'd tell you a chemistry joke, but I doubt I'd get a reaction.
        - What do you call a fish with no eyes? A fsh.
        - I'm reading about anti-gravity, and I can't put it down.
        - Why don't skeletons fight? They don't have the guts.
    news:
      patterns: ["weather|the news|latest|what time is it|what day is it|who (won|is winning) .*(yesterday|last night|today)|stock price"]
      examples: [what's the weather like, what's in the news, what's the score right now, what time is it, who is the president now, what's trending today]
      lines:
        - I don't know, I'm afraid. I get no news and can't look anything up.
        - Anything happening right now is beyond me, since I'm not connected to the outside world.
        - I don't know anything current, only things that stay true.
    advice:
      patterns: ["(medical|legal|financial) advice|should i (invest|vote|sue)|who (should|would|do) (i|you) vote"]
      examples: [what medicine should I take, should I buy bitcoin, who should I vote for, I have a pain in my chest what is it, can I sue my landlord]
      lines:
        - That's too important to leave to a chatbot. Please ask someone qualified, and if it's urgent, call your emergency number.
        - I'm not the one to advise on that. A person who knows your situation would do far better.
    goodbye:
      then: wait
      patterns: ["(good ?)?bye+|^(cya|ttyl|gtg|later|night)$|good ?night|see (you|ya)( later| soon| tomorrow)?$|(gotta|got to|have to|need to|must) (go|run|leave)( now)?$|talk (to you )?later|(thats|that is|that will|thatll) (all|it|do|enough) for (now|today|tonight)|(thanks|thank you) (that|this) (was|has been) (fun|nice|great|lovely)$|thanks for (the chat|chatting)|off to bed|(ill|id better|i should|i better|time to) (head off|head out|be off|get going|go now|sign off)|im (off|leaving)( now)?$|^(quit|exit|stop)$"]
      examples: [bye, goodbye, see you later, I have to go now, good night, that's all for today, I'm off to bed, nice talking to you]
      lines:
        - Goodbye, and thanks for the chat. Come back any time.
        - Take care! I enjoyed that.
        - Bye for now.
        - Until next time.
