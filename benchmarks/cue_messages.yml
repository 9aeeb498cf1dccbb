# Model-written and model-labelled messages for benchmarks/cues.py. They were written after the
# wording was tuned: keep them out of agent/languages, or the scores stop meaning anything.
cues:
  affirm: ["yeah that's it", "ok sounds great", "yes, exactly that", "correct!", "sure thing, thanks", "looks right to me", "yup go for it", "that's all fine", "you've got everything right", "absolutely, please do", "ok yes", "that would be perfect"]
  deny: ["no that's wrong", "nah", "nope, not right", "that's not what I meant", "no no no", "definitely not that", "you have that wrong", "I don't think so, no", "not really sorry", "hmm no", "that's incorrect I'm afraid", "no thanks mate"]
  cancel: ["oh just forget it", "cancel all this please", "stop stop stop", "I don't want to go ahead", "let's scrap this", "nevermind then", "I've changed my mind, cancel", "please abort", "I'd like to stop here", "let's not bother", "can you cancel that for me", "I don't want it after all"]
  undo: ["can you undo that", "whoops, go back one step", "take me to the previous question", "scratch that", "undo the last thing", "ignore that last message", "I want to take back my answer", "step back please"]
  skip: ["can I skip this one", "I'd prefer not to answer", "pass", "next one please, skip it", "I don't want to share that with you", "let's leave that blank", "doesn't matter", "I'd rather keep it private"]
  dont_know: ["I have no idea honestly", "not sure tbh", "I dont remember", "couldn't tell ya", "I really don't know that", "no idea at all", "I've forgotten it", "I'm not really certain"]
  repeat: ["could you repeat that please", "what did you ask?", "sorry, say that once more", "pardon?", "I didn't get that", "what was the question again", "can you send that again", "repeat the last message"]
  help: ["I need a bit of help here", "what am I meant to type", "help!!", "what options do I have", "I don't get what you're asking", "can you give an example", "what are you capable of", "how am I supposed to answer that"]
  why: ["why do you want to know", "what's that needed for", "why are you asking for my email", "why would you need this", "how come you're asking", "is this info really needed", "and why is that relevant", "what do you do with that information"]
  hold_on: ["hang on a minute", "just a sec please", "let me look for it", "wait a bit", "give me a moment to check", "hold on, I'm checking", "I need a few minutes", "brb"]
  resume: ["right, let's carry on", "I'm back now", "can we continue", "ok ready", "let's get back to where we were", "go ahead with the questions", "let's resume", "sorry, I'm here again"]
  handoff: ["I need to speak with a real agent", "get me a human now", "can you put me in touch with a person", "customer service please", "I'd rather talk to someone real", "transfer me to an operator", "is there a human I could chat to", "let me speak to your supervisor"]
  start_over: ["can we start again please", "restart", "let's go back to the start", "I want to begin from scratch", "clear it all and restart", "start the whole thing over", "reset the chat", "let's redo it from the beginning"]
  correct: ["oops, make that [3](number)", "no I said [Tuesday](date)", "can I change the date", "you have the wrong email", "my name should be Ines", "[Monday](date), not [Sunday](date)", "actually [coffee](drink) instead", "sorry I meant to say [6](number)", "switch it to [small](size)", "I need to fix my name", "let's do [Saturday](date) instead", "I typed my email wrong"]
  add: ["also [ham](topping)", "and [peppers](topping) as well", "can you add some [onions](topping)", "put [basil](topping) on it too", "plus a [cola](drink)"]
  remove: ["remove the [ham](topping)", "drop the [onions](topping) please", "leave the [basil](topping) out", "get rid of the [cola](drink)", "hold the [peppers](topping)"]

# Valid answers to a free-text question, which must have no whole cue.
free_text: [
  "the app cancels my payment every time", "my phone won't stop vibrating", "Start button does nothing",
  "I need help setting up a projector", "it goes back to the home screen", "the song skips halfway",
  "no power at my desk", "I was told to wait two weeks", "actually the screen is cracked too",
  "Wait list for the spring course", "Stop Motion Club", "I don't know who sent the parcel",
  "nobody can hear me on calls", "why is my bill so high", "Major Tom", "Yasmin", "Nora",
  "the undo shortcut stopped working", "your agent promised a refund", "repeat billing on my card",
  "it restarts every few minutes", "can't get past the login", "I forgot my badge at home",
  "yes and no answers are swapped in the survey", "the right speaker crackles", "sore back",
  "I want a window seat", "leave it at the front door", "not too spicy", "please call after five",
  "it's a birthday", "something smells burnt", "I can't remember which server it was on",
  "we need one more seat", "keep the receipt in the bag", "it doesn't stop", "the last update broke it",
  "new starter needs a laptop", "I have no access", "go to the side entrance", "hold for collection",
  "resume upload fails", "everything is slow", "I don't understand my invoice", "it quit on me",
]

# The refused values and intent, after the message.
negated_values: [
  ["not on [Monday](date) please", [Monday]], ["[coffee](drink) rather than [tea](drink)", [tea]],
  ["without [onions](topping)", [onions]], ["any day except [Sunday](date)", [Sunday]],
  ["I can't do [Tuesday](date), how about [Friday](date)", [Tuesday]],
  ["neither [ham](topping) nor [basil](topping)", [ham, basil]], ["no [ham](topping) thanks", [ham]],
  ["I didn't say [Oak St](stop), I said [Elm St](stop)", [Oak St]],
  ["I don't like [olives](topping)", [olives]], ["[Monday](date) is no good", [Monday]],
  ["not from [Oak St](stop), from [Elm St](stop)", [Oak St]], ["I'm not free [Friday](date)", [Friday]],
  ["no, [Friday](date)", []], ["nope [Elm St](stop)", []], ["no later than [8](number)", []],
  ["I don't know, maybe [Friday](date)", []], ["if not [Friday](date) then whenever", []],
  ["I can't wait for [Saturday](date)", []], ["no I want [coffee](drink)", []],
  ["don't forget the [olives](topping)", []], ["it didn't arrive on [Monday](date)", []],
]
refused: [
  "please don't cancel my order", "I don't need a table", "I do not want my password reset",
  "don't book anything", "I'm not trying to order a pizza", "no need to reset the password",
  "I'd rather not cancel the order", "I never asked to book a table", "I won't be needing a reservation",
  "sorry, I don't want to order food",
]
not_refused: [
  "I can't get into my account", "mail is not sending", "I don't have my password", "my password doesn't work",
  "I don't want the pizza anymore, cancel the order", "why can't I book a table", "aren't you open on Monday",
  "I haven't booked yet, can I get a table", "don't you have parking", "I never got the password email",
]

# The pack that hears them.
intents:
  book: ["book a table", "reserve a table for [2](number)", "can I get a table [tomorrow](date)", "make a reservation"]
  hours: ["when do you open", "what time do you close", "are you open on Sundays"]
  parking: ["is there a car park", "where can I leave my car", "do you have parking"]
  order: ["I want a [tea](drink)", "a [large](size) pizza with [olives](topping)", "I'd like to order food"]
  cancel_order: ["cancel my order", "I want to cancel an order", "call off my delivery"]
  reset_password: ["reset my password", "I forgot my password", "I can't log in"]
  email_problem: ["my email isn't working", "the mail program is broken", "I can't send mail"]
  inform: ["[Friday](date)", "from [Oak St](stop)", "for [4](number)"]
slots: [name, email, date, guests]
