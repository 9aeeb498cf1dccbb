version: "3.1"

# Model-written examples.
nlu:
  - intent: greet
    examples: |
      - hello
      - hi
      - hey there
      - good morning
      - good afternoon
      - hello there
      - hi, how are you
      - hey
      - morning
      - good evening
  - intent: goodbye
    examples: |
      - bye
      - goodbye
      - see you later
      - bye for now
      - have a nice day
      - see you
      - I'm off, bye
      - good night
      - take care
      - catch you later
  - intent: thank
    examples: |
      - thanks
      - thank you
      - thanks a lot
      - cheers
      - much obliged
      - great, thanks
      - thank you very much
      - many thanks
      - lovely, thank you
      - I appreciate it
  - intent: ask_hours
    examples: |
      - when are you open
      - what are your opening hours
      - what time do you close
      - are you open on Sundays
      - how late are you open
      - when do you open in the morning
      - opening times please
      - are you still open
      - what time do you shut
      - are you open early
  - intent: order_drink
    examples: |
      - I'd like to order a drink
      - can I order something
      - I want to place an order
      - I'd like a [latte](drink)
      - can I get a [large](size) [cappuccino](drink)
      - one [small](size) [mocha](drink) with [oat](milk) milk please
      - get me something to drink
      - could I have a [tea](drink)
      - I need a drink to take away
      - let me order
  - intent: inform
    examples: |
      - [latte](drink)
      - a [cappuccino](drink) please
      - I'll have a [mocha](drink)
      - [tea](drink) for me
      - just an [americano](drink)
      - [small](size)
      - a [medium](size) one
      - [large](size) please
      - the [small](size) size
      - a [large](size) cup
      - [oat](milk)
      - [soy](milk) milk
      - with [whole](milk) milk please
      - [skimmed](milk) if you have it
      - [almond](milk) milk for me
