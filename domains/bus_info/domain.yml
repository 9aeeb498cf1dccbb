version: "3.1"

opening: action_introduce

settings:
  gtfs:
    type: path
    default: town
    description: A GTFS feed, as a zip file or a folder.
  landmarks:
    type: path
    default: town/landmarks.csv
    description: A table of landmarks and local names, with the columns name, stop and walk_minutes.
  realtime:
    description: GTFS-Realtime, as a URL or a file. Several are separated by "|".
  realtime_header:
    description: 'A header that the realtime URLs need, as "Name: value".'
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
  - ask_routes:
      label: see the list of routes
      actions: [action_list_routes]
  - ask_hours:
      label: know when and how often something runs
      actions: [action_describe_hours]
  - ask_walk:
      label: know how far it is on foot
      actions: [action_describe_walk]
  - ask_access:
      label: know about wheelchairs or bikes
      actions: [action_explain_access]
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
      label: ask about lost property or facilities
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
      roles: [origin, destination, via, avoid]
  - time:
      roles: [leave, leave_by, arrive]
      groups: [back]
  - route:
      roles: [avoid]
  - timing:
      groups: [back]
  - days
  - house_number
  - direct
  - few_changes
  - any_changes
  - wheelchair
  - bike
  - no_walk
  - round_trip
  - wish

slots:
  origin:
    type: text
    influence_conversation: false
    label: starting stop
    aliases: [origin, start, starting point, departure stop, first stop]
    why: I need to know where you get on to find a bus that stops there.
    mappings:
      - type: from_entity
        entity: stop
        role: origin
        not_intent: &asides [ask_stop, ask_route, ask_routes, ask_hours, ask_walk, ask_access,
          ask_details, ask_fare, ask_delays, ask_operator, any_route, way_back, later, earlier]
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
      - {type: from_entity, entity: time, not_intent: *asides}
      - {type: from_entity, entity: time, role: leave, not_intent: *asides}
      - {type: from_entity, entity: time, role: leave_by, not_intent: *asides}
      - {type: from_entity, entity: time, role: arrive, not_intent: *asides}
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
      - {type: from_entity, entity: timing, not_intent: *asides}
  route:
    type: text
    influence_conversation: false
    aliases: [line, bus number, route number]
    why: If you name a route, I only look at that one.
    mappings:
      - {type: from_entity, entity: route, not_intent: *asides}
  # The answer says each of these back, so none is confirmed.
  via: &wish
    type: text
    influence_conversation: false
    confirm: never
    label: stop on the way
    mappings:
      - {type: from_entity, entity: stop, role: via, not_intent: *asides}
  avoid_stop:
    <<: *wish
    label: stop to avoid
    mappings:
      - {type: from_entity, entity: stop, role: avoid, not_intent: *asides}
  avoid_route:
    <<: *wish
    label: route to avoid
    mappings:
      - {type: from_entity, entity: route, role: avoid, not_intent: *asides}
  # The validator fills these from what the entities mean, as their words vary without end.
  changes: &derived
    type: text
    influence_conversation: false
    confirm: never
    label: number of transfers
    mappings: [{type: custom}]
  wish: {<<: *derived, label: other wish}
  back_date: {<<: *derived, label: day of the return}
  back_time: {<<: *derived, label: time of the return}
  wheelchair: {<<: *derived, type: bool, label: wheelchair, remember: true}
  bike: {<<: *derived, type: bool, label: bike}
  no_walk: {<<: *derived, type: bool, label: walking limit}
  round_trip: {<<: *derived, type: bool, label: round trip}
  back_timing: &kept
    type: any
    mappings: [{type: custom}]
  # The earliest time to leave and the latest to arrive, where both were said.
  window: *kept
  # The last question that wasn't a request for a trip.
  question: *kept
  # That question named its own subject, so a bare detail puts it again.
  enquiring:
    type: bool
    initial_value: false
    mappings: [{type: custom}]
  # What was typed for each end of the trip that several stops fit.
  undecided: *kept
  # The journey that "later" and "earlier" step from.
  shown: *kept

forms:
  trip_form:
    label: planning your trip
    triggers: [plan_trip]
    required_slots: [origin, destination]
    optional_slots: [date, time, timing, route, via, avoid_stop, avoid_route, changes,
      wheelchair, bike, no_walk, wish, round_trip, back_date, back_time]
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
  - action_ask_again
  - action_list_routes
  - action_describe_hours
  - action_describe_walk
  - action_explain_access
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
        • a condition: "on the 12", "via the library", "no changes", "with a wheelchair", "and back at 5"
        Then ask for "a later one", "an earlier one" or "the way back", or change a part: "make it 10 am".
        You can also ask what leaves from a stop, where and how often a route runs, the fare, or about delays. Or say "repeat" or "start over".
  utter_default:
    - text: Sorry, I didn't get that. I can plan a trip between two stops; say "help" to see how.
  utter_which_origin:
    - text: Where are you leaving from?
  utter_which_destination:
    - text: Where are you going to?
  utter_ask_route:
    - text: Which route would you like? Or say "any route".
  utter_ask_avoid_route:
    - text: Which route should I avoid? Or say "any route".
  utter_ask_via:
    - text: Which stop should it go through? Or say "any route".
  utter_ask_avoid_stop:
    - text: Which stop should it avoid? Or say "any route".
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
  utter_nothing_to_change:
    - text: Sorry, I didn't catch what to change, so this is the same trip again.
  utter_no_addresses:
    - text: I know stops but not house numbers, so I've gone by the name alone.
  utter_ask_the_operator:
    - text: The timetable doesn't say. For that, please ask {operator}.
  utter_welcome_thanks:
    - text: You're welcome. Have a good trip!
  utter_goodbye:
    - text: Goodbye!
  utter_i_am_a_bot:
    - text: I'm a bot. Everything I tell you comes from what the operator publishes.

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
