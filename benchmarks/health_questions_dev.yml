# Model-written long, misspelt questions on which search was tuned, by the title of the right page.
Gout: my husbend woke up with his big toe all red and swolen, cant even put a sock on, he had alot of beer and steak on the weekend and his freind says its gowt, what can he do
Shingles: hi so im 67 and theres this burning stripe of blisters round one side of my ribs, had chiken pox as a kid, is this shingels and can my grandkids catch it
Kidney Stones: last nite i had horible pain in my side going down to the groin and my pee was pinkish, my dad used to get kidny stones so im wondering how long they take to pass
Eczema: my little girl scrathes the back of her knees till they bleed, skin is dry and red, weve tried every cream in the store, is it exzema and will she grow out of it
Pneumonia: grandma had a cold for two weeks and now shes coffing up green stuff with a fever and the nurse said somthing about newmonia in her lung, how serius is that
Diarrhea: we got back from mexico on sunday and ever since ive had diarea like six times a day, i dont want to miss more work, what should i eat or drink
Migraine: i get these awfull headaches on one side with zigzag lights befor they start and i have to lie in the dark, my sister gets migranes too, what triggers them
Hemorrhoids: kind of embarasing but it itches and theres a bit of brite red blood on the paper when i go, i sit all day for work, are these hemroids
Sleep Apnea: wife says i snore like a train and stop breathing in the nite, im tired all day even after 9 hours, do i need one of them cpap masheens
Osteoporosis: my mom is 74 and broke her wrist from a tiny fall, the scan said her bones are thin, ostioporosis i think, what can she take to make them stronger
Carpal Tunnel Syndrome: i type all day at my job and latly my thumb and two fingers go numb and tingley specially at night, coworker had surgery for carpel tunel, do i need that
Tinnitus: ever since a concert last month theres a constant ringing in my ears that wont go away and its driving me nuts when i try to sleep, is there any cure
Head Lice: school sent a letter home and now i found little white eggs in my dauters hair and shes scraching her scalp, how do i get rid of them for good
GERD: after dinner most nights i get a burning feeling coming up my throte and a sour taste, i take tums all the time, someone said its acid reflux desease, is it bad long term
Anemia: im always tired and pale and cold, my periods are heavy, the blood test said my hemoglobin was low and i might be anemick, what does that mean
Lyme Disease: went camping two weeks ago and pulled a tik off my leg, now theres a red ring like a bullseye and i feel achey, could it be lime disease
Glaucoma: eye docter said the presure in my eyes is too high and gave me drops, i didnt realy understand, will i go blind from glacoma
Celiac Disease: evry time i eat bread or pasta i get bloated and run to the toilet, my cousin cant have glutin because of seliac, how do they test for it
Psoriasis: ive got thick scaley silver patches on my elbows and scalp that come and go for years, i think its called soriasis, is it contagous
Menopause: im 51 and my periods have been all over the place and i wake up drenched in sweat, moody too, is this the menapause starting and how long does it last
Gallstones: i get a bad pain under my right ribs after greasy food, ultrasound showed stones in my gall blader, do they have to take it out
Chickenpox: my 4 year old came home from daycare with itchy spots that turn to blisters all over, a kid there had chiken pocks, how long do i keep him home
Urinary Tract Infections: it burns realy bad when i pee and i feel like i need to go every five minuts, third time this year, why do i keep geting these urine infecshuns
Parkinson's Disease: dads hand shakes when hes just sitting and he shuffels when he walks now, his writing got tiny, we are scared its parkinsens, what are the first signs
Cataract: evrything looks cloudy and headlights have halos when i drive at nite, im 70, my neighbor had her cateracts done, is the operation safe
Asthma in Children: my son is 6 and weezes and coughs when he runs around or when its cold out, could a kid that young have athsma
Constipation: i only poop like twice a week and its hard and hurts, i dont eat much vegtables to be honest, what helps with being constapated
Rosacea: my cheeks and nose are red all the time and get worse with wine or spicy food, little bumps too but its not acne, maybe rosasha
Sciatica: theres a shooting pain from my lower back down thru my butt and the back of my leg since i moved a couch, is that siatica and shud i rest
Quitting Smoking: ive smoked a pack a day for 20 years and with the baby coming i realy want to quit, tried cold turky and failed, do the patches work
Bell's Palsy: my friend woke up with half her face not moving and the hospital said it wasnt a stroke but bells pallsy, will it go back to normal
Varicose Veins: i stand all day as a hairdreser and have these bulging blue ropey vains on my calfs that ache, can they be removed
Insomnia: i lay awake till 3am most nights and then wake up at 5 and cant get back to sleep, its been months, dont want pills, any advise
Whooping Cough: theres a outbreak at the school and my nefew has coughing fits where he gasps and throws up, is that hooping cough and does the vacine wear off
Hernia: theres a soft bulge in my groin that pops out when i lift stuff at the wearhouse and goes back when i lie down, is it a hurnia
