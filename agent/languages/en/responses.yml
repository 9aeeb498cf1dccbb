# The engine's own wording. A pack overrides any of it with a response of the same name.
responses:
  utter_default:
    - text: Sorry, I didn't understand that.
  utter_repair_out_of_scope:
    - text: Sorry, that's not something I can help with.
  utter_repair_no_text:
    - text: Sorry, I didn't get any text, and that's all I can read.
  utter_repair_done:
    - text: Okay.
  utter_repair_failed:
    - text: Sorry, something went wrong on my side. Please try again in a moment.
  utter_repair_no_lookup:
    - text: Sorry, I'd have to look that up, and I'm not connected to a system that can.
  utter_repair_too_long:
    - text: Sorry, I can't read a message of more than {limit} characters. Please send a shorter one.
  utter_repair_language:
    - text: Okay, I'll go on in English.
  utter_repair_greeted:
    - text: What can I do for you?
  utter_repair_restarted:
    - text: Okay, let's start again. What can I do for you?

  utter_repair_ask:
    - text: What's the {label}?
  utter_repair_examples:
    - text: "For example, you could say: {examples}."
  utter_repair_ways_out:
    - text: If this isn't working, you can say "help", "never mind" or "start over".
  utter_repair_give_up:
    - text: Sorry, I keep missing what you mean, so I'll stop asking. Say "continue" to pick this up again.
  utter_repair_confirm:
    - text: "Just to check, the {label} is {value}. Is that right?"
      buttons: &yes_or_no
        - {title: Yes, payload: /affirm}
        - {title: No, payload: /deny}
  utter_repair_summary:
    - text: "Here's what I have: {summary}. Is that right?"
      buttons: *yes_or_no
  utter_repair_which_to_change:
    - text: What should I change?
  utter_repair_changed:
    - text: "Okay, {label}: {value}."
  utter_repair_kept:
    - text: I'll keep the {label} as {value}.
  utter_repair_too_low:
    - text: Sorry, the {label} must be at least {min}.
  utter_repair_too_high:
    - text: Sorry, the {label} can be at most {max}.
  utter_repair_not_listed:
    - text: "Sorry, the {label} must be one of these: {values}."
  utter_repair_invalid:
    - text: Sorry, I can't use "{value}" as the {label}.
  utter_repair_not_past:
    - text: Sorry, the {label} must be in the past.
  utter_repair_not_future:
    - text: Sorry, the {label} can't be in the past.
  utter_repair_yes:
    - text: "yes"
  utter_repair_no:
    - text: "no"

  utter_repair_guess:
    - text: "I want to get this right. Did you mean: {value}?"
  utter_repair_guess_change:
    - text: "Shall I change {label} to: {value}?"
  utter_repair_something_else:
    - text: Something else
  utter_repair_closest:
    - text: Which of these comes closest?
  utter_repair_none_of_these:
    - text: None of these
  utter_repair_yes_or_no:
    - text: Should I put that down as a yes or a no?

  utter_repair_section:
    - text: "Next: {label}."
  utter_repair_progress:
    - text: "({number}/{total}) {question}"
  utter_repair_several:
    - text: "{question} Name as many as you like."
  utter_repair_picked:
    - text: "So far: {value}. Any more?"
  utter_repair_picked_none:
    - text: Nothing is picked yet.
  utter_repair_picks_done:
    - text: Done
  utter_repair_noted:
    - text: "Noted: {value}."
  utter_repair_noted_words:
    - text: I've kept that in your own words.
  utter_repair_summary_list:
    - text: "Here's what I have:\n{summary}\nIs that all right?"
      buttons: *yes_or_no
  utter_repair_declined:
    - text: That's fine, we'll stop here. Say "start over" if you change your mind.
  utter_repair_saved:
    - text: Of course. Your answers are saved. Say "continue" whenever you like, or "start over" to withdraw them.
  utter_repair_already_finished:
    - text: Welcome back! You've already answered everything. Say "start over" if you'd like to answer again.
  utter_repair_welcome_back:
    - text: Welcome back! I've kept your answers.
  utter_repair_welcome_back_paused:
    - text: Welcome back! I've kept your answers, so "continue" takes us to where we were.

  utter_repair_resume:
    - text: Shall we go back to {label}?
      buttons: *yes_or_no
  utter_repair_next_request:
    - text: Shall we move on to {label}?
      buttons: *yes_or_no
  utter_repair_try_again:
    - text: I've kept your answers. Shall I try again?
      buttons: *yes_or_no
  utter_repair_form_label:
    - text: the {name}
  utter_repair_clarify:
    - text: Which of these did you mean?
  utter_repair_did_you_mean:
    - text: Did you mean "{label}"?
  utter_ask_rephrase:
    - text: Could you put that another way?

  utter_repair_cancelled:
    - text: Okay, I've stopped, and nothing has been done.
  utter_repair_nothing_open:
    - text: There's nothing under way just now. What can I do for you?
  utter_repair_undone:
    - text: Okay, I've taken that back.
  utter_repair_nothing_to_undo:
    - text: There's nothing to take back.
  utter_repair_too_late:
    - text: Sorry, that has already been done, and I can't change it from here.
  utter_repair_skipped:
    - text: No problem, we'll skip that.
  utter_repair_needed:
    - text: I do need the {label} to go on. Say "never mind" if you'd rather stop.
  utter_repair_why:
    - text: I need the {label} to finish {form}.
  utter_repair_hold_on:
    - text: Of course, take your time.
  utter_repair_wont:
    - text: Okay, I won't.
  utter_repair_nothing_to_repeat:
    - text: I haven't said anything yet. What can I do for you?
  utter_repair_help:
    - text: "You can say things like: {examples}."
  utter_repair_help_in_form:
    - text: You can answer the question, change an earlier answer, or say "undo", "never mind" or "start over".
  utter_repair_no_person:
    - text: Sorry, I'm an automated assistant and I can't put you through to a person from here.
  utter_repair_paused_for_person:
    - text: I'm passing you to a person, who will reply here.
  utter_repair_offer_person:
    - text: Would you like me to pass you to a person?
      buttons: *yes_or_no
  utter_repair_still_waiting:
    - text: You're still waiting for a person. Say "start over" if you'd rather talk to me.
  utter_repair_nobody_came:
    - text: Sorry, nobody from the team is here just now, so I'm back to help.

  # For flows, under the names that Rasa Pro's projects override.
  utter_repair_run_again:
    - text: I've already done this once, before the change. Shall I do it again?
      buttons: *yes_or_no
  utter_flow_cancelled_rasa:
    - text: "Okay, I've stopped: {canceled_name}."
  utter_corrected_previous_input:
    - text: Okay, {corrections}.
  utter_can_do_something_else:
    - text: Is there anything else I can do for you?
  utter_flow_continue_interrupted:
    - text: "Now back to what we were doing: {previous_flow_name}."
  utter_clarification_options_rasa:
    - text: "Which of these do you want: {clarification_options}?"
  utter_human_handoff_not_available:
    - text: Sorry, I'm an automated assistant and I can't put you through to a person from here.
  utter_cannot_handle:
    - text: Sorry, that's not something I can help with.
  utter_free_chitchat_response:
    - text: I'm not much good at small talk, but I'm happy to help.
  utter_ask_csat_score:
    - text: "How did I do?"
      buttons:
        - {title: Well, payload: /SetSlots(csat_score=satisfied)}
        - {title: Badly, payload: /SetSlots(csat_score=unsatisfied)}
  utter_flow_thanks:
    - text: Thank you for telling me.
  utter_no_knowledge_base:
    - text: Sorry, I have nothing to look that up in.
  utter_categorical_slot_rejection:
    - text: "Sorry, the {label} must be one of these: {values}."
  utter_float_slot_rejection:
    - text: Sorry, the {label} must be a number.
  utter_boolean_slot_rejection:
    - text: Sorry, I need a yes or a no.
