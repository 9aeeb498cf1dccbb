slots:
  reserve_title: {type: text}
  reserve_member: {type: text}
  branch: {type: text}
  day: {type: text}
  damage_info: {type: text}
  gift:
    type: text
    mappings: [{type: from_llm}]
    validation: {rejections: [{if: slots.gift > 500, utter: utter_too_much}]}

actions: [action_ask_branch]

responses:
  utter_ask_reserve_title: [{text: "Which book?"}]
  utter_ask_reserve_member: [{text: "In whose name?"}]
  utter_ask_day: [{text: "When will you collect it?"}]
  utter_ask_gift: [{text: "How much?"}]
  utter_ask_confirm_correction: [{text: "Change it?"}]
  utter_ask_continue_interrupted_flow_confirmation: [{text: "Go on?"}]
  utter_too_much: [{text: Please ring us about so much.}]
  utter_reserved: [{text: "{reserve_title} for {reserve_member} at {branch} on {day}."}]
  utter_donated: [{text: "{gift} from {reserve_member}."}]
  utter_ask_damage_info: [{text: "Please give the shelf's number, and who saw it."}]
  utter_reported: [{text: "Noted: {damage_info}"}]
  utter_renewed: [{text: Renewed.}]
  utter_can_do_something_else: [{text: "More?"}]
