# For a language with no wording of ours: signs, so that the agent is never silent.
responses:
  utter_default:
    - text: "🤔❓"
  utter_repair_done:
    - text: "👍"
  utter_repair_failed:
    - text: "⚠️"
  utter_repair_too_long:
    - text: "⚠️ ≤ {limit}"
  utter_repair_ask:
    - text: "{label}?"
  utter_repair_confirm:
    - text: "{label}: {value}?"
      buttons: &yes_or_no
        - {title: "👍", payload: /affirm}
        - {title: "👎", payload: /deny}
  utter_repair_summary:
    - text: "{summary}?"
      buttons: *yes_or_no
  utter_repair_which_to_change:
    - text: "✏️❓"
  utter_repair_too_low:
    - text: "{label} ≥ {min}"
  utter_repair_too_high:
    - text: "{label} ≤ {max}"
  utter_repair_not_listed:
    - text: "{label}: {values}"
  utter_repair_guess:
    - text: "{value}?"
  utter_repair_closest:
    - text: "🤔❓"
  utter_repair_yes_or_no:
    - text: "🤔❓"
  utter_repair_section:
    - text: "{label}"
  utter_repair_progress:
    - text: "({number}/{total}) {question}"
  utter_repair_noted:
    - text: "✓ {value}"
  utter_repair_summary_list:
    - text: "{summary}\n❓"
      buttons: *yes_or_no
  utter_repair_resume:
    - text: "↩️ {label}?"
      buttons: *yes_or_no
  utter_repair_try_again:
    - text: "🔁❓"
      buttons: *yes_or_no
  utter_repair_clarify:
    - text: "🤔❓"
  utter_repair_did_you_mean:
    - text: "{label}?"
  utter_repair_picked:
    - text: "{value} ➕❓"
  utter_repair_offer_person:
    - text: "🧑‍💼❓"
      buttons: *yes_or_no
  utter_repair_still_waiting:
    - text: "⏳"
