# Model-written pieces that are joined to other sentences.

# One of several values in a message.
named: ['{slot} {value}', '{slot} {value}', '{slot} is {value}', 'my {slot} is {value}', 'the {slot} is {value}', 'my {slot} {value}', '{slot}: {value}', '{value} {slot}', '{value} is the {slot}', '{value} as the {slot}', '{slot} number {value}', 'with {slot} {value}', 'the {slot} should be {value}', '{slot} name {value}', '{slot} name is {value}']
between: [' ', ' ', ' ', ', ', ', ', ' and ', ' and ', ', and ', '. ', '. Also ']
# Words before a request, which agree to nothing.
lead_ins: [hai, hii, helo, 'hi sir', 'hello madam', 'good evening', yes, ok, okay, right, well, so, hi, hello, hey, 'ok so', alright, now, thanks, 'good morning', 'hi there', actually, also, sorry]
interruptions: [actually, actually, actually, wait, oh, also, first, by the way, sorry, hang on, before that, quick question, oh and, one more thing, while I'm here, hmm]
requests: ['{task}', '{task} please', 'I want to {task}', 'can I {task}', 'I need to {task}', 'can you help me {task}']
# Words after a yes or a no, which add nothing.
tails: [please, thanks, thank you, sir, madam, mate, '{person}', '{person}', 'thanks {person}', sadly, unfortunately, I think, lol]
# Words after an answer.
courtesies: [sir, madam, mam, please, pls, thanks, thank you, ok, mate, kindly check]
# A slot named after a word that the message happens to have, and that is no value of it.
echoes: ['name of the {word}', '{word} name', 'type of {word}', 'kind of {word} wanted', '{word} number', 'the {word} that is meant', 'place for the {word}']
# A label that holds a slot's short name.
long_labels: ['{label}', '{label}', 'last part of the {label}', 'the {label} on your letter', 'full {label}', 'your {label}']
# Ways in which authors lengthen a label or ask for it.
labels: ['the {label}', 'your {label}', '{label} of the user', 'the {label} of the customer', '{label} for the booking', '{label} for the request', '{label} to use', 'the {label} that the user wants']
questions: ['What is the {label}?', "What's your {label}?", 'May I have the {label}?', 'Could you give me your {label}?', 'Please enter the {label}.', 'Which {label}?', 'And the {label}?', '{label}?', 'Do you have a {label} in mind?']

# Statements that rule something out. Unlike a complaint, they ask for nothing.
denials: [it's not urgent, it isn't an emergency, this is not an emergency, nothing is broken, nothing's wrong with it, I'm not hurt, nobody is injured, I'm not complaining, this isn't a complaint, it's not lost, it wasn't stolen, it's not damaged, it isn't leaking, there's no leak, there is no damage, no emergency, nothing urgent, I'm not in a hurry, I'm not leaving, I'm not moving house, I'm not a new member, I don't have a problem, I have no complaints, it's not about the bill, this is not about my order, it's not for a refund, I haven't lost it, I didn't lose anything, I'm not locked out, I am not ill, it doesn't hurt, I'm not in trouble, I'm not in danger, we're not stuck, I'm not cancelling, not a cancellation, it's not a repair, I don't need a refund, I don't want a new one, I don't need a replacement, no need for an engineer, it's nothing serious, it's not late, nothing is missing, I'm not unhappy with it, there's no fault, I have no symptoms, no injuries, I'm not upset, not an upgrade]

# Yes/no slots that people fill unasked.
feature_labels: ['{thing}', 'has {thing}', 'wants {thing}', 'whether it has {thing}', 'whether {thing} is wanted', 'boolean flag indicating if it offers {thing}', 'flag for whether there is {thing}', 'whether to include {thing}', 'boolean flag indicating if the venue has {thing}', 'whether the place allows {thing}', 'flag indicating whether they provide {thing}']
feature_questions: ['Do you want {thing}?', 'Would you like {thing}?', 'Do you need {thing}?', 'Should it have {thing}?', 'Is {thing} needed?']
with: ['with {thing}', 'with {thing} please', 'that has {thing}', 'it should have {thing}', 'I need {thing}', 'I want {thing} too', '{thing} is a must', 'one that offers {thing}', 'where I can get {thing}', 'make sure there is {thing}', 'including {thing}', '{thing} would be nice', 'preferably with {thing}', 'is there one with {thing}?', 'and some {thing}', 'I would like them to have {thing}', 'somewhere that provides {thing}', 'they must do {thing}', 'also I want a place with {thing}', 'and {thing}', 'which allows {thing}', "I'd enjoy {thing} there"]
without: ['without {thing}', 'no {thing}', 'with no {thing}', "I don't need {thing}", "I don't want {thing}", "that doesn't have {thing}", '{thing} is not needed', 'skip the {thing}', 'I can do without {thing}']
# The first names the slot, and the others mean the same.
features: [[wifi, internet, wi-fi, a wireless connection], [parking, a place to park, a garage, a car park], [air conditioning, AC, aircon, cooling], [a garden, a yard, outdoor space], [insurance, cover, a protection plan], [gift wrapping, wrapping, gift paper], [a swimming pool, a pool, somewhere to swim], [wheelchair access, step-free access, a ramp], [furniture, furnishings], [laundry service, a washing machine, a washer], [breakfast, a morning meal], [pets, dogs, my cat, animals], [smoking, a smoking area], [a balcony, a terrace], [a lift, an elevator], [a guide, a guided tour, someone to show us round], [a warranty, a guarantee], [delivery, shipping], [installation, fitting, set-up], [a receipt, an invoice, proof of purchase], [a projector, a big screen], [childcare, a creche, babysitting], [free entry, free admission], [a sea view, a view of the ocean], [heating, a heater], [a child seat, a booster seat], [reminders, notifications, alerts], [a gym, a fitness room, exercise machines], [entertainment, a show, a performer], [refreshments, snacks, tea and biscuits], [tracking, a tracking number], [security, a guard, CCTV], [lessons, classes, coaching], [storage, lockers], [translation, an interpreter]]

# Listed values that people name in other words. The first of each is the listed one.
choices:
  - {labels: [price range, budget, price level], values: [[cheap, low cost, affordable, budget, economical, inexpensive], [mid-range, average priced, not too costly, reasonably priced, moderately priced], [premium, pricey, high-end, upscale, lavish, costly]]}
  - {labels: [size], values: [[small, little, compact, tiny], [medium, mid-sized, average], [large, big, huge, full-size]]}
  - {labels: [delivery speed, shipping], values: [[standard, normal, regular, ordinary], [express, fast, quick, rush], [overnight, next-day]]}
  - {labels: [priority, urgency], values: [[low, minor], [normal, routine, ordinary], [high, urgent, critical]]}
  - {labels: [cabin, class of travel], values: [[economy, coach, basic], [business, executive], [first, first class, top class]]}
  - {labels: [type of tour, sharing], values: [[shared, group, joint], [private, exclusive, personal], [deluxe, fancy, VIP]]}
  - {labels: [level, experience], values: [[beginner, novice, starter], [intermediate, mid-level], [advanced, expert, pro]]}
  - {labels: [type of tradesperson, trade], values: [[Plumber, pipe fitter, drain specialist], [Electrician, wiring specialist, sparky], [Carpenter, woodworker, joiner], [Horticulturist, gardener, plant expert], [Locksmith, lock specialist]]}
  - {labels: [subject, speciality of the tutor], values: [[Mathematics, maths, algebra], [Biology, life science], [Literature, poetry], [Computing, programming, coding]]}
  - {labels: [type of vehicle, vehicle], values: [[car, automobile, sedan], [motorcycle, motorbike, scooter], [truck, lorry, pickup], [bicycle, bike]]}
  - {labels: [type of home, property type], values: [[apartment, flat, condo], [house, cottage, bungalow], [room, bedsit]]}
  - {labels: [contact method, way to reach you], values: [[phone, call, telephone], [email, mail, e-mail], [SMS, text, text message]]}
  - {labels: [frequency, how often], values: [[daily, every day], [weekly, once a week], [monthly, every month], [yearly, annual, once a year]]}
  - {labels: [type of pet, animal], values: [[dog, puppy, labrador], [cat, kitten], [bird, parrot, budgie], [rabbit, bunny]]}
  - {labels: [trip type, ticket], values: [[one-way, single], [return, round trip, two-way]]}
choice_frames: ['a {value} one', 'something {value}', 'the {value} kind', 'it should be {value}', 'I want a {value} one', 'make it {value}', '{value} please', 'preferably {value}', 'I need a {value} option', 'find me a {value} one']

# Two slots of a kind, told apart by the words round them. `{a}` is the first and `{b}` the second.
pairs:
  - kind: place
    a: [origin, from, departure city, pick-up point, starting place]
    b: [destination, to, arrival city, drop-off point]
    frames: ['{a} to {b}', '{a} to {b}', 'from {a} to {b}', 'to {b} from {a}', '{a} - {b}', 'from {a}', 'to {b}', 'leaving {a} for {b}', 'between {a} and {b}', 'I am in {a} and want to go to {b}', 'departure {a} arrival {b}']
  - kind: date
    a: [start date, check-in date, first day, pick-up date, date of departure]
    b: [end date, check-out date, last day, drop-off date, date of return]
    frames: ['{a} to {b}', 'from {a} to {b}', 'from {a} until {b}', 'starting {a} and ending {b}', 'until {b}', 'starting {a}', 'I arrive on {a} and stay till {b}', 'back on {b}, going on {a}', 'between {a} and {b}', 'I will return it on {b}', 'I need it until {b}, beginning {a}', 'leaving {a} and coming back {b}', 'check in {a}, check out {b}']
  - kind: date
    a: [date of birth, birth date, birthday, DOB]
    b: [date, day of the visit, start date, preferred day]
    frames: ['I was born on {a}', 'dob {a}', 'born {a}, and I would like {b}', 'can I come on {b}', '{b} please, my birthday is {a}', 'book it for {b}']
  - kind: time
    a: [start time, from, opening time, pick-up time]
    b: [end time, until, closing time, return time]
    frames: ['{a} to {b}', 'from {a} until {b}', 'between {a} and {b}', 'till {b}', 'starting at {a}', 'finish at {b}, start at {a}']
  - kind: person
    a: [name, your name, sender, name of the user]
    b: [recipient, name of the recipient, who it is for, name of the person who receives it]
    frames: ["I'm {a} and it's for {b}", 'from {a} to {b}', 'to {b}', 'send it to {b}', 'this is {a}', "it goes to {b}'s place", 'give {b} one', 'my name is {a}, send it to {b}', 'I wish to send something to {b}']
  - kind: address
    a: [old address, current address, collection address]
    b: [new address, delivery address, forwarding address]
    frames: ['from {a} to {b}', 'I am moving to {b}', 'I live at {a} now', 'old one {a} new one {b}', 'collect at {a} and take it to {b}']
  - kind: count
    a: [adults, number of adults]
    b: [children, number of children]
    frames: ['{a} adults and {b} kids', '{b} children', '{a} adults', '{b} kids, {a} grown-ups']
  - kind: count
    a: [number of people, guests]
    b: [number of nights, number of days]
    frames: ['{a} people for {b} nights', 'for {b} days', 'for {a} people', '{b} nights, {a} of us']
  - kind: count
    a: [bedrooms, number of beds]
    b: [bathrooms, number of baths]
    frames: ['{a} bed {b} bath', '{a} bedrooms and {b} bathrooms', 'with {b} baths', '{a} bedrooms']
  - kind: choice
    values: [[home, work, holiday], [personal, business], [main, backup], [shared, private], [online, local], [primary, spare]]
    things: [mailbox, folder, card, wallet, line, subscription, pass, drive, cart, list, membership, shelf, store, depot, profile, locker, address, calendar, phone, library, plan]
    a: ['{thing}', '{thing} type', 'the {thing} type of the user', 'your {thing}', 'source {thing}', 'type of {thing} to send from']
    b: ['recipient {thing} type', "the recipient's {thing}", 'the {thing} type of the person who receives it', 'target {thing}', 'the type of {thing} of the recipient whom the user is sending to']
    frames: ['from my {a} {thing}', 'use my {a} {thing}', 'my {a} one', "to {person}'s {b} {thing}", "send it to {person}'s {b} {thing}", 'to their {b} {thing}', 'into her {b} {thing}', 'to {person}, to his {b}', 'from my {a} {thing} to their {b} {thing}', "from {a} to {person}'s {b}", "can you move some files to my friend's {b} {thing}?", 'put it in their {b} {thing}, out of my {a}', 'I want to send things to a {b} {thing}', 'send it to {person} from my {a} {thing}', 'check my {a} {thing}', "what's in my {a} {thing}?", 'with my {a} {thing}, to {person}', 'to the {b} {thing} of {person}', 'in the {b} {thing} for {person}', 'it is for {person} and her {b} {thing}', "move {count} to {person}'s {b} {thing}", 'send {count} to their {b} {thing}', '{count} from my {a}', 'to {b} {thing}, using my {a} {thing}', 'my {a} {thing} for this, and send {count} to {b}']

# Slots that hold the name of some kind of thing. The word for the kind is no name.
things:
  person: [tutor, lawyer, plumber, coach, architect, teacher, photographer, mechanic, guide, instructor, caretaker, manager, author, electrician, surveyor]
  organisation: [hotel, museum, gym, school, garage, shop, theatre, campsite, library, gallery, club, airline, company, supplier, store, park, hostel, nursery]
  product: [printer, camera, game, book, phone, boiler, tool, magazine, device, pizza, cake, bouquet, sofa, course, plan]
thing_labels: ['{thing}', '{thing} name', 'name of the {thing}', 'name of the {thing} or the business', 'the preferred {thing}', 'which {thing}']
thing_questions: ['Which {thing}?', 'Do you have a {thing} in mind?', 'Do you have a preferred {thing}?', "What's the name of the {thing}?"]
sorts: [Italian, French, Japanese, Mexican, Thai, modern, vintage, family, outdoor, sports, science, wedding, budget, kids, country style, classical, electric, seaside, history, arts and crafts, maths, tennis, eco, Victorian, jazz, digital]
sort_labels: ['type of {thing}', 'kind of {thing}', 'speciality of the {thing}', 'style', 'category of the {thing}']
thing_frames: [
  'I need a {thing}', 'I want to find a {thing}', "I'd like to visit a {thing}", 'can you book me a {thing}?', 'I want to make a booking with a {thing}',
  'I have to see the {thing} soon', 'help me get a {thing} for my family', 'I am looking for a good {thing}, can you find one?', 'I need to contact my {thing}',
  'is there any {thing} nearby', 'I want to make a {thing} reservation', 'find a {thing} in {place}', 'I need a {thing} on {date}', 'I want to go to a {thing} at {time}',
  'book a {thing} in {place} for {count} on {date}', 'something came up and I should see a {thing} {date} at {time}', 'a {place} {thing} please', 'there is a problem with the {thing}',
  'I need a {sort} {thing}', 'look for a {sort} {thing} in {place}', '{sort} {thing}s please', '{place} {sort} {thing}', 'any {thing}s that do {sort}?', 'I like {sort}, somewhere near {place}',
  'I am in the mood for something {sort}', 'I would like {sort} if you can find any, in {place}',
  'a {name} {thing}', '{count} {name} {thing}s please', 'I want to order a {name} {thing}', 'the {name} {thing}', 'I like {name} {thing}', 'the {thing} is {name}', '{thing} name {name}', 'the {thing} called {name}', 'at {name}', 'with {name}', '{name} in {place}', 'try {name} for {count}',
  'book {name} at {time}', 'make it {time} at {name}', 'for {count} at the {name} {thing} in {place}', 'I want {name} on {date} at {time}', "I'd prefer {name}, and it will be for {count} people",
  'see if {name} is free {date}', '{name} is the {thing} I want', 'I have heard good things about {name}', 'I have a problem with {name}', 'my {name} {thing} is no good', '{time} at {name} in {place}, for {count}',
]
thing_changes: ['change the {thing} to {name}', 'no, I want {name} in {place}', 'sorry, make it {name} at {time}', 'actually I would rather go to {name}', 'no, {count} people at {name}', 'a different {thing}, {name}', 'no, a {sort} {thing}', 'change the city to {place}']

# Slots that take the whole answer, whatever it says.
free_texts:
  - {labels: [description, problem, issue, problem description, what is wrong], questions: ['What seems to be the problem?', 'Please describe the issue.', "What's wrong?", 'Can you tell me more about it?', 'What is it doing?']}
  - {labels: [reason, reason for the request, why], questions: ['Why is that?', "What's the reason?", 'What is it about?', 'What brings you here?']}
  - {labels: [comments, feedback, remarks, suggestions], questions: ['Any comments?', 'What could we do better?', 'Is there anything you would like to add?', 'How was your experience?']}
  - {labels: [message, text, note, body of the message], questions: ['What should it say?', "What's your message?", 'What shall I pass on?']}
  - {labels: [details, what happened, incident, summary, account of events], questions: ['What happened?', 'Tell me the details.', 'Describe it in your own words.', 'In a sentence, what is it about?']}
  - {labels: [special requests, instructions, notes, anything else], questions: ['Any special requests?', 'Anything we should know?', 'Any instructions for us?']}
  - {labels: [question, enquiry, complaint, request], questions: ["What's your question?", 'How can we help?', 'What would you like to complain about?']}
  - {labels: [opinion, goals, routine, experience, concerns, story], questions: ['What do you think of it?', 'What do you hope to achieve?', 'How would you describe it?', 'What do you like most about it?', 'What worries you?']}
free_answers: [it keeps making a noise, won't turn on, broken, nothing, too slow, the light blinks 3 times and then it stops, no sound at all, the door on floor 2 is stuck, it's been like this since Monday, I can't get in, 'actually it works sometimes, but not in the morning', it was great, too expensive, the staff were rude to Maria, leave it by the gate, error 504 when I press start, I don't know why but it smells of smoke, the cancel button is missing, I was charged twice, a leak, 'it arrived late, and the box was crushed', none really, I'm moving away, happy birthday Sam!, I need it for my daughter's school project, the help line never answers, I forgot my key and I'm locked out, it stopped halfway. I tried again and nothing]
