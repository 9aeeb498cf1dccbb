# The `emergency` skill's wording, model-written.
responses:
  utter_emergency_title:
    - text: Peça ajuda agora
  utter_emergency_title_maybe:
    - text: Se precisar de ajuda agora
  utter_emergency:
    - text: Pode ser uma emergência. Ligue agora para o número de emergência. Não espere por uma resposta aqui.
  utter_emergency_maybe:
    - text: Se alguém pode estar em perigo agora, peça ajuda primeiro.
  utter_emergency_again:
    - text: Ligue agora, ou peça a alguém que ligue. Vão dizer o que fazer até a ajuda chegar.
  utter_emergency_self_harm:
    - text: Sinto muito por isso, e ainda bem que falou. Se há uma vida em risco, ligue agora para a emergência. Uma linha de apoio atende a qualquer hora.
  utter_emergency_self_harm_maybe:
    - text: Posso ter entendido mal, mas se tudo estiver pesado demais, alguém vai ouvir a qualquer hora.
  utter_emergency_self_harm_again:
    - text: Não precisa enfrentar isso sem ajuda. Fale agora com uma pessoa, numa linha de apoio ou perto de você.
  utter_emergency_over:
    - text: Obrigado por me dizer. Se algo mudar, ligue imediatamente.
