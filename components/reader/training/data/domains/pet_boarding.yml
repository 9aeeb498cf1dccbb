# Model-written.
tasks:
  board_pet:
    labels: [board my pet, book a kennel stay]
    slots: [pet, owner, species, arrive, nights, diet]
    openers: ['need somewhere for my {species} while we''re away', 'can {pet} stay {nights} nights', 'book {pet} in from
        {arrive}', 'I''m {owner} and my {species} {pet} needs boarding', going on holiday and nobody can feed the animals,
      'kennel for {nights} nights from {arrive}', do u keep pets, pet hotel booking]
  report_lost:
    labels: [report a lost pet, list a missing animal]
    slots: [pet, species, owner, phone]
    openers: ['my {species} has gone missing', '{pet} ran off', lost pet, she slipped her lead and we can't find her,
      'has anyone handed in a {species}? call {phone}', '{pet} hasn''t come home, I''m {owner}', 'help me find my {species}',
      want to put up a missing notice]
slots:
  pet:
    kind: person
    labels: [pet's name, what the animal is called]
    questions: ['What''s your pet''s name?', 'And who is our guest?']
    values: [Biscuit, luna, Mr Pickles, Rex, mochi, Captain, Ziggy, bella, Noodle]
    answers: ['he''s called {pet}', '{pet}, she''s a {species}', '{pet} and I''m {owner}']
    corrections: ['the pet is {pet}, I''m {owner}', 'no her name''s {pet}']
  owner:
    kind: person
    labels: [owner, your own full name]
    questions: ['What''s your name?', 'Who is the owner?']
    answers: ['{owner} {phone}', 'I''m {owner}, {pet}''s owner', 'owner is {owner}']
    corrections: ['no my name is {owner}', 'put {owner} as the owner']
  species:
    kind: choice
    labels: [animal, kind of pet]
    questions: ['What kind of animal?', 'Is it a dog, a cat, a rabbit or a bird?']
    values:
      dog: [dog, puppy, labrador, spaniel]
      cat: [cat, kitten, tabby, moggy]
      rabbit: [rabbit, bunny, lop]
      bird: [bird, parrot, budgie]
    answers: ['a {species}', '{species} called {pet}', 'she''s an old {species}']
    corrections: ['no he''s a {species}', '{species}, sorry']
  arrive:
    kind: date
    labels: [arrival day, the day you drop your pet off]
    questions: ['When will you drop them off?', 'From which day?']
    answers: ['{arrive} for {nights} nights', 'bringing him {arrive}', 'from {arrive}']
    corrections: ['we leave {arrive} now', 'drop off {arrive} instead']
  nights:
    kind: count
    labels: [nights, length of the stay in nights]
    questions: ['For how many nights?', 'How long is the stay?']
    answers: ['{nights} nights', '{nights} from {arrive}', 'just {nights}']
    corrections: ['make it {nights} nights', 'no, {nights}']
  diet:
    kind: free_text
    labels: [care notes, anything we should know about food or habits]
    questions: ['Anything we should know?', 'Any special care instructions?']
    values: [half a tin twice a day and no chicken, she's scared of men in hats, he needs his tablet at 8 with food, doesn't
        get on with other dogs, 'no treats please, on a diet', sleeps with a blue blanket which I'll bring]
    answers: ['{diet}', 'yes, {diet}', 'only that {diet}']
    corrections: ['change the note to {diet}', 'actually {diet}']
  phone:
    kind: phone
    labels: [phone, number to call you on]
    questions: ['What number can we reach you on?', 'Your phone number?']
    answers: ['{phone} any time', 'ring {phone} and ask for {owner}', 'mobile {phone}']
    corrections: ['use {phone} instead', 'wrong number, {phone}']
