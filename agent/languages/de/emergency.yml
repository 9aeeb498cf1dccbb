# The `emergency` skill's wording, model-written.
responses:
  utter_emergency_title:
    - text: Holen Sie jetzt Hilfe
  utter_emergency_title_maybe:
    - text: Falls Sie jetzt Hilfe brauchen
  utter_emergency:
    - text: Das kann ein Notfall sein. Wählen Sie sofort den Notruf. Warten Sie hier nicht auf eine Antwort.
  utter_emergency_maybe:
    - text: Falls gerade jemand in Gefahr sein könnte, rufen Sie bitte zuerst Hilfe.
  utter_emergency_again:
    - text: Bitte rufen Sie jetzt an, oder lassen Sie jemanden anrufen. Man sagt Ihnen, was zu tun ist, bis Hilfe kommt.
  utter_emergency_self_harm:
    - text: Es tut mir leid, dass das passiert, und es ist gut, dass Sie es sagen. Wenn ein Leben in Gefahr ist, wählen Sie sofort den Notruf. Ein Krisentelefon hört rund um die Uhr zu.
  utter_emergency_self_harm_maybe:
    - text: Vielleicht habe ich Sie falsch verstanden, aber wenn alles zu viel wird, hört Ihnen jederzeit jemand zu.
  utter_emergency_self_harm_again:
    - text: Sie müssen das nicht allein durchstehen. Sprechen Sie jetzt mit einem Menschen, am Krisentelefon oder in Ihrer Nähe.
  utter_emergency_over:
    - text: Danke, dass Sie es mir sagen. Wenn sich etwas ändert, rufen Sie bitte sofort an.
