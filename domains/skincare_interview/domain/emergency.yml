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
