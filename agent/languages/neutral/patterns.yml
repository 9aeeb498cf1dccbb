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
      - noop: true
        next:
          - if: context.reason = "cannot_handle_no_relevant_answer"
            then: [{action: utter_no_relevant_answer_found}]
          - else: [{action: utter_ask_rephrase}]
  pattern_human_handoff:
    description: The user asks for a person.
    steps:
      - action: utter_human_handoff_not_available

# These too, with `engine.flow_defaults: rasa`.
as_in_rasa:
  pattern_search:
    description: The user asks something that the documents may answer.
    steps:
      - action: action_trigger_search
  pattern_chitchat:
    description: The user makes small talk.
    steps:
      - action: utter_free_chitchat_response
  pattern_skip_question:
    description: The user won't answer a question.
    steps:
      - action: utter_skip_question_answer
  pattern_internal_error:
    description: A message is too long, or empty.
    steps:
      - noop: true
        next:
          - if: context.error_type = "rasa_internal_error_user_input_too_long"
            then: [{action: utter_user_input_too_long_error_rasa}]
          - else: [{action: utter_user_input_empty_error_rasa}]
  pattern_customer_satisfaction:
    description: The user has finished, and is asked how it went.
    steps:
      - collect: csat_score
        ask_before_filling: true
        next:
          - if: slots.csat_score = "satisfied"
            then: [{action: utter_csat_thank_you_satisfied}]
          - else: [{action: utter_csat_thank_you_unsatisfied}]

# Each takes the place of the one above in a pack that has wording for its question.
asking:
  pattern_completed:
    description: No flow is left.
    steps:
      - collect: continue_conversation
        ask_before_filling: true
        next:
          - if: slots.continue_conversation
            then: [{action: utter_can_do_something_else}]
          - else: [{action: utter_closing_words}]
  pattern_continue_interrupted:
    description: A flow may go on after another.
    steps:
      - collect: continue_interrupted_flow_confirmation
        next:
          - if: slots.continue_interrupted_flow_confirmation
            then: END
          - else: [{action: action_cancel_interrupted_flows}]

# A pattern may collect these without declaring them.
slots:
  confirm_correction: {type: bool}
  continue_conversation: {type: bool}
  continue_interrupted_flow_confirmation: {type: bool}
  interrupted_flow_to_continue: {type: text}
  csat_score: {type: categorical, values: [satisfied, unsatisfied]}
