flows:
  reserve:
    name: reserve a book
    description: This flow lets the user put a book on hold.
    steps:
      - {collect: reserve_title, description: the title of the book}
      - {collect: reserve_member, description: the name of a person}
      - {collect: branch}
      - {collect: day, description: "the day of collection, as DD/MM/YYYY"}
      - action: utter_reserved
  donate:
    name: donate money
    description: give money to the library
    steps:
      - {collect: reserve_member, description: the name of a person}
      - {collect: gift, description: the amount of money}
      - action: utter_donated
  renew:
    name: renew a book
    description: keep a borrowed book for longer
    steps: [{action: utter_renewed}]
  report:
    name: report damage
    description: tell the staff that something is broken
    steps: [{collect: damage_info}, {action: utter_reported}]
  unreserve:
    name: remove a reservation
    description: take a book off hold
    if: false
    steps: [{action: utter_renewed}]
  pattern_correction:
    description: Asks before it changes anything.
    steps:
      - collect: confirm_correction
        next:
          - {if: slots.confirm_correction, then: [{action: action_correct_flow_slot}]}
          - else: END
