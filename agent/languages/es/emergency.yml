# The `emergency` skill's wording, model-written.
responses:
  utter_emergency_title:
    - text: Pide ayuda ahora
  utter_emergency_title_maybe:
    - text: Si necesitas ayuda ahora
  utter_emergency:
    - text: Puede ser una emergencia. Llama ya al número de emergencias. No esperes una respuesta aquí.
  utter_emergency_maybe:
    - text: Si alguien puede estar en peligro ahora, pide ayuda primero.
  utter_emergency_again:
    - text: Llama ahora, o pide a alguien que llame. Te dirán qué hacer hasta que llegue la ayuda.
  utter_emergency_self_harm:
    - text: Siento que esté pasando esto, y me alegra que lo digas. Si hay una vida en riesgo, llama ya a emergencias. Una línea de crisis escucha a cualquier hora.
  utter_emergency_self_harm_maybe:
    - text: Quizá te entendí mal, pero si todo te supera, alguien te escuchará a cualquier hora.
  utter_emergency_self_harm_again:
    - text: No tienes que afrontar esto a solas. Habla ahora con una persona, en una línea de crisis o cerca de ti.
  utter_emergency_over:
    - text: Gracias por decírmelo. Si algo cambia, llama enseguida.
