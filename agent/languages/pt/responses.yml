# The engine's own wording, model-written. No sentence depends on a label's gender.
responses:
  utter_default:
    - text: Desculpe, não entendi.
  utter_repair_out_of_scope:
    - text: Desculpe, não posso ajudar com isso.
  utter_repair_no_text:
    - text: Desculpe, não recebi nenhum texto, e só consigo ler texto.
  utter_repair_done:
    - text: Certo.
  utter_repair_failed:
    - text: Desculpe, algo falhou do meu lado. Tente de novo daqui a pouco.
  utter_repair_no_lookup:
    - text: Desculpe, eu teria de consultar isso e não tenho acesso a um sistema que o permita.
  utter_repair_too_long:
    - text: Desculpe, não consigo ler mensagens com mais de {limit} caracteres. Envie uma mais curta.
  utter_repair_language:
    - text: Certo, continuo em português.
  utter_repair_greeted:
    - text: Em que posso ajudar?
  utter_repair_restarted:
    - text: Certo, vamos começar de novo. Em que posso ajudar?
  utter_repair_ask:
    - text: "Preciso deste dado: {label}. Pode me dizer?"
  utter_repair_examples:
    - text: "Por exemplo, pode dizer: {examples}."
  utter_repair_ways_out:
    - text: Se não estiver funcionando, pode dizer "ajuda", "cancelar" ou "recomeçar".
  utter_repair_give_up:
    - text: Desculpe, continuo sem entender, então vou parar de perguntar. Diga "continuar" para retomar.
  utter_repair_confirm:
    - text: "Só para confirmar, {label}: {value}. Está certo?"
      buttons: &yes_or_no
        - {title: Sim, payload: /affirm}
        - {title: Não, payload: /deny}
  utter_repair_summary:
    - text: "Anotei o seguinte: {summary}. Está certo?"
      buttons: *yes_or_no
  utter_repair_which_to_change:
    - text: O que devo alterar?
  utter_repair_changed:
    - text: "Certo, {label}: {value}."
  utter_repair_kept:
    - text: "Fica como estava, {label}: {value}."
  utter_repair_too_low:
    - text: Desculpe, o mínimo para "{label}" é {min}.
  utter_repair_too_high:
    - text: Desculpe, o máximo para "{label}" é {max}.
  utter_repair_not_listed:
    - text: "Desculpe, para \"{label}\" só há estas opções: {values}."
  utter_repair_invalid:
    - text: Desculpe, não posso usar "{value}" como {label}.
  utter_repair_not_past:
    - text: Desculpe, para "{label}" preciso de uma data no passado.
  utter_repair_not_future:
    - text: Desculpe, para "{label}" a data não pode estar no passado.
  utter_repair_yes:
    - text: sim
  utter_repair_no:
    - text: não
  utter_repair_guess:
    - text: "Quero ter certeza. Quis dizer: {value}?"
  utter_repair_guess_change:
    - text: "Devo alterar \"{label}\" para: {value}?"
  utter_repair_something_else:
    - text: Outra coisa
  utter_repair_closest:
    - text: Qual destas opções chega mais perto?
  utter_repair_none_of_these:
    - text: Nenhuma destas
  utter_repair_yes_or_no:
    - text: Anoto isso como sim ou como não?
  utter_repair_section:
    - text: "A seguir: {label}."
  utter_repair_progress:
    - text: ({number}/{total}) {question}
  utter_repair_several:
    - text: "{question} Pode escolher várias opções."
  utter_repair_picked:
    - text: "Até agora: {value}. Mais alguma?"
  utter_repair_picked_none:
    - text: Ainda não escolheu nada.
  utter_repair_picks_done:
    - text: Pronto
  utter_repair_noted:
    - text: "Anotado: {value}."
  utter_repair_noted_words:
    - text: Guardei isso com as suas próprias palavras.
  utter_repair_summary_list:
    - text: "Anotei o seguinte:\n{summary}\nEstá tudo certo?"
      buttons: *yes_or_no
  utter_repair_declined:
    - text: Tudo bem, paramos por aqui. Diga "recomeçar" se mudar de ideia.
  utter_repair_saved:
    - text: Claro. As suas respostas estão guardadas. Diga "continuar" quando quiser, ou "recomeçar" para retirá-las.
  utter_repair_already_finished:
    - text: Olá de novo! Você já respondeu a tudo. Diga "recomeçar" se quiser responder outra vez.
  utter_repair_welcome_back:
    - text: Olá de novo! Guardei as suas respostas.
  utter_repair_welcome_back_paused:
    - text: "Olá de novo! Guardei as suas respostas: diga \"continuar\" para retomar de onde paramos."
  utter_repair_resume:
    - text: "Voltamos ao assunto anterior: {label}?"
      buttons: *yes_or_no
  utter_repair_next_request:
    - text: "Passamos ao próximo assunto: {label}?"
      buttons: *yes_or_no
  utter_repair_try_again:
    - text: Guardei as suas respostas. Tento de novo?
      buttons: *yes_or_no
  utter_repair_form_label:
    - text: "{name}"
  utter_repair_clarify:
    - text: A qual destas opções se refere?
  utter_repair_did_you_mean:
    - text: Quis dizer "{label}"?
  utter_ask_rephrase:
    - text: Pode dizer de outra forma?
  utter_repair_cancelled:
    - text: Certo, parei. Nada foi feito.
  utter_repair_nothing_open:
    - text: Não há nada em andamento agora. Em que posso ajudar?
  utter_repair_undone:
    - text: Certo, desfiz isso.
  utter_repair_nothing_to_undo:
    - text: Não há nada para desfazer.
  utter_repair_too_late:
    - text: Desculpe, isso já foi feito e não posso alterar por aqui.
  utter_repair_skipped:
    - text: Sem problema, deixamos essa de lado.
  utter_repair_needed:
    - text: "Para seguir preciso deste dado: {label}. Diga \"cancelar\" se preferir parar."
  utter_repair_why:
    - text: "Preciso do dado \"{label}\" para concluir isto: {form}."
  utter_repair_hold_on:
    - text: Claro, sem pressa.
  utter_repair_wont:
    - text: Certo, não farei isso.
  utter_repair_nothing_to_repeat:
    - text: Ainda não disse nada. Em que posso ajudar?
  utter_repair_help:
    - text: "Pode dizer coisas como: {examples}."
  utter_repair_help_in_form:
    - text: Pode responder à pergunta, alterar uma resposta anterior ou dizer "desfazer", "cancelar" ou "recomeçar".
  utter_repair_no_person:
    - text: Desculpe, sou um assistente automático e daqui não consigo passar a conversa a uma pessoa.
  utter_repair_paused_for_person:
    - text: Vou passar a conversa a uma pessoa, que responderá aqui.
  utter_repair_offer_person:
    - text: Quer que eu passe a conversa a uma pessoa?
      buttons: *yes_or_no
  utter_repair_still_waiting:
    - text: Você ainda está à espera de uma pessoa. Diga "recomeçar" se preferir falar comigo.
  utter_repair_nobody_came:
    - text: Desculpe, não há ninguém disponível agora, então volto eu a ajudar.
  utter_repair_run_again:
    - text: Já fiz isso uma vez, antes da alteração. Faço de novo?
      buttons: *yes_or_no
  utter_flow_cancelled_rasa:
    - text: "Certo, parei: {canceled_name}."
  utter_corrected_previous_input:
    - text: Certo, {corrections}.
  utter_can_do_something_else:
    - text: Posso ajudar em mais alguma coisa?
  utter_flow_continue_interrupted:
    - text: "Voltando ao assunto anterior: {previous_flow_name}."
  utter_clarification_options_rasa:
    - text: "Qual destas opções você quer: {clarification_options}?"
  utter_human_handoff_not_available:
    - text: Desculpe, sou um assistente automático e daqui não consigo passar a conversa a uma pessoa.
  utter_cannot_handle:
    - text: Desculpe, não posso ajudar com isso.
  utter_free_chitchat_response:
    - text: Não sou bom de conversa, mas ajudo com prazer.
  utter_ask_csat_score:
    - text: "Como me saí?"
      buttons:
        - {title: Bem, payload: /SetSlots(csat_score=satisfied)}
        - {title: Mal, payload: /SetSlots(csat_score=unsatisfied)}
  utter_flow_thanks:
    - text: Agradeço a sua opinião.
  utter_no_knowledge_base:
    - text: Desculpe, não tenho onde consultar isso.
  utter_categorical_slot_rejection:
    - text: "Desculpe, para \"{label}\" só há estas opções: {values}."
  utter_float_slot_rejection:
    - text: Desculpe, para "{label}" preciso de um número.
  utter_boolean_slot_rejection:
    - text: Desculpe, preciso de um sim ou de um não.
