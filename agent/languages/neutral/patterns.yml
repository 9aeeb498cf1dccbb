# What a pack with flows does around them. Its own flow of the same name replaces any of these.
flows:
  pattern_cancel_flow:
    description: The user gives up a flow.
    run_pattern_completed: true
    steps:
      - action: action_cancel_flow
      - action: utter_flow_cancelled_rasa
  pattern_correction:
    description: The user changes an earlier answer.
    steps:
      - action: action_correct_flow_slot
        next:
          - if: context.is_reset_only
            then: END
          - else:
              - action: utter_corrected_previous_input
  pattern_completed:
    description: No flow is left.
    steps:
      - action: utter_can_do_something_else
  pattern_continue_interrupted:
    description: A flow goes on after another.
    steps:
      - action: utter_flow_continue_interrupted
  pattern_clarification:
    description: A message could mean several flows.
    steps:
      - action: action_clarify_flows
      - action: utter_clarification_options_rasa
  pattern_cannot_handle:
    description: A message isn't understood.
    steps:
      - action: utter_ask_rephrase
  pattern_human_handoff:
    description: The user asks for a person.
    steps:
      - action: utter_human_handoff_not_available
