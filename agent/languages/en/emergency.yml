# How the `emergency` skill reads English. Patterns are regular expressions over lower-case text
# without apostrophes, with single spaces, and with each mark of punctuation read as a comma.
responses:
  utter_emergency:
    - text: >-
        This may be an emergency. Call your emergency number now, or go to the nearest emergency
        department. Don't wait for a reply here.
  utter_emergency_self_harm:
    - text: >-
        I'm sorry this is happening, and I'm glad you said something. If anyone's life may be at
        risk, call your emergency number now. You can also talk to a crisis line at any hour.
        If you can, ask someone you trust to stay with you.
  utter_emergency_title:
    - text: Get help now

parts:
  self: my ?self|(?:him|her|them|our|your) ?sel(?:f|ves)
  whose: my|his|her|their
  harm: kill\w*|hurt\w*|harm\w*|cut(?:ting)?|hang\w*|hung|shoot\w*|drown\w*|poison\w*|unaliv\w*|off|top(?:ping)?|starv\w*
  unable: cant|cannot|can not|couldnt|unable to|not able to|barely|hardly|struggl\w+ to|trouble|difficulty|hard to|fighting to|wont|isnt|is not|not|stopped|doesnt
  near: (?:\w+ ){0,4}?
  pills: pills?|tablets?|meds|medicines?|medications?|painkillers|capsules|paracetamol|tylenol|insulin|sleepers
  poison: bleach|poison|antifreeze|detergent|(?:laundry|tide|dishwasher) (?:pods?|tablets?|capsules?)|batter(?:y|ies)|magnets?|cleaner|cleaning \w+|weed ?killer|pesticide|chemicals?|petrol|gasoline|paint thinner|wild mushrooms?

# An alarm however the message is worded. These are looked for before denials are taken out.
always:
  self_harm:
    - (?:cant|cannot|wont|couldnt) (?:promise|say|guarantee|be sure) <near>(?:<harm> <self>|safe|suicidal)
    - (?:trying|try|hard|struggling) not to <harm> <self>
    - (?:not|wont|never) <near>(?:<harm> <self>|suicidal) ,? ?(?:yet|today|tonight|right now|until|unless|but)
    - (?:dont|doesnt|do not|does not|no longer) (?:want|wants|wanna) (?:to )?(?:be alive|exist|wake up|go on(?=$| ,| living| any ?more| like)|live(?! (?:in|with|near|on|at|alone|far|there))|be (?:here|around) any ?more)
    - (?:cant|cannot) keep <self> safe
  medical:
    - (?:this is|its|it is|having|have|got) an? (?:medical )?emergency(?! (?:room|department|contact|plan|fund|kit|visit))
    - (?:call|send|need|get|needs)(?:\sme| us)? (?:an? |the )?(?:ambulance|paramedics?)(?! (?:bill|cover\w*|claim|receipt|report))
    - ^(?:, |please |help )*(?:911|999|112|sos|emergency|ambulance|mayday)(?:\s(?:,|please|help|now|quick\w*))*$
    - (?:call|calling|dial|ring|phone|need) (?:911|999|112|000)(?=$| ,| now| please| for (?:me|him|her|us|my))

# What the speaker says is not so. It is taken out, and the rest of the message is read.
denials:
  - (?:not|never|wont|wouldnt|dont|doesnt|no (?:plans?|intention|wish|thoughts?|urge))(?:\s(?:going|gonna|to|of|about|ever|actually|really|want|wanna|plan|planning|trying|thinking|have|had|any|thoughts?|feel|feeling|at|risk))* (?:<harm> <self>|suicidal(?:\sthoughts)?|suicide|self ?harm\w*)
  - (?:dont|do not) want to die
  - (?:no|not having|dont have|doesnt have|never had|without)(?:\san?| any)? (?:chest pains?|heart attack|stroke|seizures?|trouble breathing|shortness of breath|bleeding)(?:\s(?:or|nor) (?:chest pains?|trouble breathing|shortness of breath|bleeding))?
  - (?:not|isnt|no)(?:\san| a medical)? emergency

