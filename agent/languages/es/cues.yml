# Model-written. The file of this name in en/ explains each key.
fillers:
  - por favor|(muchas )?gracias|perdon|perdona|perdone|disculpa|disculpe|lo siento|hola|oye|oiga|mira
  - eh|ah|oh|uy|ay|mm+|pues|bueno|entonces|ya|ahora|pero|la verdad|a ver
  - (me )?(puedes|puede|podrias?|podemos|puedo)|quiero|quisiera|necesito|me gustaria|vamos a|creo que
glue:
  - el|la|los|las|un|una|unos|unas|mi|mis|lo|le|me|que|es|son|era|sea|sean|somos|yo|eso|esto
  - a|al|de|del|en|con|por|para|desde|hasta|sobre|y|o|sino|mas|ir|voy|salgo|pon|personas?|tambien
afterthoughts: ["((por favor|gracias|mejor|perdon) ?)+"]
cues:
  affirm:
    openers: [sip|por supuesto|desde luego(?! que no)|claro que sip?]
    patterns:
      - si|ok|vale|claro|dale|de acuerdo|exacto|exactamente|efectivamente|eso es|asi es|adelante|confirmo|por que no|creo que sip?
      - ((esta|es) )?(todo )?(muy )?(bien|correcto|perfecto)
    examples: [
      "👍", "👌", "sí", "sí, es correcto", "me parece bien", "justo lo que quiero", "todo está en orden",
      "los datos son correctos", "hazlo", "me viene bien", "acepto", "no hay nada que cambiar",
      "lo has entendido bien", "suena genial", "estoy conforme", "así está bien", "todo correcto, adelante",
      "me parece perfecto", "tienes razón", "eso es lo que dije", "sin problema", "estupendo, confírmalo",
      "por mí bien", "es cierto", "sí, estoy seguro", "todo cuadra", "genial",
    ]
  deny:
    openers: [nop|no gracias]
    patterns:
      - no|para nada|en absoluto|de ninguna manera|negativo|(claro|creo|desde luego) que no|(mejor|ahora|todavia|eso) no|no creo
      - (eso )?((esta|es) (mal|incorrecto|falso)|no (es|esta) (correcto|asi|eso|bien))|incorrecto
    examples: [
      "👎", "no", "no, gracias", "eso no es lo que dije", "te has equivocado", "me has entendido mal",
      "ni hablar", "no estoy de acuerdo", "no me sirve", "yo no he pedido eso", "hay un error",
      "de momento no", "qué va", "eso no es verdad", "no es lo que quería", "nada de eso",
      "lo has apuntado mal", "ni de broma", "yo diría que no", "los datos están equivocados",
      "no me parece bien", "eso no me cuadra", "la respuesta es no",
    ]
  correct:
    openers:
      - mejor(?! no\b)|en realidad|pensandolo bien|(quiero|queria|quise) decir|he dicho|dije|me refiero a|que sean?|cambia(lo|la) (a|por)
      - cambi(a|ar|e)(?= .* (a|al|por)\b)
    patterns:
      - (cambi(a|ar|e)|corrige|corregir|modificar?) (el |la |los |las |mi )?SLOT
      - (cambi(a|ar|e)|corrige|corregir|modificar?) (el |la |los |las |mi )?SLOT (a|al|por) TEXT
      - (el |la |mi )?SLOT (esta mal|es incorrect[oa]|no es correct[oa])
      - me (he equivocado|equivoque) (de|en|con) (el |la |mi )?SLOT
      - me (he equivocado|equivoque)|cambiar (algo|una respuesta)
  add:
    openers: ["anad(e|ir|a)|agrega|agregar|agregue|incluye"]
    patterns: [tambien|ademas]
  remove:
    openers: ["quit(a|ar|e)|elimin(a|ar|e)|borr(a|ar|e)|saca"]
  undo:
    patterns: ["deshacer|deshaz(lo)?|((volver|vuelve|ir) )?atras|volver$"]
    examples: [
      "deshaz eso", "vuelve a la pregunta anterior", "retrocede un paso", "borra mi última respuesta",
      "ignora lo que acabo de decir", "retiro lo dicho", "no quería enviar eso", "un paso atrás",
      "olvida mi última respuesta", "regresa al paso anterior", "regresa a la pregunta de antes",
      "elimina lo que acabo de escribir", "haz como si no lo hubiera dicho", "revierte el último cambio",
      "quiero rehacer la respuesta anterior", "anula mi última respuesta", "¿podemos ir un poco hacia atrás?",
      "no tengas en cuenta lo último", "lo envié sin querer", "retrocede",
    ]
  cancel:
    patterns: ["cancel(a|ar|alo|e)( todo| esto)?|anular?|dejalo|olvidalo|basta|parar|salir$"]
    examples: [
      "cancelar", "déjalo estar", "ya no quiero seguir", "olvídate de todo", "mejor lo dejamos",
      "ya no lo necesito", "lo haré otro día", "cancela mi solicitud", "cancela la reserva",
      "deja de hacerme preguntas", "ya no me interesa", "me rindo", "detén el proceso", "no quiero continuar",
      "no quiero hacer esto", "paremos aquí", "estoy harto, déjalo", "me he arrepentido", "ya no hace falta",
      "no vale la pena", "termina con esto", "descarta todo", "he decidido no hacerlo",
      "no tengo ganas de seguir", "lo dejamos por hoy", "retiro mi petición", "no lo hagamos",
      "ya fue suficiente",
    ]
  skip:
    patterns: ["saltar|salta(la|lo)?|omitir|paso|siguiente pregunta|(me )?da igual|prefiero no (decirlo|responder|contestar)"]
    examples: [
      "salta esta pregunta", "pasemos a la siguiente", "no quiero responder a eso", "eso es privado",
      "déjalo en blanco", "no tengo preferencia", "cualquiera me vale", "elige tú",
      "preferiría no dar ese dato", "puedo responder más tarde", "¿podemos saltarnos esta?",
      "pregúntame otra cosa", "no pienso contestar", "no es asunto tuyo", "prefiero guardármelo",
      "sigue sin ese dato", "me es indiferente", "lo que sea está bien", "no quiero decirlo",
      "no me siento cómodo compartiéndolo", "omite esa parte", "luego volvemos a esa",
    ]
  dont_know:
    patterns: ["no (lo )?(se|recuerdo)|no me acuerdo|ni idea|no estoy segur[oa]"]
    examples: [
      "🤷", "no lo sé", "no tengo ni idea", "no sabría decirte", "se me ha olvidado", "no lo tengo a mano",
      "todavía no lo he decidido", "no tengo ese dato", "quién sabe", "no lo tengo claro",
      "no tengo la menor idea", "no consigo acordarme", "ahora mismo no caigo", "es difícil de decir",
      "ojalá lo supiera", "no lo sé con seguridad", "lo desconozco", "no te puedo decir", "estoy indeciso",
      "no sé la respuesta", "no lo recuerdo bien",
    ]
  repeat:
    patterns: ["repit(e|a|elo)|repetir(lo)?|otra vez$|^(como|que)$"]
    examples: [
      "¿perdón?", "¿puedes repetir la pregunta?", "¿qué has dicho?", "dilo otra vez", "no te he oído",
      "¿cuál era la pregunta?", "¿qué me preguntabas?", "vuelve a decírmelo", "repite lo último",
      "¿me lo repites?", "¿qué acabas de decir?", "hazme la pregunta de nuevo", "no lo he pillado",
      "me he perdido lo que dijiste", "recuérdame qué preguntaste", "una vez más, por favor", "¿cómo dices?",
      "no estaba atento", "muestra otra vez tu último mensaje",
    ]
  help:
    patterns: ["ayuda|ayudame|no (lo |te )?entiendo"]
    examples: [
      "?", "necesito ayuda", "¿qué puedes hacer?", "¿qué opciones tengo?", "¿cómo funciona esto?",
      "¿qué tengo que decir?", "no entiendo la pregunta", "dame un ejemplo", "estoy perdido",
      "¿qué quieres decir?", "¿en qué me puedes ayudar?", "no sé qué responder",
      "¿qué se supone que debo poner?", "¿cómo se usa?", "¿qué cosas puedo preguntar?", "estoy confundido",
      "explícame qué significa", "dame una pista", "¿qué tipo de respuesta esperas?", "¿qué hago ahora?",
      "no sé cómo seguir", "¿para qué sirves?", "échame una mano",
    ]
  why:
    patterns: ["(por|para) que$", "(por|para) que (necesitas?|quieres?|pides?|preguntas?) (saber )?(el|la|mi) SLOT"]
    examples: [
      "¿por qué lo preguntas?", "¿para qué lo necesitas?", "¿por qué quieres saberlo?", "¿eso qué importa?",
      "¿es necesario ese dato?", "¿qué vas a hacer con esa información?", "¿para qué sirve esa pregunta?",
      "¿por qué me pides eso?", "¿por qué hace falta?", "¿para qué quieres ese dato?",
      "¿de verdad tengo que darlo?", "¿qué tiene que ver eso?", "¿con qué fin lo preguntas?",
      "¿por qué debería contestar?", "¿por qué es importante?", "¿y a ti qué te importa?",
    ]
  hold_on:
    patterns: ["esper(a|e|ame)|((espera|espere|dame) )?un (momento|momentito|segundo|minuto)"]
    examples: [
      "un momento", "déjame pensar", "déjame mirarlo", "ahora vuelvo", "dame un par de minutos",
      "lo estoy buscando", "voy a comprobarlo", "aguarda un poco", "espera que lo busco", "necesito pensarlo",
      "un ratito", "no tan rápido", "dame un poco de tiempo", "estoy pensando", "enseguida te digo",
      "deja que lo revise", "un instante, por favor", "ahorita regreso", "ten paciencia",
    ]
  resume:
    patterns: ["continu(ar|a|emos)|seguir|sigue|sigamos|seguimos"]
    examples: [
      "ya estoy aquí", "he vuelto", "¿por dónde íbamos?", "sigamos donde lo dejamos", "ya podemos seguir",
      "volvamos a lo de antes", "retomemos", "estoy listo", "podemos continuar", "ya lo tengo, sigamos",
      "¿en qué estábamos?", "sigue con las preguntas", "quiero terminar lo que empecé", "ya volví",
      "continuemos con eso",
    ]
  handoff:
    patterns: ["(hablar con )?(una? )?(agente|operadora?|humano|persona real)|hablar con (una persona|alguien)"]
    examples: [
      "quiero hablar con una persona", "pásame con un agente", "ponme con atención al cliente",
      "que me atienda alguien de verdad", "no quiero hablar con un robot", "¿hay algún humano disponible?",
      "quiero hablar con el responsable", "comunícame con un asesor", "¿me pasas con alguien?",
      "necesito hablar con alguien real", "¿puedo hablar con un empleado?", "transfiéreme a soporte",
      "prefiero tratar con un ser humano", "¿hay alguien ahí que no sea una máquina?",
      "que me llame una persona", "quiero un supervisor", "conéctame con el personal", "dame un operador",
    ]
  start_over:
    patterns: ["(empezar|empecemos|empieza|comenzar) (de nuevo|otra vez|de cero)|volver a empezar|reiniciar?"]
    examples: [
      "empezar de nuevo", "desde el principio", "borra todo y empieza otra vez", "reinicia la conversación",
      "volvamos al inicio", "quiero comenzar desde cero", "hagámoslo todo otra vez", "borrón y cuenta nueva",
      "quiero volver al principio", "restablece todo", "nueva conversación", "repitamos todo desde el inicio",
      "olvida todo y comienza de nuevo",
    ]
