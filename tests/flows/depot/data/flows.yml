flows:
  send_parcel:
    name: send a parcel
    description: I want to post a package
    steps:
      - call: weigh
      - action: action_check_price
        next:
          - {if: slots.weight < 1 or slots.weight = 25, then: ask}
          - else: [{collect: speed, next: ask}]
      - id: ask
        collect: agreed
        ask_before_filling: true
        next:
          - {if: slots.agreed, then: [{action: action_send}]}
          - else: [{action: utter_not_sent}]
  weigh:
    description: Weigh it.
    if: false
    steps:
      - collect: weight
        rejections: [{if: slots.weight > 30, utter: utter_too_heavy}]
  reserve:
    name: reserve a locker
    description: keep a locker free for me
    steps:
      - collect: weight
      - action: action_reserve
      - {collect: label, force_slot_filling: true}
      - action: utter_label
  track:
    name: track my delivery
    description: where is my delivery
    steps: [{collect: parcel}, {action: track}]
  join:
    name: join the club
    description: become a member
    persisted_slots: [member]
    steps: [{set_slots: [{member: true}]}, {action: utter_joined}, {link: gift}]
  gift:
    name: claim a free gift
    description: get my present
    if: slots.member
    steps: [{action: utter_gift}]
