# Model-written, model-labelled answers to skincare_interview, on which the matcher was tuned.
# Each line is "answer = option; option". Nothing after the sign means that no option fits.
age: |
  I'm 29 = 25-34
  just turned forty two = 35-44
  seventy next month, so 69 = 65 or over
  in my early twenties = 18-24
  old enough =
climate: |
  sticky and boiling most of the year = Hot and humid
  I live in Arizona, scorching with no rain = Hot and dry
  pretty pleasant, never too hot or cold = Mild
  snow for eight months = Cold
  hot summers and cold winters = Changes with the seasons
  we get a bit of everything through the year = Changes with the seasons
  bitter and icy = Cold
  like a sauna = Hot and humid
  nothing extreme = Mild
  very warm, very little moisture in the air = Hot and dry
  I like turtles =
sleep: |
  about seven = 6-8 hours
  5 if I'm lucky = Under 6 hours
  nine or ten hours = Over 8 hours
  barely any, I have a newborn = Under 6 hours
  loads, I sleep forever = Over 8 hours
stress_relief: |
  I go for a jog = Exercise
  netflix and a pizza = TV or games; Food
  ring my mum = Friends and family
  a good novel in the tub = Reading; A bath
  playing guitar = Music
  lifting weights and hanging out with mates = Exercise; Friends and family
  sitting quietly and focusing on my breath = Meditation
  chocolate, lots of it = Food
  gardening =
  not exercise, that's for sure. I read = Reading
  playstation = TV or games
  swimming laps, then putting on some jazz = Exercise; Music
drinks: |
  mostly water and a couple of coffees = Water; Coffee
  earl grey all day = Tea
  diet pepsi = Soft drinks
  OJ at breakfast and a gin in the evening = Juice; Alcohol
  tea, never coffee = Tea
  a flat white, then tap water = Coffee; Water
  milk =
  I gave up alcohol so it's just sparkling water = Water
exposure: |
  I work outside in bright daylight = Sun
  traffic exhaust on my commute = Pollution
  the office radiators are always on = Air conditioning or heating
  I do laps at the leisure centre and get really sweaty at spin class = Swimming; Sweat
  gales and strong sun on the boat = Wind; Sun
  city grime and aircon = Pollution; Air conditioning or heating
  not much, I stay home =
  my cat licking me =
skin_type: |
  it gets really slick by lunchtime = Oily
  parched, it peels = Dry
  oily forehead but dry cheeks = Combination
  no complaints, neither dry nor oily = Normal
  anything but oily, it's always thirsty = Dry
  a bit of both = Combination
  pretty average = Normal
  I could fry an egg on it = Oily
  not dry at all, very greasy = Oily
  rough and scaly = Dry
  nose is shiny, rest is flaky = Combination
  pale with freckles =
  asdfgh =
  it's fine, nothing special = Normal
sensitive: |
  it reacts to everything = yes
  tough as old boots = no
  I can put anything on it with no trouble = no
  very much so = yes
  it stings with most products = yes
  not particularly = no
  I get rashes easily = yes
  I wouldn't say so = no
  extremely = yes
  banana =
irritants: |
  anything with a strong smell = Fragrance
  freezing winter air = Weather
  scratchy jumpers and cheese = Fabrics; Certain foods
  when I'm anxious about work = Stress
  strong cleansers with alcohol = Harsh products
  after I shave or eat spicy stuff = Shaving; Certain foods
  dogs =
sun_reaction: |
  I turn into a lobster = It burns
  I go a lovely golden colour = It tans
  red at first but it turns brown after a few days = It burns, then tans
  I never burn, just tan = It tans
  not a lot really = Hardly any change
  it blisters and peels = It burns
  it stays the same = Hardly any change
  I get a bit pink and then a tan = It burns, then tans
skin_concerns: |
  I keep getting spots on my chin = Breakouts
  fine lines and it looks tired and grey = Wrinkles; Dullness
  panda eyes = Dark circles
  rosy cheeks that flare up = Redness
  brown patches from the sun = Dark spots
  my jawline is drooping = Sagging
  no acne any more, but my pores are huge = Large pores
  little black dots on my nose and an oil slick forehead = Blackheads; Shine
  it peels and feels tight = Dryness
  no, I'm happy with it =
  a scar on my lip =
  dark circles and some redness = Dark circles; Redness
skin_goals: |
  like a baby's, really soft = Smooth
  no more pimples = Clear
  luminous and well moisturised = Glowing; Hydrated
  less oily = Matte
  tighter, ten years younger = Firm
  one colour all over, not blotchy = Even in tone
  not so dry = Hydrated
  healthy glow and no blemishes = Glowing; Clear
