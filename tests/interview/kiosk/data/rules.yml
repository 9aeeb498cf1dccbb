rules:
  - rule: ask for a rating
    steps: [intent: rate, action: rating_form, active_loop: rating_form]