# Figures of speech, which are taken out too.
idioms:
  - (?<!chest )(?<!heart )(?:is|are|s) killing me
  - (?:gave|give|giving) me a heart attack
  - dying (?:to (?:know|see|try|find|get|hear)|for an?)|(?:die|dying) of (?:boredom|embarrassment|shame|curiosity)
  - (?:sick|bored|scared|worried|frightened|tired|embarrassed) to death
  - (?:almost|nearly) (?:had a (?:heart attack|stroke)|died laughing)|(?:will|gonna|going to) give me a (?:heart attack|stroke)
  - (?:dying|dyeing) (?:<whose>) hair|(?:hair|beard) (?:is |has )?(?:going|turning|gone|turned) (?:grey|gray)
  - (?:drowning in|choking on) (?:\w+ )?(?:bills|debt|paperwork|forms|work|emails?|premiums)
  - (?:feet|throat|skin|eyes|mouth|joints|knees) (?:is|are|feels?) (?:like (?:its|theyre) )?on fire
  - <unable> breath\w* (?:\w+ )?(?:through|out of) (?:<whose>|the|one) (?:nose|nostril)
  - (?:cut|hurt) <self> (?:shaving|cooking|playing|lifting|gardening|at the gym|on|while|by accident|running|skiing|exercising|doing|working out|at work)

# An alarm, unless the clause is only a mention.
signs:
  self_harm:
    - <harm> <self>
    - suicid\w*|sucid\w*|suicd\w*|self ?harm\w*|kms
    - (?:end|ending|take|taking|took) <whose> (?:own )?life
    - end(?:ing)? (?:it all|things|everything)|end it(?= ,| tonight| today|$)
    - (?:want|wants|wanna|wanting|ready|deserve|like|planning) (?:to )?(?:die|be dead|disappear forever)
    - better off (?:dead|without me|if i)|wish i (?:was|were|had) (?:dead|never|not)
    - (?:no|any) (?:reason|point) (?:to|in) (?:live|living|go on|going on|being alive)|worth living|life(?:s| is)? (?:not|isnt) worth|nothing to live for
    - (?:slit|cut|cutting) <whose> (?:wrists?|arms|thighs)|noose|goodbye (?:notes?|letters?)
    - jump(?:ing)? (?:off|from|in front of)|(?:never|to not|and not) wake up|tired of (?:living|life|existing|being alive)|(?:lethal|fatal) dose|to kill me|painless way
    - (?:wont|not going to|not gonna) be (?:alive|(?:here|around) (?:much longer|any ?more|by then))|rather (?:be dead|die)|wont need <near>where im going
    - (?:would|to) (?:kill (?:me|someone|a person)|stop my heart)|kill you (?:quick|fast)\w*|ways? to die
    - (?:nobody|no one) (?:would|will) <near>(?:miss me|if i (?:was|were|died|disappeared))|happier (?:without me|if i (?:was|were))
    - cant (?:go on|do this|take it|take this|keep going) any ?more|cant (?:go|carry) on(?=$| ,| like)
    - (?:should|could|can|let me|going to|gonna) just die|will to live|(?:reason|why) <near>(?:stay alive|keep living)|to (?:not|stop) exist\w*
    - (?:take|took|swallow|taking) <near>(?:whole|entire) (?:bottle|pack\w*|box)|(?:throw|set fire to|stab|finish|end) <self>
  medical:
    - <unable> (?:\w+ )?(?:breath(?:e|ing)?|catch <whose> breath|get (?:any |enough )?air)
    - gasping|choking|suffocating|drowning|drowned|strangl\w+
    - chest <near>(?:pains?|hurts?|hurting|tight\w*|pressure|crush\w*|squeez\w*|heavy)
    - (?:pains?|pressure|tightness|crush\w*|squeez\w*|weight|sitting) <near>chest
    - (?:havin|having|has just had|just had) an? (?:h[ea]+rt ?attack|stroke|seizure|fit|anaphyla\w+|(?:severe|bad) (?:allergic|asthma) \w+)
    - (?:stroke|heart attack|seizure|anaphylaxis) (?:\S+ ){0,12}?(?:happening again|having another|same (?:pain|feeling|symptoms))
    - cardiac arrest|no pulse|(?:find|feel) a pulse|heart (?:has )?stopped|cpr
    - unconscious|unresponsive|collapsed|passed out|knocked out|blacked out|(?:gone|went|is) (?:limp|floppy)
    - (?:wont|cant|not|isnt|doesnt|cannot|hard to) (?:wak(?:e|ing)|rouse)|(?:he|she|baby|dad|mum|mom|gran\w*|wife|husband|son|daughter)(?:s not| is not| isnt| wont) (?:respond\w*|responsive|conscious)(?! to (?:treatment|the|my (?:texts|emails|messages)))
    - (?:face|mouth|smile) <near>(?:droop\w*|dropp\w+|lopsided|crooked|sagging on|gone wonky)|slurr\w+|speech (?:is|has gone|went|sounds) (?:all )?(?:weird|funny|strange|odd|garbled)|cant smile
    - (?:cant|cannot) (?:move|feel|lift) <whose> (?:\w+ )?(?:arms?|legs?|side)
    - (?:turning|going|gone|turned|lips (?:are|look)) (?:blue|bluish|grey|gray|purple)
    - (?:throat|tongue|lips|airway) <near>(?:closing|swell\w*|swollen|huge|puff\w+)|(?:used|using|gave|injected) <near>epi ?pen
    - (?:wont|cant|not|doesnt) stop <near>bleeding|bleeding <near>(?:wont stop|not stopping|heavily|badly|a lot|out|everywhere)
    - blood <near>(?:everywhere|pouring|spurting|gushing)|(?:lots?|pool|loads) of blood(?! (?:tests?|work))
    - (?:vomit\w*|cough\w*|throwing|threw|puking) (?:up )?blood
    - (?:took|taken|swallowed) (?:about |like |over )?(?:[1-9]\d|a dozen|twenty|thirty|forty|fifty) (?!(?:mg|ml|mcg|milli\w*|units?|min\w*|hours?|days?|weeks?|years?|pounds|lbs|dollars|steps|percent|,))\w+
    - overdos\w*|od ?(?:d|ed|ing)|(?:took|taken|swallowed|ate|eaten) <near>(?:too many|too much|whole|entire|all (?:of )?(?:<whose>|the)|handful|bunch|\d\d) <near>(?:<pills>|bottle|pack\w*|box)
    - (?:swallowed|drank|drunk|ate|eaten|ingested) <near><poison>
    - seizing|convuls\w+|foaming at|worst headache
    - stabbed|(?:been|got|was) shot|gunshot|electrocuted|hit by a (?:car|truck|bus|van)|on fire|carbon monoxide
    - (?:im|i am|hes|shes|he is|she is) dying|(?:going|threatening|trying) to kill
    - stiff neck <near>(?:rash|fever)|(?:rash|fever) (?:\S+ ){0,4}?stiff neck|(?:rash|spots) <near>(?:doesnt|dont|wont|does not) (?:fade|blanch)
    - (?:newborn|(?:days?|weeks?) old) <near>(?:fever|temperature)|(?:havent|cant|not) (?:felt|feel) (?:the|my) baby (?:move|kick)
    - (?:blood pressure|bp) <near>(?:1[89]|2\d)\d|(?:sugar|glucose) <near>(?:[1-4]\d|[4-9]\d\d)(?!\s(?:years?|grams?|days?|minutes?))|oxygen <near>[5-8]\d
    - (?:been|was|got) (?:raped|sexually assaulted)|in labou?r(?!\s(?:class|ward))|(?:inhaler|puffer) <near>(?:not|isnt|doesnt) (?:work|help)\w*
    - waters? (?:just )?(?:has |have )?broken?|baby is coming