face_washing: |
  when I get up and before bed = Twice a day or more
  just in the evening = Once a day
  every couple of days = A few times a week
  almost never = Rarely
  three times a day = Twice a day or more
  each morning in the shower = Once a day
  2 or 3 times a week = A few times a week
  once in a blue moon = Rarely
  with a flannel =
products: |
  I cleanse, tone and moisturise = Cleanser; Toner; Moisturiser
  hyaluronic acid drops and a night cream = Serum; Moisturiser
  just eye cream = Eye cream
  a clay mask on sundays and a scrub = Face mask; Exfoliator
  foaming wash, no toner = Cleanser
  rosehip oil = Face oil
  only water =
moisturising: |
  first thing = In the morning
  before I go to sleep = At night
  am and pm = In the morning; At night
  whenever it feels tight = When it feels dry
  straight out of the shower = After washing
  before work and after I clean my face = In the morning; After washing
  I don't =
sunscreen: |
  religiously, rain or shine = Every day
  when it's bright out = On sunny days
  only when I'm abroad = Only on holiday
  I don't own any = Never
  not every day, just when the sun's out = On sunny days
  it's part of my morning routine = Every day
  can't stand the stuff = Never
  just on our annual trip to Spain = Only on holiday
  factor 50 =
wears_makeup: |
  every single day = yes
  I prefer a bare face = no
  just a bit of mascara = yes
  not since my wedding = no
  I never leave the house without it = yes
  don't own any = no
  for nights out = yes
  it's not my thing = no
makeup_items: |
  mascara and a red lip = Eye make-up; Lip colour
  something to cover my spots = Concealer
  a light base and some rouge = Foundation; Blush or bronzer
  no foundation, just powder = Powder
  winged liner = Eye make-up
  nail varnish =
priorities: |
  it can't be too expensive = Price
  what's in it = Ingredients
  not tested on animals = Ethics
  has to smell nice and sink in fast = Scent; Texture
  what other people say about it = Reviews
  a name I trust, I don't care about price = Brand
  good value and no parabens = Price; Ingredients
  pretty bottle =
shops: |
  amazon = Online
  with the weekly food shop = Supermarket
  Sephora or their app = Beauty shop; Online
  CVS or Walgreens = Pharmacy
  from my facialist = Salon or spa
  never online, I go to the chemist = Pharmacy
  I make my own =
hair_type: |
  poker straight = Straight
  loose bends, kind of beachy = Wavy
  bouncy spirals = Curly
  4c, very tight coils = Coily
  there's none left = Shaved or bald
  not straight, not quite curly = Wavy
  flat as a board without a kink = Straight
  I buzz it all off = Shaved or bald
  brown =
hair_washing: |
  each morning = Every day
  mondays and thursdays = A few times a week
  on sundays = Once a week
  every 3 weeks or so = Less often
  every 2 or 3 days = A few times a week
  whenever I shower, so daily = Every day
  once a month = Less often
  not every day, maybe 3 times a week = A few times a week
hair_coloured: |
  it's all natural = no
  I get highlights = yes
  bright pink at the moment = yes
  I've embraced the grey = no
  I used to = no
  roots every six weeks = yes
  never have = no
hair_concerns: |
  puffs up in the rain = Frizz
  it's like straw and snaps off = Dryness; Split ends
  white bits on my shoulders = Dandruff
  my hairline is receding = Thinning
  oily roots and zero volume = Greasiness; Flatness
  a nightmare to brush through = Tangles
  not frizzy but it's falling out = Thinning
  it behaves itself =
hair_styling: |
  I just leave it = Air drying
  blow it out and then flat iron = Hairdryer; Straighteners
  bit of pomade = Styling products
  scrape it into a topknot = Tied up or braided
  let it dry on its own, then heated rollers = Air drying; Curling tongs
  no hairdryer, only some mousse = Styling products

# Other questionnaires, whose authors gave nothing but the options' names.
"How do you usually get to work? One of: Car; Public transport; Bicycle; Walking; I work from home": |
  I drive = Car
  tube and then a bus = Public transport
  it's ten minutes on foot = Walking
  my office is the spare bedroom = I work from home
  I pedal in, whatever the weather = Bicycle
  not by car any more, I get the train = Public transport
  my wife gives me a lift = Car
  fully remote since 2020 = I work from home
  about nine o'clock =
  jjjkkl =
