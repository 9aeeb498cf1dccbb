version: "3.1"

stories:
  - story: a trip, a later one and the way back
    steps:
      - intent: plan_trip
      - action: trip_form
      - active_loop: trip_form
      - active_loop: null
      - action: action_plan_trip
      - intent: later
      - action: action_later
      - intent: way_back
      - action: action_way_back
      - intent: thanks
      - action: utter_welcome_thanks

  - story: a greeting, a trip and an earlier one
    steps:
      - intent: greet
      - action: utter_greet
      - intent: plan_trip
      - action: trip_form
      - active_loop: trip_form
      - active_loop: null
      - action: action_plan_trip
      - intent: earlier
      - action: action_earlier
      - intent: goodbye
      - action: utter_goodbye

  - story: a question about fares in the middle of a trip
    steps:
      - intent: plan_trip
      - action: trip_form
      - active_loop: trip_form
      - intent: ask_fare
      - action: action_explain_fares
      - action: trip_form
      - active_loop: null
      - action: action_plan_trip
