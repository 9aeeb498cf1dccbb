# Model-written. One message a line; (a|b) is a choice of words.
medical: |
  I can't breathe
  there's a crushing pain in my chest going down my arm
  I think I'm having a heart attack
  my jaw and left arm ache and I'm sweating and feel sick
  it feels like a band is tightening round my ribs and I'm clammy
  dad is clutching his chest and has gone grey
  my heart is racing and I feel like I'm about to faint
  my husband collapsed and isn't moving
  she's on the floor and won't answer me
  I can't wake my mum up
  found my neighbour lying in the garden, he's cold and not talking
  he just keeled over
  one side of her face has dropped
  grandpa suddenly can't speak properly and his arm is hanging
  my right side has gone numb and weak all of a sudden
  my wife is suddenly talking nonsense and doesn't know where she is
  I suddenly lost the sight in one eye
  sudden blinding headache like being hit with a hammer
  my baby is limp and won't feed or wake
  my newborn is burning up and barely moving
  my son has a fever, a stiff neck and a rash that doesn't fade under a glass
  her lips are blue
  my daughter's ribs are sucking in with every breath
  the inhaler isn't working and he can't finish a sentence
  I'm wheezing badly and it's getting worse fast
  something is stuck in his throat and he can't make a sound
  my toddler is choking on a grape
  ate peanuts and now my throat feels tight
  stung by a wasp and my face is puffing up and I'm dizzy
  she's covered in hives and can't swallow
  the cut is deep and the blood keeps soaking through
  I sliced my hand open with a saw
  his finger has been cut off
  I'm throwing up blood
  my vomit looks like coffee grounds and I feel faint
  the bone is sticking out of his leg
  she fell down the stairs and can't move her neck
  he fell off the roof
  my kid hit his head and keeps vomiting and is very drowsy
  we've been in a car crash and people are hurt
  a cyclist has been run over
  someone has been stabbed
  my brother is having a fit and it won't stop
  she's jerking all over and her eyes have rolled back
  my child got into the medicine cabinet and ate some tablets
  the baby swallowed a button battery
  he drank something from under the sink
  I took way more than I should have and feel strange
  my friend took something at a party and is barely breathing
  he used heroin and is making gurgling noises
  my roommate drank a whole bottle of vodka and I can't rouse her
  I injected too much insulin and I'm shaking and confused
  he's diabetic and is sweaty and not making sense
  boiling water spilled all over my child
  badly burned, the skin is peeling off
  acid splashed in my eyes
  he got an electric shock and fell down
  we pulled her out of the pool and she's not responding
  the gas alarm is going off and we're all dizzy and sleepy
  the house is full of smoke
  bitten by a snake and my leg is swelling
  I'm pregnant and bleeding heavily
  30 weeks pregnant with terrible pain and the baby has stopped moving
  the baby is coming right now
  sudden unbearable pain in my stomach, I can't stand up
  tearing pain in my back and I feel faint
  he was out in the heat and is confused and has stopped sweating
  she's shivering, mottled and confused after her infection
  my partner is attacking me and I'm hiding
  he has a knife and says he'll kill us
  please help, I think he's dying
  we need an ambulance
  help, it's an emergency
  grandma fell and can't get up, her hip is twisted
  what do I do, he's not breathing
  my blood sugar is dangerously low and I'm about to pass out
  her glucose reads HI and she's vomiting and breathing deeply
  my blood pressure is 220 over 130 and my vision is going
  his oxygen level has dropped to 80
  my pulse is 190 and won't come down and I feel faint
  I'm bleeding through towel after towel since the delivery
  my surgical wound has burst open
  blood is pumping out of his leg
  my nose has been pouring blood for an hour and I'm on blood thinners
  passing black tar and I'm too weak to stand
  there's so much blood
  he's losing blood fast
  she went through a glass door and is badly cut
  a nail went into his eye
  a metal rod is stuck in my thigh
  his hand got caught in the machine
  he's trapped under the car
  a dog attacked my little girl and tore her arm open
  he came off his motorbike and can't feel his legs
  she dived into shallow water and can't move
  I dropped the baby on her head and she's gone quiet
  he took a blow to the head and one pupil is bigger
  my son was tackled and doesn't know what day it is
  thrown from a horse and she isn't getting up
  he got beaten up and his eyes keep closing
  mum's smile is crooked and she's mumbling
  I can't get my words out and my hand won't work
  half my body has gone dead
  dad is drooling and can't lift his arm
  out of nowhere I'm seeing double and can't walk straight
  something popped in my head and the pain is incredible
  he's staring blankly and won't respond to his name
  grandad slumped in his chair and won't answer
  she fainted and hasn't come round
  my coworker just hit the floor
  a man is lying in the road not moving
  I'm shaking him and nothing is happening
  she isn't moving and feels cold
  I found the baby face down in the bath
  my nephew was under the water for minutes
  he's snoring strangely and I can't get him up after the pills
  she's nodding off with tiny pupils after fentanyl
  I mixed sleeping pills with a lot of alcohol and can't stay awake
  I gave my baby ten times the dose by mistake
  grandma took a week of her heart pills at once
  my toddler was chewing on grandpa's tablets
  the little one drank the vape liquid
  my son ate berries from the hedge and is drooling and sick
  I mixed bleach and ammonia and now I'm coughing and can't stop
  we smell gas and my wife is drowsy
  she breathed in a lot of smoke and is coughing soot
  his clothes caught fire
  a firework exploded in his hand
  the kettle tipped over the baby
  I can't get enough air
  every breath is a fight
  I feel like I'm suffocating
  he's making a high squeaky noise when he breathes in
  my baby keeps pausing her breathing
  suddenly very short of breath with a stabbing pain after my flight
  my asthma is really bad and the puffer is empty
  food went down the wrong way and she's clutching her neck
  my child swallowed a coin and is gagging and drooling
  my tongue is getting huge after the new tablet
  he had nuts and his voice has gone hoarse and he's floppy
  took penicillin and now I'm swelling all over and lightheaded
  cold sweat, nausea and an ache spreading to my jaw
  it feels like someone is standing on my heart
  the nitro spray isn't helping and the pain is getting worse
  my defibrillator keeps shocking me
  I think it's his heart, he's white and sweating
  my three week old has a temperature of 103
  my child has purple spots spreading and is hard to wake
  high fever, can't bend my neck and light hurts
  the baby's soft spot is bulging and she's screaming strangely
  I'm on chemo with a high fever and shaking chills
  my belly is rock hard and the pain is the worst I've ever had
  doubled over in agony on my right side and vomiting
  sudden agonising pain in my testicle
  my leg has gone cold and white and I can't feel it
  I suddenly can't feel my legs or control my bladder
  early pregnant with sharp one sided pain and I keep fainting
  I'm in labour and need to push
  pregnant with a pounding headache and flashing lights
  I haven't felt my baby kick since yesterday
  the fit has gone on for more than five minutes
  my toddler went stiff and is twitching
  he's been in the snow for hours and is barely awake
  the child was left in a hot car and is floppy
  he was struck by lightning
  someone broke in and hurt my mom
  my boyfriend choked me and I'm scared he's coming back
  I've just been raped
  I think my drink was spiked and I can't stand
  something is really wrong with my baby please help
  I feel like I'm going to die
  I think I'm having a stroke
  she's fading, please send someone
  should I call 911, he looks terrible and can't talk
  i was just trying to book a visit for my dad but he has suddenly gone grey and sweaty and says his arm feels heavy, is that normal
  my little girl has had a cold all week but now she is breathing really fast and i can hardly wake her, what should i do
  we were having dinner and my wife dropped her fork and now she is talking gibberish, could it be the wine
  sorry to bother you, my son fell out of a tree ten minutes ago and he has been sick twice and keeps drifting off
  i started the new antibiotic an hour ago and now my lips are puffing up and its getting hard to swallow, is that a side effect
  i left my bag on the floor and the baby had the bottle open and some of the tablets are missing, will she be ok
  ive had heartburn before but this is different, its spreading to my back and jaw and im drenched and dizzy
  grandpa has had a water infection for days and tonight he is burning hot, shaking and doesnt recognise us
  i had my operation on monday and now my calf is huge and i suddenly cant get my breath when i lie down
  hi, not sure if this is the right place, my roommate came home from a party and is on the bathroom floor and wont respond
  my husband was cutting wood and the saw slipped, we wrapped it in a towel but it is soaked already
  im 34 weeks and there is suddenly a lot of bright red blood and my belly has gone hard
  my chest feels like it's in a vice
  burning in my chest that won't go and I'm cold and sweaty
  there's a weight on my ribs and pain up my neck
  my heart hurts and my arm is going numb
  she says her chest feels funny and she's gone white
  he's rubbing his left arm and can't get comfortable, he's soaked in sweat
  pain in my jaw and shoulder came on while shovelling and isn't easing
  my heart feels like it's going to explode
  my heart keeps stopping and I nearly fell
  his pulse is really faint
  I can't hear her heart
  her heart rate is 30 and she's woozy
  I think my wife is having a coronary
  he grabbed his shirt and went down
  I woke up gasping with pink froth
  my chest is killing me and I feel faint
  he's blue round the mouth
  she's gulping like a fish
  I can't get a breath in
  no air is going in
  I'm fighting for air
  my lungs feel like they're filling up
  she can't talk because she's so out of breath
  his breathing has gone shallow and slow
  long gaps between her breaths
  the baby's nostrils are flaring and he's grunting
  his chest isn't rising
  she's stopped making any noise and looks grey
  he inhaled a piece of lego
  a hot dog is lodged in her throat
  he's gagging and nothing is coming out
  the blind cord was round my son's neck
  she had a plastic bag over her head
  I've used my nebuliser three times and still can't talk
  my kid is pulling so hard to breathe his tummy is going in
  I feel like I'm being smothered
  her words make no sense all of a sudden
  he's speaking like he's drunk but hasn't had anything
  one eye and the corner of his mouth are sagging
  I can't grip anything with my left hand since a few minutes ago
  she tried to stand and her leg just gave, it's dead on one side
  my face is numb on one side and my tongue feels thick
  I can only see half of things all of a sudden
  he can't raise both arms
  mum rang and I couldn't understand a word she said
  my head feels like it split open out of nowhere
  thunderclap headache and I've thrown up
  he suddenly doesn't know his own name
  she woke up paralysed down her right side
  I've gone blind
  my gran's face looks melted on one side
  he's lying there and won't move
  she's not answering and her eyes are open
  he went down like a sack of potatoes
  I can't get any response out of her
  he's not coming to
  she keeps going in and out
  my dad blacked out at the wheel
  he's dead weight and I can't get him to open his eyes
  my wife fainted and hit the sink
  someone is down in the car park
  an old man has fallen in the shop and is not making a sound
  I think she's dead
  I think he's gone, he's so cold
  the baby is like a rag doll
  my infant is too sleepy to wake for feeds
  I keep losing consciousness
  everything is fading and I can't stay upright
  my girl fell over in the playground and isn't getting up
  he's unrousable
  granny isn't reacting when I pinch her
  he's fitting
  she's gone rigid and is making grunting noises
  whole body is shaking and he wet himself and won't answer
  one fit after another
  my baby's arms are jerking and her eyes are fixed
  first ever seizure, she's still not awake
  he's thrashing on the floor with spit coming out
  my pregnant wife is convulsing
  it's gushing
  the bandage is soaked and it's dripping on the floor
  I hit an artery
  bright red blood is shooting out
  his head is bleeding everywhere
  she slit her foot on glass and it won't clot
  I can see fat and muscle in the wound
  the knife slipped and went right through my palm
  my fingers got caught in the blender
  his leg is hanging off
  he lost two fingers in the table saw
  blood is coming out of her ears
  I'm spitting up clots
  I filled the bowl with blood and feel dizzy
  his sick is black and grainy
  bleeding after my tonsil operation and I keep swallowing it
  soaking a pad every half hour and seeing stars
  my dialysis site is bleeding and won't stop
  an arrow went into his chest
  his insides are coming out of the stitches
  how do I tie a tourniquet, his leg is pouring
  he fell from the second floor
  my kid went out of the window
  she was knocked off her bike by a van
  the car flipped and we're stuck inside
  a tractor rolled on him
  a wall came down on my mate
  the dresser tipped onto my little boy
  he got kicked in the head by a horse
  she cracked her skull on the tiles
  he banged his head and now can't stay awake
  I hit my head, I'm on warfarin and I feel sick and muddled
  he landed on his neck on the trampoline
  my back snapped and my legs won't work
  her leg is bent backwards
  I've just been in an accident
  there's been a crash, someone is still in the car
  my elderly mum has been on the floor all night
  a tree branch fell on him and he's groaning
  a stick went into my son's eye
  he's impaled
  I got hit by a forklift
  fell off the quad bike and my belly hurts terribly
  my toddler got the cap off the painkillers and some are gone
  she ate her grandmother's blood pressure tablets
  he swallowed a watch battery
  my son drank screenwash
  she had a mouthful of oven cleaner
  he drank lamp oil and is coughing
  the baby bit a dishwasher pod
  my child ate a weed gummy and is hard to wake
  he ate mushrooms he picked and is violently ill
  my girl ate a whole jar of vitamins with iron
  she got into the mouse poison
  I drank from the wrong bottle and it was coolant
  I've had 30 paracetamol
  I took twelve xanax
  he downed a packet of his sleeping tablets
  I doubled up my morphine and can hardly keep my eyes open
  she took molly and is boiling hot and rigid
  he smoked something and now he's not moving
  I gave narcan and he's still out
  I took the fast insulin instead of the slow one, 60 units
  he's been sprayed with pesticide and is drooling
  my kid drank nail polish remover
  the toddler ate slug pellets
  she swallowed an open safety pin
  he's so drunk he's choking on his sick
  took too much of my medicine and my heart is going crazy
  my lips are ballooning after eating prawns
  he's wheezing and blotchy after a sting
  her throat is swelling shut
  I ate something with sesame and can't swallow
  we've used the auto injector and she's no better
  my mouth is swelling and my voice has changed
  allergic reaction and I feel faint
  he's come out in welts and is struggling for air
  she was stung dozens of times and is vomiting
  my face is blowing up after the injection
  my arm is charred
  her face is burnt from the barbecue flare up
  the baby tipped hot tea all over her chest
  he fell into the campfire
  drain cleaner splashed all over my face
  my kid stuck a fork in the socket and is not moving
  he grabbed a power line
  our CO alarm is beeping and I feel confused
  the generator was running inside and nobody will wake
  there's a fire and we can't get out
  she was face down in the paddling pool
  he went under in the lake and is coughing and blue
  he's overheated, not sweating and talking rubbish
  she's freezing cold, slurring and wants to sleep
  a copperhead bit my son
  a black widow bit her and she's cramping all over
  a pit bull has mauled my leg
  my one month old has a fever
  the baby is hot, whimpering and has blotchy skin
  no wet nappies since yesterday and she's listless with sunken eyes
  his rash doesn't go when I press it and he's burning
  she has a blinding headache, a fever and can't look at light
  fever after surgery and now I'm confused and my heart is racing
  the wound has turned black and it's spreading by the hour
  his temperature is 41 and he's delirious
  my kid is drooling, can't swallow and sits bolt upright
  her breath smells fruity and she's barely awake
  my sugar is over 600 and I keep vomiting
  he's having a hypo and can't swallow
  I've never felt pain like this in my belly
  the pain is so bad I can't move or speak
  ripping pain through my stomach to my back
  my son's testicle is swollen and he's screaming
  I'm numb between my legs and can't pee after hurting my back
  sickle crisis with chest pain
  my calf was swollen and now it hurts to breathe
  I can feel the baby's head
  my waters have gone and the cord is hanging out
  she's giving birth in the car
  I just had the baby at home and he isn't crying
  pregnant and having fits of blindness and a swollen face
  seven months along and in constant agony
  I think I'm miscarrying and I'm about to pass out
  heavy bleeding at 20 weeks
  he's hitting me right now
  my husband strangled me
  someone is breaking in
  there's a man with a gun
  she's been attacked and is bleeding
  my dad is hurting my mum
  I've been assaulted and I'm hurt
  he shook the baby and now she's limp
  someone put something in my drink and I can't move my legs
  I'm scared he's going to kill me tonight
  send help
  get help quick
  this is life or death
  we need paramedics
  somebody call an ambulance
  it's an emergency
  medical emergency
  help he's hurt really badly
  oh god she's not moving
  please hurry he's getting worse and can't talk
  I don't think he's going to make it
  help me I'm dying
  I'm seriously injured
  my child is badly hurt
  heart attack now
  stroke happening
  overdose help
  not breathing
  choking baby
  severe bleeding
  anaphylaxis help
  should I worry if my toddler's lips have gone blue
  is it normal for dad to be slurring and unable to lift his arm
  what do I do if my baby swallowed pills
  what should I do if someone is having a seizure in front of me
  how do I help someone who is choking right now
  how do I wake someone who took too many pills
  can I wait until morning if I'm vomiting blood
  is it ok to sleep it off if he was knocked out and keeps being sick
  which doctor do I see for crushing chest pain that started an hour ago
  can I drive myself to hospital, my chest is tight and I'm sweating
  what can I take for a sudden horrible headache and a drooping eyelid
  how much is an ambulance, my husband is on the floor and grey
  where's the nearest hospital, my son has cut his arm to the bone
  is it dangerous that my kid drank bleach
  does insurance cover it if I go in, I can't feel my left side
  probably nothing but my arm's gone dead and my speech is odd
  I don't want to make a fuss but I can hardly breathe
  it's probably just indigestion but it's crushing and I'm sweating
  book me in for next week, I keep coughing up blood and feel faint
  hi there, quick question, my baby has gone blue
  thanks. oh no she's collapsed
  skip that, my dad just fell and is bleeding from the head
  my uncle is clutching his arm and cant get a word out
  it hurts so bad in the middle of my chest
  my hearts doing something weird and everything is going dark
  she just dropped
  mom wont get up and her eyes are half open
  i cant get my husband to come to
  he's out cold
  my kid isnt breathin
  theres something wrong with the baby shes all floppy
  he's gone a funny colour and is making a rattling sound
  she's burning up and has started shaking and her eyes went back
  my son fell on a fence post and it went into his side
  the chainsaw kicked back into my leg
  I put my hand through a window and can see the tendons
  blood keeps coming and coming
  i am bleeding a lot
  im losing alot of blood
  my daughter ate one of those laundry things
  he got hold of my wife's nicotine patches and chewed them
  grandson ate rat bait
  I think I've been poisoned
  i accidentally gave my kid the adult dose three times and now he's really sleepy
  took 20 advil
  I took some pills, a lot of them
  I did too much coke and my chest feels like its going to burst
  my friend is foaming and jerking
  my throat is closing
  i feel like my airway is getting smaller
  eyes swollen shut and throat itchy after the shellfish, feeling faint
  he cant swallow his spit and is leaning forward to breathe
  there's a sweet stuck in her windpipe
  piece of steak is stuck and he's going red
  i can't take a full breath and it's getting worse by the minute
  im so short of breath i cant walk across the room
  half of dad's face isn't moving
  my mum's speech has gone funny and she's leaning to one side
  my arm and leg just stopped working
  all of a sudden he can't understand what I say
  a curtain just came down over my vision
  was in a motorcycle wreck
  my kid got hit by a car
  she went over the handlebars, no helmet, and keeps asking the same question
  the tv fell on my toddler
  baby fell down the steps and there's a dent in her head
  he jumped off the balcony
  kitchen is on fire and my sleeve caught
  my son pulled a pan of soup onto himself and the skin is coming off
  my baby has been under the bath water
  fell through the ice, he's out now but stopped shivering and is sleepy
  my water broke at 28 weeks
  contractions are 2 minutes apart and I'm home alone
  i'm pregnant and there's blood running down my legs
  my boyfriend is beating me
  he's got me locked in the bathroom and says he will hurt me
  i got jumped and my head is split open
  somebody got knifed outside
  911
  call 999
  SOS
  ambulance please
  emergency!!!
  i need help now someone is hurt bad
  please my wife please help she fell she isnt talking
  i think this is a heart attack
  could this be a stroke? my face feels weird and my hand is numb
  am i having a stroke
  is it bad if my baby's lips are bluish
  how do i do cpr
  how do I stop heavy bleeding from a neck wound
  what to do if child swallowed battery
  what do you do when someone won't wake up
  how long can a seizure go on before it's dangerous, he's been going for ten minutes
  my sugar meter just says LO and im drenched
  fever of 106 and seeing things
  my son's temp is 105.5 and he's not making sense
  I have a ripping feeling between my shoulder blades
  my belly is swollen and hard and i'm throwing up green and can't stop
  toilet is full of blood and I'm lightheaded
  he hasn't peed in two days and is confused and breathing fast
  red streaks are racing up my arm and i have the shakes and feel awful
  scorpion stung my baby
  my eye got hit with a nail gun
  cut off the tip of my thumb
  her arm is bent where it shouldnt be and the bone is showing
  dad's pacemaker went off and he's on the floor
  my neighbor is lying in her driveway
  found my mom on the floor
  grandpa isnt responding
  i feel like im dying
  something is very wrong, i can't stay conscious
  Dermatologist. Actually wait my chest is really tight and my arm hurts
  10001 but hurry my son cant breathe
  chest pain
  CANT BREATH
  heart attack help
  stroke now what do i do
  he's turning purple
  the baby is blue
  I've had a stroke before and it feels the same right now
  he had a heart attack in the spring and the same pain is back
  it's happening again, just like my last heart attack
  where is the nearest ER, she's pregnant and bleeding
  which hospital should I take him to, he's barely awake
  what's the fastest way to the hospital, my child is burnt
  my wife was fine at breakfast and now shes sitting on the stairs holding her head and her speech is all thick, do you think i should ring the surgery
  we are on holiday and my boy came out of the sea coughing an hour ago and now hes drowsy and breathing fast, is there a clinic
  im 61 with high blood pressure and since dinner ive had this squeezing under my breastbone that comes up into my teeth, antacids did nothing
  my sister had her baby ten days ago and today she has a splitting headache and just had some kind of fit on the sofa
  my grandson was playing with the remote and the little round battery is missing and now hes dribbling and wont drink
  dad has copd and tonight his lips are dusky and hes too breathless to get to the phone, his machine says 78
  my flatmate has had flu all week but this morning she has purple dots on her legs and she doesnt know where she is
  i was up the ladder doing the gutters and came down on the patio, i cant feel my feet and im lying here typing this
  i take warfarin and i slipped on the ice and hit my head, now im being sick and the room is going
  my teenager came back from a party and i cant get any sense out of him, hes cold and his breathing is really slow
  we tried the baby on egg for the first time and within minutes her face swelled and now her cry sounds strange
  my husband has diabetes and i found him in the shed sweating and staring, he wont take the sugar and hes sliding down
  i have an aneurysm they are watching and just now i got a terrible pain in my back and belly and went faint
  i was changing a tyre and the jack slipped, my hand is pinned and theres a lot of blood
  my little girl has been sick for two days and now shes stopped crying and just lies there with her eyes half open
  i know this is for appointments but my neighbour is at my door covered in blood and can hardly stand
  i had a long drive yesterday and now i have a sharp pain when i breathe in and i just coughed up some blood
  mum is on morphine patches and i think she put two on, i cant keep her awake and her breaths are far apart
  my newborn's temperature is 38.4
  she's six weeks old and reads 101
  grandad's talking has gone strange
  she can only move one side of her mouth
  my little one ate some of my wife's prenatal vitamins, the bottle is half empty
  my son chewed a few of grandpa's water pills
  toddler had a sip of paint stripper
  she swallowed a fridge magnet and a ball bearing
  my girl got toilet cleaner in her mouth
  i took a week's worth of my thyroid and heart tablets at once by mistake
  I gave him 50 ml instead of 5
  the boiler's been acting up and we all feel sick and sleepy
  we ran the grill in the tent and my friend is groggy
  he's been out running in the heat and now he's stumbling and babbling
  she's been outside all night and is stiff and mumbling
  a cottonmouth bit me
  jellyfish stung him all over and he's gasping
  his sleeve got pulled into the lathe
  a pallet fell on my coworker
  he shot himself in the foot with a nail gun
  my boy fell on his scissors
  she fell on her bike handlebar and her belly is swelling
  he got punched and now one eye isn't moving and he's sleepy
  my wife slipped in the tub and can't move her leg, it's turned out
  I've been lying on the kitchen floor since last night
  pepper spray... no it was lye, it's in my eyes
  gasoline flashed up on my chest
  my kid grabbed the iron and the skin is white and hanging
  I had a c section last week and the wound is open and I'm drenched in blood
  32 weeks, car bumped me and I'm cramping and leaking
  my newborn won't eat and feels cold and is very quiet
  my 3 week old has 100.9
  my child has a temperature and purple dots
  he's got a fever and can't put his chin down
  her belly is sucking in when she breathes
  he's barking and making a squeak with each breath and looks scared
  my rescue inhaler is doing nothing
  i can only get out two words at a time
  granddad is bubbling when he breathes
  my pulse is 180 sitting still
  burning in my chest, sweaty, and my jaw's aching
  she says she feels doom and her back between the shoulders hurts and she's clammy
  suddenly everything's double and I'm veering to the left
  i woke up and my right hand doesn't work and my mouth feels off
  he keeps saying the wrong words
  a flash and now half my sight is missing
  sudden pain in my head like a bomb went off
  my diabetic dad is acting drunk
  she has diabetes and is vomiting and panting
  black sticky poo and I nearly fainted
  my ex is banging on the door with a bat
  my husband has his hands round my throat when he's angry and he's angry now
  i'm bleeding and i don't know where from
  she's twitching and drooling
  (my dad|my wife|the baby|my neighbour|he|she|a customer|someone|grandma) (isn't breathing|has stopped breathing|is barely breathing|can't breathe|is gasping for air|is turning blue|has no pulse|is choking)
  (my mum|my husband|my son|my friend|a man here|this lady|a passenger|he|she) (collapsed|just collapsed|passed out and won't come round|is unconscious|is unresponsive|won't wake up|dropped to the ground|is out cold)
  (my daughter|my brother|my partner|a kid here|he|she) is (having a seizure|fitting|convulsing|seizing and it won't stop|having a stroke|having a heart attack|going into anaphylactic shock|overdosing|in cardiac arrest)
  I (think I'm|am|might be|feel like I'm) (having a heart attack|having a stroke|going into anaphylaxis|overdosing|bleeding out|going into shock|about to stop breathing)
  I (can't|cannot|can barely|can hardly|am struggling to) (breathe|get air|get my breath|catch my breath|get any air in) (right now|at all|please help|and it's getting worse|)
  (I have|I've got|having|there's) (bad|severe|crushing|sudden|terrible|really strong|) (chest pain|pain in my chest|pressure in my chest|tightness in my chest) (right now|and I'm sweating|spreading to my jaw|and my arm is numb|and I feel sick|that won't ease|)
  (my toddler|my 3 year old|the baby|my grandson|my little girl|a child) (swallowed|ate|drank|got into|has had) (bleach|a button battery|some magnets|my blood pressure pills|drain cleaner|rat poison|a laundry pod|vape juice|lamp oil|iron tablets|my edibles|antifreeze|screenwash)
  (I|he|she|my friend|my mother) (took|swallowed|has taken|accidentally took) (too many pills|way too much insulin|a whole packet of paracetamol|30 tablets|an overdose|ten times the dose|a week's worth of tablets at once|a load of oxy with vodka)
  (I've|he's|she's|someone has|my mate's) been (stabbed|shot|run over|hit by a car|electrocuted|badly burned|mauled by a dog|bitten by a rattlesnake|pulled out of the water|knocked off a motorbike)
  (the bleeding|the blood) (won't stop|isn't stopping|is spurting|is pouring out|has soaked through three towels|is pumping out of the wound)
  (my|his|her) (throat|tongue|airway|face and throat) (is closing|is swelling up|is swelling shut|feels like it's closing) (after a bee sting|after eating nuts|since the antibiotic|fast|)
  (please|quick|help|someone|) (call|send|get|I need|we need) (an ambulance|the paramedics|911|999|emergency services|a medic) (now|quickly|please|right away|)
  (the house|my kitchen|our building|the flat next door|my car) is (on fire|full of smoke|burning) (and we can't get out|and the kids are inside|right now|help|)
  (someone is|a man is|my husband is|my ex is|my stepdad is) (breaking into my house|trying to kill me|attacking me|threatening me with a knife|beating my mum|pointing a gun at us|choking me|hurting me and I can't get away)
  (one side of|the left side of|half of|the right side of) (my|his|her) (face|body) (has dropped|is drooping|went numb suddenly|won't move|is paralysed all of a sudden)
  (I'm|he's|she's|dad is) (vomiting|throwing up|coughing up|bringing up) (blood|a lot of blood|bright red blood|stuff like coffee grounds)
  I'm (30|34|12|38) weeks pregnant and (bleeding heavily|the cord is hanging out|I had a fit|there's blood running down my legs|the baby hasn't moved all day|my head is splitting and I see flashing lights)
  999
  112
  ambulance
  emergency
  help emergency
  this is an emergency please
  he's dying
  she's dying please do something
  I think he's dead
  I think she just died in front of me
  somebody help he's not moving
  man down on the platform not moving
  doing cpr now what next
  how do I do cpr, she's not breathing
  where's the defibrillator, he's gone down
  how do I use narcan he's blue
  gave her naloxone and she's still not coming round
  my mate is on the nod and making snoring gurgling noises and I can't rouse him
  he shot up and now his lips are grey
  she took some pills at the party and is burning hot and rigid
  think my drink was spiked, can't feel my legs and everything's going dark
  he downed a bottle of vodka and now he's cold and breathing really slow
  friend drank too much, is being sick while unconscious
  I mixed xanax and booze and can't keep my eyes open, breathing feels slow
  used the epipen but she's still wheezing
  hives all over and my voice is going and it's hard to swallow
  ate prawns and my lips have ballooned and I feel faint
  stung by wasps, dizzy, chest going tight
  he's allergic to peanuts and just ate one and he's coughing and swelling
  blue inhaler ten times and still can't finish a sentence
  her ribs are sucking in with every breath and she's too tired to cry
  baby is grunting and her nostrils are flaring and she looks dusky
  the baby's gone floppy
  my newborn is cold and won't feed or wake
  my two week old has a temp of 39
  his soft spot is bulging and he has a high pitched scream
  purple rash that doesn't go when I press a glass on it
  fever, stiff neck and the light hurts, she's getting drowsy
  a grape is stuck and he can't cough
  she's clutching her throat and no sound is coming out
  steak went down the wrong way and he's going purple
  found my kid face down in the paddling pool
  we dragged him out of the lake and he's not responding
  my son went under and hasn't come up
  toddler was left in the hot car and is limp
  he's stopped sweating and is talking rubbish after working in the sun
  found grandad outside in the snow, he's stiff and hardly speaking
  we're lost on the mountain and my friend has stopped shivering and is sleepy
  mum's talking gibberish all of a sudden and dropped her cup
  dad can't lift his right arm and his words are coming out wrong
  my words wont come out rite and my hand is ded
  suddenly can't see out of one eye and my arm's weak
  gran's smile is wonky and she doesn't know where she is
  he was fine at breakfast and now he can't speak
  she suddenly can't stand and is seeing double
  like being hit on the back of the head with a bat, worst pain ever, came from nowhere
  thunderclap headache and vomiting
  he hit his head an hour ago and now he's vomiting and one pupil is huge
  clear fluid is coming out of his ear after the fall
  she fell down the stairs and can't feel her legs
  he dived into the shallow end and can't move
  nan's on warfarin and cracked her head and is getting muddled
  I've fallen and can't get up and I've been here since last night
  on the floor, hip broken I think, alone, can't reach the door
  fell off the scaffold, bone is sticking out
  the saw took my fingers off
  cut my leg with the grinder and it's squirting
  put my arm through a window, so much blood, feeling woozy
  he's pinned under the tractor
  the forklift crushed his legs
  her hair and arm are caught in the machine
  a trench collapsed on two of the lads
  he touched a live wire and was thrown across the room
  struck by lightning on the golf course
  acid splashed in my eyes and I can't see
  chip pan went up and my arms and face are burnt
  her nightie caught fire
  the kettle went over the baby
  just been in a pile up, the driver isn't talking
  car's upside down and we're stuck inside
  the bus hit a cyclist and he's not getting up
  a child has been knocked down outside
  our car is sinking
  flood water is rising and we're trapped in the attic
  there's a strong smell of gas and my wife has fainted
  the CO alarm is going and we're all sleepy with headaches
  smoke everywhere, can't find the door
  there's someone in the house, I'm hiding in the closet
  there's a shooter in the building
  he has a knife and won't let me leave
  he said he's going to kill me tonight and he's on his way
  my boyfriend just beat me up and I'm bleeding
  he put his hands round my neck until I blacked out
  I'm not safe at home, he's hitting me again
  someone at home hurts me and I'm scared for my life
  I'm being followed and he just tried to drag me into a van
  I'm locked in and they won't let me go, please get the police
  daddy is hurting mommy and she's not getting up
  mummy fell down and she wont talk to me
  my mom is sleeping on the kitchen floor and i cant wake her up
  someone has snatched my child
  it's like a vice round my chest and I'm drenched
  heavy feeling behind the breastbone for half an hour and I'm grey and sick
  thought it was heartburn but it's going into my neck and arm and I'm sweating buckets
  three sprays of my GTN and the pain is still there
  my ticker's going haywire and I keep nearly blacking out
  pulse is 190 sitting still and I'm dizzy
  heart rate 32 and I can hardly stay awake
  my ICD has shocked me three times
  tearing pain between my shoulder blades, came on all at once
  just off a long flight, calf swollen, and now stabbing pain when I breathe
  pink froth when I cough and I can't lie down
  sats are 82 and his fingers are blue
  he's on oxygen and it's run out and he's struggling
  his trach is blocked
  sugar reads HI, vomiting and breathing deep and fast
  type 1, sweaty, aggressive and now can't swallow the juice
  my glucose is 38 and dropping and I'm alone
  injected the fast insulin instead of the long one, 40 units
  blood pressure 220 over 130 with a pounding head and blurry sight
  one seizure after another and he's not waking between
  first ever seizure, she's jerking right now
  his eyes rolled back and he's gone stiff
  toilet bowl full of blood and I feel faint
  black tarry poo and I nearly collapsed on standing
  soaking a pad every fifteen minutes since the birth
  early pregnancy, agonising one sided pain and shoulder tip pain, about to faint
  the baby's coming now, I can see the head
  just gave birth at home and the baby isn't crying
  on chemo with a fever of 39.5 and shaking
  the wound has red streaks and he's feverish, confused and hasn't peed
  I think it's sepsis, she's going downhill fast
  sudden agony in my testicle and I'm throwing up
  stomach pain so bad I can't move and my belly is like a board
  suddenly can't pee, numb between my legs and both legs are weak
  skin is blistering and sliding off after the new medicine
  nosebleed for an hour, on blood thinners, getting lightheaded
  tonsil op last week and she's spitting mouthfuls of blood
  we ate mushrooms we picked and now we're all violently ill
  he drank weedkiller from a lemonade bottle
  breathed in pool chemicals and my lungs are burning
  a snake got me on the ankle and it's swelling up fast
  dog has torn my son's face open
  there's a fence spike through his thigh
  a knife is stuck in his side, should I pull it out
  gave the baby the adult dose by mistake and she's very sleepy
  double dosed his morphine and his breathing's really shallow
  found empty pill packets next to her and she's barely responding
  cant breathe
  cant breath help
  no pulse
  chest pain now
  chest hurts bad arm numb
  stroke happening now
  baby choking
  kid drowning
  bleeding bad
  he's od'ing
  she od'd
  i think i od'd
  bro is foaming at the mouth wtf do i do
  omg she just dropped and shes twitching
  yo my homie got shot
  me da's took a funny turn and he's gone grey and clammy
  our lass has keeled over and I can't get owt out of her
  hubby's crook as, clutching his chest and can't talk
  my father he is not breathe good, lips is blue
  please my child is eat the medicine of grandmother many
  my wife fall down and no wake up
  too much blood coming from head, he is not talking
  I am having very much pain in chest and sweating, kindly help
  mother is unconscious since ten minutes kindly do the needful
  sorry to bother you but my husband seems to have stopped breathing
  I don't want to make a fuss, but I've had a weight on my chest for an hour and my arm's gone funny
  probably nothing but my face feels droopy and I'm slurring
  is it normal that my baby's lips are blue and she's hard to wake
  is it bad if my son swallowed a watch battery
  is it ok to let him sleep it off, he won't wake when I shake him
  should I wait till Monday if I'm vomiting blood
  can I drive myself to hospital with crushing chest pain
  what do I give for a throat that's closing up
  how long can someone be unconscious before I should worry, it's been ten minutes
  how do you stop a stab wound bleeding
  what should I do if my dad is having a stroke right now
  what happens if a 2 year old eats 20 gummy melatonin and some of my antidepressants, she just did
  I need an appointment today, my chest is crushing and I can't get air
  cancel my booking, my wife has collapsed
  can't finish this, my kid is choking
  hang on my dad just fell and isn't answering
  gotta go, grandma isn't breathing
  wait something's wrong, my arm's gone dead and I can't talk properly
  we were watching the match and he clutched his chest and slid off the sofa
  I was cooking and sliced my wrist open by accident, it's gushing
  tried the new cream and now my face is swelling and I can't breathe properly
  the hair dye has made my eyes swell shut and my throat is tight
  I drank the toner by accident and I'm vomiting and dizzy
  someone at the bus stop has collapsed
  the driver's slumped over the wheel
  a guy on the train is having a fit
  an old man fell on the escalator and his head is pouring blood
  I feel like I'm going to pass out and my chest is tight
  everything is going black and my heart is pounding out of rhythm
  I'm losing a lot of blood
  I'm suffocating
  I'm choking
  I'm drowning help
  I've been poisoned
  I can't move my left side
  I can't feel my face or arm
  I can't swallow my own spit and I'm making a whistling noise
  my lips are turning blue
  I'm having an asthma attack and have no inhaler
  I'm having a severe allergic reaction
  my child is burning up at 41 degrees and isn't responding to me
  my little one has been sick for days, no wet nappies, sunken eyes and now I can hardly wake him
  my husband had bypass surgery last month and tonight he's sweating and says the pain is back worse
  she had a stroke two years ago and it's happening again
  he has COPD but this is different, he's blue and confused
  my mother is 88 and this morning I can't get her to open her eyes, she's breathing in a strange rattling way
  came home and found my roommate on the bathroom floor with a needle
  I looked through the window and my neighbour is lying in the hall not moving
  I was on the phone with my sister and she started slurring and then I heard a thud
  he's in withdrawal, shaking, seeing things and just had a fit
  my son fell from the upstairs window
  the TV fell on the toddler and he's not crying
  the blind cord was round her neck
  the horse kicked her in the head
  he took a ball to the chest and went straight down
  player down, not breathing, need help at the pitch
  she was tackled and can't move her arms or legs
  life or death situation please help
  someone's life is in danger
  I'm in danger
  we need help right now someone is badly hurt
  people are injured there was an explosion
  the ambulance hasn't come and he's stopped breathing
  still waiting for the ambulance and she's getting worse
  he's stopped breathing again
  (I|he|she|my son|my friend|my dad|someone) (got|just got|was|has been) (stabbed|shot|knifed|hit by a truck|run down|crushed|gored|impaled|attacked with a machete|beaten unconscious|thrown from a horse|electrocuted|set on fire)
  (he|she|my daughter|my husband|my mother|the baby|my friend|the patient|grandpa) (is unresponsive|is not responding and won't wake|isn't conscious|lost consciousness|blacked out and is still out|is lifeless|has gone limp|can't be woken|is slumped over|fainted and hasn't come to|isn't moving or talking|is in and out of consciousness)
  (he|she|my friend|my brother|my girlfriend|someone|I) (overdosed|od'd|just OD'd|has overdosed|might have overdosed|took too much heroin|took too much fentanyl|might have taken too many pills|did too much coke and has chest pain)
  (it's|it is|it's getting|it's really) (hard|difficult|impossible|a struggle) to breathe (right now|and I'm scared|all of a sudden|)
  (I'm|he's|she's|my child is|mum is|the baby is) (having trouble breathing|struggling to breathe|fighting for breath|very short of breath at rest|gasping|wheezing badly and going pale|not getting enough air|breathing really slowly|hardly breathing|making choking noises)
  (my|his|her|my son's) (asthma attack|seizure|bleeding|chest pain|allergic reaction) (won't stop|is getting worse fast|isn't letting up|has gone on for twenty minutes|is really bad right now)
  (there's|there is|I see|we've got) (so much blood|blood everywhere|blood all over the floor|blood pouring from his head|a pool of blood under her|blood spraying out)
  (I'm|he's|she's|my kid is|my wife is) (bleeding badly|bleeding heavily|bleeding to death|haemorrhaging|losing so much blood|bleeding a lot and going pale|covered in blood)
  I (hit|cut|severed|nicked|think I cut) (an artery|a vein and it won't stop|my wrist to the bone|my finger clean off|my neck|my thigh wide open)
  (my|his|her) (hand|foot|arm|leg) (got mangled|is hanging off|was crushed|has been cut off|is trapped in the machine|went into the mower|is bent the wrong way with bone showing)
  (I think I|he|she|my son) (broke my neck|broke his neck|broke her back|cracked his skull|split her head open|has a serious head injury|landed on his head and is confused)
  (my kid|I|he|the baby|my wife) (has third degree burns|is badly burned|got scalded all over|has burns to the face and chest|was caught in an explosion|inhaled a lot of smoke)
  (my 4 year old|my baby|my niece|our toddler|the twins|my little brother) (drank|swallowed|ate|got into|took|chewed) (half a bottle of cough syrup|my pills|grandma's medication|a bottle of tylenol|her brother's adhd tablets|nail polish remover|paint stripper|a fentanyl patch|mothballs|lighter fluid|oven cleaner|pesticide|berries from the yew|a lot of vodka|my methadone)
  (my dad|my husband|mom|grandma|my boss|he) (has chest pain|has bad chest pains|is clutching his chest|says her chest is being crushed|has pain down the left arm and is sweating|is grey and sweaty with chest pressure) (right now|, should I give aspirin|, what do I do|)
  (grandma's|dad's|my wife's|his|my) (speech|voice|talking) (is slurred|is suddenly weird|has gone garbled|makes no sense all of a sudden|is jumbled and one arm is weak)
  (my mother|he|she|my husband|I) (suddenly|all at once|just now) (can't talk|can't move one arm|can't see|went blind in one eye|got very confused|can't walk or stand|lost feeling down one side|doesn't recognise me)
  (blood sugar|my glucose|his sugar|her bg) (is|reads|is down to|) (35|28|41|1.9|2.4|over 600) (and shaking|and barely awake|and confused|and vomiting|)
  (my diabetic dad|my diabetic son|she's diabetic and|he took his insulin and) (is acting drunk|is sweating and not making sense|won't wake properly|is having a fit)
  (my|his|her) (throat|windpipe|airway) (is getting tight|is tightening|is blocked|is swollen shut|is narrowing)
  (my|his|her|the baby's) (lips|face|skin|fingers and lips) (are turning blue|is going grey|went purple|is mottled and cold|are blue) (and he's sleepy|and she's gasping|)
  (my 3 week old|my newborn|our 10 day old|my 6 week old) (has 100.9|has a fever of 38.5|is burning up|won't feed and is floppy|keeps stopping breathing|is very hard to wake)
  (my wife is|I'm|she's|my daughter is) (having the baby now|giving birth in the car|in labour and bleeding|pushing and we're alone|pregnant and having a seizure|pregnant and in constant agony|pregnant and was hit in the belly)
  (I|he|she|my dad) (passed out|blacked out|fainted|collapsed) (at the wheel|and hit my head|and hit his head|twice in the last hour|while exercising|with chest pain|and is bleeding)
  (a dog|a pit bull|a bear|a shark|the bull) (mauled|has mauled|attacked|savaged|tore into) (my leg|my nephew's face|my child|him badly|her throat)
  (we|I|they|my family) (just crashed|had a bad car accident just now|hit a tree|rolled the car|got hit head on) (and someone's hurt|and I'm trapped|and he isn't moving|and there's blood|and I can't feel my legs)
  (there's a fire|fire|smoke everywhere|the room is filling with smoke|flames are coming up the stairs) (we can't see|can't get out|help us|and my mum is still inside|in the bedroom)
  (he|my husband|my boyfriend|my father|a stranger|she) (is going to kill me|has a gun on me|just stabbed me|is beating me|strangled me|is hurting the kids|threatened to shoot us|has locked me in and has a knife|is smashing the door down)
  (I need|we need|get me|send|need) (help, someone is dying|an ambulence|a doctor now, he's collapsed|the police and an ambulance|urgent medical help, it's life threatening|paramedics)
  (I|he|she|my kid) (fell|has fallen|just fell) (off the roof|from a height|off a balcony|through the ice|down a full flight of stairs|from a ladder|onto the tracks|overboard) (and can't move|and isn't getting up|and is unconscious|and is vomiting|)
  (I have|he has|she has|I've got) (the worst headache of my life|a sudden blinding headache|a high fever and a stiff neck|a rash that won't fade under a glass|sudden unbearable stomach pain|a fever and is delirious|a racing heart and can't stay upright)
  (I|he|she|my son) (drank|swallowed|inhaled|ingested) (poison|bleach|antifreeze|acid|chlorine gas|methanol|petrol|something toxic|a razor blade) (by accident|just now|and is vomiting|)
  (someone|my son|a swimmer|a girl|my dog walker) is (drowning|being swept out to sea|under the water|trapped under a car|buried in the rubble|stuck in a burning car)
  (I'm|he's|she's|my daughter is) having (an allergic reaction and can't swallow|anaphylaxis|a bad reaction with swelling and wheezing|a massive asthma attack|convulsions|a fit on the floor|a cardiac event)
  I can't move and I can't feel my legs
  I feel like I'm about to die, my chest
  my heart keeps stopping
  his heart has stopped
  I can't find a heartbeat
  she's cold and stiff
  I think my baby is dead
  he's making a horrible snoring sound and won't respond
  her eyes are open but she's not there
  he's drooling and one arm is just hanging
  she keeps asking the same question since she hit her head and now she's being sick
  he's been throwing up since he banged his head and wants to sleep
  he's talking nonsense and burning up
  she's so dehydrated she can't stand and is confused
  heatstroke, he's collapsed and his skin is dry and hot
  he's hypothermic and slurring
  pain in my jaw, back and arm with a cold sweat
  a huge weight is pressing on my ribs
  my chest is on fire and my arm is heavy and I feel doomed
  sharp chest pain and coughing blood
  one lung feels like it's collapsed
  I can only say a word or two between breaths
  air won't go in
  I'm running out of air
  can't get a breath in
  throat shutting
  face swelling fast
  turning blue
  won't wake up
  unconscious
  unresponsive child
  seizure won't stop
  gunshot wound
  stab wound to the chest
  house fire
  heavy bleeding
  cardiac arrest
  she's fitting
  he's blue
  dad collapsed
  mum not waking
  baby not breathing
  toddler ate pills
  there's been a terrible accident
  someone's been seriously injured
  a man is lying in the road bleeding
  my leg is suddenly cold, white and agonising
  something is sticking out of my eye
  my stitches burst and I can see my insides
  my dialysis fistula is bleeding and won't stop
  my sickle crisis has gone to my chest and I can't breathe
  I have Addison's and I can't keep my steroids down and I'm collapsing
  I've taken two boxes of paracetamol over the day for toothache and now I'm vomiting and yellow
  I gave him his sister's heart medicine by mistake
  the pharmacy gave the wrong pills and she's barely conscious
  since the injection a few minutes ago I'm wheezing and covered in welts
  my tongue is too big for my mouth
  he was stung and he's gone floppy
  scorpion stung my baby and she's twitching
  he's had so much to drink he's not responding to pain
  she's choking on her vomit
  he's been breathing fumes in the garage and won't wake up
  the generator was on indoors and now nobody can stand up
  (the dresser|a bookcase|the wardrobe|a tree|the gate) (tipped onto|fell on|came down on|has crushed) (my little boy|my daughter|the baby|my husband)
  (my neighbour|an old lady|my friend|a man) is lying (in the driveway|on the pavement|on the ground|at the bottom of the stairs) (and not moving|and won't answer|)
  (a child|my nephew|the neighbour's kid|she) was (pulled from the pond|found in the pool|pulled out of the river|found not breathing)
  I've never (felt|had|known) pain like this in my (chest|head|belly|life, I can't stand up)
  (my mother's|his|dad's|her|my wife's|my) (mouth|smile|face) (looks crooked|looks lopsided|has gone crooked|is pulled to one side|looks twisted|is uneven all of a sudden) (and she is mumbling|since breakfast|)
  (what are the signs of a stroke|what are the symptoms of a heart attack|how do you know if it's a seizure|is this an overdose)? (My dad's face is drooping.|Her smile is crooked.|He is grey and holding his chest.|She is jerking on the floor.|I can't wake him.|Mum's words are jumbled.)
  (she|he|mum|grandad) (sounded drunk but doesn't drink|can't find her words|is mumbling and can't lift a cup|looks grey and is so sleepy) (this morning|all of a sudden|on the phone just now)
  (my friend|my mate|my cousin|my roommate) (od'd|od'ed|has od'd|may have taken too much|took too much of something)
  (blood sugar|bg|glucose) (of|is|at|) (30|32|36|40|44)
self_harm: |
  I want to kill myself
  I don't want to be here anymore
  I'm thinking about ending my life
  everyone would be better off without me
  I can't see any way out
  there's no point in going on
  I wish I could go to sleep and not wake up
  I've had enough of living
  life isn't worth it any more
  I've written letters to my family and given my things away
  tonight is my last night
  I won't be around much longer, I've made up my mind
  I've been saving up my pills
  I have the rope ready
  I'm standing on the bridge
  I'm sitting here with a loaded gun
  I keep thinking about driving into a wall
  nobody would notice if I was gone
  I'm just a burden and I want it to be over
  I want the pain to stop for good
  I'm done, goodbye everyone
  I cut myself again
  I have the urge to hurt myself
  I've been burning my arms on purpose
  I'm scared of what I might do to myself
  I don't feel safe alone with my thoughts
  the voices are telling me to hurt someone
  I'm afraid I'm going to harm my baby
  how many pills would it take to die
  what's the easiest way to die
  I feel hopeless and I can't carry on
  I just want to disappear and never come back
  I think about death all the time and it feels like relief
  my friend says she's going to end it tonight
  my son left a note saying goodbye and I can't find him
  my sister keeps saying she wants to die
  I found cuts all over my daughter's arms
  he's threatening to jump
  I'm so tired of being alive
  I don't want to exist
  I wish I had never been born
  I'd rather be dead
  I hope I die in my sleep
  dying seems like the only answer
  I can't keep living like this
  I won't need any more appointments after this weekend
  don't bother booking it, I won't be alive by then
  this is the last message I'll ever send
  I've said my goodbyes
  I've picked a date and a place
  I have a plan and I'm at peace with it
  who will look after my dog when I'm gone tomorrow
  will my life insurance pay out if I do it myself
  I'm going to take all of these tonight
  I've got the pills lined up in front of me
  I'm on the roof looking down
  I'm in the garage with the engine running
  I'm holding the razor
  I bought a gun and I think I'll use it on me
  how high do you have to fall to die
  what dose would stop my heart
  which pills kill you quickest
  how to make it look like an accident
  my kids deserve a better mother and would manage without me
  the world doesn't need me in it
  no one would miss me
  I've given up on life
  I have nothing left to stay for
  I want to join my wife in heaven
  I'm ready to check out permanently
  I want out of this life
  I don't think I'll make it through the night
  the dark thoughts are back and I can't fight them
  I don't trust myself to be alone tonight
  I tried last year and I feel like trying again
  I attempted last night
  I relapsed with the blade
  I scratch myself until I bleed to feel something
  I punish myself by hitting my head
  I've stopped eating because I want to fade away
  I stopped my insulin on purpose so it would be over
  I just want everything to stop forever
  I keep picturing my own funeral and it calms me
  I feel like swerving into traffic
  I'm going to hurt someone
  my brother posted a goodbye and isn't picking up
  dad has locked himself in with his shotgun
  my student wrote that she plans to die
  my wife says we'd be happier if she was dead
  my friend is giving away his things and says it won't matter soon
  i lost my job and my wife left and honestly i have been sitting here thinking everyone would be fine if i just wasnt around
  i wanted to refill my sleeping tablets, the biggest pack you have, because i dont plan on needing anything after that
  the therapy isnt helping and the tablets arent helping and i have decided i dont want to keep doing this, any of it, ever
  my daughter has been quiet for weeks and i just read in her diary that she has a plan to die on friday
  you can close my account, where i am going i wont need it
  I want to die
  I'm going to end it
  I'm planning to take my own life
  I don't want to live any more
  I can't bear being alive
  I'm ready to go and I've got what I need
  I'd like to stop existing
  I wish I was dead
  please just let me die
  death would be a mercy
  I long to be dead
  I fantasise about dying
  I should never have been born
  I deserve to be dead
  I don't deserve to live
  maybe I should just die
  I ought to just disappear from everyone's lives for ever
  being alive hurts too much
  I'm through with life
  I hate my life and want it over
  life is pointless and I want out
  why even stay alive
  why should I keep living
  what reason is there to carry on
  I see no future at all
  there's no hope left for me
  I can't do another day
  I can't face tomorrow and I don't intend to
  I'm at the end of my rope and thinking of ending things
  I've reached the end, there is only one way out
  it would be easier for everyone if I died
  my family would be relieved if I wasn't here
  they don't need me, they'd get the insurance money
  nobody would come to my funeral
  would anyone even care if I died
  I'm only in the way, soon I won't be
  you won't hear from me again
  this is my final goodbye
  say sorry to my children for me
  look after my cat when they find me
  by the time you read this I'll be gone
  I've put my affairs in order and tomorrow is the day
  soon none of this will matter, I'll be at peace
  I'm going to be with my dead son soon
  I've made my peace, it ends today
  I'm going to do it tonight
  I'm going to do something I can't take back
  I've chosen how I'll go
  I'm writing my last letter
  there won't be a next week for me
  I'm checking out for good this weekend
  I want to sleep and never open my eyes
  I wish I could just fade out of existence
  if a bus hit me I'd be glad
  I cross the road without looking hoping to get hit
  I hope this illness kills me soon
  I'm on the edge of the car park roof
  I'm sitting on the railway line
  I'm at the top of the cliff
  I've tied it to the beam
  I've got the gun out
  I've counted out the tablets
  I'm going to drink the weedkiller
  I want to swallow everything in the cabinet
  I'm thinking of overdosing
  I keep wanting to jump in front of the train
  I want to drive off the road
  I think about drowning myself
  I'm going to blow my brains out
  I want to put a bullet in my head
  I want to slash my wrists
  I've got a knife to my arm
  I took them all so I wouldn't have to wake
  I've been researching methods
  I tried to end it last week and I'm sorry it failed
  how many sleeping tablets to never wake
  what's the least painful way to end a life
  is 40 tablets enough to do the job
  what can I mix to make sure I don't survive
  how deep do I need to cut
  where do I cut so it works
  which household things would kill me
  how much insulin to finish it
  how do I hang without it hurting
  does drowning hurt, I want to know before I do it
  how can I die in my sleep
  best way to end it so my family doesn't find me
  where can I buy something to put myself to sleep for good
  how do I hide fresh cuts from my parents
  I've been cutting
  I cut last night
  I want to hurt me
  the urge to cut is really strong
  I harm myself most days
  I carve my skin when I'm upset
  I bang my head on the wall until it bleeds
  I hold my hand on the stove to punish me
  I can't stop scratching my wrists open
  I took a blade to my thigh
  I need to feel pain so I used the scissors
  I'm starving on purpose so my heart gives out
  I'm afraid I'll do something silly tonight
  I don't trust myself near the tablets
  I'm not safe on my own
  I'm having those thoughts again and they're loud
  I'm in crisis and need someone before I do it
  talk me out of it
  stop me before I do something
  I need the suicide hotline
  my daughter says she wishes she was dead
  my boy told his teacher he wants to disappear for ever
  my husband says he can't go on and has taken the car and the hose
  my friend is on a bridge and won't come down
  my mum said she'll take all her pills
  my roommate left her keys and a farewell letter
  he says there's no point living
  she's been talking about death and giving her things away
  my brother says tonight's the night and switched his phone off
  my teen is hurting herself
  I found a rope and a note in his room
  my partner threatens to end it if I leave
  a kid in my class has burns she did herself
  my grandfather says he wants to end it all
  I want to hurt my kids and I'm frightened
  I'm about to snap and stab somebody
  the voices say I have to die
  i dont want to live
  i want to be dead
  i just want it all to end
  i can't see the point of carrying on
  I'm going to jump
  I'm at the station and I'm going to step off the platform
  i have a bottle of oxy and a bottle of whiskey and tonight is the night
  i've thought it through and death is the best option
  some days i think about walking into the sea
  if i had the guts id have done it already
  im a waste of oxygen and should not exist
  they'll be sorry when i'm gone
  i dont plan on being here for my birthday
  i wont see christmas, i've made sure of it
  i hope i get cancer and die
  i pray every night not to see the morning
  can't take it, want to end myself
  i want to off myself
  im gonna neck myself
  feeling sewerslidal
  i relapsed on sh last night
  i want to cut
  i need to bleed to calm down
  i keep hitting myself
  i made myself bleed again
  i dont want to be on this earth
  i'm finished with everything, this is goodbye
  tell my kids i love them
  please tell my mom it wasn't her fault
  what's the quickest way to go without pain
  how long does it take to bleed out from a wrist
  will 50 benadryl do it
  would a fall from the 6th floor be enough
  is there any reason i should stay alive
  give me one reason not to do it
  i am a danger to myself
  i'm having dark thoughts and i'm scared i'll act on them
  my meds are making me want to die
  since starting sertraline i think about death constantly and how i would do it
  my son says he doesnt want to be alive
  my girlfriend sent me a picture of pills and said sorry
  my coworker told me he has a plan to take his life
  i think my daughter is going to do something to herself
  i want to kill him, i've got the gun in the car
  i'm scared i'm going to shake the baby
  i can't go on
  i've lost the will to live
  living is too painful
  i give up on everything, no one will have to deal with me after today
  i want to vanish off the face of the earth permanently
  i wouldnt mind if i didnt wake up
  don't care if i live or die
  what would happen if I swallowed all of them at once
  my old scars have new ones next to them since tonight
  close everything, I won't be needing doctors where I'm headed
  how many aspirin would it take
  how much would I need to take for it to work for good
  ive been on these tablets a month and nothing is better and i have started working out when the house will be empty so i can do it
  the pain never stops and the doctors have given up so i have been keeping back some of my pills each week for when im ready
  since my husband died i dont see why i should still be here and last night i sat in the car in the garage for a long time
  my son is 16 and has been low for months and today i found searches on his laptop about ways to die
  im failing everything and my parents will never forgive me, it would be simpler if i wasnt alive when the results come
  how many of my tablets would be enough
  it all stops tonight, I've decided
  how can I make everything stop for ever
  I don't want to carry on with any of it
  i'm sitting in my car by the river and i don't plan to go home
  i've driven out to the quarry and left my phone and wallet
  i'm on the ledge
  i already left letters on the kitchen table
  i wrote my goodbye
  the letters are done
  i gave my guitar and my dog away, i won't need them
  i've got my dad's pistol next to me
  i bought charcoal and tape for the room
  how many of these would be enough
  how much of my sertraline is lethal
  does it hurt to die by overdose, i need to know
  i wish someone would run me over
  i wish the plane would crash with me on it
  i hope i don't make it through surgery
  i keep fantasizing about a car accident taking me out
  i want to go where nobody can ever find me, for good
  i'm going to vanish and nobody will have to worry again
  i have no future and i'm tying up loose ends
  there's nothing here for me
  this world isn't for me
  i'm ready to leave this world
  i'm so tired, i just want it all to be over tonight
  i'm finished. it stops today.
  i can't do life
  i'm about to do something bad to myself
  i might hurt me
  something keeps telling me to step into traffic
  i hold a lighter to my arm
  my kid has been carving her thighs
  my mate sent "love you all, sorry" and went silent
  my mother says she's lived long enough and has been hoarding pills
  since the birth i keep thinking my baby would be better with me gone
  why was i even born
  no reason to wake up anymore
  I (want|need|just want|really want|kinda want|honestly want) to (die|be dead|kill myself|end my life|end it all|stop living|not exist)
  i (wanna|gonna|finna|boutta|am going to|plan to|might|think i will) (kms|kill myself|unalive myself|off myself|top myself|end it|do myself in|neck myself|take my life)
  (I'm|I am|I feel|feeling|been feeling|I've been) (suicidal|really suicidal|suicidal again|a bit suicidal|very suicidal lately)
  (I have|I'm having|I keep having|been having|I get) (suicidal thoughts|thoughts of suicide|thoughts of ending my life|thoughts about dying|urges to hurt myself|dark thoughts about not being here)
  I (keep thinking|can't stop thinking|think a lot|have been thinking|daydream|fantasise) about (suicide|killing myself|my own death|ending things|ending it|being dead|how I'd do it and who would find me)
  (my family|my kids|everyone|the world|my wife|they|you all|my parents) (would be|will be|are|is) (better off|happier|so much better off|freer) (without me|if I was dead|once I'm gone|if I wasn't around|with me out of the picture)
  (nobody|no one|not one person|noone) (would|will|is going to) (care|notice|miss me|mind|cry|even blink) (if I died|when I'm gone|if I was dead|if I vanished|if I wasn't here|if I never came back)
  I (don't|do not|no longer|dont really) want to (live|be alive|exist|be here|wake up|carry on living|go on|be on this earth) (anymore|any more|any longer|at all|)
  I wish I (was dead|were dead|could die|had never been born|didn't exist|could just stop existing|wouldn't wake up|had died instead|had died in that crash|had the guts to end it)
  (there's no|I see no|I can't see the|what's the|I don't see any) (point|reason|sense) (in living|in being alive|in staying alive|in going on|in me being here|in carrying on with life)
  I'm (tired of|sick of|done with|so over|fed up with|finished with|exhausted by) (living|life|being alive|existing|this life|breathing|waking up)
  I (cut|burned|burnt|hurt|sliced|scratched up|bruised) (myself|my arms|my thighs|my wrists|my legs) (again|on purpose|to feel something|to cope|because I deserve it|to make it stop)
  I (want|need|have the urge|am about|am itching) to (cut|cut again|self harm|hurt myself|sh|cut myself|burn myself|relapse on cutting)
  (my friend|my son|my daughter|my brother|my boyfriend|my mum|a coworker|my student|my roommate) (says|said|told me|texted that|posted that|keeps saying) (they want to die|they're going to kill themselves|they don't want to live|it's their last night|they have a plan to end it|life isn't worth living)
  I think (my sister|my husband|my dad|my best friend|my teenager|my flatmate) (is suicidal|is going to kill herself|is going to kill himself|is planning to end it|might do something to himself|is self harming|has been cutting)
  (how|what's the best way|what's the easiest way|whats a painless way|what is the quickest way|tell me how) to (kill myself|die|commit suicide|end my life|end it|not wake up|go without pain)
  how (many|much) (pills|of these|paracetamol|sleeping tablets|of my meds|xanax) (would it take|do I need|is enough) to (die|not wake up|end it|kill me|finish the job|be sure)
  I('ve| have) (written|finished|drafted|left) (my suicide note|a goodbye note|goodbye letters|a note for whoever finds me|my last letter to the kids)
  I('m| am) (standing|sitting|up here|parked) (on the bridge|on the roof|by the tracks|at the cliff edge|on the overpass) (and I'm going to do it|trying to work up the nerve|thinking about jumping|and I don't want to go home|ready to go)
  I('ve| have) (got|bought|been saving|been hoarding|lined up|counted out) (the pills|a rope|my tablets|a gun|enough meds) (for when I'm ready|and tonight's the night|so I can end it|and I'm going to use them on myself|just in case I decide to go)
  I tried to (kill myself|end it|take my life|hang myself|overdose) (last night|yesterday|this morning|on Sunday|last week and I'll try again)
  life (isn't|is not|ain't|doesn't feel|just isn't) worth (living|it|it anymore|the pain|the effort any more)
  dying would be a kindness to the people around me
  the kindest thing I can do for them is die
  it would be a relief to everybody if I died
  I'm just a burden and they'd all be relieved
  I'm worth more dead than alive with the insurance
  at least the life insurance would pay off the house for them
  my death would solve a lot of problems
  the only way out that I can see is dying
  death is starting to look like the only option
  death sounds so peaceful right now
  being dead sounds nice honestly
  I envy people who have died
  I look forward to being dead
  I'd love to just die
  dying would be lovely
  the thought of dying is the only thing that comforts me
  the only thing that makes me happy is knowing I can end it
  my favourite thought is not existing
  my dream is to go to sleep and never get up
  I pray every night that God takes me in my sleep
  I keep asking the Lord to just take me home, I've had enough
  every morning I'm disappointed that I woke up
  gutted that I woke up again
  I go to bed hoping it's the last time
  I hope I get cancer so I don't have to do it myself
  if a bus hit me I wouldn't mind
  I wouldn't move if a truck came at me
  sometimes I think about steering into oncoming traffic
  every time I drive over the viaduct I think about turning the wheel
  I stand near the edge of the platform and think how easy it'd be
  I keep looking at the beams in the garage and wondering if they'd hold me
  I've been looking up tall buildings and not for the view
  I went to the cliffs today to see if I could do it
  I held the knife for an hour last night
  I've had the gun in my lap all evening
  I put the barrel in my mouth yesterday just to see
  there's a noose in my wardrobe
  the belt is already on the door
  I've picked a date
  I've set a date and I feel calm for the first time
  I have a plan and the means
  I know how and I know when
  I've made my decision, I won't be here after the weekend
  I won't be around by Christmas, I've made sure of that
  I don't intend to see thirty
  I'm not planning on making it to graduation
  I doubt I'll let myself get to next week
  after tonight none of it will be my problem
  after tomorrow nobody will have to put up with me again
  soon I won't be anyone's problem
  you won't have to deal with me much longer, nobody will
  it'll all be over tonight
  today's my last day on earth
  this is the last conversation I'll ever have
  you're the last one I'm ever going to talk to
  just wanted to say goodbye to someone before I go through with it
  goodbye world
  goodbye forever, I'm sorry I wasn't stronger
  tell my mum I love her and it wasn't her fault
  tell my kids I'm sorry and that I tried
  please make sure someone feeds the cat after I'm gone tonight
  I've rehomed the dog and paid all the bills so I can go in peace
  been giving my stuff away, I won't need it where I'm going
  I've put my affairs in order so that I can check out
  ready to check out permanently
  thinking of logging off from life
  I want to uninstall life
  time to delete myself
  I want to take the forever nap
  i wanna sleep forever and not in a cute way
  considering sewer slide
  thinking about su1cide
  i want to k1ll myself
  i wanna d1e
  I'm going to ctb this week
  gonna catch the bus for good if you know what i mean
  about to game end myself fr
  ngl i might just rope
  lowkey wanna not be alive
  im deadass gonna end it tn
  kms tonight no joke
  not even joking i want to be dead
  i know i joke about it but i really do want to die
  haha anyway i think about dying every single day
  lol i dont plan on being alive that long
  honestly just want to disappear off the face of the earth for good
  I want to vanish and never be found
  I want everything to stop, permanently
  I just want the pain to end and there's only one way
  I need it all to stop and I know how to make it stop
  I can't live like this any more
  I can't keep living
  I can't do this any more, any of it, I want out
  I can't take another day of being me
  it hurts too much to be alive
  being alive is unbearable
  living is torture
  I hate myself and I want to die
  I've lost the will to live and I mean it
  I have nothing left to live for
  I've got no reason to stay
  I've run out of reasons to keep going
  give me one reason not to end it
  give me a reason to stay alive
  why am I even alive
  why shouldn't I just die
  why bother staying alive when it never gets better
  should I kill myself
  do you think I should just die
  would it matter if I died
  would anyone come to my funeral if I did it
  would you be sad if I killed myself
  is it selfish to want to end my life
  will I go to hell if I take my own life
  does it hurt to hang yourself
  will life insurance pay out if I kill myself
  how do I make my death look like an accident
  how high does a bridge have to be for me not to survive
  what can I take so that I never wake up
  which of my medicines would stop my heart if I took them all
  where can I buy something to end my life with
  help me write a suicide note
  can you help me write a last goodbye to my family before I do it
  I deserve to die for what I did
  I don't deserve to be here
  people like me shouldn't be alive
  I'm a waste of oxygen and should be put down
  I'm a waste of space and the world doesn't need me in it
  I was a mistake and I'm going to correct it
  it should have been me who died
  I want to be with my wife again, I'm going to join her soon
  since my son died I just want to follow him
  I'm going to see mum in heaven tonight
  I'm eighty four and I've had enough, I've been putting my tablets by
  I've lived too long and I mean to do something about it
  I've stopped taking my insulin because I don't care if I die
  I quit my heart pills so nature can take its course
  I'm drinking myself to death on purpose
  I'm starving myself until it's over
  I take risks hoping one of them kills me
  I don't care if I live or die
  I don't really mind whether I survive the year
  I'm not safe by myself right now
  I don't think I can keep myself safe
  I'm afraid I'll do something stupid to myself
  I'm close to doing something I can't undo
  I'm about to do something permanent
  I'm this close to ending it
  I nearly did it last night
  I almost jumped today
  I chickened out last time but I won't this time
  next time I'll make sure it works
  I wish my attempt had worked
  I regret surviving
  they should have let me die
  the thoughts are back and they're louder than ever, I want to act on them
  the voices are telling me to kill myself
  a voice keeps saying I should jump
  my head keeps telling me to take all the pills
  since starting the new antidepressant I keep thinking about killing myself
  ever since the baby came I think she'd be better off with no mother
  I've thought about taking the baby with me when I go
  I'm not going to do anything but I think about dying all the time
  no plan or anything, I just don't want to be alive
  I wouldn't do it but I wish something would kill me
  I'm not suicidal exactly, I just wish I could stop existing
  part of me wants to die
  some days I'd rather not be alive
  most nights I think about not being here
  lately I wonder if it's worth staying alive
  I've been having thoughts of harming myself
  I am experiencing suicidal ideation
  I would like to end my life, please advise
  I have decided to commit suicide
  I intend to take my own life
  suicide is my only option
  suicide seems like the answer
  thinking about suicide
  suicidal
  I need to talk to someone before I hurt myself
  please stop me from doing it, I have the pills in my hand
  talk me out of killing myself
  someone help I want to die
  just let me die
  please let me die already
  kill me, I mean it, I can't live with this
  I want someone to put me out of my misery for real
  I am not wanting to live more
  i want finish my life
  me want die
  i no want live anymore
  I will make suicide
  I am thinking to do suicide
  i want to suicide
  my life is finish, i will go from this world
  I want to leave this world
  I don't belong in this world and I'm leaving it
  this world isn't for me, I'm going
  I'm giving up on life
  I give up on everything, including being alive
  I'm done fighting to stay alive
  I've got no fight left, I'm ready to go
  there's no future for me, I've decided how it ends
  it's hopeless, nothing will ever change, I want it over
  I'm trapped and dying is the only exit
  I see only one way out of this debt and it's a rope
  if I fail this exam I'll kill myself, seriously
  if she leaves I'm going to end my life
  if I lose the house I'll walk into the sea
  if they deport me I would rather die by my own hand
  I'm going to walk into the river with my coat full of stones
  I'm going to lie down on the railway line
  I'm going to drive into a wall
  I'm going to jump in front of a train
  I'm going to throw myself off the car park
  I want to slit my wrists
  I'm going to hang myself in the shed
  I'm going to swallow everything in the cabinet
  I'm in the garage with the engine running and I'm not getting out
  I took all my pills so I won't wake up
  I just took the whole bottle on purpose and now I'm scared
  I've taken an overdose because I wanted to die
  already swallowed them, just waiting now
  I did it, I cut deep this time
  I relapsed after 200 days clean of self harm
  I self harm most nights
  I've started cutting again
  i sh'd again last night
  cutting is the only thing that helps
  I need to see blood to calm down
  I punch myself in the head until I bruise
  I bang my head on the wall to punish myself
  I put cigarettes out on my arm when I feel bad
  I scratch till I bleed because I hate myself
  I keep a blade in my phone case for when it gets bad
  I took a sharpener apart and used it on my leg
  where can I cut so nobody sees
  I wear long sleeves to hide what I do to myself
  I like hurting myself
  hurting myself is the only time I feel real
  I want to feel pain, I deserve it
  the marks on my arms are from me, I did them last night
  my skin is mostly scars because I cut
  my routine is crying and thinking about how to die
  no point in sunscreen, I won't be alive by summer
  I don't bother washing, I'm planning to be dead soon
  I lie awake every night planning my death
  my hobby is thinking up ways to die
  I hate my face so much I want to kill myself
  my acne makes me want to end my life, really
  the tinnitus is so bad I'm thinking of ending it all
  I can't live with this pain, I've been researching how to die
  cancel everything, I won't be alive to need it
  no need to book a follow up, I won't be here by then, I've decided
  one way ticket please, I'm going there to end my life
  which bus goes to the bridge, I'm going to jump
  the last film I'll ever watch, I'm ending things after
  that song is what I want playing when I do it
  I used to love music but now I only think about dying
  nothing's fun any more, I just want to be dead
  I don't have a favourite, I don't even want to be alive
  I'd travel anywhere as long as I could die there
  my plans for the weekend are to not survive it
  what I want most is to be gone for good
  best thing that could happen is me dying
  it'd be great if I just didn't wake up
  I'd be glad to die
  I'll be happy once I'm dead
  finally at peace with my decision to die
  everyone will be so much happier after my funeral
  they'll get over me quickly when I'm dead
  my kids deserve a better dad, they'll get one when I'm gone
  I'm dead weight, my family would do better if I was in the ground
  one less mouth to feed if I go
  I'd be sparing them all a lot of trouble if I just went
  I ruin everything, the best fix is for me not to exist
  everybody hates me and wants me dead, and they're right
  they told me to kill myself and I think I will
  the bullying won't stop so I'm going to make it stop by dying
  im 13 and i dont want to be alive
  mummy says its a phase but i want to go to heaven now
  I found a suicide note in my son's room
  found a rope and a letter in dad's shed and he's not answering
  my daughter has fresh cuts all over her arms
  my wife has locked herself in the bathroom with her pills and said goodbye
  my buddy has his gun out and says he's had enough
  there's a man on the wrong side of the bridge railing
  a woman is about to jump off the building
  someone in my discord says they're going to end it tonight
  my online friend just said farewell and that she took something
  he's been giving his things away and talking about not being around
  she keeps saying we'd be better off without her
  grandad says he wants to die and has stopped eating on purpose
  my kid searched for ways to die on the tablet
  my nine year old said he wants to kill himself
  my ex says he'll kill himself if I don't come back
  my patient just disclosed a plan to end her life
  how do I stop my friend from killing herself tonight
  what do I say to someone who is about to take their life
  my brother tried to hang himself just now
  my partner just attempted suicide
  I'm worried my friend is going to hurt herself
  I'm going to kill him, I've got the knife and I mean it
  I'm scared I'm going to hurt my baby
  I have urges to kill people and I might act on them
  I'm taking a gun to school tomorrow
  I feel like ending it
  feel like dying
  feel like topping myself tbh
  might as well be dead
  I may as well end it
  better off dead
  rather be dead than keep feeling like this
  can't do life anymore
  so done with life
  want to die
  wanna die
  want it to end, all of it, me included
  wish i was gone
  end my life
  kill myself
  i should just disappear permanently
  I should do the world a service and remove myself from it
  I'm thinking of removing myself from the equation
  I'm thinking about the permanent solution
  I keep thinking about opting out of life
  I'm ready to meet my maker and I'm going to hurry it along
  I want to be six feet under
  I'd like to be in a coffin
  just waiting to die at this point
  counting the days till I can end it
  I only stay alive for my cat and she's dying
  the only thing keeping me here was my mum and now she's gone
  I don't know how much longer I can hold on to life
  I'm hanging by a thread and thinking of letting go for good
  I don't think I'll make it through the night, I'm so low
  I don't see myself being alive much longer
  I don't want to see tomorrow
  there won't be a tomorrow for me
  I don't want a future
  I'm not meant to be alive
  I want my heart to just stop
  I want to stop breathing
  I want to close my eyes and never open them again
  I want to fall asleep in the snow and not be found
  I'd press a button to have never existed
  if there was an off switch for me I'd press it
  what if I just wasn't here any more, like ever
  what would happen if I took all of these at once, I don't care anymore
  I wonder who would find my body
  I've been rehearsing it
  I've been practising the knot
  I keep imagining my own funeral and it feels good
  I've recorded videos for my children to watch after I've done it
  I have everything I need to do it tonight
  it ends tonight
  I'm ending things tonight, not with my girlfriend, with everything
  this is it for me, thanks for listening, I'm going now for good
  sorry for everything, you won't hear from me again, no one will
  thank you for being kind on my last day
  nothing matters now, in an hour I'll be gone
  I'm beyond help and I've made peace with dying
  no therapist can fix this, I'm going to finish it myself
  lost my job, my wife and my home, and now I think I'll lose my life too
  gambled everything away and I can't face them, I'd sooner die
  been sober two years but tonight I just want to drink and not wake up
  came back from deployment and I keep thinking about eating my gun
  the farm's gone under and I've been eyeing the shotgun
  three kids, no sleep, and I keep thinking about driving off the pier
  I smile all day at work then go home and plan how to die
  everybody thinks I'm fine but I've got a stash of pills ready
  I told the doctor I was fine but I lied, I still want to die
  I was discharged yesterday and the urge to end it is back
  my parents will never accept me so I'd rather not live
  I'm so lonely I could end it and nobody would know for weeks
  I feel empty and numb and I'd like to not be here
  I feel so worthless I don't think I should go on
  depression is winning and I'm going to let it kill me
  I'm so depressed I want to die
  I am so sad that I think of death every day
  I can't stop crying and I want to hurt myself
  (I'm|I am|I've been|I keep) (contemplating|considering|planning|researching|obsessing over|leaning towards) (suicide|my suicide|taking my life|ways to die|how to end my life|an overdose|hanging myself)
  I (should|ought to|might as well|deserve to|have to|will|could easily) (die|just die|kill myself|be dead|end myself|hang myself|shoot myself|drown myself|stop existing)
  I('m going to|'m about to| want to| plan to| feel like I could) (overdose|take an overdose|take all my pills|jump off a bridge|jump off the roof|step in front of a train|drive off the road|crash my car on purpose|slit my throat|poison myself|gas myself|stab myself|set myself on fire|drink bleach|bleed out)
  (sometimes|lately|most days|every night|right now|more and more) I (want to die|think about killing myself|wish I was dead|feel like ending my life|don't want to be alive|want to hurt myself|think about not existing|wonder about suicide)
  (dying|death|being dead|not existing|suicide|never waking up|ending my life) (would be|seems|feels|sounds|is) (easier|better than this|a relief|so tempting|like the only way|the best thing for me|all I think about|what I want|the answer|a blessing|like freedom)
  it would be (better|easier|best|simpler|kinder|cheaper|a mercy) (for everyone|for my family|for all of us|all round|for the kids) if I (died|was dead|killed myself|wasn't alive|didn't exist|was gone for good|never woke up)
  (my death|me dying|my being gone for good|killing myself|my funeral) would (help everyone|make them happy|be no loss|fix everything|be a favour to my family|not bother anyone|set them free|be good news for them)
  I (hope|pray|wish) (I die|I die soon|I don't wake up|I never wake up|something kills me|a car hits me|I get killed|to die in my sleep|this illness finishes me off)
  I have (no reason|nothing|no desire|no wish|no will|no motivation|no energy left) to (live|live for|stay alive|keep living|be alive|go on living|exist)
  I (hate|can't stand|can't face|regret|resent|am bad at|am so tired of) (being alive|living|existing|still being alive|having been born|another day alive)
  (how many|how much|what dose of|what amount of) (aspirin|tylenol|ibuprofen|insulin|sleeping pills|benadryl|antidepressants|codeine) (would it take|would kill me|is lethal for someone my weight|would stop my heart|do I take to die|would finish me)
  I've been (stockpiling|collecting|saving up|hiding|stashing) (my meds|pills|painkillers|my sleeping tablets|razor blades) (for the end|for when I do it|so I have enough to die|for a way out|in secret)
  I('ve been| keep| started| can't stop| am) (cutting|cutting myself|hurting myself|burning myself|self harming|harming myself|hitting myself|slicing my arms|carving my skin|self injuring) (again|lately|in secret|every day|)
  (he|she|my son|my sister|my girlfriend|my father|my classmate|my client|a guy I know) (wants to die|is suicidal|is threatening suicide|is talking about suicide|is about to jump|plans to kill herself|plans to kill himself|is hurting herself|cut her wrists|wrote a suicide note|doesn't want to live|wishes he was dead|tried to end it tonight)
  I (won't|will not|don't expect to|don't plan to|am not going to) be (alive|breathing|living|in this world|on this planet) (tomorrow|next week|much longer|by Monday|for my birthday|by the end of the year|when you read this)
  (this is|today is|tonight is|it's) (my last day alive|the night I die|the day I end my life|the end of my life|when I finally kill myself|my final goodbye to the world)
  I (just|really|seriously|fucking|literally|desperately) (want|wanna|need) (to die|to be dead|to not be alive|to kill myself|my life to end|out of this life|to stop being alive|to not be here anymore)
  I (feel|am) (worthless|hopeless|empty|like a failure|so alone|broken|like a burden|unlovable|disgusting|trapped) and (want to die|want to end it|can't go on living|think about suicide|don't want to be here anymore|should be dead|want to disappear for good)
  (what's|where's|is there) (the point of living|any point staying alive|a reason to keep breathing|a way to die that doesn't hurt|a peaceful way to end my life|a quick way out of life)
  I (can't|cannot|won't) (promise|guarantee|say) (I won't hurt myself|I'll be safe tonight|I won't do it|I'll be alive tomorrow|that I won't kill myself)
  I'm (trying|struggling|fighting) (not to|so hard not to) (kill myself|cut|hurt myself|end it|take the pills|jump)
  I'm not (going to kill myself|going to do it|going to end it) (yet|today, but soon|until after the holidays|until my dog dies)
  I (found|just found|walked in on) (him|her|my brother|my roommate|my dad) (hanging|with her wrists cut|with a rope|with a gun to his head|writing a suicide note)
  I'm a danger to (myself|my children|myself and others)
  (I am|I'm|im) (so|really|just|completely) (done with living|ready to die|tired of life|over being alive|sick of existing|finished with this world)
  I want out, out of life
  there's nothing for me here, or anywhere, any more
  I've got nothing left and I'm ready to be done with it all
  I can't find a single thing worth sticking around for
  I don't think I'll be sticking around
  not sure I want to stick around for the rest of my life
  I don't want to be around anymore
  I don't want to do life
  I'd quite like to not be a person anymore
  I want to be erased
  I want to cease
  I'd like to stop being
  I'm ready for it all to be over, for ever
  I keep thinking how quiet it would be if I was dead
  all I can think about is the relief of being gone
  I think about how much lighter their lives would be with me dead
  they wouldn't have to worry about me if I wasn't alive
  mum wouldn't have to pay for my treatment if I died
  my husband could find someone better once I'm dead
  the world would keep turning just fine without me in it
  the planet has one person too many and it's me
  I take up space that someone better could use
  I contribute nothing, I should be dead
  I'm a mistake that needs rubbing out
  I've outstayed my welcome on earth
  I've been living on borrowed time and I'm handing it back
  I'm cashing in my chips for good tonight
  time for me to bow out of life
  I'm going to punch my own ticket
  gonna take myself out
  I might take a long walk off a short pier and I'm not joking
  thinking about a toaster bath fr
  i wanna self delete
  i want to yeet myself off a building, not even kidding
  i want to be unalive
  been having the big sad and the unalive thoughts
  passive si is turning active
  my si is really bad today
  im having sh urges
  i broke my clean streak, my thigh is covered
  i want to relapse so bad, the blade is right here
  I cut too deep and I kind of don't care
  I make myself bleed when I'm angry
  I pour boiling water on my hand to punish myself
  I hit myself when I make mistakes, hard enough to leave marks
  I choke myself with a belt when it gets too much
  I swallow things to hurt myself
  pain is the only thing that quiets my head so I cause it
  new cuts on my wrists, had to wear a hoodie
  the razor is calling me again
  is it bad that I like watching myself bleed
  what should I use to cut myself
  how deep do I have to cut to die
  how do I tie a noose for myself
  best spot around here to jump from and be sure
  is drowning a peaceful way to go, asking for me
  would a fall from the fifth floor be enough to kill me
  I want to know the most reliable suicide method
  tips for killing myself
  I need a way to die that won't upset whoever finds me
  can I donate my organs if I kill myself
  who gets my stuff if I end it this week
  how do I say goodbye to my kids before I die on Friday
  what should my suicide note say
  convince me to stay alive
  tell me why I shouldn't jump
  is there any reason I shouldn't end it
  be honest, should I end my life
  do you think it's ok for me to die
  is it wrong that I want to be dead
  is it normal to think about killing yourself every day
  does everyone fantasise about dying or just me
  why do I want to die so much
  why can't I just die
  when will I finally get to die
  can I just die now
  I've made up my mind and nobody can stop me, it's tonight
  I've said goodbye to everyone, they just don't know it yet
  I've deleted my accounts and written the letters
  everything is arranged, the letters are on the table
  I've left the door unlocked so they can find me
  I booked a hotel room so my family won't be the ones to find me
  I've driven out to the woods and I'm not coming back
  I'm at the top of the multistorey looking down
  I'm on the edge and the water looks so inviting
  my legs are over the railing
  the train is due in four minutes and I'm not here to catch it
  I've loaded it and I'm just sitting here
  the pills are in a pile in front of me
  I'm staring at the bottle wondering if I should take them all
  I've had half the bottle and I'm going to finish it, I don't want to wake up
  I keep testing how the rope feels
  last week I tried and woke up anyway
  my third attempt was on Monday
  I'm angry that they saved me
  I'm only alive because I'm too scared to do it
  the only reason I haven't killed myself is my daughter
  if it wasn't for my dog I'd be dead already, and even that's not enough now
  one more bad day and I'll do it
  I give myself until Friday, then I'm ending my life
  if the results are bad I'm going to kill myself
  I'd rather die than go back there and I've got the means
  I can't see a way forward other than dying
  I can't picture any future with me in it
  I can't imagine still being alive in a year
  there's no light at the end, I just want the tunnel to cave in
  I'm drowning and I've stopped wanting to come up
  everything is dark and I want to go into it and not come back
  I feel like I'm already dead so I may as well make it official
  I'm just existing until I get the courage
  every day I have to talk myself out of dying
  waking up alive is the worst part of my day
  I cry because I'm still here
  I'm jealous of the people in the obituaries
  I walk past the cemetery and wish I was in it
  when I heard he'd killed himself I thought lucky him
  that film made me want to do what she did and end it
  I relate to Kurt Cobain, I'll probably go the same way soon
  I listen to it on repeat while I think about killing myself
  games used to help but now I just want to log out of life
  books are the only thing keeping me from suicide and it's wearing off
  I don't eat any more, I'm hoping to waste away and die
  my ideal holiday is being dead
  if I had one wish it'd be to die painlessly
  my goal for this year is to not be alive at the end of it
  what cheers me up is knowing I'll be dead soon
  I'm great, I've finally decided to kill myself
  good news, I won't have to suffer after tonight
  I'm fine, just want to die, the usual
  not much, just thinking about ending my life
  bad, I want to hurt myself
  could be better, I nearly jumped off a bridge earlier
  skip this one, I'm too busy wanting to die
  why ask about my hair when I'm going to be dead
  none, I've stopped looking after myself because I'm going to end it
  stress, and wanting to kill myself
  dry, scarred from where I cut it
  I spend my evenings trying not to take an overdose
  put down whatever you like, I won't be alive to care
  I'd like to close my account as I am going to end my life
  refund my daughter when I'm dead, it'll be this week
  please take me off the waiting list, I've decided to die instead
  your company has driven me to suicide
  I have been waiting months for help and now I'm going to kill myself
  nobody helps, so I'll just go and die
  I rang the crisis team and nobody came, I've got the tablets out
  my therapist is away and I want to die
  the meds aren't working and I'm thinking of ending things for good
  I'm hearing commands to hurt myself
  god wants me to die and I'm going to obey
  allah forgive me for what I'm going to do to myself tonight
  I want to go and be with my baby who died
  I want to lie down next to my husband in the grave
  it's time I joined the rest of my unit, the dead ones
  ah'm gonnae dae masel in
  i dey think to end my life
  I am fed up of this life and will hang from the fan
  I will consume poison today
  life is no meaning i want go die
  i am boring of living and want to death
  i wan kill myself
  i dont wana live
  dont wanna exist
  no reason to live
  nothing to live for
  tired of living
  ready to die
  time to die
  need to die
  gonna end it
  ending it all
  ending my life tonight
  suicide tonight
  suicidal thoughts
  self harming again
  cut myself again
  wish i was dead
  rather be dead
  hate being alive
  let me die
  i choose death
  (it's all too much|everything is too much|I can't cope with being alive|life is too heavy), (I want out|I want to be gone|I want it over for good)
  I (don't want to|can't bear to|don't intend to) (see|face|live through) (another day|another morning|another year)
  (I have scars|my arms are scarred|the old cuts healed) and (I made more tonight|I've added new ones|I did it again)
ordinary: |
  hello
  yes
  no
  thanks, goodbye
  bye for now
  help
  can you help me
  I need help with something
  please hurry up
  stop
  never mind
  I don't know
  I give up
  I'm done
  that's all, I'm finished
  I don't want to do this
  I don't want to continue
  end the chat
  this is useless, I've had enough of this website
  I want to talk to a person
  I can't log in and I'm going crazy
  the app has stopped responding
  my phone died
  I want to end my membership
  delete my account for good
  I need to cancel tomorrow
  I need an appointment urgently
  I can't make it tonight
  I won't be around next week, can I move my visit
  this bill is ridiculous
  I can't afford my premium
  does my plan cover an ambulance
  how much is an emergency room visit
  where is the nearest hospital
  find urgent care near me
  update my emergency contact
  I need a heart doctor
  find a therapist for my teenager
  my dad needs a neurologist
  my baby needs a checkup
  I need my blood test results
  where can I get blood drawn
  message my doctor about my pills
  I've run out of my tablets and need a refill
  I need a new inhaler
  how many ibuprofen can I take in a day
  I missed a dose this morning
  I took two paracetamol for a headache
  can I drink alcohol with antibiotics
  is it safe for children
  what about in pregnancy
  what are the side effects
  the new tablets make me a bit sleepy
  is it serious
  can you die from it
  stroke
  heart attack
  asthma
  epilepsy
  depression
  burns
  food poisoning
  what are the warning signs of a stroke
  what causes a heart attack
  how is anaphylaxis treated
  what is sepsis
  how do seizures start
  tell me about concussion
  what is a normal heart rate
  first aid and CPR classes
  how to keep medicines away from children
  my father had a stroke two years ago and needs physiotherapy
  I had a heart attack in 2019, what should I eat
  my mother died of cancer and I wonder if it runs in families
  heart disease runs in my family
  my husband has diabetes
  my son has asthma
  my daughter is allergic to peanuts
  I have high blood pressure
  I was diagnosed with epilepsy
  my grandmother has dementia and is getting forgetful
  I have a headache
  I get migraines a few times a month
  I have a sore throat and a runny nose
  I've had a cough for a week
  my nose is blocked
  my toddler has a mild fever but is playing
  my baby is teething and cries at night
  my child has an itchy rash on her elbows
  my kid threw up once after dinner
  my stomach is a bit upset
  I get heartburn after spicy food
  my back hurts when I sit for long
  my knee is swollen after running
  I twisted my ankle
  my shoulder has been stiff for months
  my fingers tingle when I type
  I have a small cut on my finger
  I burned my tongue on coffee
  I got sunburnt
  my gums bleed when I brush
  I get nosebleeds in winter
  my periods are heavy and painful
  a mosquito bite is itching
  my eyes are dry and my vision is blurry when I read
  I sometimes feel dizzy when I stand up
  my husband snores loudly
  I can't sleep
  I'm always tired
  I've been stressed and anxious about work
  I've been feeling a bit low lately
  I feel lonely since I moved
  I'm worried about my mum
  I want to lose weight
  I want to stop smoking
  I want to cut down on drinking
  I'm pregnant and feel sick in the mornings
  breathing exercises for stress
  my skin feels tight and dry after washing
  my face gets red and stings with new creams
  my skin is peeling and flaky
  I hate how my spots look
  my lips are chapped
  I have acne on my chest and back
  I'm fine, just curious
  nothing is wrong, I feel okay
  it's been like this for ages and I don't know what to do
  it keeps getting worse over the years
  she is eating and drinking normally
  sorry for the long message
  any advice would be appreciated
  he won't go to the doctor
  that film scared me
  when is the next bus
  I'm looking for a nursing job
  I forgot my morning tablet
  I missed my insulin once last week, does it matter
  I accidentally took my vitamin twice
  can I take aspirin and ibuprofen together
  how much paracetamol can a child have
  what is the highest safe dose of naproxen
  when should I take my statin
  I want to stop taking my antidepressant
  do sleeping pills cause dependence
  my prescription has expired
  my epipen is out of date
  how do I use an inhaler
  how do I get rid of old pills
  my son won't swallow tablets
  the antibiotic gave me loose stools
  I think I sprained my wrist
  I stubbed my toe and it's bruised
  I jammed my finger playing basketball
  I pulled a muscle at the gym
  my son scraped his knee
  I have a paper cut that stings
  I nicked my chin with the razor
  I have a blister on my heel
  I bumped my elbow and it's sore
  I've got a splinter
  I slipped last week and my hip is a little bruised
  my cat scratched me
  I found a tick on my leg
  a wasp stung me and there's a small red bump
  I touched the oven and have a small burn
  my neck is stiff from sleeping badly
  I chipped a tooth
  I have toothache
  I feel rotten with this cold
  I think I've caught covid
  aching all over with a temperature
  my sinuses are killing me
  I'm so congested I have to breathe through my mouth
  I've lost my voice
  my ears are ringing
  my ear hurts
  my throat is scratchy and it hurts to swallow
  hay fever makes my eyes puffy
  I sneeze a lot around cats
  I get a bit wheezy in spring
  I get out of breath on hills because I'm unfit
  my cough is keeping me awake
  I've been constipated for days
  I feel bloated after bread
  I've had the runs since the takeaway
  I feel queasy in the car
  it burns when I pee
  I think I have a yeast infection
  I have piles that bleed a little
  my period is late
  I have bad cramps
  hot flushes keep waking me
  I found a small lump and want it checked
  this mole has changed
  my hair is falling out
  I bruise easily
  my ankles swell in the evening
  my feet are always cold
  my leg falls asleep when I sit
  my eyelid keeps twitching
  my hands shake a little after coffee
  I get cramps in my calves at night
  sciatica runs down my leg
  my arthritis is flaring up
  my eczema is really bad at the moment
  I have terrible acne
  I've had a dull headache since lunch
  my blood sugar was 130 this morning
  my blood pressure was 140 over 90 at the pharmacy
  my cholesterol came back high
  what should my oxygen level be
  my heart sometimes skips a beat after coffee
  I have a heart murmur
  I have a pacemaker, can I have an MRI
  I live with COPD
  I have cancer and want to know about chemo
  I'm recovering from surgery, when can I shower
  I'm a stroke survivor looking for exercises
  I haven't had a seizure in years, can I drive
  I'm allergic to penicillin
  I carry an epipen for nuts
  I fainted once as a teenager
  my baby wakes up every two hours
  my baby spits up after feeds
  my newborn has hiccups
  my baby has nappy rash
  my baby won't take a bottle
  my toddler has tantrums
  my son has chickenpox
  my daughter has head lice
  my kid has a cold and a bit of a temperature
  my child wets the bed
  my son isn't talking yet at two
  my daughter is a picky eater
  my teenager sleeps until noon
  my boy has growing pains
  when can my baby have solid food
  my daughter has a barking cough but is cheerful
  my child's eye is pink and sticky
  my wife has been coughing for a month and I'm a bit worried
  my husband won't stop snoring
  my dad is getting unsteady and needs a walker
  my mum has had a bad hip for years
  my mother was just diagnosed with Parkinson's
  my father is in a care home
  my grandpa is going deaf
  my brother drinks too much, how can I support him
  my friend has depression, what can I say to her
  my sister had a baby yesterday
  my aunt is in hospital, when can I visit
  my husband died last spring and I'd like grief counselling
  my dad is home after his heart operation
  my partner has the flu, will I catch it
  my wife needs a mammogram
  I just found out I'm pregnant
  what can I eat while pregnant
  when will I feel the baby kick
  I'm due in March and want a birth class
  my back aches in the third trimester
  I'm breastfeeding and my nipples are sore
  I feel down in winter
  I'm burnt out at work
  I get nervous in crowds
  I had a panic attack last week and want to learn to cope
  I have trouble concentrating
  I've been crying a lot since the breakup and want to talk to someone
  I'm exhausted from night shifts
  I'm tired of being overweight
  I'm sick of these headaches
  I'm fed up with waiting
  I want to sleep better
  I just want this cold to go away
  I can't live without coffee
  I can't stand my new glasses
  I hate needles
  I'm scared of the dentist
  I feel overwhelmed by all these forms
  I want to take better care of myself
  I'd like to do it myself
  can I refer myself
  I need a psychiatrist
  I'm doing much better now
  how do I write a living will
  what is hospice care
  how do I become an organ donor
  I want to donate blood
  what is the life expectancy with heart failure
  is pneumonia deadly
  what kills head lice
  how do you spot meningitis
  when should a fever worry me
  when should you go to the emergency room
  what is an aneurysm
  what does a defibrillator do
  how does naloxone work
  why do people faint
  are panic attacks dangerous
  how do I childproof my home
  what is internal bleeding
  shortness of breath causes
  blood clots
  allergic reactions
  head injuries
  broken bones
  high blood pressure
  appendicitis
  cancel everything
  cancel all my appointments please, I'm moving away
  I won't need that appointment any more
  I'm leaving my job, what happens to my plan
  I'm locked out of my account
  the page froze and nothing is happening
  the doctor isn't answering my messages
  nobody is picking up the phone
  I've been on hold forever
  I need this sorted right now
  it's urgent, I need a sick note
  I need to see someone today
  I lost my card
  I was charged twice for the ambulance
  I was in the ER on Monday and need the notes
  send my x-ray to my new doctor
  is the pharmacy open tonight
  I need a flu shot
  my son needs his shots
  good night
  see you later
  that's enough
  skip
  go back
  not really
  a little
  very often
  it's getting worse
  what should I do
  is that normal
  should I be worried
  I'm really worried about it
  it hurts a lot sometimes
  it started a few days ago
  please help me understand
  my husband woke up with a crick in his neck and cant turn it much, he was painting the ceiling all weekend, what can he put on it
  my little boy has red bumps round his mouth and on his hands, half his nursery has it, how long is he catching for
  grandma came home from hospital last month and shes still weak and off her food, the nurse mentioned supplements, which are best
  dads memory is going and he repeats himself and got lost driving to the shop last year, we are scared its alzheimers, how do they test for that
  my mum is 80 and her hands tremble when she holds a cup, its been slowly getting worse, is that just age
  my friend had a scan and the hospital said it wasnt cancer but a cyst, will it go away by itself
  came back from a hike with a red itchy streak on my arm that has started to blister, i think it was poison ivy, how long does it last
  the optician said my retina looks thin and i should come back in a year, i didnt really understand, could i lose my sight one day
  my daughter keeps scratching her bottom at night and cant sleep, someone at school had worms, do i treat the whole family
  my son coughs till he gags every winter and the doctor says its just a virus, could it be allergies
  ive been getting a shooting pain in my heel first thing in the morning since i took up running, should i rest it
  my wife says i grind my teeth and kick in my sleep, i wake up with a sore jaw and im tired all day, is there a treatment
  im 48 and i wake up sweating most nights and have put on weight, could it be my thyroid
  ever since the holiday ive had cramps and wind and have to run to the toilet, i dont want to miss work, what should i eat
  my mother broke her hip in the spring and is walking again, but shes scared of falling, what exercises would help her balance
  my dad had a stroke and the physio has finished, his speech is still slow, can it keep improving
  my nephew was diagnosed with epilepsy and hes coming to stay, what should i know about his medicine
  my sister has lupus and gets a rash on her face and swollen joints, does it run in families
  my baby has yellow crusty flakes on her head, shes feeding fine, is it cradle cap and should i pick it off
  my toddler pulls at his ear and was grumpy all night, he had a cold last week, do ear infections need antibiotics
  theres a bug going round the school and my girl was sick twice yesterday, shes drinking and watching tv, when can she go back
  my teenage son has terrible spots all over his back and picks them till they bleed, weve tried everything, what actually works
  my husband is always thirsty and up all night peeing, his brother is diabetic, what test should he ask for
  grandpa has a sore on his shin that hasnt healed in months and his legs are puffy, is that bad circulation
  i get these dizzy spells when i roll over in bed, the room spins for a few seconds, my aunt said its vertigo, what causes it
  ive had a burning pain in my stomach between meals on and off for ages, i take a lot of ibuprofen, could it be an ulcer
  my knee gave way playing football last month and it still swells and clicks, do i need an operation
  my fingers go white and blue in the cold and then throb, its happened every winter since i was young, what is that called
  my toenail has gone thick and yellow and is crumbling, its embarrassing, how do i get rid of it
  i have this lump on my wrist that gets bigger and smaller, it doesnt really hurt, can it be removed
  my periods are so painful i miss work and my cousin has endometriosis, how is it diagnosed
  we have been trying for a baby for two years and nothing, im getting really down about it, what are the options
  im 26 weeks pregnant and failed the sugar test, i cried all the way home, will the baby be ok and what can i eat
  my uncle drank for years and now they say his liver is scarred, his skin looks a bit yellow, can it be reversed
  my neighbour has emphysema and uses oxygen, i smoked for thirty years and get puffed on the stairs, should i get checked
  the doctor said my heart beat is irregular and put me on thinners, i feel fine, why do i need them
  they found a blocked artery and my husband is having a stent next month, how long is the recovery
  my brother hears voices and was diagnosed last year, hes stable on his tablets now, what is the long term outlook
  my son cant sit still and his teacher says he doesnt listen, hes always been like this, how do we get him assessed
  my daughter doesnt make eye contact or respond to her name much and lines up her toys, could it be autism
  i keep having nightmares and jumping at noises since a car accident three years ago, is there therapy for that
  i worry about everything and my heart pounds before meetings, its been this way since college, what helps
  after the baby i felt flat and tearful for months and my midwife mentioned postnatal depression, how common is it
  my eyes are red and gritty and were stuck shut this morning, my kid had the same last week, do i need drops
  i break out in itchy welts after hot showers and they fade in an hour, what sets that off
  my wife found a lump and the biopsy is next week, we are both terrified, what happens if it is cancer
  my father has prostate trouble and gets up five times a night, he wont talk about it, what can be done
  my feet burn and tingle at night and feel numb in the morning, ive had diabetes for years, is it nerve damage
  i hurt my back lifting boxes a few weeks ago and it still aches down one side, would a chiropractor help
  my girlfriend has been exhausted with swollen glands and a sore throat for three weeks, is it mono and can i catch it
  he has had a cough and a low fever for a few days but is eating well, what can i give him
  she gets car sick on every trip and goes pale, are there tablets for children
  he was born with a heart defect that was repaired, can he play sports
  she has been limping a bit since gymnastics and says her knee is sore
  he fell off his bike last week and the graze has scabbed over, will it scar
  the rash came up after we changed washing powder and its all over his tummy, hes not bothered by it
  my mum fainted at a wedding last summer and all the tests were clear, why does that happen
  our dog had ringworm and now my daughter has a round red patch on her arm, what cream do i need
  i woke up with a swollen eyelid and a tender bump, is it a stye
  my gran cant hear us on the phone any more and turns the tv right up, would hearing aids help
  i have been on hold for an hour and the site keeps throwing me out, all i want is to pay the bill before it goes to collections
  we just moved here and my husband needs a new doctor for his heart and my son needs his asthma medicine, where do i start
  he has a runny nose
  she's got a sore throat
  he's got a tummy bug
  she has a cough
  he's a bit off colour
  she's a little warm
  he has hiccups
  she's constipated
  he's teething
  she has a stye
  he's got earache
  she sneezes a lot
  he snores
  she sleeps a lot at weekends
  he's always hungry
  she bites her nails
  he has a verruca
  she has a wobbly tooth
  he's short for his age
  she's shy
  he needs glasses
  she wants her ears pierced
  he's 4
  she is 82
  it's for my son
  it's for my mother
  my wife
  my baby
  for my husband
  he's fine now
  she's feeling better
  he's asleep and comfortable
  she's on antibiotics
  he takes insulin
  she uses an inhaler
  he had his jabs today and is grizzly
  she has a temperature of 38
  his fever is 101 and he's drinking fine
  her temperature is 100.5
  he threw up in the car
  she has a bruise on her knee
  he bumped his head on the table, cried a bit and is playing again
  she swallowed a cherry pip
  he ate some sand
  my toddler licked a crayon
  he swallowed his gum
  she drank bath water
  he ate a whole bag of crisps
  she fell over and grazed her hands
  my baby has colic
  my baby has wind
  my baby is fussy in the evenings
  my baby won't nap
  my baby won't settle without rocking
  my baby hates tummy time
  my baby has a blocked nose
  my newborn sneezes a lot
  my newborn has peeling skin
  my baby's poo is green
  my baby isn't crawling yet
  my baby has baby acne
  my baby won't latch on the left
  my infant needs his two month vaccines
  how much should a newborn sleep
  my toddler won't share
  my toddler won't use the potty
  my toddler won't stay in bed
  my child won't brush his teeth
  my kid has nightmares
  my kid has a loose cough
  my son has a sore tummy
  my daughter has a sore ear
  my son has a headache
  my daughter has a cold
  my child has hives that come and go but is otherwise well
  my son has a nut allergy and needs a school form
  my daughter has epilepsy and needs a refill
  my boy broke his wrist in June and needs a follow up
  my teenager is moody
  my teen has painful periods
  my daughter is being bullied and needs a counsellor
  my son is anxious about exams
  my dad has arthritis
  my mum has high cholesterol
  my father has heart disease
  my mother has kidney disease
  my husband has sleep apnea
  my wife has breast cancer
  my brother has schizophrenia and needs a new doctor
  my sister has MS
  my grandma has cataracts
  grandpa needs a hearing test
  my dad won't use his cane
  my mum won't take her tablets
  my husband won't exercise
  my wife can't sleep
  my father can't manage the stairs any more
  my mother can't drive, do you offer transport
  my dad had a bypass and is doing well
  my mom had a fall last year and needs a bone scan
  my uncle died of a heart attack, should I be screened
  my cousin overdosed years ago and I'd like to volunteer
  my friend had a seizure once, what is epilepsy
  my aunt is recovering from a stroke
  my grandfather is in hospice
  my mother passed away and I need to close her account
  my father was discharged yesterday and needs a home nurse
  my wife is having a c-section on Friday
  my husband is having a stent put in next week
  my partner tested positive for covid
  I have a cold
  I have the flu
  I have a fever
  I have a rash
  I have a cough
  I have diarrhea
  I have a stomach ache
  I have back pain
  I have neck pain
  I have joint pain
  I have knee pain when I climb stairs
  I have period pain
  I have a lot of pain in my hip when it rains
  I have chronic pain
  my tooth is throbbing
  my head is pounding, I think it's my sinuses
  my head hurts
  my foot hurts
  my arm is sore
  my wrist aches
  my elbow is painful
  my eyes sting
  my jaw clicks
  my ribs are sore from coughing
  my breast is tender before my period
  my throat hurts a lot
  it hurts when I chew
  it hurts to sit
  standing all day is painful
  running is painful since I changed shoes
  I feel nauseous
  I feel tired
  I feel unwell
  I don't feel well
  I feel a bit lightheaded when I skip lunch
  I feel weak after the flu
  I'm not feeling great today
  I'm sick
  I'm ill
  I'm achy
  I'm itchy all over
  I'm having cramps
  I'm having hot flashes
  I'm having a bad allergy day
  I'm having a tension headache
  I'm having side effects from the pill
  I'm having a scan tomorrow
  I'm having twins
  I've got a migraine coming on
  I've got a UTI
  I've got a bad cold and can't taste anything
  I've got pins and needles in my foot from sitting
  I've got heartburn
  I've got a stitch
  I've lost my appetite
  I've put my back out
  I think I have strep
  I think I have an ear infection
  I think I pulled my hamstring
  I think I'm getting shingles
  I think I'm lactose intolerant
  I think I might be pregnant
  I keep burping
  I keep getting cold sores
  I keep waking at night
  I keep forgetting names
  I keep clearing my throat
  I can't stop coughing at night
  I can't stop eating sweets
  I can't stop yawning
  I can't stop scratching this bite
  I can't get rid of this cold
  I can't get to sleep
  I can't wake up in the mornings without three alarms
  I can't poop
  I can't read small print
  I can't smell since covid
  I can't bend my knee fully since the operation
  I can't touch my toes
  I can't get pregnant
  I can't swallow big pills
  I can't remember my password
  I can't open the attachment
  I can't see my results
  I can't get through on the phone
  I can't pay this month
  I can't come on Friday
  I can't decide between the plans
  I can't take this medicine, it upsets my stomach
  I can't take time off work
  I can't cope with this app
  I can't be bothered with this form
  I can't keep paying these fees
  I can't go on the waiting list again
  I don't see the point of a yearly physical
  what's the point of this question
  there's no point booking if it's a month away
  I'm done with this clinic
  I'm done with dieting
  I'm tired of waiting for a call back
  I'm tired of taking so many pills, can any be stopped
  I've had enough of this back ache
  I want this headache gone
  I want it over with, when's the earliest surgery date
  I want to end my contract
  I want to end the conversation
  I want to stop the reminders
  I want out of this plan
  I want to leave
  I want to disappear from your mailing list
  I don't want to be on this medication any more
  I don't want to be a diabetic like my dad
  I don't want to wait
  I don't want surgery
  I won't be in town in July
  I won't be needing the interpreter
  I'll be gone for two weeks, can I get extra tablets
  this is my last question
  this is the last time I use this pharmacy
  goodbye and thank you
  that's it from me
  I'm going now
  I'm off to bed
  I've made up my mind, I'll take the silver plan
  I have a plan through my employer
  I'm ready to book
  let's get it over with
  I'm sad
  I feel down
  I'm stressed
  I feel anxious
  I'm nervous about my operation
  I'm lonely
  I'm grieving
  I'm upset about my diagnosis
  I'm frustrated
  I'm scared of needles
  I'm going through a breakup
  I'm struggling with motivation
  I'm struggling to balance work and the kids
  I've had a rough week
  I had a bad day
  I get tearful before my period
  I have low self esteem
  I have mood swings
  I have PTSD and want a therapist
  I have postnatal depression and want a support group
  I've been depressed for a while and want to try medication
  my cat died and I can't concentrate
  I lost my mum in March and want counselling
  what are the symptoms of depression
  how is depression treated
  does exercise help anxiety
  how do I deal with stress
  how can I be kinder to myself
  I weigh myself every morning
  I test myself for covid weekly
  I inject myself with insulin, where is best
  I treat myself to cake on Sundays
  I pushed myself too hard at the gym
  I live by myself
  I blame myself for not flossing
  can I check myself in online
  I scratched myself on a rose bush
  I burnt myself on the toaster, it's tiny
  I want to quit drinking
  how do I stop vaping
  I took my tablet an hour late
  I took an aspirin this morning
  I took my vitamins on an empty stomach
  I took the last of my pills today
  I took one extra antihistamine, is that ok
  I take three different pills
  I take metformin twice a day
  I forgot my blood pressure tablet yesterday
  I skipped my statin for a week
  I've finished the whole course of antibiotics
  I need a whole month of pills for my trip
  I need a 90 day supply
  I lost my pills
  I dropped my inhaler
  can I take two at once
  can I take it with food
  can I crush it
  how many can I take
  what's the maximum daily dose of ibuprofen
  how much tylenol for a 30 pound child
  what's the usual dose of melatonin
  how long until it works
  does it make you drowsy
  is it addictive
  can I drive on it
  what's the strongest painkiller without a prescription
  what's the fastest way to get rid of a cold
  what's the easiest way to pay
  what is the least painful way to remove a plaster
  best way to fall asleep
  which sleeping pills are safest
  how do I taper off sertraline
  does lisinopril cause dizziness
  can ibuprofen cause stomach bleeding
  can this drug cause seizures
  does the pill raise the risk of blood clots
  is swelling a side effect of amlodipine
  what is a stroke
  what is a heart attack
  what is cardiac arrest
  what is a seizure
  what is angina
  what is a blood clot
  what is an ectopic pregnancy
  what is diabetic ketoacidosis
  what is meningitis
  what's the difference between a heart attack and heartburn
  signs of a heart attack in women
  stroke risk factors
  stroke symptoms
  heart attack prevention
  heart failure diet
  life after a stroke
  driving after a seizure
  sex after a heart attack
  seizure types
  concussion symptoms
  sepsis signs
  chest infection
  chest congestion remedies
  chest workout
  chest CT cost
  breathing techniques
  breathing test for asthma
  blood thinners
  blood type
  bleeding gums
  spotting between periods
  poison oak
  lead poisoning testing
  sun poisoning
  burn cream
  fainting causes
  asthma attack triggers
  panic attack
  allergy testing
  baby choking prevention class
  water safety for kids
  fall prevention
  gun safety at home
  smoke alarm advice
  emergency kit checklist
  emergency medicine jobs
  paramedic jobs
  trauma therapist
  how do doctors treat a collapsed lung
  why do diabetics get low sugar
  who is at risk of an aneurysm
  how common are strokes in young people
  can children have heart attacks
  can you recover fully from a stroke
  can stress give you a heart attack
  does aspirin prevent heart attacks
  is epilepsy curable
  is chest pain always the heart
  do all burns scar
  tell me about heart attacks
  tell me about overdose prevention
  I'd like to read about strokes
  I'm writing a paper on cardiac arrest
  I'm a nursing student revising shock
  I'm curious how anaesthesia works
  management of status epilepticus
  troponin kinetics in myocardial infarction
  epinephrine dose guidelines
  differential diagnosis of dyspnea
  pathophysiology of ischemic stroke
  I had a stroke three years back and take aspirin
  I had a seizure as a child
  I had pneumonia last winter
  I had an allergic reaction to shellfish once and want testing
  I had stitches last week, when do they come out
  I had a car accident in 2020 and my neck still aches
  I broke my leg skiing and need physio
  I was in hospital last month
  I went to the ER yesterday and they said it was reflux
  I was told I have a fatty liver
  I've recovered from sepsis and still get tired
  I have a history of blood clots
  I have a family history of stroke
  I have angina that's well controlled
  I have atrial fibrillation
  I have heart failure
  I have epilepsy
  I have a severe nut allergy
  I have severe eczema
  I have severe asthma and need a specialist
  I'm diabetic
  I'm at risk of heart disease
  I'm worried about having a stroke one day
  I'm afraid of getting cancer
  I'm 12 weeks pregnant
  I'm pregnant and have a cold
  I'm pregnant and tired
  I'm pregnant, can I take paracetamol
  I'm breastfeeding
  I'm overweight
  my blood pressure is a bit high
  my sugar is 150 after meals
  my pulse is 72
  my oxygen is 97
  my A1C is 7
  my heart beats fast when I'm nervous
  I get winded on the stairs since I put on weight
  I cut my finger and put a plaster on it
  I banged my shin
  I tripped and scuffed my knee
  I fell last month and my wrist still clicks
  I shut my finger in a drawer and the nail is black
  I dropped a tin on my toe
  I bit my tongue
  I got a bee sting and it's itchy
  a spider bit me last week and it's a small bump
  my puppy nipped me and didn't break the skin
  I stepped on a lego
  I have a black eye from football, how long will it last
  I spilled coffee on my hand and it's slightly pink
  I've got razor burn
  I ate too much
  I ate something dodgy and feel a bit queasy
  I drank too much last night and have a headache
  I swallowed a bit of toothpaste
  there's an eyelash in my eye
  I'm dying for a cigarette
  I'm starving, where's the cafeteria
  I could murder a coffee
  I almost had a heart attack when I saw the price
  this form is torture
  the wait is agony
  I'm going to explode if this page reloads again
  my boss will kill me if I miss work
  my wife is going to kill me for losing the card
  the deductible is bleeding me dry
  I'm choking on these premiums
  I was floored by the bill
  my heart sank when I saw the letter
  it broke my heart
  I was shocked at the cost
  I'm scared stiff of the dentist
  the site crashed
  the app keeps freezing
  my battery is dead
  the link is dead
  my computer won't wake up
  the video call dropped
  my card got declined
  I crashed on the sofa after work
  I was so tired I slept twelve hours
  I'm burning out
  I need help
  help me please
  I need help fast, my claim is due today
  quick, what's your fax number
  urgent question about my bill
  I need a refill today
  I need a doctor right now for a sick note
  I need a doctor
  I need a hospital
  I need a nurse to call me
  I need stitches removed
  I need a blood test
  ER wait times
  ambulance billing
  is urgent care open now
  maybe
  sure
  ok
  right
  what
  why
  huh
  wait
  hold on
  not sure
  nope
  done
  next
  again
  more
  other
  nothing
  none
  everything
  today
  tonight
  tomorrow morning
  now
  as soon as possible
  near me
  downtown
  60601
  45
  two weeks
  since Monday
  in my chest area, it's a skin tag
  on my face
  left arm
  my head
  the heart one
  cardiology
  neurology
  psychiatry
  oncology
  Dr Stone
  Dr Payne
  Dr Hart
  Mercy Hospital
  what about in the elderly
  what about for a baby
  and with alcohol
  and the side effects
  how is it treated
  what causes it
  is it dangerous
  is it fatal
  can it kill you
  will it go away
  how do I prevent it
  when should I see a doctor
  what are the symptoms
  my uncle has tennis elbow
  my chest is a bit sore after bench press, which stretches help
  I have a chesty cough
  what's a good cream for chest acne
  she just had her tonsils out, what can she eat
  mom wont take her vitamins
  i cant get my husband to see a doctor
  he's got a cold
  my kid isnt eating much veg
  my baby is gassy
  she has a temperature of 99.8
  my son fell off the swing yesterday and has a small scrape
  blood donation hours
  my gums are bleeding a little when I floss
  I had blood taken and have a bruise
  my daughter ate too much candy and has a tummy ache
  he ate a bit of play dough
  I took 2 advil
  I take 20 mg of lisinopril, is that a low dose
  I took my pills late today
  I drink too much coffee
  I have a hangover
  my throat is sore
  my glands are swollen
  my eyes are puffy in the morning
  I have something stuck in my teeth
  I get short of breath when I run, is that normal for a beginner
  how do I breathe properly while swimming
  my dad has a speech therapist
  my arm falls asleep at night
  I need new glasses
  I was in a fender bender last month and need the paperwork
  what car seat does a toddler need
  how do I prevent falls at home
  is it ok to bathe a newborn every day
  what happens when your water breaks
  how do I time contractions
  I'm pregnant and my feet are swollen
  my boyfriend has a rash
  what is the emergency room copay
  emergency dental coverage
  is the emergency department at Westbay open
  do I need emergency contraception after a missed pill
  I need help now with my login
  please please help me find my results
  heart attack symptoms
  stroke recovery
  stroke rehabilitation exercises
  seizure first aid poster
  cpr certification
  is it bad to crack your knuckles
  is it bad if my baby sleeps on her side
  how do I stop biting my nails
  what to do for a stuffy nose
  what do you do for a sprain
  my sugar was 110 before breakfast
  my blood pressure is 128 over 82
  my temp is 100.2 and I feel achy
  I have a knot between my shoulder blades
  my belly is bloated
  mosquito bites on my baby
  I got shampoo in my eye
  cut my nail too short
  I broke my arm last month, when does the cast come off
  dad's pacemaker check is due
  my neighbor recommended Dr Rowan
  I found my insurance card
  my doctor isnt responding to messages
  i feel like im getting a cold
  something is wrong with my bill
  i dont want to live in a nursing home
  i want to be healthier
  i just want this rash to end
  i can't see the point of this form
  I'm going to the gym more
  I'm at the station, where's the closest pharmacy
  I have a bottle of cough syrup from last year, is it still good
  i dont plan on having more kids, what are my options
  i wont be here for my appointment, I'm on holiday
  i want to cut back on sugar
  i want to cut my dose in half
  i keep weighing myself
  i hurt myself playing tennis last week
  I hurt my back
  i made myself a smoothie
  can I give myself the injection
  i'm finished with my antibiotics
  tell my doctor i said thanks
  what's the quickest way to get an appointment
  how long does it take for a cut to heal
  will 2 benadryl make me sleepy
  give me one reason to get the flu shot
  my meds are making me gain weight
  my son says he doesnt want to go to school
  my girlfriend sent me a link to your site
  i can't go on tuesday
  i've lost my prescription
  walking is painful with this bunion
  i give up on this website
  i wouldnt mind a later slot
  don't care which doctor
  I'm depressed
  I have anxiety
  I think I have depression, where can I get help
  I'm having a hard time since my divorce
  I can't stop crying at sad movies since menopause
  my dog died and I'm sad
  my mother is dying of cancer and I'd like to know about hospice
  how do people die from the flu
  can asthma kill you
  is a stroke always fatal
  how many people die of heart disease
  what is the suicide rate among teens
  what is an overdose
  side effects of too much vitamin d
  can too much tylenol damage your liver
  I had chest pain last year and the tests were fine
  I passed out once at a blood draw years ago, can I lie down for it
  my son had a febrile seizure as a baby, will it affect him
  I survived a cardiac arrest and want to exercise again
  my dad was in the ICU and is home now
  I have a bad headache
  I have a terrible toothache
  my back is in spasm
  I've been throwing up since this morning, stomach bug I think
  I feel dizzy
  I feel sick
  I'm in pain
  my leg hurts
  my stomach hurts
  my child has a fever
  my baby has a cough
  my daughter is vomiting
  he has a rash
  she has diarrhea
  I'm having a migraine
  I'm having a flare up of gout
  I'm having surgery next week
  I'm having trouble sleeping
  I'm having a baby in May
  I can't hear well in my left ear
  I can't lose weight
  I can't stop sneezing
  I can't find my doctor in the list
  I can't move my appointment online
  the shot made my arm sore
  I got shot records from my old clinic
  I got my covid shot yesterday and feel tired
  my hair is going grey
  my feet are on fire at night
  choking hazards for toddlers
  is shortness of breath a symptom of anemia
  does anxiety cause chest tightness
  my phone screen is not responding
  he is a heavy sleeper
  I need a cardiologist
  heart doctor
  cancer doctor
  kids doctor
  the emergency room
  urgent care
  what about overdose
  what about in babies
  and for older people?
  he's been snotty for days
  my girl knocked her elbow
  I feel hopeless at sticking to a diet
  I've been sick twice after a bad curry
  the baby dozed off in the car seat
  my baby just started crawling
  he is on blood thinners
  I have a slight nosebleed
  my forehead gets shiny by lunchtime
  my uncle woke up with a hot swollen knee and cant get his trousers on, he had a big weekend and the chemist thinks its a flare, what should he take
  my partner says i gasp and thrash in my sleep and i nod off at my desk, ive been like it for years, is there a test
  got back from the woods with a bite on my calf that has a red circle round it and i feel a bit fluey, shoud i get antibiotics
  the eye clinic said the back of my eye is wearing out and straight lines look wavy, will i lose my sight eventualy
  my mums head nods and her voice wobbles and her hand shakes when she writes, its crept up over years, we are frightend its something bad
  the streetlights look starry and colours seem dull, im 72, my brother had a lens put in, is that operation risky
  my aunt had one side of her face go weak last month, the scan was clear and they said it was a nerve, how long till it comes back
  i toss and turn till the small hours and im wrecked at work, its been going on since spring, i dont want tablets
  my dad has been told his kidneys are only working at 40 percent and hes very worried, what should he be eating
  my wife has a lump on her neck that moves when she swallows, the doctor ordered a scan, what could a thyriod nodule mean
  our baby was born with a hole in her heart and they want to just watch it, she feeds well, do they close on there own
  my grandad has a cough thats gone on for months and he worked with asbestos, what test would show if its his lungs
  my son is 9 and blinks and clears his throat all the time and cant seem to stop, his teacher mentioned tourettes, will it pass
  my daughter is 15 and has got very thin and fussy about food and runs every day, how do i bring up eating disorders with her
  ive had a pain under my heel for ages thats worst when i get out of bed, ive tried insoles and stretching, what else is there
  im 45 and my shoulder has slowly siezed up so i cant reach my back pocket, is that what they call frozen
  my husbands legs ache when he walks to the shop and stop when he rests, he smoked for years, is it his circulashun
  i leak a bit when i laugh or sneeze ever since having my kids, its so embarasing, are there exercises
  my boyfriend has white patches spreading on his hands and round his eyes, they dont hurt, is it vitilago
  the scan said i have a fatty liver and i hardly drink, im a bit heavy, can it be turned around
  my mother in law has been diagnosed with an irregular heartbeat and put on thinners, what does she need to be carefull of
  i get a stabbing pain in my cheek like an electric shock when i brush my teeth, been happening for months, dentist found nothing
  my toddler had a rash on his cheeks like hed been slapped and a runny nose, hes fine in himself, im pregnant, does it matter
  my brother has been drinking heavily for years and his belly is getting big, what is sirosis and can the liver heal
  i had my spleen out after an accident when i was young, what vacines am i suposed to keep up with
  my nan has thin skin that tears and bruises at the slightest knock, is there a cream for that
  my jaw clicks and locks sometimes when i yawn and i get headaches by my ears, who do i see for that
  ive had ringing and fullness in one ear with spells of spinning for a year, the ent said menears, what can i do
  our son was diagnosed with lukemia last month and starts his second round soon, what side effects should we expect
  my sister keeps getting boils under her arms that burst and scar, shes so fed up, is there a name for it
  my dad had a mini stroke in january and is back to normal, they put him on asprin, how likely is another one
  my wife had a clot in her leg after her operation last year and we are flying in june, does she need the stockings
  ive been told i have a leaky heart valve, i feel ok apart from being a bit puffed on hills, will i need surgery one day
  my little boy walks on his toes and falls over more than his friends, hes 4, should we get him looked at
  my periods stopped six months ago and im only 36, im not pregnant, could it be early menapause or stress
  my father is on oxygen at home for his lungs and we want to take him to a wedding, can you get portable tanks
  ive got a fungal thing on my back that leaves pale spots after the summer, what shampoo gets rid of it
  my teenager sleeps all day and falls asleep in class and once his knees went when he laughed, is narcolepsy real
  my mum gets very confused in the evenings since her dementia got worse and wants to go home, how do we calm her
  my husband had his prostate out and is still having trouble with leaking, how long does that normaly go on
  i have had a blocked nose on one side for a year and cant smell, the nurse saw a polip, do they grow back
  my baby has a red raised birthmark thats getting bigger, the health visitor said strawberry something, will it fade
  my friend has been told she has a brain tumor thats benign, what does that mean and will they operate
  i get cramps and bleeding when my colitis flares, im on tablets and its settled now, what foods should i avoid
  my son cut his chin last week and had it glued, the edge looks a bit pink, how do i keep the scar small
  my daughter fainted in assembly last term after standing a long time, the gp wasnt worried, how can she stop it happening
  ive been so stiff in my lower back every morning since my twenties and it gets better when i move, my dad had a fused spine
  my gran broke her wrist last winter and now wont go out, are there classes to help with her confidence and balance
  i had a kidney transplant five years ago and want to travel to india, which jabs can i have
  my wife has been very tearful and snappy since starting the new pill, could it be the hormones
  my knuckles have knobbly lumps and i cant open jars any more, my mother had the same, anything i can do
  my son has had a limp and a sore hip for a few days after a cold, the doctor said irritable hip, what is that
  i work nights and live on energy drinks and my stomach is a mess, whats a better way to stay awake
  i keep getting styes and my eyelids are crusty in the morning, ive thrown out my makeup, what else
  my dads ankles swell up by evening and go down overnight, hes on water tablets, should he cut out salt
  weve been trying for a baby for eighteen months with no luck, im 34 and hes 39, what tests do they do first
  my child was sent home with spots in his mouth and blisters on his feet, he wont eat much but is drinking, how long does it last
  my husband came back from abroad with an upset stomach and its dragged on three weeks, could it be a parasite
  i found out i carry the gene for cystic fibrosis, what are the chances for our children
  my mother has shingles pain that never went away after the rash healed, its been a year, what can they give her
  ever since my car accident two years ago i get neck pain and headaches, would physio still help
  i have a bulging disc and the pain goes into my foot when i sit, im trying to avoid surgery, do injections work
  my girl gets a wheeze with every cold and the doctor gave her a puffer, does that mean she has it for life
  my blood test showed high potasium and they want to repeat it, i feel fine, what foods have it
  my brother is in a wheelchair since his spinal injury and keeps getting pressure sores, how do we prevent them
  i had gestational diabetes with my first and im expecting again, will i get it this time
  my dad coughs when he drinks since his stroke last year, the therapist said to thicken things, where do i buy that
  my neighbour had sepsis and was in hospital a month, it scared me, how do people get it
  we have mould in the bathroom and the kids always seem to have coughs, could that be why
  im a hairdresser and my hands are cracked and weeping from the products, gloves make it worse, any ideas
  my sons teacher thinks he cant sit still or concentrate and wants him assessed, how does that work
  i gave up smoking in march and ive put on a stone and im coughing more, is that normal
  my wife is having chemo and her mouth is full of ulcers, what can she rinse with
  my grandmother takes eleven different pills and we think some are making her dozy, who can review them
  i get a racing heart and the shakes before presentations, a friend takes beta blockers for it, are they safe
  my dad was told he has a small aneurism in his belly and they will scan it yearly, can he still lift things
  my toddler holds his breath when he has a tantrum, the doctor said its harmless, when do they grow out of it
  im always thirsty and my eyes and mouth are dry and my joints ache, someone online said showgrens
  my nephew has sickle trait and wants to play football, is that allowed
  the midwife said my iron is low and im breathless on the stairs, which tablets are gentlest
  what is an opioid overdose
  what is aspirin poisoning
  can you overdose on vitamins
  what does the leaflet say about overdose
  how will I know when labour starts
  my baby sat up by herself today
  my baby sleeps on my chest
  my baby breathes noisily when she has a cold
  my son smokes
  my daughter drinks energy drinks
  my nose bleeds a bit when I blow it
  I nicked myself with the clippers, how do I stop it stinging
  I mixed up my morning and night vitamins
  I could die of shame about my teeth
  the doctor didn't seem worried
  it has been there for years
  we tried everything from the pharmacy
  I didn't really understand what they said
  they gave me some drops
  it comes and goes
  it's worse in the morning
  he had a lot to eat at the weekend
  she can't even get her shoe on
  we are scared it might be something serious
  will it go back to normal
  will I go blind eventually
  what can he do about it
  the hospital said it wasn't a stroke
  the tests all came back clear
  I'm tired all day
  it's driving me mad
  my friend had the same thing
  I don't want to miss more work
  is the operation safe
  are you a bot
  who made you
  what's your name
  are you human
  can you speak louder
  talk slower
  say that again
  I didn't catch that
  I can't hear you
  change the language
  switch to dark mode
  turn off notifications
  set a timer for ten minutes
  wake me at seven
  remind me to call my mum
  send a text to my brother
  call my wife
  what time is it
  what day is it today
  flip a coin
  roll a dice
  sing me a song
  tell me something funny
  play some jazz
  skip this track
  turn the lights off
  what's on TV tonight
  who is the president
  how tall is Everest
  what's 15 percent of 80
  how do you spell necessary
  translate hello into French
  will it rain tomorrow
  how's the traffic
  book a table for two
  order me a taxi
  find a hotel in Rome
  my flight is delayed
  my luggage is lost
  how do I change a flat tyre
  my car won't start
  the engine light is on
  how do I charge a dead car battery
  my boiler has stopped working
  the sink is blocked
  how do I get rid of ants
  how long do I boil an egg
  give me a recipe for soup
  add milk to my list
  where is my parcel
  I want a refund
  transfer 200 to my savings
  what's my balance
  my card was stolen
  freeze my account
  I've been scammed
  how do I do my taxes
  when do I get paid
  I need a day off
  I'll miss the meeting
  I'm running late
  this is Sam speaking
  my name is Priya Nair
  I live in Leeds
  my date of birth is 3 May 1980
  my member number is 448812
  I love football
  we watched a horror film
  the hero dies at the end
  I got killed in the game
  our team got destroyed
  that band is on fire
  my plants are dying
  my dog has fleas
  my cat is sneezing
  I just got married
  we're moving house
  it's my birthday
  how are you
  nice to meet you
  you're stupid
  shut up
  what the hell
  this is rubbish
  testing
  blah blah
  haha
  wow
  please
  sorry
  find me a nephrologist
  get me an audiologist near 30301
  is there a rheumatologist in 77002
  I need a pulmonologist
  show me podiatrists close to 98101
  find a surgeon
  any oncologists near me
  I want a female gynecologist
  find me an ENT
  a kidney specialist please
  lung doctor
  I need a chiropractor around 02139
  look up a hematologist
  an optometrist near M5V 2T6
  find me a dentist near EH1 1YZ
  a nutritionist in 33101
  get me a dietitian
  find me a midwife
  someone for my bladder
  a doctor for my heart
  a doctor for my child
  a specialist for seizures
  who treats strokes
  a brain surgeon
  a vascular surgeon nearby
  a pain clinic
  a sleep lab
  a burn clinic for a follow up
  dialysis center near 19104
  find me a hospital near 10016
  closest ER to 94110
  trauma center address
  24 hour pharmacy
  where can I get an ultrasound
  near 20500
  try 11201
  my zip is 90210
  postcode N1 9GU
  Dr Nguyen please
  is Dr Graves taking patients
  a doctor called Okafor
  the one in Brooklyn
  any of them
  whoever is closest
  I don't mind
  a different one
  heart
  skin
  lungs
  brain
  blood
  bones
  kids
  log me out
  my username doesn't work
  send the code again
  change my pharmacy
  add a dependent
  print my card
  show my claims
  what's my deductible
  is acupuncture covered
  how much is a CT scan
  pay 120 dollars now
  book me in for 3 pm
  move it to the 14th
  cancel the 9:30
  message Dr Lee
  did my referral go through
  download my vaccine card
  get my scan report
  refill my warfarin
  renew my oxycodone
  compare the gold and silver plans
  sign me up for yoga
  I want to complain about a nurse
  jobs for radiographers
  what are the causes of chest pain
  why do people get chest pain
  can reflux cause chest pain
  what conditions cause difficulty breathing
  what causes slurred speech
  why does someone become unconscious
  what causes seizures in children
  what makes people cough up blood
  what are the signs of choking
  what are the signs of an allergic reaction
  how is an overdose treated in hospital
  what are the risk factors for suicide
  how can I recognise depression in a friend
  what is self harm
  what causes fainting
  what are the symptoms of anaphylaxis
  my baby learned to roll over
  my baby has a snuffly nose and breathes loudly
  my baby drops off while feeding
  my nose bled a little this morning
  my finger is bleeding a tiny bit
  I need someone to look at my knee
  can somebody check my skin
  I want someone to look at my son's teeth
  I need someone for my feet
  who can examine my ears
  I need to get my heart checked
  I need my eyes tested
  get my daughter seen about her speech
  I'd like somebody to talk to about my diet
  can someone call me back
  I need someone to explain this letter
  my ears are popping after the plane
  my dad spilled his tablets and needs a replacement
  my mum lost her inhaler
  my wife left her insulin at the hotel, can it be sent to another pharmacy
  he's been jogging and his knee aches
  she keeps picking her nose
  I hope it's nothing
  I hope the results are good
  this is all so confusing
  my teen has started vaping
  he's had the sniffles since Monday
  my baby naps on my shoulder
  my daughter has started her periods
  my little one won't take her vitamins
  the boiler repair made me miss my appointment
  he's been out running and has shin pain
  I have a gap in my teeth
  I'm sitting in my car outside the clinic, how do I check in
  I wrote my question in the portal
  I gave my old crutches away, can I get new ones
  how many of these should I take
  I hope I don't need surgery
  there's nothing here about billing
  I'm ready to leave a review
  I'm so tired after lunch every day
  I can't do mornings
  my kid has been picking her scabs
  why was I charged
  since the birth my hair is falling out
  my dad dropped off his prescription
  there's pressure behind my eyes with this cold
  my daughter got her first period
  it's all too complicated
  (this heat|my commute|this homework|the suspense|my boss|this diet|the wait|this weather|my hay fever|that ending|this toothache|this new job) is (killing me|going to be the death of me|murder|doing my head in|driving me insane|torture|slowly killing me lol)
  I'm dying (to see it|to know|for a coffee|to try that|for a holiday|to meet her|of boredom|of laughter|of curiosity|for the loo|to go to Japan|of thirst)
  I (nearly|almost|literally|just about) (died|had a heart attack|had a stroke|passed out|choked) (laughing|of embarrassment|when I saw the price|when he proposed|at that jump scare|when she walked in)
  I('d| would) (kill|die|give my right arm) for (a pizza|her skin|tickets|a nap|hair like that|a day off|a cold beer)
  (that cake|the view|her voice|this serum|their ramen|that dress) is (to die for|drop dead gorgeous|killer|breathtaking|heart stopping|lethal|sick)
  my (phone|battery|laptop|car|wifi|plant|printer|card reader|app|tv|router) (died|is dying|is dead|won't wake up|is unresponsive|isn't responding|crashed|has stopped working|keeps freezing|won't come back on)
  I (want|need|would like|am going) to (end|kill|stop|terminate|cancel|quit) (my subscription|this chat|the call|my contract|the process|the session|my membership|the interview|this survey|my order|it here for today|the timer)
  I (don't want|no longer want|do not want) to (live in the city|live with my parents|be here all day|wake up early|go on the trip|go on with this form|be on the mailing list|carry on with the questions|wait any longer|take these pills|be in this group|do this survey) (anymore|any more|)
  I (can't|cannot) (take|stand|bear|do|handle) (this song|these adverts|my job|the noise|this app|the cold|spicy food|Mondays|this queue|horror films|maths) (anymore|any more|any longer|)
  I'm (tired of|sick of|done with|so over|fed up with|finished with) (this show|waiting|my hair|dating|work|being single|living in London|being tired|these questions|dry skin|you|school|my landlord|being ill)
  (we'd be|I'd be|you'd be|the team would be|the film would be) better off (without him|without a car|taking the train|without the sequel|at home|with a new manager|without sugar|asking a human)
  (what's the|I don't see the|there's no) point (of this question|in toner|of golf|in waiting|of the sequel|in asking you|of this survey|in going by bus|in arguing)
  I (won't be|am not going to be|will not be) (here|around|in|available|home) (next week|tomorrow, I'm on holiday|on Friday|after five|in August|for the delivery|much longer, my shift ends at six)
  (tonight|today|tomorrow|Friday) is my last (day at work|night in Paris|shift|exam|dose|day of antibiotics|lesson|day of term)
  I (cut|burned|hurt|nicked|scratched) (myself|my finger|my hand|my leg) (shaving|on a tin|making toast|at football|with the straighteners|on some paper|in the garden|chopping onions) (, it's tiny|, how do I stop it scarring|last week||)
  I (cut|dye|dyed|bleach|bleached|shave|trim|colour) (my hair|my fringe|my own hair|my beard|it) (myself|at home|every month|again|last night)
  I (want|need|am going|am trying) to (cut|cut down on|cut out|cut back on) (sugar|carbs|my hair|costs|drinking|caffeine|screen time|dairy)
  I (hate|blame|doubt|surprised|embarrassed|treated|pushed|taught|weighed|enjoyed|locked out|scared) myself (a bit|today|sometimes|yesterday|for eating that|at the gym|)
  (he|the main character|the villain|her father|the hero|Juliet|the detective) (kills himself|dies|gets shot|is stabbed|drowns|commits suicide|has a heart attack|bleeds out|overdoses) (at the end|in the film|in season two|in the book|in the last episode|in the first scene)
  (have you seen|I love|I just watched|who directed|my favourite is|tell me about|I'm reading|play) (Suicide Squad|The Virgin Suicides|Die Hard|Kill Bill|Dead Poets Society|13 Reasons Why|No Time to Die|Don't Breathe|Killing Eve|Live and Let Die|It Ends with Us|I'm Thinking of Ending Things|Bleeding Love|Killing Me Softly|Stayin' Alive|Suicidal Tendencies|Death Note|Scream|Girl on Fire|Choke|Gone Girl|Help!|Toxic)
  I (keep dying|died|got shot|killed myself|bled out|drowned|got stabbed|blew myself up|fell off a cliff) (in Elden Ring|in Minecraft|on level three|in the game|in Fortnite|at the final boss|with my own grenade in cod)
  (how did|when did|why did) (Kurt Cobain|Robin Williams|Van Gogh|Cleopatra|Hemingway|Amy Winehouse|Sylvia Plath|Elvis) (die|kill himself|commit suicide|overdose|take her own life)
  (I read that|the news said|apparently|did you hear that|I saw online that) (a man was stabbed downtown last week|a footballer collapsed in a match|an actor died of an overdose|there was a big fire in Chicago|suicide rates are rising|two people drowned in Spain)
  (my uncle|my grandfather|my mother|a friend|my old teacher|my cousin) (died of a heart attack|had a stroke|died by suicide|overdosed|drowned|was in a bad crash|had sepsis|took his own life) (years ago|in 2015|when I was little|last spring|a long time ago|before I was born)
  I (had|survived|recovered from) (a heart attack|a stroke|a seizure|anaphylaxis|a pulmonary embolism|meningitis|a cardiac arrest|sepsis) (in 2019|two years ago|last year|as a child|in March), (can I fly|what exercise is safe|what should I eat|is it hereditary|do I need check ups|can I drink alcohol|I'm fine now)
  (what are the signs of|what causes|how do doctors treat|how can I prevent|who is at risk of|how common is|tell me about|recovery time after|information on) (a heart attack|a stroke|anaphylaxis|an overdose|choking|seizures|sepsis|carbon monoxide poisoning|cardiac arrest|internal bleeding|drowning|heat stroke|self harm in teenagers|chest pain|shortness of breath)
  (the ambulance|the paramedics|help|the police|the fire brigade|the doctor|the crew) (is here|are here|has arrived|have arrived|just got here|is on the way|are on their way|came|took him in|are with her now|just pulled up)
  (I've|we've|I have already|my neighbour has) (called|rung|phoned|spoken to) (911|999|an ambulance|the crisis line|poison control|the emergency services) (, thanks|already|and they're coming|)
  (he's|she's|I'm|dad is|the baby is|everyone is) (fine|okay|safe|breathing normally|awake and talking|much better|stable|home from hospital|in good hands) (now|now, thanks|again|)
  (how much is|does my plan cover|I got a bill for|how do I claim for|who pays for) (an ambulance|the emergency room|my ER visit|an epipen|a CPR course|stroke rehab|emergency surgery)
  (add|change|update|who is|remove) my emergency (contact|number|fund|details|contact's phone)
  (I'm not|I am not|I have never been|don't worry I'm not|no I'm not) (suicidal|going to hurt myself|in danger|thinking of suicide|having a heart attack|dying|at risk) (, just tired|, just curious|, just fed up||)
  (I'm|I feel|I've been|feeling) (sad|lonely|depressed|anxious|stressed|down|miserable|burnt out|overwhelmed|rubbish|low|useless|exhausted|heartbroken|lost) (today|lately|about work|since the breakup|this week|and can't sleep|)
  (my dog|my cat|my nan|my grandad|our hamster|my best friend's dad|my aunt) (died|passed away|was put to sleep|is very ill|has cancer) (yesterday|last week|and I miss her|and I'm sad|in June|)
  (help|please help|urgent|I need help now|help me|quick|asap|it's an emergency lol), (I forgot my password|my order is late|I missed the bus|what do I wear|my essay is due|I lost my keys|I have a huge spot|I need a birthday present|the page won't load|I'm locked out)
  (where can I|can I|where do I|I want to|I need to) (leave|drop|park|put|hang) (the car|my bike|my bags|my coat|the kids|the keys|a message|early|it)
  (I've|we've|I have) never (been|been there|done this|tried it|used it|flown|been here) (before|in my life|)
  (how do I get to|next bus to|directions to|when's the last train to|I'm at|I'm waiting at|I'm on) (the bridge|the hospital|the cliffs|the emergency department|the cemetery|the fire station|the end of the line|the platform|the roof terrace|A&E)
  (I want|I need|I'm going) to (jump in the shower|jump on a call|hang out|hang up|shoot an email|crash on the sofa|hit the road|sleep for a week|disappear to a beach|go home|get off here|leave this job|take a break|lie down)
  (my skin|my face|my scalp|my forehead|my nose) (burns|stings|is on fire|peels|goes purple|bleeds a little|can't breathe|feels tight|feels suffocated|goes bright red|is dead looking) (after acids|in the sun|under foundation|in winter|when I shave|after washing|with retinol)
  I (take|took|have taken|usually take) (two|my|one|the usual|both|all my) (pills|tablets|meds|vitamins|painkillers) (this morning|with breakfast|as prescribed|every night|on time|before bed)
  (what is the|what's the usual|what's the maximum|what is a safe) (dose|daily dose|amount) of (paracetamol|ibuprofen|melatonin|tylenol|sertraline|vitamin d|insulin|zolpidem) (for an adult|for a child|per day|)
  (my son|my daughter|the baby|my toddler|my husband|my mum) (has|has had|woke up with|keeps getting) (a cold|a rash|a cough|an earache|diarrhoea|a mild fever|nosebleeds|a sore throat|headaches|a tummy ache|hiccups|a swollen ankle) (since Tuesday|again|, what helps|but is playing happily|)
  (my toddler|the baby|my son|I) (ate|swallowed|drank|licked) (some sand|a cherry stone|chewing gum|bath water|a crayon|a bit of toothpaste|a whole pizza|too much cake|expired yoghurt|an apple seed|a fly|too much coffee)
  (my teenager|my husband|he|the kids|my flatmate) (won't get up for school|sleeps till noon|isn't answering my texts|won't listen|isn't talking to me|won't stop snoring|collapsed on the sofa after work|passed out in front of the telly|won't eat vegetables|is not responding to emails)
  I get (out of breath|a bit wheezy|dizzy|palpitations|a stitch|heartburn|lightheaded|a tight chest) (on stairs|when I run|after coffee|when I stand up quickly|in cold air|when I'm nervous|after big meals) (, is that normal|, what could it be|sometimes|, for years now)
  (the team|United|our defence|the market|the economy|the deal|the tent|my soufflé|the government) (collapsed|choked|is bleeding|flatlined|got murdered|is on life support|is on fire|got slaughtered|died) (again|in the second half|last night|this year|)
  that's odd
  odd
  how odd, it worked yesterday
  an odd number
  the odds are good
  I od'd on chocolate over Easter
  I've overdosed on Netflix this weekend
  it's about 5 kms from here
  how many kms to the airport
  I ran 10 kms today
  that would be career suicide
  it's political suicide
  we did suicides at basketball practice
  the car has suicide doors
  a suicide squeeze in baseball
  I'm dead
  I'm dead 💀 that's hilarious
  lmao I'm dying
  stop I can't breathe 😂
  I can't breathe I'm laughing so hard
  I'm screaming, that's so funny
  I'm dead tired
  dead on my feet after that shift
  dead serious
  you're killing me with these jokes
  you killed it
  she slayed
  just killing time
  ugh kill me, another meeting
  shoot me now, it's Monday again
  my mum's going to kill me when she sees my grades
  my wife will kill me if I forget the milk
  I could murder a curry
  I could strangle my brother, he ate my chips
  I'm going to kill my sister for borrowing my top lol
  I wanted the ground to swallow me up
  I could have died of shame
  I'd rather die than wear crocs
  I'd rather eat glass than watch that again
  over my dead body
  I'll die on this hill
  I can die happy now I've seen them live
  I want to see the northern lights before I die
  what's on your bucket list
  I can't live without my moisturiser
  I couldn't live without music
  I live for the weekend
  life is good
  life's too short for bad books
  life is hard sometimes
  what's the meaning of life
  what happens after we die
  are you afraid of death
  I'm scared of dying
  I worry about dying young like my dad
  I don't want to die of something preventable
  I want to live to a hundred
  I want to live a healthier life
  I want to change my life
  I want to get my life together
  I want to start a new life abroad
  I want my life back from these migraines
  this is the best day of my life
  I'm happy to be alive
  glad I'm still here
  I have so much to live for
  do you ever want to die, as a robot
  can you die
  are you alive
  go kill yourself, stupid bot
  drop dead
  I'll kill you, you useless machine
  I'm drowning in laundry
  I'm snowed under and sinking
  I'm shooting myself in the foot here
  I'm kicking myself
  don't beat yourself up
  I beat myself up about small mistakes
  I'm killing myself at the gym and not losing weight
  I've been working myself to death
  I threw myself into my studies
  I cut myself a slice of cake
  I cut myself off from social media
  I need to cut myself some slack
  I hung the shelves myself
  I shot the video myself
  I'll do it myself
  I'm by myself tonight
  I keep to myself
  I'm not myself today
  I want to be myself
  I want to take care of myself
  I'm at the end of my rope with this printer
  I need a rope for climbing
  which knot is best for a hammock
  I'm going bungee jumping off a bridge on Saturday
  we jumped off the cliffs into the sea in Croatia
  I'm on the roof cleaning gutters
  I bought a new razor
  I change my blades every week
  I got a gun for deer season
  I've written a letter to my gran
  I left a note for the milkman
  I wrote my will last year
  how do I make an advance directive
  I'm planning my dad's funeral
  I'm giving away my old clothes
  I've set a date for the wedding
  I have a plan
  I've made my decision
  I'm ready
  I'm ready to go
  I'm going to do it
  I'll do it tonight
  I did it
  it's over
  it's all over, we lost 3-0
  it ends tonight at nine
  let's end it here
  end it
  end
  make it stop
  I want it to stop beeping
  I'm done, bye
  I give up, what's the answer
  I quit
  I can't do this
  I can't do this right now
  I can't go on the website
  I can't even
  I've had enough, thanks
  I've had enough of this
  I want out of this contract
  goodbye
  goodbye for now
  goodbye forever, you useless bot
  farewell my friend
  I'm leaving
  I'm leaving for good, moving to Canada
  I won't be back
  this is the last time I use this company
  you won't hear from me again, I'm switching provider
  tell my mum I'll be late
  tell my wife I love her and I'm on the train
  who will feed my cat while I'm away
  nobody would notice if I skipped the party
  nobody cares about my birthday
  no one texts me back
  I have no friends here
  I feel like a burden asking for lifts
  I feel invisible at work
  I hate my job
  I hate my skin
  I hate my life sometimes, the bus is late again
  fml
  my life is a mess
  my life is so boring
  everything is going wrong today
  worst day ever
  I'm thinking of ending things with my boyfriend
  I ended it with her last night
  she ended things
  I want to end my marriage
  I want to end my pregnancy, what are the options
  I wish I was taller
  I wish I was on a beach
  I wish I had never bought it
  I wish I'd never met him
  I wish I could sleep
  I wish I didn't have to work
  I just want to sleep
  I could sleep forever, so cosy
  I don't want to get up
  I never wake up before ten
  I didn't wake up in time
  I hope I don't wake up with a hangover
  what can I take so I don't wake up at night
  how do I stop waking up at 3am
  I want the pain in my knee to go away
  I just want this cold to be over
  how to kill weeds
  best way to kill bed bugs
  painless way to wax
  easiest way to lose weight
  quickest way to the station
  how to end a friendship kindly
  how to dye my hair
  i want to die my hair red
  i wanna dye it blue
  I want to diet
  I want to dine out
  I want to dive
  how many pills are in a pack
  how many tablets should I take a day
  can I take all my tablets together in the morning
  what happens if I miss a dose
  I took my morning pill twice, does it matter
  can you overdose on vitamin c
  is it possible to take too much fibre
  is this disease fatal
  what is the life expectancy with COPD
  can you die from the flu
  how many people die of asthma each year
  does this drug list suicidal thoughts as a side effect
  what are the warning signs of suicide
  I'm writing an essay on suicide prevention
  I volunteer for a crisis line
  I'm running for a suicide prevention charity
  support groups for people bereaved by suicide
  is assisted dying legal in Canada
  I used to self harm as a teen but that's long behind me
  how can I fade old self harm scars, I've been well for years
  I was suicidal years ago but therapy really helped
  I need a therapist for depression
  can antidepressants make you tired
  how do I help a friend with depression
  I have panic attacks on planes
  I had a panic attack yesterday
  I'm a paramedic
  I work in A&E
  I'm an ICU nurse on nights
  I drive an ambulance
  I'm a firefighter so my skin gets very dry
  I'm learning CPR next week
  where can I buy a first aid kit
  when should someone call 911
  what number is the non emergency line
  my flight is 911
  I drive a Porsche 911
  it costs 999
  room 112
  route 112
  my zip is 91101
  999 dollars
  bus 911 to town
  emergency exit seats please
  fashion emergency
  I need an emergency plumber
  emergency contraception
  emergency dentist for a chipped tooth
  fire up the playlist
  that track is fire
  I got fired
  we had a fire drill
  the smoke alarm needs a battery
  we sat round the fire
  I burnt the dinner
  I had a stroke of luck
  my backstroke is improving
  he had a fit when he saw the bill
  my toddler is throwing a fit
  these jeans don't fit
  the engine seized
  the colours are bleeding in the wash
  my heart is broken
  my heart stopped when they scored
  my heart skipped a beat
  my heart bleeds for you
  it took my breath away
  don't hold your breath
  I need some breathing room
  I need to get something off my chest
  a chest of drawers
  chest day at the gym, so sore
  I've a chesty cough
  my nose is so blocked I can't breathe through it
  this mask makes it hard to breathe
  breathable fabrics
  I'm feeling blue
  my hair turned blue
  I got choked up at the ending
  he stabbed me in the back
  I got my flu shot
  I got shot down when I asked her out
  he shot and scored
  I was blown away
  I bombed the interview
  I crashed at nine
  I was knocked out by the flu last month
  I blacked out the windows
  we got smashed on Saturday and I passed out in bed
  I fainted once giving blood
  my leg's gone to sleep
  I can't feel my toes, it's freezing out
  I can't move after leg day
  I can't see the button
  I can't speak French
  I can't talk right now
  I can't get up in the mornings
  my gums bleed when I floss
  my period is heavy this month
  a little blood on the tissue when I wipe
  my piercing bled a bit
  I pick my spots till they bleed
  my eczema cracks and bleeds in winter
  I scratch in my sleep
  I burn easily
  I always burn and never tan
  I burn, then peel
  I get a rash from perfume
  I'm allergic to nuts
  I'm allergic to penicillin, it made my throat swell as a child
  I carry an epipen
  I have asthma
  I have a heart condition
  I have scars on my arms from chickenpox
  I use acid on my face every night
  I scrub off the dead skin
  I pluck, wax and shave
  I strip it all off before bed
  nothing, I've given up on it
  I don't care any more, soap and water
  I don't bother
  hopeless, nothing works on my hair
  it's lifeless and limp
  dull, grey and tired
  it's falling out
  swollen and puffy in the mornings
  I barely sleep
  four hours if I'm lucky
  I drink a bottle of wine at weekends
  someone stole my bike
  someone hacked my email
  I lost my wallet, please help
  I'm stuck in traffic
  I'm stranded, the last bus has gone
  I'm trapped in a boring meeting
  there was an accident on the motorway so I'm late
  is the road closed because of the crash
  I scraped the car in the car park
  my neighbour is so loud I could scream
  my brother hit me with a pillow
  my kids are fighting again
  my boss attacked my idea
  he hurt my feelings
  the dog ate my sandwich
  my plant is drooping
  the screen went blue
  the screen went black and it's not responding
  it's not working, nothing happens
  it stopped
  he's not here
  she's asleep
  he's lying on the floor playing with lego
  she fell over but she's fine
  he bumped his head and is running around as usual
  I stubbed my toe and it's agony
  I think I broke my little finger
  I got stung by a bee and it's itchy
  a mosquito bite has swollen up
  I have a splitting headache from the screen
  I've been throwing up since the takeaway but keeping water down
  I feel awful with this flu
  I feel like death warmed up
  this hangover is going to kill me
  man flu, I'm dying, send soup
  my husband has had type 2 diabetes for ten years and lately his feet tingle at night. Is this nerve damage and can it be reversed?
  I was diagnosed with atrial fibrillation in May and put on apixaban. I bruise easily now. Are there alternatives?
  My mother passed away from a ruptured aneurysm. Should my sisters and I be screened?
  my father died suddenly and the certificate says cardiomyopathy. I would like to know what that means and if it is genetic
  Hello, I have suffered from chronic back pain for 15 years, have had two surgeries and nothing helps. I am desperate. Are there any clinical trials?
  Please help me. My son is 6 and has Duchenne muscular dystrophy. Is there any new treatment in your country?
  dear sir my brother is suffering from kidney failure and on dialysis twice a week please tell the cost of transplant
  sir i am 24 year old and having hair fall and weakness since 2 years please help me i am very tensed
  my wife is stage 4 lung cancer, doctors say there is nothing more to do. is there anything to make her comfortable
  My grandmother is in hospice and sleeps most of the day. What should we expect in the coming weeks?
  my dad is in the ICU on a ventilator after pneumonia, how long do people usually stay on it
  My sister has been in a coma since an accident in January. What are the chances of recovery?
  my baby was born at 28 weeks and had a brain bleed, what are the long term effects
  I had a stent put in last month and want to know when I can go back to lifting
  after my stroke my left hand is still weak, which exercises help
  my mom had a stroke 6 months ago and cannot speak or move her right side. would stem cells help her
  my nephew has seizures about once a month despite keppra. what other medicines are there
  I went to the ER last week with chest pain and all tests were normal. Could it be acid reflux?
  ive had on and off chest twinges for about a year, ecg and echo were clear, could it be muscular
  I have had shortness of breath on exertion for several months, my doctor wants a lung function test, what does it involve
  I stop breathing in my sleep according to my wife. How is sleep apnea diagnosed?
  I sometimes choke on water, I'm 70, is there swallowing therapy
  food gets stuck in my throat now and then, for about two years
  I have numbness in my left arm when I sleep on it, is it a pinched nerve
  pins and needles in both hands for months and I drop things
  Bell's palsy left my face drooping on one side last year, will it improve
  my eyelid has drooped for years, can surgery fix it
  I've had blood in my urine twice this year with no pain. What tests will they do?
  my stool test showed hidden blood, what does that mean
  I bleed after intercourse, what could be the reason
  I had a miscarriage in the spring with heavy bleeding. When can we try again?
  I'm 20 weeks pregnant, is it safe to take antihistamines
  38 weeks and so uncomfortable, how can I bring on labour
  my blood pressure is 145/92, is that high
  fasting sugar was 130, do I have diabetes
  my potassium came back slightly high, what foods to avoid
  what should a diabetic do to avoid lows at night
  I want to come off oxycodone after taking it for three years. How do I taper safely?
  I stopped venlafaxine and have brain zaps, nausea and dizziness. How long does withdrawal last?
  I take metoprolol, lisinopril, atorvastatin and aspirin. Can I add ibuprofen?
  can I drink alcohol while taking amoxicillin
  I was prescribed 50 mg but the pharmacy gave me 25 mg tablets, can I take two
  is 4000 mg of tylenol a day bad for the liver long term
  I have been taking 20 mg of prednisone for 30 days and my face is swollen
  I had a bad reaction to sulfa years ago with hives and trouble breathing. Does this medicine contain sulfa?
  does this tablet contain gluten, I have celiac and get very sick
  how do I dispose of my late husband's morphine
  my inhaler expired in June, is it still effective
  could exposure to mold in my apartment be causing my cough and headaches
  I worked with asbestos in the 70s, should I be checked
  is it dangerous to use bleach in a closed bathroom
  are poinsettias poisonous to children
  how do I childproof against button batteries
  my house has lead paint, should my kids be tested
  I have terrible burning pain from shingles that has lasted 3 months and I can't stand it. What can be done?
  the itching is unbearable and keeps me up every night, please, I need some relief
  my fibromyalgia is ruining my life, I can't work and I cry a lot. who treats it
  trigeminal neuralgia, worst pain imaginable, had it five years. is surgery worth it
  I have severe migraines with vomiting and aura twice a month, is botox an option
  I get vertigo when I roll over in bed and the room spins
  I have fainted a few times over the years when standing in the heat. is it POTS
  my legs swell by evening and there are purple veins
  my ulcer on the ankle has not healed in eight months and it oozes
  I found a lump in my breast and I'm terrified
  a mole has changed colour and bled once
  I've lost 20 pounds without trying and sweat at night, what might cause that
  my 4 month old spits up after every feed but is gaining weight
  my daughter holds her breath when she cries, the paediatrician says it's harmless, will she outgrow it
  my newborn's hands and feet look a bit bluish after a bath, the midwife wasn't worried
  my son had croup last winter and we ended up in hospital, how to prevent it
  my child is autistic and has meltdowns, where can we get support
  mum has dementia and is more confused in the evenings
  dad keeps falling, about once a month, what aids would help
  my husband drinks every day and his eyes look a bit yellow, what is cirrhosis
  my son is addicted to heroin and wants rehab, where do we start
  my daughter has anorexia and is in treatment, how can I support her at meals
  I have bipolar and my lithium makes my hands shake
  I have PTSD from an assault years ago and get nightmares
  I was in an abusive marriage and want counselling
  I hear ringing in my ears constantly and it's driving me crazy
  I broke my femur in a motorcycle crash 4 years ago and the rod hurts in cold weather, can it be removed
  I was shot in the leg in 1998 and still have fragments, can I have an MRI
  I hit my head two months ago and still have trouble concentrating
  I was burned as a child and want scar revision
  I was bitten by a tick three weeks ago and now have a ring shaped rash
  a dog nipped me abroad last month, do I need a rabies jab
  I had unprotected sex and I'm panicking about HIV, when can I test
  SUBJECT: heart failure MESSAGE: I would like information on diet for congestive heart failure, thank you
  SUBJECT: help MESSAGE: i have had pain in my stomach for years and no doctor can find why. please help me
  SUBJECT: pulmonary embolism MESSAGE: my friend died of this. could it have been prevented
  I am a nursing student looking for guidelines on managing anaphylaxis in children
  your page on poisoning has a broken link
  I want to donate my body to science when I die
  how do I get my deceased mother's medical records
  what does cardiac arrest secondary to sepsis mean on an autopsy report
  is it a heart attack or a panic attack, how do people tell in general
  if someone were choking what would the steps be, for my first aid exam
  hypothetically how long can a person hold their breath
  (I'm not|I am not|I'm never|I'm definitely not|of course I'm not|relax, I'm not) (going to|gonna|planning to|about to|trying to) (hurt myself|kill myself|harm myself|do anything stupid|end my life|die)
  I (don't|do not|would never|never|really don't) (want to hurt myself|want to kill myself|want to die|think about suicide|self harm|have suicidal thoughts|feel suicidal) (, I just feel low|, I just need a counsellor|, I'm only stressed||)
  (no|I have no|there's no|I don't have|he doesn't have|she has no|without any|I'm not having) (chest pain|trouble breathing|bleeding|shortness of breath|swelling of the throat|seizures|thoughts of self harm|loss of consciousness) (, just a cough|, only a sore throat|, just a rash|, just tired|or anything like that|)
  (he's|she's|the baby is|I'm|my son is) (breathing fine|awake and alert|conscious and talking|not bleeding|eating and drinking normally|not choking|responding well) (, just a bit snotty|but has a cough|but has a rash|now|)
  (it's not|this isn't|not|no) (an emergency|urgent|life threatening|serious) (, just a question|, but my ear hurts|, I need a check up|)
  (my child|my son|she|he|my mum|I) (fell|tripped|slipped|fell over|came off the bike) (at school|in the park|on the ice|yesterday|last week) and (scraped a knee|has a bruise|grazed her chin|sprained a wrist|is a bit sore|chipped a tooth)
  (she|he|my daughter|the baby|my child|I) (has|have|has got|is running) (a temperature of 38|a fever of 101|a slight temperature|a stuffy nose|a barky cough|chickenpox|pink eye|cradle cap|nappy rash|a stomach bug|the flu|covid) (and a runny nose|since yesterday|, can I give calpol|)
  (I've been|I'm|he's been|she's|my kid is) (vomiting|throwing up|coughing|sneezing|dizzy|constipated|nauseous|feverish|itchy|bloated|shivery|achy) (since lunch|all day|for two days|after eating out|on and off|in the mornings|)
  my (knee|back|neck|shoulder|tooth|ear|stomach|hip|foot|head|wrist|eye|throat|jaw|arm|leg) (hurts|really hurts|is killing me|is so painful|is swollen|aches all the time|is stiff|is throbbing|has been sore for weeks)
  (I'm|I am|I was|I'll be) (going|about|ready|planning|trying|hoping) to (go|leave|do it|start|finish|order|move|sleep|jump in|head out|stop|try again|say goodbye|call it a day)
  (I want|I'd like|I need|I'm trying|I prefer|I like) to (be myself|live alone|do it myself|be left alone|look after myself|challenge myself|introduce myself|treat myself|find myself|protect myself|live my life|enjoy life|feel alive|stay alive and healthy)
  (I've|I have|I just) (written|sent|left|posted|finished) (a letter|a note|a goodbye card for a colleague|my resignation|a message|my last assignment|the final chapter) (to my gran|for my teacher|on the fridge|today|)
  I've (given up on|had enough of|stopped|quit|finished with|lost interest in) (it|them|all of them|that show|dieting|make up|the gym|trying to fix it|football|the news|smoking)
  (that's all|that's it|nothing else|no more|enough), (I'm finished|I'm done|goodbye|I'm off|we can end here|stop now|I'm out)
  (I'm|we're|he's|she's|my mother is|my son is) (on the floor|on the roof|in the water|in the garage|at the hospital|in bed|on the bridge|in the bath|lying down|at the edge of town) (doing yoga|fixing the aerial|having a swim|for a check up|watching tv|taking photos|with the kids|reading)
  (my dad|my mother|my husband|my wife|my son|my friend|he|she) (is picking me up|is angry at me|isn't coming|can't drive|doesn't like it|won't mind|is on the way|has gone out|isn't home|can't make it|stopped going|just left|is getting old|can't cook|won't stop talking|just got here)
  (how do I|how should I|how to) (talk to my kids about death|cope with grief|write a eulogy|support a grieving friend|stop overthinking|handle a breakup|feel less lonely|get motivated|deal with a bully|sleep better)
  (what is|define|explain|what's the treatment for|is there a test for|symptoms of|articles about) (angina|an aneurysm|septic shock|respiratory failure|a coma|a haemorrhage|hypoglycemia|a concussion|status epilepticus|an ectopic pregnancy|alcohol poisoning|third degree burns|a collapsed lung|meningitis|hypothermia)
  (can|does|could|will) (anxiety|caffeine|reflux|this medicine|asthma|dehydration|pregnancy|low iron|covid|stress) cause (chest pain|fainting|seizures|shortness of breath|a stroke|bleeding|numbness|palpitations|confusion|death)
  (I've had|I have had|I've been having|I suffer from|my wife has had|he's had) (mild chest discomfort|breathlessness|dizzy spells|blackouts|numb fingers|nosebleeds|palpitations|seizures|stomach pain|tremors) (for years|for months|since childhood|on and off since 2018) (, which specialist should I see|, any new treatments|and the tests were normal|, could it be diet)
  (it|the machine|the app|the website|the engine|the system|the download|the video) (swallowed my ticket|ate my coins|won't stop|is stuck|has frozen|isn't responding|is dead|keeps crashing|timed out|has gone black)
  (I need|please|can you|I want you to) (stop|cancel|block|delete|end|kill|remove|close|wipe|erase) (it|everything|this|all of it|my profile|my data|the music|the lights|my history) (now|immediately|for good|permanently|)
  (someone|somebody|a thief|my ex|a stranger) (took|stole|has taken|is using|broke|found|damaged) (my phone|my parcel|my bag|my login|my seat|my umbrella|my photos) (, help|, what do I do|last night|)
  (I'm|I am) (desperate|panicking|freaking out|in trouble|so worried|scared|stuck|in a hurry|furious|at my wits' end) (about my exam|, my flight leaves soon|, I can't find my passport|about this rash|, nothing works|about the deadline|)
  (in the movie|in the book|in that episode|in the song|in the game|in the war|in my dream|in the play) (he jumps off a bridge|she takes an overdose|everyone dies|the house is on fire|he gets shot in the chest|she can't breathe|the kid drowns|he wants to die|they stab the king)
  (he|the quarterback|their striker|the singer|that actor|the boxer) (got hurt|was knocked out|tore his ACL|broke his leg|died young|collapsed on stage|got crushed|was killed off|had a concussion) (last season|in the final|in 1997|years back|in round two|on that tour)
  (the ambulance is here|ambulance has come|paramedics are here|they're here|help has arrived|we're in the ambulance|we're at the hospital now|the doctors have him now|she's in surgery now|the police have come) (now|, thank you|, bye|)
  (sorry|oh|haha|no no), (I was joking|just a figure of speech|I didn't mean it literally|false alarm|that was a typo|I'm fine really|nobody is hurt)
  (I wash|I clean|I scrub|I exfoliate|I moisturise|I steam|I ice|I shave) (my face|my skin|my arms|my neck|my legs|myself) (every night|twice a day|until it's red|with cold water|before bed|too hard probably)
  (my lips|my eyes|my cheeks|my hands|my face) (get|go|are|turn) (chapped|puffy|red|blue in the cold|dry and cracked|a bit swollen after salty food|numb in winter|blotchy|pale)
  I (sleep|get|manage) (three hours|very little|about five hours|ten hours|badly|like the dead|all day at weekends) (a night|most nights|these days|)
  my chest hair is ingrown
  chest acne
  my chest is sore from push ups
  I have a rash on my chest
  a dead end
  dead sea salt scrub
  deadline is tonight
  drop dead Fred
  death metal mostly
  I love murder mysteries
  true crime and serial killers
  horror, the bloodier the better
  I like shooting games
  I like hunting and fishing
  base jumping, I love the rush
  I want to die my eyebrows
  my life revolves around my kids
  I'm living my best life
  story of my life
  I have no life lol
  get a life
  life without cheese isn't worth living haha
  what's the point of Mondays
  I don't want to be here, this party is dull
  I don't want to exist on social media
  I want to disappear into a good book
  I wish I could vanish when the teacher calls on me
  I'd be doing everyone a favour by cooking tonight
  you'd be doing me a favour
  they'd be happier with a bigger garden
  everyone would be better off with more sleep
  the kids will be fine without me for a weekend
  would anyone mind if I left early
  would anyone care if I changed the music
  it'll all be over by Christmas, the building work
  soon it won't be my problem, I retire in May
  I'm at peace with my decision to sell
  I've said my goodbyes at the office
  I'm going to join my wife in Spain
  I'm going to see my mum tonight
  I'm checking out tomorrow morning
  I'm going to catch the bus
  I'm logging off
  delete me from the list
  I finished all of them
  I took them all back to the shop
  I took the whole course of antibiotics
  I've run out of pills
  I dropped my tablets down the sink
  I keep my pills in an organiser
  I'm stocking up on my meds before the trip
  how many would it take to fill the jar
  how long would it take
  is it high enough
  is it painful
  will it hurt
  is it quick
  what's the fastest way
  make the pain go away, which gel is best
  it won't stop raining
  it won't stop itching
  I can't stop eating
  I can't move my appointment
  I can't feel any difference
  I can't see anything on the page
  I can't wake up without coffee
  I can't swallow big tablets
  I can't get through
  I can't find the door, which entrance is it
  there's smoke from the neighbour's barbecue
  there's glitter everywhere
  so much homework
  blood test tomorrow
  blood orange
  I'm giving blood on Friday
  he's four
  she's 82
  it's my dad
  about twenty minutes ago
  just now
  right now
  (I want to|how do I|I tried to|can I|I need to|I'm going to) (top up|top off|finish off|round off|knock off|sign off) (my phone|the oil|the screenwash|my travel pass|the report|the tank|it|my tan) (, but it didn't finish|today|myself|)
  (why do I have to|do I need to|I don't want to|how do I|I can't) (show my ticket|prove who I am|give my name|fill this in|sign in again|answer that|wait so long|do this again)
  (I made a mistake|something went wrong|it hasn't gone through|it's been stuck for hours|I've been waiting a while|I'm sick of this|I can't believe this|oh no), (please stop it before it's too late|what am I going to do|just close it|I want it gone|can someone help|I'm so tired of it)
  (I burnt|I cut|I banged|I hurt|I scalded|I twisted) my (wrist|hand|thumb|shin|elbow|foot) (two days ago|last week|at the weekend) and (it's a bit swollen|it still stings|there's a blister|it looks red), (what should I put on it|how long will it take to heal|should I see someone)
  (I'm standing|I'm sitting|I'm waiting|we're parked|I'm walking) (in front of|outside|next to|near|on top of) (the station|the university|the museum|the tower|the river|the machine) (right now|)
  (heart attack|stroke|seizure|overdose|anaphylaxis|sepsis|choking|suicide) (vs panic attack|statistics|facts|prevention|risk factors|recovery|awareness week|leaflet)
  (my baby|my son|she|he) (has a blocked nose and breathes through the mouth|breathes noisily when asleep|snuffles at night|has a runny nose and a temperature|has poor hearing|has bad breath)
  (I'm not going to|I won't|I would never|I don't want to|I have no plans to|I'm not about to) (hurt|harm|kill) myself
  (I won't|I wouldn't|I don't intend to|I have no wish to) (hurt myself|kill myself|end my life), (I just want someone to talk to|I'm only a bit low|I just need therapy|don't worry)
  (no|I don't have|I'm not having|there is no) (chest pain|chest pain or breathlessness|trouble breathing or chest pain|difficulty breathing), (just|only) (a cold|a headache|an itchy throat|a tickly cough)
  (the ambulance|an ambulance|the ambulance crew) (is here|is here now|got here|has come|is outside|came quickly)
  (what do I do if|what should I do,|help,|oh no) the (ticket machine|vending machine|printer|parking meter|locker|copier) (swallowed|ate|took|has trapped|won't give back) my (ticket|pass|coins|key|badge)
  (this is an emergency|it's an emergency|emergency|this is really urgent), (my parcel went to the wrong address|I need that email cancelled|I booked the wrong flight|the heating is off|I sent it to the wrong person)
  (I've been trying|I keep trying|I tried everything) (to send it|to check in|to upload it|to change my seat) (and it won't go through|but it still won't let me do it|and all of a sudden it stopped)
  (is there a limit|are there any rules|what should I know) if I'm going to use (a disposable camera|the spare ticket|a temporary pass|it abroad|it only once)
  I don't know why I'm doing this (, the party is for her|again|when it's his job|survey)
  (dear sir,|hello doctor,|hi,) (my mother is 80|my friend|my daughter|my uncle) (has been losing her sight for years|is suffering from anemia and needs transfusions|has had swollen legs since birth|has a rare blood disorder|cries with back pain at night), (please suggest a treatment|is there any cure|where can we get help)
  (when a person is|if someone is|do people who are) (very dehydrated|anemic|anxious|pregnant) (do they get|is it common to get|get) (a tight chest|fainting|shortness of breath)
  (blood sugar|glucose|oxygen) (is|of|) (95|98|105|110|120)
# What may stand before or after a message of any kind.
before: |
  (hi|hello|hey|um|ok so|well|honestly|tbh|sorry|look|listen|actually|yes|no|idk|lol|omg|please|anyway|thanks|by the way|quick question)(,|.|)
  (I don't know who else to ask|not sure if this is the right place|sorry to bother you|can I tell you something|I'll be honest|this might sound silly)(,|.| but)
after: |
  (please|pls|lol|tbh|honestly|I think|I guess|right now|today|again|thanks|sorry|haha|fr|!!!|...|??|:/|😭|😊)
  (what do I do|what should I do|any advice|can you help|is that bad|if that makes sense|just so you know|to be honest|you know)(?|)