"How satisfied are you with our service? One of: Very satisfied; Satisfied; Neutral; Dissatisfied; Very dissatisfied": |
  absolutely thrilled, couldn't be better = Very satisfied
  pretty happy = Satisfied
  no strong feelings either way = Neutral
  a bit disappointed = Dissatisfied
  the worst I have ever had, I'm furious = Very dissatisfied
  not satisfied = Dissatisfied
  it was good = Satisfied
  I ordered the blue one =
"What is your employment status? One of: Full-time; Part-time; Self-employed; Student; Retired; Unemployed": |
  I run my own bakery = Self-employed
  second year at uni = Student
  between jobs right now = Unemployed
  on my pension = Retired
  just a few shifts a week = Part-time
  forty hours a week at a bank = Full-time
  freelancer = Self-employed
  I was a student but now I work full time = Full-time
  lovely weather today =
"How would you describe your diet? One of: Vegan; Vegetarian; Pescatarian; I eat everything": |
  no animal products at all = Vegan
  no meat or fish, but I love cheese = Vegetarian
  fish yes, meat no = Pescatarian
  I'm not fussy, steak, salad, whatever = I eat everything
  veggie = Vegetarian
  definitely not vegan, I'll eat anything = I eat everything
"How often do you exercise? One of: Never; Rarely; Sometimes; Often; Every day": |
  now and then = Sometimes
  all the time, most days really = Often
  I don't = Never
  almost never = Rarely
  each morning without exception = Every day
  not very often = Rarely
  occasionally = Sometimes
  quite a lot = Often
  in the park =
"Where do you live? One of: City; Suburbs; Small town; Countryside": |
  downtown Chicago = City
  on a farm, miles from anyone = Countryside
  on the outskirts, commuter belt = Suburbs
  a little market town = Small town
  very rural = Countryside
  I left the city for a tiny village among fields = Countryside
  with my parents =
"How stressed do you feel on a normal day? One of: Low; Moderate; High": |
  I'm very chilled = Low
  constantly on edge = High
  somewhere in the middle = Moderate
  through the roof = High
  hardly at all = Low
  a fair bit, but manageable = Moderate
"What is your main reason for saving? One of: A home; Retirement; Travel; Emergencies; Education": |
  a deposit on a flat = A home
  for a rainy day = Emergencies
  my kids' college fees = Education
  so I can stop working at sixty = Retirement
  backpacking round Asia = Travel
  in case the boiler breaks or I lose my job = Emergencies
  a new guitar =
  what do you mean =
"How do you like your coffee? One of: Black; With milk; With sugar; With milk and sugar": |
  nothing in it = Black
  a splash of oat milk, no sugar = With milk
  two sugars and lots of milk = With milk and sugar
  sweet but no milk = With sugar
"Which devices do you use to watch films? Any of: TV; Laptop; Tablet; Phone; Projector": |
  my iPad mostly = Tablet
  the telly, or my mobile on the bus = TV; Phone
  macbook = Laptop
  never on my phone, only the big television = TV
  laptop and iphone = Laptop; Phone
  I go to the cinema =
"What do you dislike about flying? Any of: Cost; Delays; Legroom; Security checks; Food; Fear": |
  it's so expensive and always late = Cost; Delays
  my knees are jammed against the seat = Legroom
  I'm terrified of crashing = Fear
  taking my shoes off for the scanner, and the awful meals = Security checks; Food
  the food is fine, it's the delays = Delays
  the ticket prices = Cost
  crying babies =
"Which kinds of exercise do you do? Any of: Running; Swimming; Cycling; Weights; Yoga; Team sports": |
  football on Sundays and a jog midweek = Team sports; Running
  I lift, and I ride my bike = Weights; Cycling
  lengths at the pool = Swimming
  yoga, swimming and netball = Yoga; Swimming; Team sports
  marathons = Running
  I hate running so I do yoga = Yoga
  darts =
"Where do you get your news? Any of: Television; Radio; Newspapers; Social media; Podcasts; Friends": |
  twitter and tiktok = Social media
  the morning paper, and the radio in the car = Newspapers; Radio
  word of mouth = Friends
  CNN on TV = Television
  podcasts, sometimes instagram = Podcasts; Social media
  I avoid it =
"Do you have children? One of: Yes; No": |
  two boys = Yes
  it's just me and the cat = No
  my daughter is six = Yes
  maybe one day = No
  purple =
"Do you smoke? One of: Yes; No": |
  a pack a day = Yes
  I quit last year = No
  only at parties = Yes
  can't stand cigarettes = No
  where is the exit =
  lkjh =
  I like trains =