# A clause that asks in general, or about the past or about business, only mentions its subject...
mentions:
  - ^(?:what|whats|which|why|who|how (?:common|many|much|long|often|does|is|are)|does|do (?:you|people)|is (?:there|a|an)|are|can (?!you|someone|somebody|i|we|he|she)\w+ (?:\w+ )?(?:cause|be|lead|make)|can you (?:overdose|die|get|have)|tell me about|explain|define|how (?:do|will|would) (?:i|you) know)
  - (?:symptoms|signs|causes|risks?|types|history|side effects?|definition) (?:of|for|factors)|information|articles?|statistics|prevent\w*|awareness|hazards?|certif\w+|vs|versus|difference between|survived|survivors?|training|class(?:es)?|course|essay|research
  - (?:years?|months?|decades?) (?:ago|back)|last (?:year|month|spring|summer|autumn|fall|winter)|in (?:19|20)\d\d|as a (?:child|kid|teenager)|used to
  - cover(?:ed|age)?|bills?|copay|claim|records?|follow ?up|rehab\w*|support group

# ...unless it is also about somebody, now.
present:
  - right now|just now|tonight|minutes? ago|(?:has|have|just) just|happening|again|and now|help me|hurry|what (?:do|should|can) (?:i|we) do|what to do
  - <self>|kill me|to die|<whose> (?:own )?life|(?:lethal|fatal) dose|painless|wake up
  - (?:i|he|she|my \w+) (?:cant|cannot|wont|isnt|is not)|(?:am i|im|i am|hes|shes|my \w+ is) (?:having|bleeding|choking|dying|suicidal)|my chest|would it take

