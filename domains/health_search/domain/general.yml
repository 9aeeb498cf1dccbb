version: "3.1"

opening: utter_welcome

settings:
  pages:
    type: path
    default: sample/pages
    description: The pages to search, as a Markdown, JSON Lines or CSV file, a folder of them, or MedlinePlus's XML file.
  providers:
    type: path
    default: sample/providers.csv
    description: A table of doctors and facilities.
  emergency_number:
    default: "911"
    description: The number for an ambulance.
  crisis_number:
    default: "988"
    description: A suicide and crisis line. Empty leaves it out.
  poison_number:
    default: 1-800-222-1222
    description: A poison centre. Empty leaves it out.

emergency:
  numbers:
    - {title: Emergency services, phone: "{emergency_number}"}
    - {title: Crisis line, phone: "{crisis_number}"}
    - {title: Poison help, phone: "{poison_number}", only: medical}

intents:
  - other:
      label: find something else
      actions: [utter_other]
  - greet:
      label: say hello
      actions: [utter_greet]
  - thanks:
      label: say thanks
      actions: [utter_thanks]
  - goodbye:
      label: say goodbye
      actions: [utter_goodbye]

responses:
  utter_welcome:
    - text: >-
        Hello! I can look up a condition or a medicine, find a doctor or a facility, or take you to
        your account, bills, records and appointments. I quote pages and give no medical advice.
      buttons: &menu
        - {title: Find a doctor, payload: /providers}
        - {title: Find a facility, payload: /facilities}
        - {title: Appointments, payload: /appointments}
        - {title: Costs and coverage, payload: /cost_coverage_benefits}
  utter_greet:
    - text: Hi! What are you looking for?
      buttons: *menu
  utter_help:
    - text: |-
        You can ask me things like:
        • "what are the symptoms of asthma", then "what about in children?" or "tell me more"
        • "a skin doctor near 10001", or a doctor's name
        • "pay my bill", "my test results", "book an appointment"
        Say "simpler, please" or "more technical" to change how I answer.
  utter_other:
    - text: &other >-
        I can't help with that here. I can look up conditions and medicines, find care, and link to
        your account. In an emergency, call {emergency_number}.
      custom: {widget: other, text: *other}
      buttons: *menu
  utter_default:
    - text: &nothing I found nothing for that. Try other words, or one of these. In an emergency, call {emergency_number}.
      custom: {widget: other, text: *nothing}
      buttons: *menu
  # Whatever gives up on a message has the number, since the message may be a missed emergency.
  utter_repair_out_of_scope:
    - text: Sorry, that's not something I can help with. In an emergency, call {emergency_number}.
  utter_repair_clarify:
    - text: Which of these did you mean? In an emergency, call {emergency_number}.
  utter_repair_did_you_mean:
    - text: Did you mean "{label}"? In an emergency, call {emergency_number}.
  utter_ask_rephrase:
    - text: Could you put that another way? In an emergency, call {emergency_number}.
  utter_repair_give_up:
    - text: >-
        Sorry, I keep missing what you mean, so I'll stop asking. Say "continue" to pick this up
        again. In an emergency, call {emergency_number}.
  utter_repair_no_person:
    - text: >-
        Sorry, I'm an automated assistant and I can't put you through to a person from here.
        In an emergency, call {emergency_number}.
  utter_thanks:
    - text: You're welcome.
  utter_goodbye:
    - text: Goodbye, and take care.

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
