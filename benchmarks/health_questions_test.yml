# Model-written long, misspelt questions by the title of the right page. Frozen: never tune on them.
Acne: im 24 and still geting pimpels and blackheads all over my chin and forhead, i wash twice a day and nothing changes, is there somthing that realy clears up akne
Alzheimer's Disease: my granma keeps asking the same thing over and over and put her purse in the frige, the docter mentioned alzimers, what happens as it gets worse
Appendicitis: my cousin had pain by his belly button that moved to the lower rite side and they took out his apendix, what causes that and could i get it to
Athlete's Foot: the skin between my toes is all craked and itchy and peeling since i started useing the gym showers, is it athleets foot and what kills it
Autism Spectrum Disorder: our boy is 3 and dosnt look at us or talk much and lines up his cars all day, the daycare lady said to get him checked for autisim, what are the sings
Back Pain: ive been sitting at a desk for years and latley my lower bak aches every evening, i dont remember hurting it, what can i do at home to make it beter
Bad Breath: my girlfreind told me my breth smells even after i brush my teeth, im so embarased, what causes it and how do i fix it
Bedbugs: we stayed at a motel and now i wake up with rows of itchy bites and found tiny brown bugs in the matress seams, how do i get rid of bed buggs
Bedwetting: my son is almost 8 and still wets the bed most nites, he is ashamed to go to sleepovers, is somthing wrong with him or will it stop
Bipolar Disorder: my brother goes weeks with no sleep spending all his money and then crashes and cant get out of bed, could he be bipoler and is there medecine
Breast Cancer: my aunt and my mom both had brest canser and im turning 40 next month so im geting nervous, what are my chances and what should i look for
Breastfeeding: first time mom here, i want to nurse my baby insted of formula but dont know how long your suposed to do it, what are the benifits of brestfeeding
Acute Bronchitis: had a cold last week and now its gone to my chest, coughing up mucus all day, the clinic said bronkitis, do i need antibiotics or will it just go
Burns: i grabed a hot pan yesterday and got a blister on my palm, my mom says put butter on it, whats the right way to treat a burn
Canker Sores: i keep geting these little white painfull ulcers inside my cheek and under my tounge, are kanker sores catching and what helps
Carbon Monoxide Poisoning: we have an old gas furnace and my neighbor said we need a detecter for carbon monoxyde, what would the simptoms be if it was leaking
Cholesterol: got my bloodwork back and the nurse said my colesterol is 260 and thats to high, i dont feel sick at all, why does it matter
Cold Sores: every time im stresed i get a tingly blister on my lip that scabs over, my wife dosnt want to catch it, how do you stop coldsores
Common Cold: ive been sneezing with a runy nose and scratchy throat for 3 days, no fever, everyone at the ofice has it, is there any cure for a comon cold
Concussion: my daughter banged heads at socer last week and the trainer said it was a mild concusion, how long befor she can play again
COPD: dad smoked for 40 years and now gets out of breth walking to the mailbox, they called it cronic obstructive something, can it be reversed
Crohn's Disease: my roomate has cramps and diarea all the time and lost alot of weight, she says its crones disease, what is that exactly
Dehydration: i work outside in summer and by afternoon my pee is dark and my mouth is dry and i get lightheaded, am i dehidrated and how much shoud i drink
Depression: for months ive felt sad and empty and dont enjoy anything i used to, i sleep to much, my sister thinks its depresion, what treatments are there
Diabetes Type 2: im 55 and overwieght and the doctor just told me i have type two diabeties, i dont realy understand what that means for me
Diabetic Foot: my husband has had sugar diabetis for years and cant feel his feet well, the nurse said to check them every day for sores, why is that so importent
Diverticulosis and Diverticulitis: after my colonoscopy they said i have little pouches in my colon, diverticulitus or somthing, do i have to stop eating seeds
Dizziness and Vertigo: when i turn over in bed the hole room spins for a bit and i feel off balence in the morning, what causes vertago
Dry Mouth: since starting new pills i have hardly any spit and my mouth feels like coton, its hard to chew crackers, what can i do
Ear Infections: my 18 month old keeps tuging her ear and crying at night after a cold, this is the third time, why does she get so many ear infecshuns
Endometriosis: my periods are so painfull i throw up and we have been trying for a baby for two years, my gyno suspects endometreosis, how do they find out
Epilepsy: my nefew has had three seizers this year and now they say its epilepsey, will he have to take medicine for ever
Erectile Dysfunction: this is awkward but im 58 and latley i cant keep an erecton with my wife, is it just age or is there a treatmant
Fibromyalgia: i ache all over and im exausted and foggy but all my tests are normal, a freind said it sounds like fibromialga, is that a real thing
Flu: came down sudenly with fever chills and body aches and my coworker tested positive for influensa, how long does it last
Food Allergy: my kid got hives after eating eggs and once after penut butter, how do we find out which foods hes alergic to
Foodborne Illness: we all ate the potato salad at the picnik and by night everybody was throwing up with cramps, how long does food poisening last
Frostbite: was shoveling without gloves and my fingertips went white and hard and numb for a while, was that frostbight and what should you do for it
Gas: im so bloated and keep burping and farting after meals, its embarasing at work, wich foods cause it
Genital Herpes: my new partner told me he has herpies down there but no sores right now, can i still cach it from him
Gum Disease: my gums are red and bleed wen i floss and the hygenist said gingivitus, am i going to lose my teeth
Hair Loss: im only 29 and my hair is geting thin on top and comes out in the shower, my dad is bald, can anything stop it
Hay Fever: every spring when the polen comes out i sneeze nonstop and my eyes itch and water, what works for hayfeaver
Heart Failure: mom has swolen ankles and gets winded lying flat and the cardiologist said congestive hart failure, does that mean her heart is going to stop
Heat Illness: my son has football practise in august and i worry about heat exaustion and heat stroak, what signs should the coach watch for
Hepatitis C: i got a tatoo in somebodys garage in the 80s and now a blood test shows hepatitus c, can it be cured
Hiatal Hernia: the scope showed part of my stomach is pushing up thru my diafram, they called it a hiatel hernia, do i need surgury
Hiccups: ive had the hickups on and off since yesterday lunch and holding my breth isnt working, why do they happen
High Blood Pressure: the machine at the drugstore said 155 over 95 and my dad had hypertenshun too, i feel fine, do i realy need to do anything
Hives: i broke out in raised itchy red welts all over that move around and fade in a few hours, no idea what i touched, what causes hyves
HPV: my daughters pediatrition wants to give her the shot for human papiloma virus, what is that virus and how do people get it
Hyperthyroidism: im loosing weight without trying, my heart races and im hot and shaky all the time, the doctor thinks my thyriod is overactive
Hypothyroidism: im always cold and tired, gaining wieght and my skin is dry, my mom takes pills for an underactive thyriod, could i have it too
Impetigo: my preschooler has honey colored crusty sores around his nose and the school says its impetaigo and sent him home, how is it treated
Infectious Mononucleosis: my teenager has been wiped out for weeks with a sore throte and swolen glands, her boyfriend had mono, how long till shes better
Irritable Bowel Syndrome: i go back and forth between constipation and the runs with cramps whenever im stresed, tests found nothing, is it iritable bowl
Jaundice: my uncles skin and the whites of his eyes have turned yelow over the last month, what causes jawndis in adults
Lactose Intolerance: whenever i have milk or icecream i get gassy and have to run to the bathroom, am i lactoes intolerent and how do i get calcium
Lead Poisoning: we moved into a house from the 1920s with peeling paint and my toddler puts evrything in his mouth, should he be tested for led
Lupus: my sister has a butterfly shaped rash on her face and sore joints and they are testing her for loopus, what is it
Measles: theres cases in our county and my baby is to young for the shot, what does the meesles rash look like and how does it spread
Melanoma: i have a mole on my back thats gotten bigger and has uneven black edges, i used taning beds alot, how do i know if its melonoma
Meningitis: my son is going to colege and the dorm form asks about a vacine for menengitis, what is that disease and how do you catch it
Motion Sickness: we booked a cruise but i get nausious in cars and boats every single time, how can i keep from geting seasick
Multiple Sclerosis: my wife is 32 and had blury vision and numb legs and the mri showed spots, they think multiple sclerosus, what should we expect
Obesity: im 5 foot 4 and 240 pounds and the chart says im obeese, what health problems does that realy cause
Obsessive-Compulsive Disorder: i check the stove and locks like 20 times befor leaving and wash my hands till they crack, is this obsesive compulsive
Osteoarthritis: im 68 and my knees are stiff and grind, the xray showed the cartlidge is worn down, ostio arthritis they said, what helps
Ovarian Cysts: the ultrasound found a fluid filled sist on my left overy and they just said wait and see, is that dangerus
Panic Disorder: out of nowere i get waves of terror with a pounding heart, the er says my heart is fine and its panick attacks, how do i make them stop
Peptic Ulcer: i have a burning pain in my stomache between meals and tested positive for h pilori, is that what causes ulsers
Pinkeye: my kid woke up with one eye red and glued shut with goop, is conjunctivitus contagous and can she go to school
Pinworms: my daughter is scraching her bottom all night and i saw tiny white threads in her poop, how do we get rid of pin wurms
"Poison Ivy, Oak and Sumac": was clearing brush behind the garage and now have streaks of itchy blisters on both arms, think it was poisen ivey, does scratching spread it
Polycystic Ovary Syndrome: i hardly get periods and have hair on my chin and cant loose weight, my doctor said polysistic ovaries, can i still get pregnent
Post-Traumatic Stress Disorder: since coming back from deployment my husband has nightmears and flashbacks and jumps at loud noises, is it post tramatic stress
Postpartum Depression: had my baby six weeks ago and i cry all the time and dont feel bonded to her, is this more then baby blues, maybe post partem
Premenstrual Syndrome: the week befor my period i get so moody and bloated and my breasts hurt, what can i take for premenstral symptoms
Prostate Cancer: my dad is 71 and his psa came back high and the biopsey found canser in his prostrate, what are the treatment options
Rabies: there was a bat in our cabin and a racoon has been acting wierd in the yard, how do people get rabees and is there a shot
Raynaud's Disease: my fingers turn white then blue when i reach in the freezer or go out in the cold, somone said its raynodes, what is that
Restless Legs: when i lie down at nite i get a creepy crawly feeling in my legs and have to keep moveing them, its ruining my sleep
Rheumatoid Arthritis: both my wrists and knuckels are swollen and stiff for an hour every morning and im only 38, could it be rumatoid arthritus
Tinea Infections: got a round red scaley patch with a clear middle on my arm after we adopted a kitten, is ringwurm really a worm
Rotator Cuff Injuries: i paint houses and now my sholder hurts when i reach overhead and i cant sleep on it, did i tear my rotater cup
Scabies: the whole family is itching like crazy at night with little lines between the fingers, grandpas nursing home had scabbies, how do we treat it
Schizophrenia: my 22 year old son hears voices and thinks people are watching him, the psychiatrist said skitsofrenia, what causes it
Scoliosis: the school nurse said my daughters spine is curved and one shoulder is higher, will she need a brace for scoleosis
Seasonal Affective Disorder: every winter when it gets dark early i get down and sleepy and crave carbs and then im fine by april, do those light boxs work
Sickle Cell Anemia: me and my husband both carry the sickel cell trait and we want kids, what would the disease mean for a child
Sinusitis: ive had presure behind my cheeks and forehead and thick yellow snot for two weeks, is it a sinus infecton
Snoring: my wife moved to the guest room becuase i snoar so loud, is there anything i can do to be quieter at night
Sprains and Strains: i rolled my ankel playing basketball and its puffy and bruised but not broken, do i use ice or heat on a sprane
Stuttering: my 5 year old repeats the first sound of words and gets stuck when hes exited, will he outgrow the studdering
Tetanus: i steped on a rusty nail in the barn last week and cant remember my last tetnus shot, what is lockjaw anyway
Tonsils and Adenoids: my son gets sore throats all winter and breathes thru his mouth and the ent wants to take out his tonsels and adnoids, is it necesary
Tuberculosis: my skin test for work came back positive for tuberculoses but i dont have a cough, does that mean im contagous
Vitamin D: my blood test says im low on vitamen d and i dont get much sun, what foods have it and why do i need it
Warts: my son has rough little bumps on his fingers and one on the sole of his foot, are worts catching and how do you remove them
Yeast Infections: after a round of antibiotics im realy itchy down there with thick white discharge, is it a yeest infection
