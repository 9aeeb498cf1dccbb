version: "3.1"

# Model-written examples.
nlu:
  - intent: ask_stop
    examples: |
      - which buses stop at [Market Square](stop)?
      - what routes serve the [hospital](stop)
      - which lines call at [Central Station](stop)
      - what stops at [mill lane](stop)
      - what leaves from [Harbour](stop)
      - departures from [Airport](stop)
      - show the departure board for [Town Hall](stop)
      - [University](stop) departures
      - what buses go past the [museum](stop)
      - which trains serve [Stadium](stop)
      - what can I catch at [church street](stop)
      - tell me about the [Library](stop) stop
      - does the [12](route) stop at [Zoo](stop)?
      - does route [25](route) call at [Ferry Terminal](stop)
      - what's due at [Oakwood School](stop)
      - which buses stop here
      - what other routes stop there
      - where can I get to from [Library](stop)
      - where do the buses go from the [harbour](stop)

  - intent: ask_route
    examples: |
      - where does the [12](route) go?
      - where does route [25](route) go
      - what stops are on the [31](route)
      - list the stops of line [58](route)
      - which stations does the [Airport Express](route) call at
      - tell me about the [N7](route)
      - what's the route of the [40X](route) bus
      - where does the [Night Bus](route) run
      - where does bus [25](route) terminate
      - show route [12](route)
      - what routes are there
      - which lines do you know
      - list all the buses
      - what stops are there
      - which stops do you know
      - where can I go
      - which bus routes exist
      - what lines do you cover
      - give me a list of the routes
      - what routes do you know about
      - how often does the [12](route) run
      - how frequent is route [58](route)
      - what hours does the [N7](route) operate

  - intent: ask_details
    examples: |
      - how long does it take
      - how long is the trip
      - how long is that ride
      - when does it arrive
      - what time do I get there
      - when does it leave
      - do I have to change
      - is it direct?
      - where do I change
      - how many changes is that
      - which bus is that
      - where do I get off
      - where do I catch it
      - show me that journey again

  - intent: ask_fare
    examples: |
      - how much is it
      - how much is a ticket
      - what's the fare
      - what does it cost from [Airport]{"entity": "stop", "role": "origin"} to [Harbour]{"entity": "stop", "role": "destination"}
      - how much is the fare to [Zoo]{"entity": "stop", "role": "destination"}
      - price?
      - can I pay by card
      - do you sell tickets
      - book me a ticket
      - is there a day pass
      - are there student discounts
      - do children ride free
      - where do I buy a ticket

  - intent: ask_delays
    examples: |
      - is it on time
      - is the bus late
      - is the [12](route) running late
      - are there any delays
      - where is my bus right now
      - my bus hasn't come
      - has it been cancelled
      - any disruptions [today](time)
      - is there a strike
      - can you track the train live
      - are there roadworks or diversions
      - why is the train delayed

  - intent: ask_operator
    examples: |
      - can I bring my bike
      - are dogs allowed on board
      - is the bus wheelchair accessible
      - is there step-free access
      - can I take a pram
      - I left my bag on the bus
      - lost property
      - I want to complain about a driver
      - is there wifi on the train
      - is there parking at the station
      - how much luggage can I take
      - what's the bus company's phone number

  - intent: greet
    examples: |
      - hi
      - hello
      - hey
      - hello there
      - hiya
      - good morning
      - good evening
      - hi, anyone there?
      - hey bot
      - g'day
      - yo
      - howdy

  - intent: thanks
    examples: |
      - thanks
      - thank you
      - thanks a lot
      - cheers
      - great, thanks
      - perfect
      - that's great
      - ok thank you very much
      - that works for me
      - brilliant, I'll take that one
      - thx
      - much appreciated

  - intent: goodbye
    examples: |
      - bye
      - goodbye
      - see you
      - bye for now
      - that's all
      - that's everything, bye
      - I'm done
      - good night
      - nothing else
      - have a nice day

  - intent: bot_challenge
    examples: |
      - are you a bot?
      - are you human
      - am I talking to a real person
      - is this a machine
      - who are you
      - what are you
      - are you an AI
      - is this automated
