# The engine's own wording, model-written. No sentence depends on a label's gender.
responses:
  utter_default:
    - text: Perdona, no lo he entendido.
  utter_repair_out_of_scope:
    - text: Lo siento, con eso no puedo ayudarte.
  utter_repair_no_text:
    - text: Lo siento, no me ha llegado ningún texto, y es lo único que puedo leer.
  utter_repair_done:
    - text: De acuerdo.
  utter_repair_failed:
    - text: Lo siento, algo ha fallado por mi parte. Inténtalo de nuevo en un momento.
  utter_repair_no_lookup:
    - text: Lo siento, tendría que consultarlo y no tengo acceso a un sistema que lo permita.
  utter_repair_too_long:
    - text: Lo siento, no puedo leer mensajes de más de {limit} caracteres. Envía uno más corto.
  utter_repair_language:
    - text: De acuerdo, sigo en español.
  utter_repair_greeted:
    - text: ¿En qué puedo ayudarte?
  utter_repair_restarted:
    - text: De acuerdo, empecemos de nuevo. ¿En qué puedo ayudarte?
  utter_repair_ask:
    - text: "Necesito este dato: {label}. ¿Me lo indicas?"
  utter_repair_examples:
    - text: "Por ejemplo, puedes decir: {examples}."
  utter_repair_ways_out:
    - text: Si así no avanzamos, puedes decir "ayuda", "cancelar" o "empezar de nuevo".
  utter_repair_give_up:
    - text: Lo siento, sigo sin entenderte, así que dejo de preguntar. Di "continuar" para retomarlo.
  utter_repair_confirm:
    - text: "Solo para confirmar, {label}: {value}. ¿Es correcto?"
      buttons: &yes_or_no
        - {title: Sí, payload: /affirm}
        - {title: No, payload: /deny}
  utter_repair_summary:
    - text: "Esto es lo que tengo: {summary}. ¿Es correcto?"
      buttons: *yes_or_no
  utter_repair_which_to_change:
    - text: ¿Qué debo cambiar?
  utter_repair_changed:
    - text: "De acuerdo, {label}: {value}."
  utter_repair_kept:
    - text: "Lo dejo como estaba, {label}: {value}."
  utter_repair_too_low:
    - text: Lo siento, el mínimo para "{label}" es {min}.
  utter_repair_too_high:
    - text: Lo siento, el máximo para "{label}" es {max}.
  utter_repair_not_listed:
    - text: "Lo siento, para \"{label}\" solo hay estas opciones: {values}."
  utter_repair_invalid:
    - text: Lo siento, no puedo usar "{value}" como {label}.
  utter_repair_not_past:
    - text: Lo siento, para "{label}" necesito una fecha pasada.
  utter_repair_not_future:
    - text: Lo siento, para "{label}" no vale una fecha pasada.
  utter_repair_yes:
    - text: sí
  utter_repair_no:
    - text: "no"
  utter_repair_guess:
    - text: "Quiero asegurarme. ¿Quieres decir: {value}?"
  utter_repair_guess_change:
    - text: "¿Cambio \"{label}\" a: {value}?"
  utter_repair_something_else:
    - text: Otra cosa
  utter_repair_closest:
    - text: ¿Cuál de estas opciones se acerca más?
  utter_repair_none_of_these:
    - text: Ninguna de estas
  utter_repair_yes_or_no:
    - text: ¿Lo anoto como un sí o como un no?
  utter_repair_section:
    - text: "A continuación: {label}."
  utter_repair_progress:
    - text: ({number}/{total}) {question}
  utter_repair_several:
    - text: "{question} Puedes elegir varias opciones."
  utter_repair_picked:
    - text: "Hasta ahora: {value}. ¿Algo más?"
  utter_repair_picked_none:
    - text: Aún no has elegido nada.
  utter_repair_picks_done:
    - text: Listo
  utter_repair_noted:
    - text: "Anotado: {value}."
  utter_repair_noted_words:
    - text: Lo he guardado con tus propias palabras.
  utter_repair_summary_list:
    - text: "Esto es lo que tengo:\n{summary}\n¿Está todo bien?"
      buttons: *yes_or_no
  utter_repair_declined:
    - text: No pasa nada, lo dejamos aquí. Di "empezar de nuevo" si cambias de idea.
  utter_repair_saved:
    - text: Claro. Tus respuestas están guardadas. Di "continuar" cuando quieras, o "empezar de nuevo" para retirarlas.
  utter_repair_already_finished:
    - text: ¡Hola de nuevo! Ya lo has respondido todo. Di "empezar de nuevo" si quieres responder otra vez.
  utter_repair_welcome_back:
    - text: ¡Hola de nuevo! He guardado tus respuestas.
  utter_repair_welcome_back_paused:
    - text: "¡Hola de nuevo! He guardado tus respuestas: di \"continuar\" y seguimos donde lo dejamos."
  utter_repair_resume:
    - text: "¿Volvemos a lo de antes: {label}?"
      buttons: *yes_or_no
  utter_repair_next_request:
    - text: "¿Pasamos a lo siguiente: {label}?"
      buttons: *yes_or_no
  utter_repair_try_again:
    - text: He guardado tus respuestas. ¿Lo intento de nuevo?
      buttons: *yes_or_no
  utter_repair_form_label:
    - text: "{name}"
  utter_repair_clarify:
    - text: ¿A cuál de estas opciones te refieres?
  utter_repair_did_you_mean:
    - text: ¿Quieres decir "{label}"?
  utter_ask_rephrase:
    - text: ¿Puedes decirlo de otra forma?
  utter_repair_cancelled:
    - text: De acuerdo, lo dejo. No se ha hecho nada.
  utter_repair_nothing_open:
    - text: Ahora no hay nada en curso. ¿En qué puedo ayudarte?
  utter_repair_undone:
    - text: De acuerdo, lo he deshecho.
  utter_repair_nothing_to_undo:
    - text: No hay nada que deshacer.
  utter_repair_too_late:
    - text: Lo siento, eso ya está hecho y no puedo cambiarlo desde aquí.
  utter_repair_skipped:
    - text: Sin problema, nos lo saltamos.
  utter_repair_needed:
    - text: "Para seguir necesito este dato: {label}. Di \"cancelar\" si prefieres dejarlo."
  utter_repair_why:
    - text: "Necesito el dato \"{label}\" para completar esto: {form}."
  utter_repair_hold_on:
    - text: Claro, tómate tu tiempo.
  utter_repair_wont:
    - text: De acuerdo, no lo haré.
  utter_repair_nothing_to_repeat:
    - text: Todavía no he dicho nada. ¿En qué puedo ayudarte?
  utter_repair_help:
    - text: "Puedes decir cosas como: {examples}."
  utter_repair_help_in_form:
    - text: Puedes responder a la pregunta, cambiar una respuesta anterior o decir "deshacer", "cancelar" o "empezar de nuevo".
  utter_repair_no_person:
    - text: Lo siento, soy un asistente automático y desde aquí no puedo pasarte con una persona.
  utter_repair_paused_for_person:
    - text: Te paso con una persona, que te responderá aquí.
  utter_repair_offer_person:
    - text: ¿Quieres que te pase con una persona?
      buttons: *yes_or_no
  utter_repair_still_waiting:
    - text: Sigues a la espera de una persona. Di "empezar de nuevo" si prefieres hablar conmigo.
  utter_repair_nobody_came:
    - text: Lo siento, ahora no hay nadie del equipo, así que vuelvo a atenderte yo.
  utter_repair_run_again:
    - text: Ya lo hice una vez, antes del cambio. ¿Lo hago de nuevo?
      buttons: *yes_or_no
  utter_flow_cancelled_rasa:
    - text: "De acuerdo, lo dejo: {canceled_name}."
  utter_corrected_previous_input:
    - text: De acuerdo, {corrections}.
  utter_can_do_something_else:
    - text: ¿Puedo ayudarte en algo más?
  utter_flow_continue_interrupted:
    - text: "Volvamos a lo que estábamos haciendo: {previous_flow_name}."
  utter_clarification_options_rasa:
    - text: "¿Cuál de estas opciones quieres: {clarification_options}?"
  utter_human_handoff_not_available:
    - text: Lo siento, soy un asistente automático y desde aquí no puedo pasarte con una persona.
  utter_cannot_handle:
    - text: Lo siento, con eso no puedo ayudarte.
  utter_free_chitchat_response:
    - text: La charla no es lo mío, pero te ayudo con gusto.
  utter_ask_csat_score:
    - text: "¿Qué tal lo he hecho?"
      buttons:
        - {title: Bien, payload: /SetSlots(csat_score=satisfied)}
        - {title: Mal, payload: /SetSlots(csat_score=unsatisfied)}
  utter_flow_thanks:
    - text: Gracias por decírmelo.
  utter_no_knowledge_base:
    - text: Lo siento, no tengo dónde consultarlo.
  utter_categorical_slot_rejection:
    - text: "Lo siento, para \"{label}\" solo hay estas opciones: {values}."
  utter_float_slot_rejection:
    - text: Lo siento, para "{label}" necesito un número.
  utter_boolean_slot_rejection:
    - text: Lo siento, necesito un sí o un no.
