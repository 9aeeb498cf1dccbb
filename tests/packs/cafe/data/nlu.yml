nlu:
  - intent: book_table
    examples: |
      - book a table
      - I'd like to reserve a table
      - can I get a table for 4
      - table for two tomorrow
      - make a reservation for Friday
      - we want to come for dinner on Saturday
      - reserve a table for 6 people
      - do you have a table free
  - intent: order_pizza
    examples: |
      - I want a pizza
      - order a pizza
      - a pizza with [ham](topping) please
      - can I get a [mushrooms](topping) pizza and a [coffee](drink)
      - pizza with [onions](topping) and [olives](topping)
      - I'd like to order some pizza
  - intent: track_parcel
    examples: |
      - track my parcel
      - where is my package
      - has my parcel been sent
      - track parcel [AB-1234](parcel)
      - I want to know where my delivery is
  - intent: open_ticket
    examples: |
      - open a ticket
      - I want to report a problem
      - I'd like to make a complaint
      - file a support ticket
      - I need to raise an issue
  - intent: cancel_booking
    examples: |
      - cancel my booking
      - I want to cancel my reservation
      - please cancel the table I booked
      - call off our reservation
  - intent: ask_parking
    examples: |
      - do you have parking?
      - where can I park
      - is there a car park
      - can I leave my car nearby
  - intent: ask_hours
    examples: |
      - when are you open
      - what are your opening hours
      - what time do you close
      - are you open on Sunday
  - intent: greet
    examples: |
      - hello
      - hi
      - good morning
      - hey there
  - intent: hurry
    examples: |
      - hurry up
      - get on with it
      - just do it already
  - intent: inform
    examples: |
      - 4
      - three people
      - tomorrow
      - on Friday
      - [tea](drink) please
      - I'll have [coffee](drink)
      - [ham](topping)
      - with [olives](topping)
      - [peppers](topping) and [onions](topping)
      - it's [CD-5678](parcel)
  - lookup: topping
    examples: |
      - ham
      - olives
      - onions
      - mushrooms
      - peppers
  - regex: parcel
    examples: |
      - \b[A-Z]{2}-\d{4}\b
