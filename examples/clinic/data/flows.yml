flows:
  identify:
    description: Check who the patient is.
    if: false
    persisted_slots: [name, born]
    steps:
      - id: gate
        noop: true
        next:
          - {if: slots.verified, then: END}
          - {if: slots.attempts >= 3, then: [{link: locked}]}
          - else: ask
      - {id: ask, collect: name}
      - collect: born
      - action: action_verify
        next:
          - {if: slots.verified, then: END}
          - else:
              - action: utter_unknown
              - {set_slots: [{name: null}, {born: null}], next: gate}
  locked: {description: Too many tries., if: false, steps: [{action: utter_locked}]}
  book:
    name: book a check-up
    description: I'd like to make an appointment with the dentist
    steps:
      - call: identify
      - action: action_find_times
      - collect: time
      - action: action_book
      - action: utter_booked
  cancel_visit:
    name: cancel my check-up
    description: I can't come to my appointment, please call it off
    steps:
      - call: identify
      - collect: sure
        ask_before_filling: true
        next:
          - {if: slots.sure, then: [{action: action_cancel}, {action: utter_cancelled}]}
          - else: [{action: utter_kept}]
