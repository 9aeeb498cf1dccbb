# The engine's own wording, model-written. No sentence depends on a label's gender.
responses:
  utter_default:
    - text: Entschuldigung, das habe ich nicht verstanden.
  utter_repair_out_of_scope:
    - text: Dabei kann ich leider nicht helfen.
  utter_repair_no_text:
    - text: Bei mir ist kein Text angekommen, und etwas anderes kann ich leider nicht lesen.
  utter_repair_done:
    - text: In Ordnung.
  utter_repair_failed:
    - text: Bei mir ist leider etwas schiefgegangen. Bitte versuchen Sie es gleich noch einmal.
  utter_repair_no_lookup:
    - text: Das müsste ich nachschlagen, und dafür bin ich leider mit keinem System verbunden.
  utter_repair_too_long:
    - text: Nachrichten mit mehr als {limit} Zeichen kann ich leider nicht lesen. Bitte schicken Sie eine kürzere.
  utter_repair_language:
    - text: In Ordnung, ich mache auf Deutsch weiter.
  utter_repair_greeted:
    - text: Was kann ich für Sie tun?
  utter_repair_restarted:
    - text: In Ordnung, fangen wir von vorn an. Was kann ich für Sie tun?
  utter_repair_ask:
    - text: Was darf ich bei „{label}“ eintragen?
  utter_repair_examples:
    - text: "Sie können zum Beispiel sagen: {examples}."
  utter_repair_ways_out:
    - text: Wenn es so nicht klappt, sagen Sie „Hilfe“, „abbrechen“ oder „von vorn“.
  utter_repair_give_up:
    - text: Ich verstehe Sie leider immer noch nicht und frage deshalb nicht weiter. Mit „fortsetzen“ machen wir hier weiter.
  utter_repair_confirm:
    - text: "Nur zur Sicherheit, {label}: {value}. Stimmt das?"
      buttons: &yes_or_no
        - {title: Ja, payload: /affirm}
        - {title: Nein, payload: /deny}
  utter_repair_summary:
    - text: "Das habe ich notiert: {summary}. Stimmt das?"
      buttons: *yes_or_no
  utter_repair_which_to_change:
    - text: Was soll ich ändern?
  utter_repair_changed:
    - text: "In Ordnung, {label}: {value}."
  utter_repair_kept:
    - text: "Es bleibt dabei, {label}: {value}."
  utter_repair_too_low:
    - text: „{label}“ muss leider mindestens {min} sein.
  utter_repair_too_high:
    - text: „{label}“ darf leider höchstens {max} sein.
  utter_repair_not_listed:
    - text: "Für „{label}“ geht leider nur: {values}."
  utter_repair_invalid:
    - text: „{value}“ kann ich leider nicht als {label} verwenden.
  utter_repair_not_past:
    - text: „{label}“ muss in der Vergangenheit liegen.
  utter_repair_not_future:
    - text: „{label}“ darf nicht in der Vergangenheit liegen.
  utter_repair_yes:
    - text: ja
  utter_repair_no:
    - text: nein
  utter_repair_guess:
    - text: "Ich möchte sichergehen. Meinten Sie: {value}?"
  utter_repair_guess_change:
    - text: "Soll ich „{label}“ ändern auf: {value}?"
  utter_repair_something_else:
    - text: Etwas anderes
  utter_repair_closest:
    - text: Was davon passt am ehesten?
  utter_repair_none_of_these:
    - text: Nichts davon
  utter_repair_yes_or_no:
    - text: Soll ich das als Ja oder als Nein notieren?
  utter_repair_section:
    - text: "Als Nächstes: {label}."
  utter_repair_progress:
    - text: ({number}/{total}) {question}
  utter_repair_several:
    - text: "{question} Sie können mehrere nennen."
  utter_repair_picked:
    - text: "Bisher: {value}. Noch etwas?"
  utter_repair_picked_none:
    - text: Noch ist nichts ausgewählt.
  utter_repair_picks_done:
    - text: Fertig
  utter_repair_noted:
    - text: "Notiert: {value}."
  utter_repair_noted_words:
    - text: Ich habe das in Ihren eigenen Worten festgehalten.
  utter_repair_summary_list:
    - text: "Das habe ich notiert:\n{summary}\nStimmt alles?"
      buttons: *yes_or_no
  utter_repair_declined:
    - text: Kein Problem, dann hören wir hier auf. Sagen Sie „von vorn“, falls Sie es sich anders überlegen.
  utter_repair_saved:
    - text: Natürlich. Ihre Antworten sind gespeichert. Sagen Sie jederzeit „fortsetzen“, oder „von vorn“, um sie zurückzuziehen.
  utter_repair_already_finished:
    - text: Willkommen zurück! Sie haben schon alles beantwortet. Sagen Sie „von vorn“, wenn Sie noch einmal antworten möchten.
  utter_repair_welcome_back:
    - text: Willkommen zurück! Ihre Antworten sind noch da.
  utter_repair_welcome_back_paused:
    - text: "Willkommen zurück! Ihre Antworten sind noch da: Mit „fortsetzen“ geht es dort weiter, wo wir waren."
  utter_repair_resume:
    - text: "Wollen wir damit weitermachen: {label}?"
      buttons: *yes_or_no
  utter_repair_next_request:
    - text: "Wollen wir zum Nächsten kommen: {label}?"
      buttons: *yes_or_no
  utter_repair_try_again:
    - text: Ihre Antworten sind noch da. Soll ich es noch einmal versuchen?
      buttons: *yes_or_no
  utter_repair_form_label:
    - text: "{name}"
  utter_repair_clarify:
    - text: Was davon meinten Sie?
  utter_repair_did_you_mean:
    - text: Meinten Sie „{label}“?
  utter_ask_rephrase:
    - text: Können Sie das anders formulieren?
  utter_repair_cancelled:
    - text: In Ordnung, ich habe abgebrochen. Es wurde nichts ausgeführt.
  utter_repair_nothing_open:
    - text: Im Moment ist nichts offen. Was kann ich für Sie tun?
  utter_repair_undone:
    - text: In Ordnung, ich habe das zurückgenommen.
  utter_repair_nothing_to_undo:
    - text: Es gibt nichts zurückzunehmen.
  utter_repair_too_late:
    - text: Das ist leider schon erledigt, und ich kann es von hier aus nicht ändern.
  utter_repair_skipped:
    - text: Kein Problem, das überspringen wir.
  utter_repair_needed:
    - text: Ohne die Angabe „{label}“ komme ich nicht weiter. Sagen Sie „abbrechen“, wenn Sie lieber aufhören möchten.
  utter_repair_why:
    - text: "Ich brauche die Angabe „{label}“, um das hier abzuschließen: {form}."
  utter_repair_hold_on:
    - text: Natürlich, lassen Sie sich Zeit.
  utter_repair_wont:
    - text: In Ordnung, dann nicht.
  utter_repair_nothing_to_repeat:
    - text: Ich habe noch nichts gesagt. Was kann ich für Sie tun?
  utter_repair_help:
    - text: "Sie können zum Beispiel sagen: {examples}."
  utter_repair_help_in_form:
    - text: Sie können die Frage beantworten, eine frühere Antwort ändern oder „zurück“, „abbrechen“ oder „von vorn“ sagen.
  utter_repair_no_person:
    - text: Ich bin ein automatischer Assistent und kann Sie von hier aus leider nicht mit einem Menschen verbinden.
  utter_repair_paused_for_person:
    - text: Ich gebe Sie an einen Menschen weiter, der Ihnen hier antwortet.
  utter_repair_offer_person:
    - text: Soll ich Sie an einen Menschen weitergeben?
      buttons: *yes_or_no
  utter_repair_still_waiting:
    - text: Sie warten noch auf einen Menschen. Sagen Sie „von vorn“, wenn Sie lieber mit mir sprechen möchten.
  utter_repair_nobody_came:
    - text: Leider ist gerade niemand aus dem Team da, deshalb helfe ich wieder.
  utter_repair_run_again:
    - text: Das habe ich vor der Änderung schon einmal ausgeführt. Soll ich es noch einmal tun?
      buttons: *yes_or_no
  utter_flow_cancelled_rasa:
    - text: "In Ordnung, abgebrochen: {canceled_name}."
  utter_corrected_previous_input:
    - text: In Ordnung, {corrections}.
  utter_can_do_something_else:
    - text: Kann ich sonst noch etwas für Sie tun?
  utter_flow_continue_interrupted:
    - text: "Zurück zu dem, womit wir beschäftigt waren: {previous_flow_name}."
  utter_clarification_options_rasa:
    - text: "Was davon möchten Sie: {clarification_options}?"
  utter_human_handoff_not_available:
    - text: Ich bin ein automatischer Assistent und kann Sie von hier aus leider nicht mit einem Menschen verbinden.
  utter_cannot_handle:
    - text: Dabei kann ich leider nicht helfen.
  utter_free_chitchat_response:
    - text: Plaudern ist nicht meine Stärke, aber ich helfe gern.
  utter_ask_csat_score:
    - text: "Wie zufrieden sind Sie mit mir?"
      buttons:
        - {title: Zufrieden, payload: /SetSlots(csat_score=satisfied)}
        - {title: Unzufrieden, payload: /SetSlots(csat_score=unsatisfied)}
  utter_flow_thanks:
    - text: Danke für die Rückmeldung.
  utter_no_knowledge_base:
    - text: Leider habe ich nichts, worin ich das nachschlagen könnte.
  utter_categorical_slot_rejection:
    - text: "Für „{label}“ geht leider nur: {values}."
  utter_float_slot_rejection:
    - text: „{label}“ muss eine Zahl sein.
  utter_boolean_slot_rejection:
    - text: Ich brauche bitte ein Ja oder ein Nein.
