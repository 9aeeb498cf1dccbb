# What simulated users say in training, besides a pack's own examples. Model-written.
affirm: [yes, yes please, that's right, correct, yeah, "Yes, that works.", ok sure, "Perfect, thank you."]
deny: [no, "no, that's wrong", nope, not right]
deny_and_correct: ["no, {new}", "no I said {new}", "No, make it {new} instead."]
correct: ["sorry, I meant {new}", "actually, make it {new}", "I mean {new}", "no wait, {new}", "my mistake, it's {new}"]
correct_slot: ["change the {label} to {new}", "the {label} is {new}", "No, the {label} has to be {new}."]
contrast: ["not {old}, {new}", "{new} instead of {old}", "{new} and not {old}"]
undo: [undo, go back]
skip: [skip, I don't know]
interruption: [repeat that, help, why do you ask, hold on, just a minute, "pardon?"]
filler: [um, well, uh, so, oh, right then]
stray: [hello, the, you know, and, please, if that makes sense]
gibberish: ["", asdf, "...", qwe rty]
free_text: [Robin Vale, the blue one by the window, Project Halcyon]
date: [tomorrow, on Friday, next Tuesday, the 3rd of May, this Sunday]
time: [at 7 pm, "9:30", noon, 10 in the morning]
datetime: [tomorrow at 7 pm, Friday at noon]
email: [robin@example.com]
answer: ["it's {value}", "I think {value}", "{value} please", "That would be {value}.", "yes {value}", "ok {value}",
  "my {label} is {value}", "Let's do {value}.", "{value} is fine", "put {value} for the {label}"]

# A slot is of the kind whose `labels` are nearest to its own. `#` is any digit.
kinds:
  person:
    labels: [name, your name, full name, first name, name of the person]
    values: [Robin Vale, Ifeoma, Mateus Rocha, Harpreet, Joss, Annika Lund, Dmitri, Will Young, Mei Lin, Casper, Nadia Haddad]
    answers: ["I'm {value}", "this is {value}", "call me {value}"]
  thing:
    labels: [company name, business, name of the place, brand, product, item, title]
    values: [Halcyon, Greaves and Sons, Northlight, Red Kite, Studio 9, Open Door, Velora, The Old Mill]
    answers: ["it's called {value}", "the {value} one"]
  place:
    labels: [city, town, location, destination, origin, area, where]
    values: [Ludlow, Santa Rosa, Nagpur, Cork, New Bedford, Accra, Little Rock, Bergen]
    answers: ["in {value}", "somewhere near {value}"]
  address:
    labels: [address, street address]
    values: ["## Orchard Lane", "### West #th Avenue", "flat #, ## Canal Street, Ludlow"]
    answers: ["I live at {value}", "send it to {value}"]
  number:
    labels: [number, ID, order number, reference, code, postcode]
    values: ["#####", "#######", "### ###", "A#####"]
    answers: ["the number is {value}"]
  phone:
    labels: [phone number, mobile]
    values: ["212 555 01##", "020 7946 0###"]
    answers: ["ring {value}"]
  money:
    labels: [amount, cost, price, budget]
    values: ["$##", "## euros", "##", fifty dollars]
    answers: ["about {value}"]
  description:
    labels: [description, details, reason, comment, message, problem, subject]
