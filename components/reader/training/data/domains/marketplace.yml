# Model-written.
tasks:
  list_item:
    labels: [sell something, put up a listing]
    slots: [thing, price, condition, blurb, town]
    openers: ['I want to sell my {thing}', 'list a {thing} for {price}', '{condition} {thing}, {price}, collect from {town}',
      clearing out the loft and have stuff to shift, post an ad, how to sell here, 'selling in {town}', '{thing} going
        for {price}']
  make_offer:
    labels: [make an offer, bid on a listing]
    slots: [listing, seller, offer, price]
    openers: [I'd like to make an offer, 'offer {seller} {offer}', '{offer} for listing {listing}', 'they want {price},
        I''ll give {offer}', would the seller take less, 'tell {seller} I can do {offer}', 'bid on {listing}', want to
        bargain]
slots:
  thing:
    kind: product
    labels: [item, what you are selling]
    questions: ['What are you selling?', 'What''s the item?']
    answers: ['my old {thing}', 'a {thing}, {condition}', '{thing} for {price}']
    corrections: ['it''s a {thing}', 'no the {thing}']
  price:
    kind: money
    labels: [asking price, the price on the listing]
    questions: ['What''s the asking price?', 'How much is it listed for?']
    answers: ['{price} ono', 'asking {price}', '{price} but I''d offer {offer}']
    corrections: ['list it at {price}', 'asking price is {price}']
  offer:
    kind: money
    labels: [offer, what you are willing to pay]
    questions: ['What''s your offer?', 'How much will you offer?']
    answers: ['{offer} cash', '{offer} to {seller}', '{offer}, they''re asking {price}']
    corrections: ['raise it to {offer}', 'no, offer {offer}']
  condition:
    kind: choice
    labels: [condition, state of wear]
    questions: ['What condition is it in?', 'New, used or broken?']
    values:
      new: [new, unopened, never used, still boxed]
      used: [used, second hand, a few scratches]
      broken: [broken, for parts, not working]
    answers: ['it''s {condition}', '{condition}, {price}', 'basically {condition}']
    corrections: ['say {condition}', 'no it''s {condition}']
  blurb:
    kind: free_text
    labels: [description, text for the advert]
    questions: [Describe it for buyers., 'What should the ad say?']
    values: ['Barely used, comes with box and 2 spare filters', 'works fine, small dent on left side', 'no time wasters,
        collection only', 'bought last year for 200, selling as we''re moving', pet free home, needs a new battery otherwise
        perfect]
    answers: ['{blurb}', 'put {blurb}', 'say {blurb}']
    corrections: ['change it to {blurb}', 'make it read {blurb}']
  town:
    kind: place
    labels: [town, where it can be collected]
    questions: ['Where is it?', 'Collection from where?']
    answers: ['collect from {town}', 'I''m in {town}', '{town} centre']
    corrections: ['it''s in {town}', 'no, {town}']
  listing:
    kind: code
    labels: [listing ID, code of the advert]
    questions: ['Which listing?', 'What''s the listing ID?']
    answers: ['ad {listing}', '{listing} by {seller}', 'listing {listing}']
    corrections: ['no {listing}', 'wrong ad, {listing}']
  seller:
    kind: person
    labels: [seller, who is selling it]
    questions: ['Who''s the seller?', 'Whose listing is it?']
    answers: ['someone called {seller}', '{seller}''s', '{seller}, offer {offer}']
    corrections: ['seller is {seller}', 'no, {seller}']
