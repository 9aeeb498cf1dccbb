# Model-written sentences for training the tagger of names and addresses. They are never its test.
questions:
  name: ["What's your name?", "Can I take your name?", "And your full name, please?", "Who am I speaking with?",
    "What name is it under?", "Could I have your surname?", "What is your first name?", "Your last name?",
    "Who is calling?", "May I have the name on the account?", "Can I get a name for the order?"]
  address: ["What's your address?", "Where should we deliver it?", "Can I take the delivery address?",
    "Where do you live?", "Could you confirm your home address?", "What is the billing address?",
    "And the new address?", "Where shall we send it?"]
  other: ["Where are you going?", "Which town are you in?", "Where from?", "What is the name of the town?",
    "Where is it now?", "Which one would you like?", "Where should we take it?", "How can I help?"]
  choice: ["Which kind would you like?", "What is it for?", "Which model is it?", "What colour?", "What do you have?",
    "Which plan are you on?", "What brand?", "And which flavour?", "What size do you need?", "When is it for?"]
answers:
  choice: ["{thing}", "{thing}", "{thing}", "{thing}.", "{thing} please", "for {thing}", "It's {thing}", "the {thing} one",
    "It's a {brand}", "a {brand}", "I have a {brand}", "the {brand}", "{brand}", "{thing}, and my name is {name}"]
  name: ["{name}", "{name}.", "It's {name}", "its {name}", "Sure, {name}", "{name}, thanks", "Yes, it is {name}.",
    "under {name}", "That's {name}", "Mrs {name}", "I'm {name}", "Why do you need it?", "I'd rather not say",
    "one moment", "you have it already"]
  address: ["{address}", "{address}.", "It's {address}", "to {address} please", "Sure, {address}", "at {address}",
    "{name}, {address}", "same as last time", "I'll collect it", "the one on file"]
  other: ["{town}", "In {town}", "To {town}", "From {town}", "It's in {town}", "{town} please", "the station",
    "Take it to {town}", "the second one", "home"]
user: ["Hi, this is {name}", "hello {name} here", "{name} speaking", "My name is {name} and I have a question",
  "my name's {name}", "my name is {name}", "Hello, my name is {name}", "name {name}", "This is {name}",
  "I am {name} and I need some help", "hi i am {name}", "yes my name is {name}", "the name is {name}",
  "I'm {name}, I called yesterday", "I am {name}.", "Call me {name}", "Thanks, {name}",
  "Kind regards, {name}", "The account is under {name}", "It's in the name of {name}", "Put it down for {name}",
  "It's for my husband {name}", "my daughter {name} will collect it", "I'm calling on behalf of {name}",
  "Surname {name}", "Hi it's {name} again", "The cardholder is {name}", "Ask for {name} at the door",
  "I live at {address}", "we live at {address} and nothing came", "My address is {address}",
  "I've moved to {address}", "Please send it to {address}.", "can you come to {address} tomorrow",
  "Deliver to {address}, thanks", "I'm at {address}", "pick it up from {address} at 5",
  "change it from {address} to {address}", "This is {name} from {address}", "It went to {address} instead",
  "I'm {name} and I live at {address}", "The power is out at {address}", "{name}, {address}",
  "I'm in {town}", "I need to get from {town} to {town}", "Do you deliver to {town}?", "This is urgent",
  "I'm sorry", "I am annoyed", "hi this is about my bill", "I'd like 2 large ones", "order 4471 never came",
  "It's a {brand}", "my {brand} is broken", "I have a Samsung", "I'm on the Premium plan", "Can I pay with Visa?", "I bought it in May",
  "I need 3 new keys", "Call me back", "my number is 0161 496 0142", "Will it come on 12 June?"]
agent: ["Thanks, {name}.", "Thank you {name}, one moment", "Hello {name}, how can I help?", "Hi {name}!",
  "Good morning Mr {name}", "Thank you, Ms. {name}.", "Am I speaking with {name}?", "Is that {name}?",
  "Okay {name}, that is done.", "Sorry about that, {name}", "{name}, are you still there?", "Dear {name},",
  "I have it under {name}. Is that right?", "The account holder is {name}", "Welcome back {name}",
  "Goodbye {name}, have a nice day", "You're all set, {name}!", "I see, Mrs {name}. Let me check.",
  "We have {address} on file.", "It will go to {address}.", "Is {address} still your address?",
  "So that's {name} at {address}?", "Someone will come to {address} on Friday", "It was left at {address}",
  "I've changed your address to {address}", "Our branch in {town} has it", "We deliver from {town} to {town}",
  "Hello, how can I help?", "Welcome to Northside Supplies", "Thank you for calling Bright Energy.",
  "Thanks, one moment", "Good morning, Harbour Cycles here", "Okay, great", "Lovely. That is booked.",
  "We are open from 9 to 5, Monday to Friday", "Sorry about that, sir", "Perfect, thanks!",
  "Your {brand} is ready.", "The repair of your {brand} costs 40"]
