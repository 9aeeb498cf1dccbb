# The engine's own wording, model-written. No sentence depends on a label's gender.
responses:
  utter_default:
    - text: Désolé, je n'ai pas compris.
  utter_repair_out_of_scope:
    - text: Désolé, je ne peux pas vous aider sur ce point.
  utter_repair_no_text:
    - text: Désolé, je n'ai reçu aucun texte, et je ne sais lire que cela.
  utter_repair_done:
    - text: D'accord.
  utter_repair_failed:
    - text: Désolé, un problème est survenu de mon côté. Réessayez dans un instant.
  utter_repair_no_lookup:
    - text: Désolé, il faudrait que je le vérifie, et je n'ai accès à aucun système pour cela.
  utter_repair_too_long:
    - text: Désolé, je ne peux pas lire un message de plus de {limit} caractères. Envoyez-en un plus court.
  utter_repair_language:
    - text: D'accord, je continue en français.
  utter_repair_greeted:
    - text: Que puis-je faire pour vous ?
  utter_repair_restarted:
    - text: D'accord, reprenons du début. Que puis-je faire pour vous ?
  utter_repair_ask:
    - text: "Il me faut cette information : {label}. Pouvez-vous me l'indiquer ?"
  utter_repair_examples:
    - text: "Vous pouvez dire par exemple : {examples}."
  utter_repair_ways_out:
    - text: Si cela ne marche pas, vous pouvez dire « aide », « annuler » ou « recommencer ».
  utter_repair_give_up:
    - text: Désolé, je n'arrive pas à vous comprendre, alors j'arrête mes questions. Dites « continuer » pour reprendre.
  utter_repair_confirm:
    - text: "Juste pour vérifier, {label} : {value}. C'est bien cela ?"
      buttons: &yes_or_no
        - {title: Oui, payload: /affirm}
        - {title: Non, payload: /deny}
  utter_repair_summary:
    - text: "Voici ce que j'ai noté : {summary}. C'est bien cela ?"
      buttons: *yes_or_no
  utter_repair_which_to_change:
    - text: Que dois-je modifier ?
  utter_repair_changed:
    - text: "D'accord, {label} : {value}."
  utter_repair_kept:
    - text: "Je ne change rien, {label} : {value}."
  utter_repair_too_low:
    - text: Désolé, le minimum pour « {label} » est {min}.
  utter_repair_too_high:
    - text: Désolé, le maximum pour « {label} » est {max}.
  utter_repair_not_listed:
    - text: "Désolé, pour « {label} », les choix possibles sont : {values}."
  utter_repair_invalid:
    - text: Désolé, je ne peux pas utiliser « {value} » comme {label}.
  utter_repair_not_past:
    - text: Désolé, pour « {label} », il me faut une date passée.
  utter_repair_not_future:
    - text: Désolé, pour « {label} », la date ne peut pas être passée.
  utter_repair_yes:
    - text: oui
  utter_repair_no:
    - text: non
  utter_repair_guess:
    - text: "Je préfère vérifier. Vouliez-vous dire : {value} ?"
  utter_repair_guess_change:
    - text: "Dois-je remplacer « {label} » par : {value} ?"
  utter_repair_something_else:
    - text: Autre chose
  utter_repair_closest:
    - text: Laquelle de ces réponses s'en approche le plus ?
  utter_repair_none_of_these:
    - text: Aucune de celles-ci
  utter_repair_yes_or_no:
    - text: Dois-je noter oui ou non ?
  utter_repair_section:
    - text: "Ensuite : {label}."
  utter_repair_progress:
    - text: ({number}/{total}) {question}
  utter_repair_several:
    - text: "{question} Plusieurs réponses sont possibles."
  utter_repair_picked:
    - text: "Pour l'instant : {value}. Autre chose ?"
  utter_repair_picked_none:
    - text: Rien n'est encore choisi.
  utter_repair_picks_done:
    - text: Terminé
  utter_repair_noted:
    - text: "C'est noté : {value}."
  utter_repair_noted_words:
    - text: Je l'ai noté avec vos propres mots.
  utter_repair_summary_list:
    - text: "Voici ce que j'ai noté :\n{summary}\nTout est correct ?"
      buttons: *yes_or_no
  utter_repair_declined:
    - text: Très bien, arrêtons-nous ici. Dites « recommencer » si vous changez d'avis.
  utter_repair_saved:
    - text: Bien sûr. Vos réponses sont enregistrées. Dites « continuer » quand vous voulez, ou « recommencer » pour les retirer.
  utter_repair_already_finished:
    - text: Bon retour ! Vous avez déjà répondu à tout. Dites « recommencer » pour répondre à nouveau.
  utter_repair_welcome_back:
    - text: Bon retour ! J'ai gardé vos réponses.
  utter_repair_welcome_back_paused:
    - text: "Bon retour ! J'ai gardé vos réponses : dites « continuer » pour reprendre où nous en étions."
  utter_repair_resume:
    - text: "Reprenons-nous là où nous en étions : {label} ?"
      buttons: *yes_or_no
  utter_repair_next_request:
    - text: "Passons-nous à la suite : {label} ?"
      buttons: *yes_or_no
  utter_repair_try_again:
    - text: J'ai gardé vos réponses. Dois-je réessayer ?
      buttons: *yes_or_no
  utter_repair_form_label:
    - text: "{name}"
  utter_repair_clarify:
    - text: Laquelle de ces options vouliez-vous dire ?
  utter_repair_did_you_mean:
    - text: Vouliez-vous dire « {label} » ?
  utter_ask_rephrase:
    - text: Pouvez-vous le dire autrement ?
  utter_repair_cancelled:
    - text: D'accord, j'arrête. Rien n'a été fait.
  utter_repair_nothing_open:
    - text: Rien n'est en cours pour le moment. Que puis-je faire pour vous ?
  utter_repair_undone:
    - text: D'accord, je suis revenu en arrière.
  utter_repair_nothing_to_undo:
    - text: Il n'y a rien à défaire.
  utter_repair_too_late:
    - text: Désolé, c'est déjà fait, et je ne peux pas le modifier d'ici.
  utter_repair_skipped:
    - text: Pas de problème, passons.
  utter_repair_needed:
    - text: "Pour continuer, il me faut cette information : {label}. Dites « annuler » si vous préférez arrêter."
  utter_repair_why:
    - text: "Il me faut l'information « {label} » pour terminer ceci : {form}."
  utter_repair_hold_on:
    - text: Bien sûr, prenez votre temps.
  utter_repair_wont:
    - text: D'accord, je ne le ferai pas.
  utter_repair_nothing_to_repeat:
    - text: Je n'ai encore rien dit. Que puis-je faire pour vous ?
  utter_repair_help:
    - text: "Vous pouvez dire par exemple : {examples}."
  utter_repair_help_in_form:
    - text: Vous pouvez répondre à la question, modifier une réponse, ou dire « retour », « annuler » ou « recommencer ».
  utter_repair_no_person:
    - text: Désolé, je suis un assistant automatique et je ne peux pas vous passer quelqu'un d'ici.
  utter_repair_paused_for_person:
    - text: Je vous passe une personne, qui vous répondra ici.
  utter_repair_offer_person:
    - text: Voulez-vous que je vous passe une personne ?
      buttons: *yes_or_no
  utter_repair_still_waiting:
    - text: Vous attendez toujours une personne. Dites « recommencer » si vous préférez me parler.
  utter_repair_nobody_came:
    - text: Désolé, personne de l'équipe n'est là pour le moment, alors je reprends la main.
  utter_repair_run_again:
    - text: Je l'ai déjà fait une fois, avant la modification. Dois-je le refaire ?
      buttons: *yes_or_no
  utter_flow_cancelled_rasa:
    - text: "D'accord, j'arrête : {canceled_name}."
  utter_corrected_previous_input:
    - text: D'accord, {corrections}.
  utter_can_do_something_else:
    - text: Puis-je faire autre chose pour vous ?
  utter_flow_continue_interrupted:
    - text: "Revenons à ce que nous faisions : {previous_flow_name}."
  utter_clarification_options_rasa:
    - text: "Que souhaitez-vous : {clarification_options} ?"
  utter_human_handoff_not_available:
    - text: Désolé, je suis un assistant automatique et je ne peux pas vous passer quelqu'un d'ici.
  utter_cannot_handle:
    - text: Désolé, je ne peux pas vous aider sur ce point.
  utter_free_chitchat_response:
    - text: Je ne suis pas doué pour bavarder, mais je vous aide volontiers.
  utter_ask_csat_score:
    - text: "Cet échange vous a-t-il satisfait ?"
      buttons:
        - {title: Oui, payload: /SetSlots(csat_score=satisfied)}
        - {title: Non, payload: /SetSlots(csat_score=unsatisfied)}
  utter_flow_thanks:
    - text: Merci pour votre retour.
  utter_no_knowledge_base:
    - text: Désolé, je n'ai aucune source où le chercher.
  utter_categorical_slot_rejection:
    - text: "Désolé, pour « {label} », les choix possibles sont : {values}."
  utter_float_slot_rejection:
    - text: Désolé, pour « {label} », il me faut un nombre.
  utter_boolean_slot_rejection:
    - text: Désolé, il me faut un oui ou un non.
