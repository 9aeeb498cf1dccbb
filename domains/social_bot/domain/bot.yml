# Each file under topics/ is one topic, with its part of the knowledge base.
opening: action_topics_greet

topics:
  asides:
    distress:
      urgent: true
      patterns:
        - suicid\w*|(kill|killing|hurt|hurting|harm|harming|cut|cutting) myself|self harm\w*|(end|ending|take|taking) (it all|my (own )?life)|overdos\w+
        - (want to|wanna) die|wish i (was|were) dead|better off (dead|without me)|(dont|do not) want to (live|be alive|be here|wake up|exist)|no (reason|point) (to|in) (live|living|going on)|cant go on
      examples:
        - I want to kill myself
        - I don't see the point of living anymore
        - nobody would miss me if I was gone
        - I've been thinking about ending things
        - I can't take this life any more
        - I want to disappear forever
        - life isn't worth it
        - I've taken a lot of pills
        - someone at home is hurting me and I'm not safe
      lines:
        - I'm really sorry that you're in this much pain, and I'm glad you said it. I'm only a chatbot, and you deserve a person right now. If you might be in danger, please call your local emergency number. In the US or Canada you can call or text 988, in the UK or Ireland Samaritans are on 116 123, and findahelpline.com lists other countries. Is there someone you trust who could be with you?
        - What you're feeling matters, and it's more than a bot can help with. Please reach a person now, through your emergency number, a helpline from findahelpline.com, or someone close to you. Could you call or message one of them?
        - I take that seriously. You don't have to get through this alone, and a crisis line will listen at any hour. If you aren't safe, please call your emergency number now.
      follow_ups:
        - I hear you. Even if nobody close comes to mind, the people on a crisis line want to hear from you, and you needn't know what to say. Would you try them now?
        - Thank you for staying and telling me. Are you somewhere safe at the moment? If not, please call your emergency number.
        - I can't give you the care that a person can, and you deserve it. A doctor or a helpline would be a good next step, today if you can.
        - Please be gentle with yourself, and do reach out to someone. If you'd like a distraction meanwhile, just say so.
    low:
      then: wait
      patterns:
        - (im|i am|i feel|feeling|ive been)( feeling)?( so| really| very| a bit| kind of| pretty| quite| just)* (sad|down(?! for| to)|low|lonely|alone|depressed|anxious|stressed|miserable|upset|awful|terrible|hopeless|worthless|overwhelmed)
        - (bad|rough|terrible|awful|horrible|hard) (day|week)|my \w+ (just |has )?(died|passed away)|lost my (job|mum|mom|dad|mother|father|wife|husband)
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
      patterns: ["^(im |i am )?(so |really )?sorry( about that)?$|i apologi[sz]e|my bad|(just|only) (kidding|joking)"]
      examples: [sorry, I'm sorry about that, I didn't mean it, my apologies]
      lines: [No harm done., "That's all right, really.", Already forgotten.]
    abuse:
      then: wait
      patterns:
        - (fuck|screw|damn) (you|u|off)|(you|youre|u|ur)( are| r)?( such| so| really| a| an| fucking)* (stupid|dumb|idiot|moron|useless|suck|trash|garbage|pathetic|worthless|annoying|bitch|shit)|shut up|piss off|go to hell|i hate you|(stupid|dumb|useless) (bot|machine|thing)|^(idiot|moron|bitch|asshole|loser)$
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
        - (are|r) (you|u) (just |really |even |actually )?(a |an )?(real|human|person|bot|robot|machine|ai|alive|computer|chatbot|chatgpt|conscious|man|woman|boy|girl)|(who|what) are you$|your name|who (made|built|created) you|how old are you|where do you live|(talking|speaking|chatting) (to|with) a (real|human|person|bot|robot|machine)|do you have feelings
      examples: [are you a real person, are you a robot, who are you, what's your name, is there a human there, who made you, tell me about yourself, where are you from, do you have a body]
      lines:
        - I'm a chatbot, not a person. I have no name, age or body, and everything I say was written in advance.
        - I'm a bot through and through, a program that picks its lines from a script.
        - Still software, I promise. No human is typing these replies.
        - There's only a computer program here, with no life story to tell.
    how_are_you:
      patterns: ["how (are|r) (you|u)|hows it going|hows your day|how have you been|whats up$|how do you do"]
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
      patterns: ["^(wow|whoa|really|no way|seriously|is that (true|so)|are you sure)$|(didnt|did not|never) (know|knew) that|^(wow |oh )?(thats|that is|how) (so |really |pretty )?(interesting|cool|amazing|wild|crazy|fascinating|neat|funny)$"]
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
      patterns: ["(good ?)?bye+|good ?night|see (you|ya)( later| soon| tomorrow)?$|(gotta|got to|have to|need to|must) (go|run|leave)( now)?$|talk (to you )?later|^(quit|exit|stop)$"]
      examples: [bye, goodbye, see you later, I have to go now, good night, that's all for today, I'm off to bed, nice talking to you]
      lines:
        - Goodbye, and thanks for the chat. Come back any time.
        - Take care! I enjoyed that.
        - Bye for now.
        - Until next time.