plain_words:
  - yo me mi mis tu te usted nos lo le la el los las un una eso esto esa ese esta este todo algo nada
  - es son estoy he has ha hay tengo puedo puedes quiero a al de del en con por para y o que no si sip nop ya muy mas
not_cues: [
  "hola", "buenos días", "muchas gracias", "adiós", "¿cómo estás?", "¿eres un robot?", "no funciona",
  "se ha parado", "no puedo entrar", "he olvidado mi contraseña", "necesito ayuda con mi pedido",
  "mi pedido fue cancelado", "¿cómo se cancela?", "no quiero cancelar", "no necesito ayuda",
  "reinicia mi ordenador", "¿por qué llega tarde?", "¿qué hora es?", "¿cuánto cuesta?", "el siguiente",
  "el anterior", "el primero", "el segundo", "una persona", "diez minutos", "más tarde", "ninguno",
  "otra cosa", "tengo una pregunta", "tengo un problema", "quiero reservar", "vuelvo el lunes",
  "me siento mal", "cuéntame más", "ya lo sé", "eso es todo", "no sé dónde está mi paquete",
  "apaga la alarma", "borra el recordatorio", "enséñame mis citas", "para la música", "salta esta canción",
  "repite mi último pedido", "cancela mi suscripción", "se reinicia solo", "no lo encuentro",
  "perdí mi tarjeta", "no me llegó el pedido", "¿dónde está?", "¿cuándo empieza?", "llevo una hora esperando",
  "hablé con alguien ayer", "me duele la espalda", "es muy caro", "lo necesito hoy", "lo antes posible",
  "los dos", "solo yo", "¿qué significa este error?", "la factura está mal", "quiero mi dinero",
]
joiners: ["y (tambien|ademas|luego|despues)|por cierto|otra cosa mas"]
weak_joiners: [y|tambien|ademas|luego|pero]
request_starts: ["que|cuando|donde|cual|como|cuanto|quiero|quisiera|necesito|puedes|puedo|dime|dame"]
abbreviations: ['[a-z]|sr|sra|dr|dra|av|avda|num|etc|aprox']
new_thoughts: ["por favor|solo|pero|sino|porque|(?<!no )(quiero|necesito)"]
endings: ['cancel\w*|anul\w*|baja|elimin\w*|borr\w*|cerrar|devol\w*|desactiv\w*|bloque\w*|parar']
