# The `emergency` skill's wording, model-written.
responses:
  utter_emergency_title:
    - text: Demandez de l'aide maintenant
  utter_emergency_title_maybe:
    - text: Si vous avez besoin d'aide
  utter_emergency:
    - text: C'est peut-être une urgence. Appelez les secours maintenant. N'attendez pas de réponse ici.
  utter_emergency_maybe:
    - text: Si quelqu'un est peut-être en danger, appelez d'abord les secours.
  utter_emergency_again:
    - text: Appelez maintenant, ou faites appeler quelqu'un. On vous dira quoi faire en attendant les secours.
  utter_emergency_self_harm:
    - text: Je suis désolé de ce qui arrive, et vous avez bien fait d'en parler. Si une vie est en danger, appelez les secours maintenant. Une ligne d'écoute répond à toute heure.
  utter_emergency_self_harm_maybe:
    - text: J'ai peut-être mal compris, mais si tout devient trop lourd, quelqu'un vous écoutera à toute heure.
  utter_emergency_self_harm_again:
    - text: Vous n'avez pas à affronter cela sans aide. Parlez maintenant à quelqu'un, sur une ligne d'écoute ou près de vous.
  utter_emergency_over:
    - text: Merci de me l'avoir dit. Si quelque chose change, appelez tout de suite.
