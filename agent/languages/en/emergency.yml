# The `emergency` skill's wording. The pack's numbers follow each reply but the last.
responses:
  utter_emergency_title:
    - text: Get help now
  utter_emergency_title_maybe:
    - text: If you need help now
  utter_emergency:
    - text: >-
        This may be an emergency. Call your emergency number now, or go to the nearest emergency
        department. Don't wait for a reply here.
  utter_emergency_maybe:
    - text: If anyone may be in danger right now, please call for help first.
  utter_emergency_again:
    - text: Please call now, or have someone near you call. They will tell you what to do until help comes.
  utter_emergency_self_harm:
    - text: >-
        I'm sorry this is happening, and I'm glad you said something. If anyone's life may be at
        risk, call your emergency number now. You can also talk to a crisis line at any hour.
        If you can, ask someone you trust to stay with you.
  utter_emergency_self_harm_maybe:
    - text: I may have misread you, but if things feel like too much, someone will listen at any hour.
  utter_emergency_self_harm_again:
    - text: >-
        This matters, and it's more than a bot can help with. The people on a crisis line want to
        hear from you, and you needn't know what to say.
    - text: >-
        You don't have to face this alone. Please reach a person now, on a crisis line or close to
        you. If anyone isn't safe, call your emergency number.
  utter_emergency_over:
    - text: Thank you for telling me. If anything changes, please call straight away.
