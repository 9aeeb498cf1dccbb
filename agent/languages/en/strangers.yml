# What the users of `duologue simulate` say. Model-written. Nothing may be trained on this file.
affirm: [yep, "yes, that's it", right, that's the one, "yeah, exactly", uh huh, ok that is fine, "Yes, it is all correct.",
  sure thats good, "That suits me, thanks.", ya correct]
deny: [nah, "no, that's not it", wrong, "no it isn't", no that is a mistake]
deny_and_correct: ["nope, {new}", "no, it's {new}", "no I meant {new}", "No, I need {new}."]
correct: ["oops, I mean {new}", "wait, make that {new}", "sorry, it should be {new}", "actually {new}"]
correct_slot: ["the {label} should be {new}", "can you change the {label} to {new}", "No, I want {new} as the {label}."]
contrast: ["{new}, not {old}", "{new} rather than {old}"]
undo: [undo that, take that back, oops go back a step]
skip: [no idea, skip that one]
interruption: ["sorry what?", say that again, what do you need that for, one sec, wait a moment, I'm a bit lost]
filler: [erm, hmm, okay so, ah, let me see]
stray: [hm yeah, like, sorry dog barking, a, thanks]
gibberish: ["", "??", jkjk lk, mmmph]
free_text: [Tamsin Okoro, it stopped working last week, Quillby]
date: [today, this Saturday, the day after tomorrow, Monday, the 14th, Thursday next week, March 9th]
time: [half past six, "18:45", 8am, at 11, 5 in the evening, quarter to 4 in the afternoon]
datetime: ["Monday at 9:15", 6pm tomorrow]
email: [t.okoro@example.org, sales@example.net]
request: ["I was hoping to {task}", "hi i have to {task}", "Would you be able to {task} for me?", "need {task}",
  "Good afternoon. I'm looking to {task}.", "hello can u {task}", "It's about time for me to {task}", "{task} plz"]
answer: ["yeah it will be {value}", "ok its {value} then", "I have it as {value}.", "{value} would be it", "Please enter {value}.",
  "ya {value}", "sure thing {value}", "I'm going with {value}.", "{value} thank u", "We can say {value}.",
  "okay {label} is {value}", "The {label} will be {value}.", "yes {label} {value}", "{value} that is the {label}"]

# A slot is of the kind whose `labels` are nearest to its own. `#` is any digit.
kinds:
  person:
    labels: [name, your name, full name, first name, name of the person, recipient, customer name, guest]
    values: [Tamsin Okoro, Lucan, Prathiba, Oyelaran Bisi, Wendell, Marisol Quesada, Yevgenia, Hollis Trent, Senthil, Noreen,
      Kazuo Imai, Dafydd, Ottilie Marsh, Gurpreet, Rosalind, Anselm Dray, Thuy, Vasanth K, Lorcan Mulqueen, Zuleika]
    answers: ["yeah i am {value}", "it's me {value}", "The name would be {value}.", "ok name is {value}", "They know me as {value}."]
  organisation:
    labels: [company name, business, employer, organisation, name of the shop, name of the venue, brand]
    values: [Quillby, Harrow and Finch, Tessaro Systems, Blue Anchor, Maddox Inc, Ondine, Casa Verano, The Gilded Fig, RVK Traders]
    answers: ["It goes by {value}.", "the one named {value}", "its {value} i believe"]
  product:
    labels: [product, product name, item, model, title, device, name of the application]
    values: [Skylark, Notewell, Tandem Plus, Brisa 2, Inkpot, Cobalt One, Fernway, Paperkite]
    answers: ["the one called {value}", "I mean the {value}.", "we have {value}"]
  place:
    labels: [city, town, location, destination, origin, area, where]
    values: [Tiverton, Walnut Grove, Mysore, San Anselmo, Galway, Port Talbot, Duluth, Ipoh, East Haddam, Tromso]
    answers: ["Look in {value}.", "it is over by {value}", "Let's try {value}."]
  address:
    labels: [address, street address, delivery address, home address]
    values: ["## Larkspur Road", "### Pelham Street Duluth", "# Weavers Row, Tiverton", "#### N Camino Real apt #", "## temple street mysore ######"]
    answers: ["i am living at {value}", "The place is {value}.", "new one is {value}"]
  number:
    labels: [account number, card number, ID, order number, reference number, last four digits, PIN, zip code, booking code]
    values: ["####", "######", "########", "#### ####", "##########"]
    answers: ["it goes {value}", "The digits would be {value}.", "ok number {value}"]
  phone:
    labels: [phone number, mobile, telephone]
    values: ["415 555 01##", "07700 900###", "202-555-01##"]
    answers: ["Try me on {value}.", "ok mobile no {value}"]
  money:
    labels: [amount, amount of money, cost, price, budget, total]
    values: ["$###", "##0 dollars", "###", "#,##0 bucks", "## pounds", eighty dollars, three hundred and forty bucks]
    answers: ["It comes out at {value}.", "I'd like it to be {value}.", "total {value}"]
  description:
    labels: [description, details, reason, comment, message, problem, subject, notes, what happened]
