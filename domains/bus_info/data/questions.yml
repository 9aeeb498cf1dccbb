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
      - what leaves [Central Station](stop) [tomorrow at 8](time)
      - departures from [Zoo](stop) [on Sunday](time)
      - what's leaving the [harbour](stop) [after 6pm](time)
      - which routes go to the [airport](stop)
      - what buses can I get at [Stadium](stop)
      - is [Museum](stop) on the [31](route)?
      - does the [58](route) go past [Town Hall](stop)
      - does the [40X](route) go to [Mill Lane](stop)
      - will the [Night Bus](route) take me to [University](stop)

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
      - where does it go
      - where does that bus end up
      - what stops does it make
      - which way does the [31](route) go
      - where does the [58](route) start and finish
      - what does the [40X](route) call at

  - intent: ask_routes
    examples: |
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
      - which routes do you have
      - show me every line

  - intent: ask_hours
    examples: |
      - how often does the [12](route) run
      - how frequent is route [58](route)
      - what hours does the [N7](route) operate
      - how often does it run
      - how often do they come
      - how frequent are the buses
      - how many buses an hour are there on the [25](route)
      - what's the frequency of the [40X](route) on [saturdays](days)
      - how long between buses at [Harbour](stop)
      - how often do buses stop at the [museum](stop)
      - how often is there a bus from [Airport]{"entity": "stop", "role": "origin"} to [Central Station]{"entity": "stop", "role": "destination"}
      - how regular are trains between [Library]{"entity": "stop", "role": "origin"} and [Zoo]{"entity": "stop", "role": "destination"} [on Sunday](time)
      - how often does the [31](route) leave [Town Hall](stop) [tomorrow](time)
      - how many trains a day go from [Stadium]{"entity": "stop", "role": "origin"} to [University]{"entity": "stop", "role": "destination"}
      - does the [25](route) run on [saturdays](days)
      - does the [12](route) run at [weekends](days)?
      - is there a [40X](route) on [sundays](days)
      - is the [31](route) running [tomorrow](time)
      - does route [58](route) operate [on Monday](time)
      - is the [Night Bus](route) on [tonight](time)
      - does the [Airport Express](route) go on [weekdays](days)
      - does it run on [sundays](days)
      - do buses run on [bank holidays](days)
      - are there any buses [on Christmas Day](time)
      - is there a [Sunday](time) service
      - are the trains running [on Saturday](time)?
      - does the [N7](route) run every day
      - which days does the [58](route) run
      - what days is the [Beach Shuttle](route) on
      - on which days can I get from [Harbour]{"entity": "stop", "role": "origin"} to [Lighthouse Beach]{"entity": "stop", "role": "destination"}
      - is the [25](route) a daily service
      - when does the [31](route) run
      - what's the timetable for the [12](route)
      - [58](route) schedule for [Friday](time)
      - when do the buses start in the morning
      - what time does the [25](route) start running
      - how late does the [12](route) run
      - until when do buses go from [Central Station](stop)
      - when does the [40X](route) stop running [on Saturday](time)
      - how early do trains start on [weekdays](days)
      - do the buses run all night
      - when is the [last](timing) [31](route)
      - what time is the [first](timing) [12](route) [tomorrow](time)
      - [first](timing) and [last](timing) bus on route [25](route)
      - when does the [last](timing) [58](route) leave [Lighthouse Beach](stop)
      - what are the [first](timing) and [last](timing) buses from [Zoo](stop)

  - intent: ask_walk
    examples: |
      - can I walk from [Market Square]{"entity": "stop", "role": "origin"} to [Town Hall]{"entity": "stop", "role": "destination"}
      - how far is [Library]{"entity": "stop", "role": "destination"} from [Museum]{"entity": "stop", "role": "origin"}
      - how far is it from [Harbour]{"entity": "stop", "role": "origin"} to [Ferry Terminal]{"entity": "stop", "role": "destination"} on foot
      - is [Zoo]{"entity": "stop", "role": "destination"} within walking distance of [Botanic Gardens]{"entity": "stop", "role": "origin"}
      - how long is the walk between [Stadium]{"entity": "stop", "role": "origin"} and [Oakwood School]{"entity": "stop", "role": "destination"}
      - how far apart are [Airport]{"entity": "stop", "role": "origin"} and [Mill Lane]{"entity": "stop", "role": "destination"}
      - could I just walk
      - is it walkable
      - how far is it
      - would it be quicker to walk
      - what stops are near [Town Hall](stop)
      - which stop is closest to the [museum](stop)
      - where's the nearest bus stop to [General Hospital](stop)
      - any other stops close to [Market Square](stop)
      - which stop do I need for the [cathedral](stop)
      - where is my nearest stop

  - intent: ask_access
    examples: |
      - is the bus [wheelchair](wheelchair) accessible
      - is there [step-free](wheelchair) access
      - is that one [accessible](wheelchair)?
      - can it take a [wheelchair](wheelchair)
      - does the [12](route) have a [ramp](wheelchair)
      - is the [25](route) [wheelchair](wheelchair) friendly
      - is [Central Station](stop) [step-free](wheelchair)
      - does [Harbour](stop) have [disabled](wheelchair) access
      - can I get on at [Museum](stop) in a [wheelchair](wheelchair)?
      - are your buses [accessible](wheelchair)
      - are [mobility scooters](wheelchair) allowed on board
      - is there room for [wheelchairs](wheelchair) on the train
      - can I bring my [bike](bike)
      - are [bikes](bike) allowed on the [40X](route)
      - can I take a [bicycle](bike) on that bus
      - do the trains carry [bicycles](bike)
      - is there a [bike](bike) rack on the bus

  - intent: ask_details
    examples: |
      - how long does it take
      - how long is the trip
      - how long is that ride
      - when does it arrive
      - what time do I get there
      - when does it leave
      - do I have to change
      - where do I change
      - how many changes is that
      - which bus is that
      - where do I get off
      - where do I catch it
      - show me that journey again
      - is that one [direct](direct)?
      - is it [direct](direct)?
      - does it involve a transfer
      - what's the journey time
      - what time would I arrive
      - which route is it
      - which platform is it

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
      - how much does that cost
      - what will it cost me
      - what's the ticket price
      - how much is a single from [Library]{"entity": "stop", "role": "origin"} to [Stadium]{"entity": "stop", "role": "destination"}
      - fare between [Museum]{"entity": "stop", "role": "origin"} and [University]{"entity": "stop", "role": "destination"}
      - how much to get to [Harbour]{"entity": "stop", "role": "destination"} from [Mill Lane]{"entity": "stop", "role": "origin"}?
      - what do I pay on the [40X](route)
      - how much is a [return](round_trip)
      - is it expensive
      - is the bus free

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
      - is the [25](route) on time
      - any problems on the [31](route)?
      - is route [58](route) cancelled
      - how late is it running
      - are there delays at [Central Station](stop)
      - is the stop at [Harbour](stop) closed
      - any service alerts
      - is everything running normally
      - are buses from [Airport]{"entity": "stop", "role": "origin"} to [Zoo]{"entity": "stop", "role": "destination"} delayed
      - what's happened to the [Airport Express](route)
      - I've been waiting ages, where is it

  - intent: ask_operator
    examples: |
      - are [dogs](wish) allowed on board
      - can I take [a pram](wish)
      - I left my bag on the bus
      - lost property
      - I want to complain about a driver
      - is there [wifi](wish) on the train
      - is there parking at the station
      - how much [luggage](wish) can I take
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
