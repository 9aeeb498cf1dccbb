nlu:
  - sheet: data/questions.csv

  - intent: book_visit
    examples: |
      - I'd like to book an appointment
      - can the vet see my [dog](species)
      - I need to bring my [cat](species) in on Friday
      - book a visit for my [rabbit](species)
      - have you got a slot tomorrow
      - my pet needs to see the vet
      - make an appointment for my [hamster](species) please
      - could we come in on Monday
      - I want to arrange a consultation
      - schedule a check-up

  - intent: order_refill
    examples: |
      - I need a repeat prescription
      - can I order more [flea drops](medicine)
      - we've run out of [insulin](medicine)
      - 2 packs of [worming tablets](medicine), please
      - refill the prescription
      - I'd like to reorder her medication
      - could you [post](handover) me some [painkillers](medicine)
      - more tablets please
      - order medicine
      - his pills are running low

  - intent: inform
    examples: |
      - it's a [dog](species)
      - she's a [cat](species)
      - a [rabbit](species)
      - the [painkillers](medicine)
      - three packs
      - I'll [collect](handover) it
      - by [post](handover) please
      - Thursday would be good
      - it's jo@example.com

  - intent: greet
    examples: |
      - hello
      - hi there
      - good morning
      - hey

  - intent: thank
    examples: |
      - thanks
      - thank you so much
      - lovely, cheers
      - much appreciated

  - synonym: dog
    examples: |
      - puppy
  - synonym: cat
    examples: |
      - kitten
  - synonym: collect
    examples: |
      - pick it up
      - pick up
