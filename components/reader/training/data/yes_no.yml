# Model-written.
- question: Are you an existing customer?
  'yes': [been with you for years, I've ordered before, since 2019]
  'no': [first time here, just found you online, 'used to be, not now']
  neither: [what do customers get, does it matter]
- question: Are you a new member?
  'yes': [just joined, this is my first visit, never been before]
  'no': [been coming for years, I'm a regular, you should have me on file]
  neither: [how do I join, my sister is asking too]
- question: Have you stayed with us before?
  'yes': [every summer, 'once, ages ago', we were there in May]
  'no': [first time, never had the pleasure]
  neither: [which hotel is this, I can't remember]
- question: Is this your first order?
  'yes': [never ordered before, brand new here]
  'no': [I order every week, my third actually]
  neither: [is there a first order discount]
- question: Do you have an account with us?
  'yes': [set one up last year, I'm logged in now]
  'no': [never signed up, I checked out as a guest]
  neither: [do I need one]
- question: Are you new to the area?
  'yes': [moved in last week, just arrived]
  'no': [born and raised here, lived here 20 years]
  neither: [which area do you cover]
- question: Have you used this service before?
  'yes': [loads of times, a couple of times]
  'no': [this is all new to me, first go]
  neither: [what service is this]
- question: Are you a returning student?
  'yes': [going into my second year, I was here last term]
  'no': [I'm a fresher, starting for the first time]
  neither: [when does term start]
- question: Are you already registered?
  'yes': [did it online yesterday, should be in your system]
  'no': [haven't got round to it, still need to]
  neither: [how would I know]
- question: Do you have a loyalty card?
  'yes': [it's in my wallet, gold tier]
  'no': [never bothered, lost it and never replaced it]
  neither: [what does it get me]
- question: Do you own the property?
  'yes': [bought it in 2015, it's mine, me and my wife do]
  'no': [we rent, it's my landlord's, council flat]
  neither: [which property]
- question: Are you a tenant?
  'yes': [I rent it, on a one year lease]
  'no': [I own the place, just visiting]
  neither: [why does that matter]
- question: Is the car yours?
  'yes': [all mine, registered to me]
  'no': [it's my dad's, company car, borrowed it]
  neither: [it's a blue one]
- question: Are you the account holder?
  'yes': [that's me, it's in my name]
  'no': [it's my husband's, calling for my mother]
  neither: [who is listed]
- question: Are you the bill payer?
  'yes': [I pay it every month, sadly that's me]
  'no': [my flatmate handles it, my employer pays]
  neither: [how much is the bill]
- question: Is this for yourself?
  'yes': [just for me, 'me, myself and I']
  'no': [it's a present, for my son]
  neither: [can it be for two people]
- question: Do you still have the receipt?
  'yes': [right here, kept it in the box]
  'no': [threw it out, can't find it anywhere]
  neither: [would a photo count]
- question: Do you have the original packaging?
  'yes': [still in the box, kept everything]
  'no': [recycled it, the box is long gone]
  neither: [does it need it]
- question: Do you have a driving licence?
  'yes': [passed ten years ago, full and clean]
  'no': [still learning, I don't drive]
  neither: [does a foreign one count]
- question: Do you have a garden?
  'yes': [a small one, half an acre]
  'no': [third floor flat, just a balcony]
  neither: [what size counts]
- question: Do you have any pets?
  'yes': [two cats, a very old labrador]
  'no': ['allergic, so none', not since our dog died]
  neither: [are pets allowed]
- question: Do you have children?
  'yes': [three boys, one on her way to college]
  'no': [just the two of us, never had any]
  neither: [is there a kids' rate]
- question: Do you have insurance?
  'yes': [fully covered, through work]
  'no': [it lapsed, never took any out]
  neither: [how much is it]
- question: Do you have a smart meter?
  'yes': [fitted last spring, the one with the little screen]
  'no': [still the old dial, they never installed it]
  neither: [what's a smart meter]
- question: Is there parking at the address?
  'yes': [big driveway, plenty of room outside]
  'no': [double yellows everywhere, you'd struggle]
  neither: [how big is the van]
- question: Is there a lift in the building?
  'yes': [two of them, a small one]
  'no': [stairs only, it's a walk-up]
  neither: [we're on floor 4]
- question: Do you have a spare key?
  'yes': [neighbour has one, in the drawer]
  'no': [that was the only one, lost both]
  neither: [can you cut one]
- question: Do you have a valid passport?
  'yes': [good until 2031, just renewed]
  'no': [it expired, never had one]
  neither: [is an ID card enough]
- question: Do you have a voucher?
  'yes': [got one for my birthday, 'here somewhere, code and all']
  'no': [wish I did, used it already]
  neither: [where do I get one]
- question: Do you have a permit?
  'yes': [it's on the windscreen, got it in March]
  'no': [still waiting for it, didn't know I needed one]
  neither: [which kind]
- question: Do you agree to the terms?
  'yes': [happy with those, I accept, 'fine, whatever']
  'no': [I can't accept that, not with that clause]
  neither: [where can I read them, what terms]
- question: May we contact you by email?
  'yes': [feel free, email's best]
  'no': [please don't, I get enough spam]
  neither: [how often]
- question: Can we send you offers?
  'yes': [love a bargain, go on then]
  'no': [spare me, keep me off the list]
  neither: [what sort of offers]
- question: May we record this conversation?
  'yes': [I don't mind, no problem, be my guest]
  'no': [I'd rather you didn't, not comfortable with that]
  neither: [who listens to it]
- question: Can we share your details with the courier?
  'yes': [if they need them, that's fine]
  'no': [keep them private, I'd prefer not]
  neither: [which courier]
- question: Can we leave it with a neighbour?
  'yes': [number 12 is always in, any of them is fine]
  'no': [don't trust them, only to me please]
  neither: [when is it coming]
- question: Can we enter if you're out?
  'yes': [let yourselves in, key's with the porter]
  'no': [I want to be there, wait for me]
  neither: [how long will it take]
- question: Would you like text reminders?
  'yes': [I'd forget otherwise, that'd help]
  'no': [I'll remember, no need]
  neither: [are they free]
- question: Do you consent to a background check?
  'yes': [nothing to hide, go ahead]
  'no': [I object to that, I won't allow it]
  neither: [what does it involve]
- question: May we use your photo?
  'yes': ['sure, I''m flattered', use whichever]
  'no': [I'm camera shy, please leave me out]
  neither: [where would it appear]
- question: Would you take part in a survey?
  'yes': [happy to, if it's quick]
  'no': [haven't got time, another day]
  neither: [how long is it]
- question: Shall I save these details?
  'yes': [saves me typing, please do]
  'no': ['just this once, thanks', delete them after]
  neither: [is it secure]
- question: Do you want a receipt?
  'yes': [I need it for expenses, email it]
  'no': [save the paper, don't bother]
  neither: [can it be in a company name]
- question: Would you like insurance with that?
  'yes': [better safe than sorry, add it]
  'no': [I'll risk it, already covered]
  neither: [what does it cover]
- question: Do you want it gift wrapped?
  'yes': [that'd be lovely, make it pretty]
  'no': [it's only for me, plain is fine]
  neither: [what paper do you use]
- question: Shall I go ahead?
  'yes': [do it, ready when you are]
  'no': [hold off, not just yet]
  neither: [what happens next]
- question: Is that everything?
  'yes': [that's the lot, all done, nothing more]
  'no': [one more thing, I've another question]
  neither: [what else is there]
- question: Anything else I can help with?
  'yes': [one more thing actually, there is something]
  'no': [that's all, I'm good, all sorted]
  neither: [like what]
- question: Is that right?
  'yes': [spot on, looks fine, no mistakes]
  'no': [the date's off, not quite]
  neither: [let me read it again]
- question: Does that time work?
  'yes': [suits me, I'll be there]
  'no': [I'm at work then, too early]
  neither: [how long does it last]
- question: Would you like to join the waiting list?
  'yes': [put me down, may as well]
  'no': [can't wait that long, I'll try elsewhere]
  neither: [how long is it]
- question: Do you want to renew automatically?
  'yes': [keep it rolling, less to remember]
  'no': [I'll decide each year, ask me first]
  neither: [can I stop it later]
- question: Would you accept a substitute?
  'yes': [anything similar is fine, I'm not fussy]
  'no': [only that exact one, I'd sooner go without]
  neither: [such as]
- question: Do you want express delivery?
  'yes': [need it tomorrow, the faster the better]
  'no': [no rush, standard is fine]
  neither: [how much extra]
- question: Will you need a return trip?
  'yes': [coming back Sunday, both ways]
  'no': [one way only, I'm staying for good]
  neither: [is it cheaper]
- question: Do you need a child seat?
  'yes': [she's only two, one for the baby]
  'no': [all adults, bringing our own]
  neither: [what ages are they for]
- question: Do you need wheelchair access?
  'yes': [I can't manage stairs, my dad uses a chair]
  'no': [we're all mobile, stairs are fine]
  neither: [is there a ramp]
- question: Do you need an interpreter?
  'yes': [my english is very little, Polish please]
  'no': [I'm fluent, I'll manage]
  neither: [which languages]
- question: Would you like breakfast included?
  'yes': [can't start the day without it, both mornings]
  'no': [we'll eat out, never eat it]
  neither: [what time is it served]
- question: Do you need help packing?
  'yes': [can't do it alone, all the help I can get]
  'no': [it's all boxed up, we'll do it ourselves]
  neither: [do you bring boxes]
- question: Are you checking any bags?
  'yes': [one big suitcase, two each]
  'no': [hand luggage only, travelling light]
  neither: [what's the weight limit]
- question: Is the power light on?
  'yes': [it's glowing green, lit up]
  'no': [completely dark, nothing at all]
  neither: [where is the light]
- question: Does it turn on?
  'yes': [starts up fine, 'it does, then cuts out']
  'no': [dead as a doornail, nothing happens]
  neither: [which button]
- question: Is it plugged in?
  'yes': [checked twice, firmly]
  'no': ['oh, it was unplugged', the cable's out]
  neither: [which socket]
- question: Have you tried restarting it?
  'yes': [three times, first thing I did]
  'no': [not yet, didn't think of that]
  neither: [how do I do that]
- question: Is it leaking?
  'yes': [puddle on the floor, dripping constantly]
  'no': [bone dry, no sign of water]
  neither: [where would I look]
- question: Is it making a noise?
  'yes': [like a jet engine, a horrible rattle]
  'no': [totally silent, quiet as usual]
  neither: [what sort of noise]
- question: Can you smell gas?
  'yes': [it reeks, 'faintly, by the cooker']
  'no': [can't smell anything, air's fine]
  neither: [what does it smell like]
- question: Is there any smoke?
  'yes': [pouring out, a few wisps]
  'no': [all clear, just steam]
  neither: [should I open a window]
- question: Is there an error code?
  'yes': [it shows E4, flashing F21]
  'no': [screen is blank, just the clock]
  neither: [where would it be]
- question: Is the screen cracked?
  'yes': [shattered, a line right across]
  'no': [not a scratch, glass is perfect]
  neither: [is that covered]
- question: Does the engine start?
  'yes': [fires right up, eventually]
  'no': [just clicks, won't turn over]
  neither: [it's a diesel]
- question: Is the car driveable?
  'yes': [got it home ok, it limps along]
  'no': [needs towing, wheel's hanging off]
  neither: [how far is the garage]
- question: Do you have hot water?
  'yes': [piping hot, that still works]
  'no': [freezing showers all week, stone cold]
  neither: [let me run the tap]
- question: Is the heating working?
  'yes': [toasty, radiators are warm]
  'no': [we're in coats, hasn't come on since Monday]
  neither: [it's a gas one]
- question: Are your neighbours affected too?
  'yes': [whole street is out, next door says the same]
  'no': [only us, their lights are on]
  neither: [I haven't asked]
- question: Has this happened before?
  'yes': [third time this month, all the time]
  'no': [first time ever, always been fine]
  neither: [is it common]
- question: Is it still happening?
  'yes': [right now, hasn't let up]
  'no': [it stopped an hour ago, seems fine now]
  neither: [I'm not at home to check]
- question: Did that fix it?
  'yes': [working again, that did the trick]
  'no': [same as before, made it worse]
  neither: [still trying it]
- question: Is the drain blocked?
  'yes': [water won't go down, backed right up]
  'no': [runs away fine, drains normally]
  neither: [which drain]
- question: Is the door locked?
  'yes': [can't get it open, bolted]
  'no': [wide open, it's on the latch]
  neither: [front or back]
- question: Was the parcel damaged?
  'yes': [crushed on one side, soaked through]
  'no': [arrived perfect, box was fine]
  neither: [I haven't collected it yet]
- question: Is anything missing?
  'yes': [two screws short, the charger isn't there]
  'no': [it's all here, everything's accounted for]
  neither: [what should be in it]
- question: Has it been used?
  'yes': [wore it once, a few times]
  'no': [tags still on, never opened]
  neither: [does trying it on count]
- question: Is it under warranty?
  'yes': [only bought it last month, two years left]
  'no': [ran out in June, it's ten years old]
  neither: [how can I check]
- question: Did you drop it?
  'yes': [it slipped off the table, guilty]
  'no': [never, I've been really careful]
  neither: [why do you ask]
- question: Did it get wet?
  'yes': [went in the bath, caught in the rain]
  'no': [kept it dry, nowhere near water]
  neither: [isn't it waterproof]
- question: Is it urgent?
  'yes': [can't wait, need someone today]
  'no': [whenever you can, it can wait, it's not an emergency]
  neither: [what counts as urgent]
- question: Is anyone hurt?
  'yes': [my arm's bleeding, the driver is]
  'no': [we're all fine, just shaken]
  neither: [I'll go and look]
- question: Is anyone in danger?
  'yes': [kids are trapped inside, could collapse any minute]
  'no': [everyone's out, we're safe]
  neither: [should I call the police]
- question: Are you in a safe place?
  'yes': [behind the barrier, indoors now]
  'no': [I'm in the fast lane, cars are flying past me]
  neither: [where should I go]
- question: Did you report it to the police?
  'yes': [got a crime number, rang them straight away]
  'no': [haven't yet, didn't see the point]
  neither: [do I have to]
- question: Were there any witnesses?
  'yes': [a woman saw it all, my neighbour did]
  'no': [street was empty, nobody around]
  neither: [does a camera count]
- question: Was anyone else involved?
  'yes': [another car, a cyclist]
  'no': [just me and a wall, only myself]
  neither: [involved how]
- question: Were you at home at the time?
  'yes': [asleep upstairs, in the kitchen]
  'no': [we were on holiday, at work]
  neither: [what time was it]
- question: Do you have photos?
  'yes': [took loads, on my phone]
  'no': [didn't think to, camera was dead]
  neither: [where do I send them]
- question: Have you claimed before?
  'yes': [once in 2020, twice]
  'no': [clean record, never needed to]
  neither: [with you or anyone]
- question: Are you over 18?
  'yes': [I'm 42, by a long way, turned 18 in May]
  'no': [I'm 16, not till next year]
  neither: [why do you need my age]
- question: Are you a student?
  'yes': [second year, at uni full time]
  'no': [graduated ages ago, I work]
  neither: [is there a discount]
- question: Are you retired?
  'yes': [since last year, on my pension]
  'no': [still working, ten years to go]
  neither: [does part time count]
- question: Are you employed?
  'yes': [full time, I work at the depot]
  'no': [between jobs, got laid off]
  neither: [does volunteering count]
- question: Are you self-employed?
  'yes': [I run my own shop, freelance]
  'no': [I'm on a payroll, I work for the council]
  neither: [what's the difference]
- question: Do you live alone?
  'yes': [just me, on my own since March]
  'no': [with my partner, house full of kids]
  neither: [why is that relevant]
- question: Are you a resident?
  'yes': [lived here all my life, I live on this street]
  'no': [just visiting, I commute in]
  neither: [resident of where]
- question: Are you married?
  'yes': [twelve years now, happily]
  'no': [single, divorced]
  neither: [is that needed]
- question: Do you smoke?
  'yes': [ten a day, only at weekends]
  'no': [gave up, never touched them]
  neither: [is there a smoking area]
- question: Can you swim?
  'yes': [like a fish, well enough]
  'no': [I sink, never learned]
  neither: [how deep is it]
- question: Have you done this before?
  'yes': [old hand, many times]
  'no': [complete beginner, first attempt]
  neither: [is it hard]
- question: Can you work weekends?
  'yes': [any day suits, Saturdays and Sundays are fine]
  'no': [weekdays only, I have the kids then]
  neither: [is it paid extra]
- question: Are you willing to relocate?
  'yes': [I'd go anywhere, bags are packed]
  'no': [I'm staying put, family's here]
  neither: [to where]
- question: Do you have the right to work here?
  'yes': [I'm a citizen, got my visa]
  'no': [I'd need sponsoring, permit expired]
  neither: [what proof do you need]
- question: Can you start immediately?
  'yes': [tomorrow if you like, free now]
  'no': [a month's notice first, not before March]
  neither: [what's the start date]
- question: Has your manager approved it?
  'yes': [she signed it off, got the ok today]
  'no': [haven't asked him, he turned it down]
  neither: [who counts as my manager]
- question: Is this a business trip?
  'yes': [for a conference, work's paying]
  'no': [pure holiday, visiting family]
  neither: [does it change the price]
- question: Are you travelling alone?
  'yes': [solo, just me]
  'no': [with my wife, there's four of us]
  neither: [is there a supplement]
- question: Are your dates flexible?
  'yes': [give or take a week, any time really]
  'no': [has to be that day, set in stone]
  neither: [which days are cheaper]
- question: Will someone be home?
  'yes': [I'm in all day, my son will be]
  'no': [we're all at work, house will be empty]
  neither: [what time]
- question: Is this your current address?
  'yes': [still there, haven't moved]
  'no': [moved out in June, that's the old one]
  neither: [which one do you have]
- question: Is the delivery address the same?
  'yes': [same place, identical]
  'no': [send it to my office, different one]
  neither: [same as what]
- question: Is this the best number for you?
  'yes': [always on me, that one's fine]
  'no': [use my landline, I'm changing it]
  neither: [which number do you see]
- question: Did you get our email?
  'yes': [just came through, reading it now]
  'no': [nothing in my inbox, not even in spam]
  neither: [when was it sent]
- question: Have you received the parcel?
  'yes': [came this morning, it's here]
  'no': [still waiting, no sign of it]
  neither: [which parcel]
- question: Have you paid already?
  'yes': [paid online, settled it yesterday]
  'no': [still owe it, was going to pay on the day]
  neither: [how much is it]
- question: Did the engineer turn up?
  'yes': [bang on time, 'late, but he came']
  'no': [waited in all day for nothing, no show]
  neither: [was that today]
- question: Have you read the instructions?
  'yes': [cover to cover, skimmed them]
  'no': [there weren't any, who reads those]
  neither: [where are they]
- question: Have you moved in yet?
  'yes': [last weekend, unpacking now]
  'no': [next month, still waiting on keys]
  neither: [does it matter]
- question: Have you told your landlord?
  'yes': [emailed him twice, she knows]
  'no': [can't reach him, not said anything]
  neither: [should I]
- question: Is your pet vaccinated?
  'yes': [all up to date, had his jabs in May]
  'no': [overdue, she's never had any]
  neither: [which ones are needed]
- question: Is your dog friendly with others?
  'yes': [loves everyone, a big softie]
  'no': [he snaps, best kept apart]
  neither: [he's a collie]
- question: Is your pet microchipped?
  'yes': [done as a kitten, chip's registered]
  'no': [never got it done, only a collar]
  neither: [how can I tell]
- question: Does your child have allergies?
  'yes': [peanuts, dairy and eggs]
  'no': [eats everything, none we know of]
  neither: [do you serve nuts]
- question: Can your child walk home alone?
  'yes': [she does every day, he has my permission]
  'no': [I'll collect him, too young]
  neither: [what time do they finish]
- question: Is the item fragile?
  'yes': [it's glass, very breakable]
  'no': [only clothes, tough as boots]
  neither: [what counts as fragile]
- question: Does it contain batteries?
  'yes': [two AAs, a built-in one]
  'no': [just books, nothing electrical]
  neither: [are they banned]
- question: Is it heavier than 20 kilos?
  'yes': [about 35, takes two to lift]
  'no': [light as a feather, 5 kg at most]
  neither: [I have no scales]
- question: Is it a gift?
  'yes': [for my mum's birthday, a surprise]
  'no': [treating myself, it's for me]
  neither: [can you hide the price]
- question: Is the property furnished?
  'yes': [everything's included, fully kitted out]
  'no': [bare walls, completely empty]
  neither: [do curtains count]
- question: Is the property empty?
  'yes': [nobody's lived there for months, tenants left]
  'no': [we live in it, it's let out]
  neither: [empty of people or furniture]
- question: Were you happy with the service?
  'yes': [couldn't fault it, delighted]
  'no': [it was dreadful, pretty disappointed]
  neither: [which visit]
- question: Would you recommend us?
  'yes': [already have, in a heartbeat]
  'no': [not to my worst enemy, I doubt it]
  neither: [to whom]
- question: Was that helpful?
  'yes': [just what I needed, very]
  'no': [none the wiser, useless]
  neither: [I haven't read it yet]
- question: Do you still want to cancel?
  'yes': [my mind's made up, get rid of it]
  'no': [I'll keep it, you've talked me round]
  neither: [is there a fee]
- question: Are you sure?
  'yes': [positive, never been surer]
  'no': [having second thoughts, 'wait, maybe not']
  neither: [what happens if I do]
- question: Do you want to keep your number?
  'yes': ['had it for years, so please', can't lose it]
  'no': [a new one is fine, fresh start]
  neither: [how long does it take]
- question: Shall we carry on?
  'yes': [let's, where were we]
  'no': [let's leave it, I've had enough]
  neither: [how much is left]
- question: Do you mind waiting?
  'yes': ['I do mind, I''m in a rush', I really can't wait]
  'no': [not at all, take your time]
  neither: [how long]
- question: You haven't moved house, have you?
  'yes': [we have actually, last month]
  'no': [same place as ever, still here]
  neither: [since when]
- question: Would you like to speak to someone?
  'yes': [put me through, a person would be good]
  'no': [you'll do, I'll manage here]
  neither: [are they there now]
- question: Is this a complaint?
  'yes': [it certainly is, I want it on record]
  'no': [only a question, just letting you know]
  neither: [what happens to complaints]
- question: Do you want paper bills?
  'yes': [I like them in the post, keep sending them]
  'no': [online is fine, save the trees]
  neither: [is there a charge]
- question: Have you been here in the last year?
  'yes': [came in April, just last week]
  'no': [not since 2018, it's been ages]
  neither: [I'd have to check]
- question: Is this your first time with us?
  'yes': [never been, I'm new]
  'no': [I come every month, you've seen me before]
  neither: [do first-timers need ID]
- question: Are you in any discomfort?
  'yes': [it really aches, agony]
  'no': [I feel fine, not in pain at all]
  neither: [what do you mean by discomfort]
