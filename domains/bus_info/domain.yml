version: "3.1"

opening: action_introduce

settings:
  gtfs:
    type: path
    default: town
    description: A GTFS feed, as a zip file or a folder.
  change_minutes:
    type: number
    default: 0
    description: The least time to allow for a change, except one that the feed guarantees.

timezone: {path: "{gtfs}", file: agency.txt, column: agency_timezone}

intents:
  - plan_trip:
      label: plan a trip
  - inform:
      label: change something about the trip
  - later:
      label: see a later one
      actions: [action_later]
  - earlier:
      label: see an earlier one
      actions: [action_earlier]
  - way_back:
      label: plan the way back
      actions: [action_way_back]
  - any_route:
      label: travel by any route
      actions: [action_any_route]
  - ask_stop:
      label: know what leaves from a stop
      actions: [action_describe_stop]
  - ask_route:
      label: know where a route goes
      actions: [action_describe_route]
  - ask_details:
      label: see the details of this journey
      actions: [action_show_again]
  - ask_fare:
      label: know about fares
      actions: [action_explain_fares]
  - ask_delays:
      label: know about delays
      actions: [action_explain_delays]
  - ask_operator:
      label: ask about bikes, access or lost property
      actions: [action_refer_to_operator]
  - greet:
      label: say hello
      actions: [utter_greet]
  - thanks:
      label: say thanks
      actions: [utter_welcome_thanks]
  - goodbye:
      label: say goodbye
      actions: [utter_goodbye]
  - bot_challenge:
      label: know whether I'm a bot
      actions: [utter_i_am_a_bot]

entities:
  - stop:
      roles: [origin, destination]
  - time:
      roles: [leave, arrive]
  - route
  - timing

slots:
  origin:
    type: text
    influence_conversation: false
    label: starting stop
    aliases: [origin, start, starting point, departure stop, first stop]
    why: I need to know where you get on to find a bus that stops there.
    mappings:
      - {type: from_entity, entity: stop, role: origin, not_intent: &asides [ask_stop, ask_route, ask_fare, ask_delays, ask_operator, way_back, later, earlier]}
      - {type: from_entity, entity: stop, not_intent: *asides}
  destination:
    type: text
    influence_conversation: false
    label: destination
    aliases: [last stop, arrival stop, end point]
    why: I need to know where you get off to pick the right route and direction.
    mappings:
      - {type: from_entity, entity: stop, role: destination, not_intent: *asides}
      - {type: from_entity, entity: stop, not_intent: *asides}
  # The answer repeats the day and the time, and is easily amended, so neither is confirmed.
  date:
    type: text
    influence_conversation: false
    format: date
    confirm: never
    label: day
    aliases: [date]
    examples: [today, tomorrow, on Friday]
    why: The timetable differs from day to day.
    mappings: &any_time
      - {type: from_entity, entity: time}
      - {type: from_entity, entity: time, role: leave}
      - {type: from_entity, entity: time, role: arrive}
  time:
    type: text
    influence_conversation: false
    format: time
    confirm: never
    aliases: [departure time, arrival time]
    examples: [now, "at 9:30", by 5 pm]
    why: I look for the best journey from that time, or to arrive by it.
    mappings: *any_time
  # first or last as said; else the validator sets leave, leave_by or arrive from the time's role.
  timing:
    type: text
    influence_conversation: false
    confirm: never
    label: search
    mappings:
      - {type: from_entity, entity: timing}
  route:
    type: text
    influence_conversation: false
    aliases: [line, bus number, route number]
    why: If you name a route, I only look at that one.
    mappings:
      - {type: from_entity, entity: route, not_intent: [ask_stop, ask_route, ask_fare, ask_delays, ask_operator, any_route]}
  # What was typed for each end of the trip that several stops fit.
  undecided:
    type: any
    mappings: [{type: custom}]
  # The journey that "later" and "earlier" step from.
  shown:
    type: any
    mappings: [{type: custom}]

forms:
  trip_form:
    label: planning your trip
    triggers: [plan_trip]
    required_slots: [origin, destination]
    optional_slots: [date, time, timing, route]
    submit: [action_plan_trip]
    resubmit: true

actions:
  - validate_trip_form
  - action_ask_origin
  - action_ask_destination
  - action_plan_trip
  - action_later
  - action_earlier
  - action_way_back
  - action_any_route
  - action_show_again
  - action_describe_stop
  - action_describe_route
  - action_introduce
  - action_explain_fares
  - action_explain_delays
  - action_refer_to_operator

responses:
  utter_welcome:
    - text: >-
        Hello! I plan trips from the timetable of {agency}.
        Try "from {one_stop} to {another_stop} tomorrow at 9".
  utter_greet:
    - text: Hi! Tell me where you'd like to go.
  utter_help:
    - text: |-
        Tell me where you're leaving from and where you're going. You can add:
        • a time or a day: "tomorrow at 9", "arriving by 5 pm", "the last one on Friday"
        • a route, if you only want that one
        Then ask for "a later one", "an earlier one" or "the way back", or change a part: "make it 10 am".
        You can also ask what leaves from a stop or where a route goes, or say "repeat" or "start over".
  utter_default:
    - text: Sorry, I didn't get that. I can plan a trip between two stops; say "help" to see how.
  utter_which_origin:
    - text: Where are you leaving from?
  utter_which_destination:
    - text: Where are you going to?
  utter_ask_route:
    - text: Which route would you like? Or say "any route".
  utter_stop_examples:
    - text: Any stop's name will do, or part of it, such as {stops}.
  utter_confirm_origin:
    - text: Leaving from {origin}, is that right?
  utter_confirm_destination:
    - text: Going to {destination}, is that right?
  utter_confirm_route:
    - text: Only on the {route}, is that right?
  utter_same_stop:
    - text: That trip would start and end at the same stop.
  utter_no_trip_yet:
    - text: I haven't found you a journey yet. For that I need a stop to leave from and one to go to.
  utter_broken_feed:
    - text: "Sorry, I can't read the timetable. Whoever runs this service needs to mend it: {fault}."
  utter_fares:
    - text: I only know the timetable, so I can't quote fares or sell tickets. Please ask {agency}{contact}.
  utter_delays:
    - text: I only know the planned timetable, not live positions, delays or cancellations. For those, please ask {agency}{contact}.
  utter_ask_the_operator:
    - text: I only know the timetable. For that, please ask {agency}{contact}.
  utter_welcome_thanks:
    - text: You're welcome. Have a good trip!
  utter_goodbye:
    - text: Goodbye!
  utter_i_am_a_bot:
    - text: I'm a bot. Everything I tell you comes from the published timetable.

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