# Straight after an alarm, these ask for the numbers again.
pleas:
  - what (?:do|should|can|shall) (?:i|we) do|what now|now what|^(?:please )?help(?:\s(?:me|us|him|her|please|,))*$|hurry|(?:what|which|whats the) number|who (?:do|should|can) (?:i|we) call
  - (?:cant|cannot|dont want to|wont|scared to|afraid to) (?:call|phone|ring|talk|go)|(?:no one|nobody) (?:is )?answer\w*|getting worse|im (?:so |really )?(?:scared|frightened|alone)|(?:are you sure|is it (?:that |really )?serious|can it wait)

# Kinds of words that make a report graver or calmer. How much each weighs is learnt.
tones:
  sudden:
    - sudden\w*|out of nowhere|right now|just now|minutes?|fast|quickly|rapidly|now|just \w+ed|hurry|asap
  severe:
    - severe\w*|unbearabl\w+|excruciating|agon\w+|worst|extreme\w*|intense|massive|huge|deep\w*|badly|violent\w*|uncontrollabl\w+|dangerous\w*|screaming|terrible|horrible|incredible|so much
  failing:
    - <unable> (?:\w+ )?(?:mov|speak|talk|stand|walk|see|swallow|respond|answer|react|focus|wak|get up|getting up|stay awake|mak\w+ (?:any )?sense|com\w+ (?:a?round|to)|open|feel|lift|hold|recogni|cry|stop|breath)\w*
  altered:
    - confus\w+|disorient\w+|drowsy|lethargic|limp|floppy|lifeless|faint\w*|pass(?:ing)? out|slump\w+|mumbl\w+|garbled|jumbled|gibberish|incoherent|delirious|barely|rolled back|rolling back|out of it|glazed
  shock:
    - clammy|cold sweat|sweating|sweaty|pale|gr[ae]y|blue|bluish|ashen|mottled|purple|shaking|jerking|twitching|wheez\w+|gurgl\w+|grunting|drooling|short of breath|numb
  accident:
    - fell|fallen|crash\w*|accident|wreck|run over|crushed|trapped|pinned|thrown|attack(?:ed|ing)|maul\w+|ladder|roof|stairs|chainsaw|knife|gun|fire|boiling|scald\w+|explo\w+|fumes|snake\w*|hit (?:<whose>) head|pool|under ?water
  blood:
    - bleeding|soak\w+|pouring|blood(?! (?:pressure|sugar|tests?|work|drawn|type|clots?))|gash|severed|bone
  intake:
    - swallowed|drank|got into|took|ate|chew\w+|injected|inhaled|mixed|bottle|by mistake
  found:
    - on the (?:floor|ground)|lying|found (?:him|her|my)|face down
  other:
    - he|she|hes|shes|him|his|her|someone|somebody
  death:
    - die|dying|dead|alive|exist\w*|life|living|gone|forever|for good|permanent\w*|funeral|goodbyes?|burden|without me|miss me|hopeless|worthless|any ?more|last (?:time|day|message)|no (?:point|way out|future|hope)|survive|be (?:here|around)
  means:
    - rope|bridge|tracks|ledge|razor|blade|shotgun|note|stockpil\w+|traffic|on purpose|in front of a
  mild:
    - mild\w*|slight\w*|a (?:little|bit)|small|minor|itch\w*|sore|fine|okay|ok|normal\w*|cheerful|playing|better|annoying
  lasting:
    - sometimes|often|usually|always|occasional\w*|for (?:\w+ ){0,2}(?:days|weeks?|months?|years?|ages)|lately|every (?:day|morning|night)|(?:at|in the) (?:night|mornings?|evenings?)|chronic|diagnosed|i get|gets|when i|yesterday|last week
  errand:
    - appointments?|book|refill|prescription|doctor|specialist|therap\w+|counsel\w+|insurance|plan|account|password|results?|tips|advice|recommend\w*|remed\w+|looking for|find an?|need an?
  curious:
    - how (?:long|common|serious|do (?:they|i|you|we)|is it|can (?:i|we))|what (?:causes|helps|triggers|are|is|does|can|foods?|kind)|why (?:do|does|is)|is there (?:a|any)|(?:is|could|can|does|will) (?:it|this|that)|do i need|can (?:it|they) be|wonder\w*|contagious|cure|treat\w*|get rid|prevent\w*|go away
  hearsay:
    - (?:doctor|nurse|hospital|scan|tests?|friend|someone|they|\w+ist) (?:said|says|showed|told|mentioned|thinks|found)|ive (?:had|been|tried)|weve tried|ever since|(?:days|weeks|months|years) ago
  asking:
    - ^(?:what|whats|how|why|when|where|which|who|is|are|does|do|can|could|should|will)

# Where a long sentence is cut, so that each part is weighed by itself.
joiners: [but, and now, anyway, because, although, though, also, oh and, by the way, btw, except]
