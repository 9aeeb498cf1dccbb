# Model-written. The file of this name in en/ explains each key.
# The answers "sí" and "no" become `sip` and `nop`, which tells them from "if" and "not".
spellings: {
  "no,": nop, nope: nop, "sí": sip, "si,": sip, sii: sip, okay: ok, okey: ok, q: que, k: que,
  xq: por que, pq: por que, porfa: por favor, porfavor: por favor, xfa: por favor, nose: no se,
  tb: tambien, tmb: tambien, pa: para,
}
negators:
  - (?<!por que )(?<!si )(?<!o )no|nunca|jamas|ni|sin|tampoco|en (vez|lugar) del?|excepto|salvo|nada de|(todos?|todas|cualquiera?)( \w+)? menos
  - no (me gustan?|puedo|he dicho|dije|quiero|queria|es|era|como|tomo)
replacers: ["(cambia|cambiar|cambie|sustituye)( el| la| mi)?"]
bridges: ["el|la|los|las|un|una|unos|unas|mi|a|al|de|del|en|con|por|para|desde|hasta|ir|salir"]
list_joiners: [o|ni]
rejections: ["no$|no me (va|viene|sirve|vale)( bien)?|(esta|estaba) mal|es (incorrect[oa]|un error)"]
refusals:
  - (yo )?(ya )?no (quiero|queremos|necesito|deseo|quisiera|pienso|voy a|me interesa)(?! (esperar|perder|olvidar)\b)( que)?
  - no (hace falta|es necesario)( que)?|prefiero no
list_ends: [ni|o]
false_negators: ["no (solo|solamente)|nada mas que|(no|nunca)( \\w+){1,3} sin"]
far_negators: ["apenas|casi nunca|rara vez|odio|deje de|ningun[oa]?|aparte de"]
far_rejections: ["no tanto|ya no|tampoco"]
scope_ends: [pero|sino|aunque|solo|porque|asi que|y yo]
