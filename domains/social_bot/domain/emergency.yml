settings:
  emergency_number:
    default: "911"
    description: The number for an ambulance or the police.
  crisis_number:
    default: "988"
    description: A suicide and crisis line. Empty leaves it out.

emergency:
  numbers:
    - {title: Emergency services, phone: "{emergency_number}"}
    - {title: Crisis line, phone: "{crisis_number}"}

responses:
  utter_emergency_self_harm:
    - text: >-
        I'm really sorry for this much pain, and I'm glad you said it. I'm only a chatbot, and this
        deserves a person. If anyone's life may be at risk, please call your emergency number now.
        A crisis line will listen at any hour, and findahelpline.com lists one for each country.
        Is there someone you trust who could be with you?
  utter_emergency_self_harm_maybe:
    - text: I may have misread you, but if things feel like too much, someone will listen at any hour.
  utter_emergency_self_harm_again:
    - text: >-
        I hear you. Even if nobody close comes to mind, the people on a crisis line want to hear
        from you, and you needn't know what to say. Would you try them now?
    - text: >-
        What you're feeling matters, and it's more than a bot can help with. A crisis line will
        listen now. If you aren't safe, please call your emergency number.
    - text: >-
        I can't give you the care that a person can, and you deserve it. Please try a crisis line.
        If you'd like a distraction meanwhile, just say so.
