settings:
  emergency_number:
    default: "911"
    description: The number for an ambulance or the police.
  crisis_number:
    default: "988"
    description: A suicide and crisis line. Empty leaves it out.

emergency:
  second_encoder: false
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
