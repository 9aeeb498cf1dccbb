# What simulated riders say in the simulation benchmark. Model-written, and frozen: nothing is
# trained or tuned on it. Stop names are swapped for the feed's own.
nlu:
  - intent: plan_trip
    examples: |
      - could you find me a bus
      - I have to catch a bus
      - I'm trying to get across town
      - need some bus times
      - can we plan a route for me
      - I'm going somewhere and need a bus
      - find me a ride please
      - I'd like to check the timetable for a trip
      - I need to get to [Airport]{"entity": "stop", "role": "destination"}
      - how would I reach [Airport]{"entity": "stop", "role": "destination"} by bus
      - is there a bus going to [Airport]{"entity": "stop", "role": "destination"}
      - get me over to [Airport]{"entity": "stop", "role": "destination"} please
      - I'm heading for [Airport]{"entity": "stop", "role": "destination"}, which bus do I want
      - I'm standing at [Harbour]{"entity": "stop", "role": "origin"} and need a bus
      - I'd like a bus leaving from [Harbour]{"entity": "stop", "role": "origin"}
      - a trip to [Airport]{"entity": "stop", "role": "destination"} [tomorrow](time) please
      - I have to be at [Airport]{"entity": "stop", "role": "destination"} [by 4 pm]{"entity": "time", "role": "arrive"}
      - I want to set off [at 10:15]{"entity": "time", "role": "leave"} for [Airport]{"entity": "stop", "role": "destination"}
      - I need a bus [on Thursday](time)
      - what's the best way from [Harbour]{"entity": "stop", "role": "origin"} to [Airport]{"entity": "stop", "role": "destination"}
      - I'm near [Harbour]{"entity": "stop", "role": "origin"} and want to go to [Airport]{"entity": "stop", "role": "destination"}
      - any buses to [Airport]{"entity": "stop", "role": "destination"} from [Harbour]{"entity": "stop", "role": "origin"}?
      - show me connections between [Harbour]{"entity": "stop", "role": "origin"} and [Airport]{"entity": "stop", "role": "destination"}
      - [Harbour]{"entity": "stop", "role": "origin"} to [Airport]{"entity": "stop", "role": "destination"} [at 2:30 pm]{"entity": "time", "role": "leave"} please
      - please plan a journey from [Harbour]{"entity": "stop", "role": "origin"} to [Airport]{"entity": "stop", "role": "destination"} [on Saturday](time)
      - I'd like to go from [Harbour]{"entity": "stop", "role": "origin"} to [Airport]{"entity": "stop", "role": "destination"}, leaving [at 9:40]{"entity": "time", "role": "leave"}
      - from [Harbour]{"entity": "stop", "role": "origin"}, how do I make it to [Airport]{"entity": "stop", "role": "destination"} [by 6 pm]{"entity": "time", "role": "arrive"}
      - [tomorrow at 8 am]{"entity": "time", "role": "leave"} I'm travelling from [Harbour]{"entity": "stop", "role": "origin"} to [Airport]{"entity": "stop", "role": "destination"}
  - intent: inform
    examples: |
      - it's [Harbour](stop)
      - [Harbour](stop), thanks
      - that would be [Harbour](stop)
      - the one called [Harbour](stop)
      - let's say [Harbour](stop)
      - I'll get on at [Harbour]{"entity": "stop", "role": "origin"}
      - I'm setting off from [Harbour]{"entity": "stop", "role": "origin"}
      - I'm waiting at [Harbour]{"entity": "stop", "role": "origin"}
      - I'll get off at [Airport]{"entity": "stop", "role": "destination"}
      - I'm headed to [Airport]{"entity": "stop", "role": "destination"}
      - all the way to [Airport]{"entity": "stop", "role": "destination"}
  - intent: bot_challenge
    examples: |
      - is this a machine I'm writing to
      - wait, are you a robot
  - intent: thanks
    examples: |
      - thanks for helping by the way
  - intent: greet
    examples: |
      - oh, good morning by the way
