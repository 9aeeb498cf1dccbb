opening: survey

slots:
  agrees: {type: bool}
  email: {sensitive: true}

forms:
  survey:
    questionnaire: questions.csv
    consent: agrees
    glossary: {peugeot: [car]}
    confirm: true
    submit: [utter_thanks]

responses:
  utter_ask_agrees:
    - text: May we store your answers?
  utter_thanks:
    - text: Thank you!
