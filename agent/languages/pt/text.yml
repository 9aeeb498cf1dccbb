# Model-written. The file of this name in en/ explains each key.
# The answer "não" becomes `nop`, which tells it from "not".
spellings: {
  "nao,": nop, n: nao, okay: ok, blz: beleza, vc: voce, q: que, pq: por que, pf: por favor,
  pfv: por favor, obg: obrigado, ta: esta, pra: para, pro: para o, tb: tambem, tbm: tambem,
}
negators:
  - (?<!por que )(?<!se )(?<!ou )nao|nunca|jamais|nem|sem|(em vez|ao inves|no lugar) d[eoa]|exceto|nada de|(tudo|tod[oa]s|qualquer)( \w+)? menos
  - nao (gosto|posso|disse|quero|queria|e|era|como|bebo)
replacers: ["(mud[ae]r?|troca|trocar|troque)( o| a| meu| minha)?"]
bridges: ["o|a|os|as|um|uma|meu|minha|ao|de|do|da|em|no|na|com|por|para|desde|ate|ir|sair"]
list_joiners: [ou|nem]
rejections: ["nao$|nao (da|serve|pode ser)|(esta|estava) errad[oa]|foi (um )?engano"]
refusals:
  - (eu )?(ja )?nao (quero|queremos|preciso|desejo|pretendo|vou)( mais)?(?! (esperar|perder|esquecer)\b)( de| que)?
  - nao (precisa|e (preciso|necessario))|prefiro nao
list_ends: [nem|ou]
false_negators: ["nao (so|apenas|somente)|(nao|nunca)( \\w+){1,3} sem"]
far_negators: ["quase nunca|raramente|odeio|detesto|parei de|deixei de|nenhuma?|fora"]
far_rejections: ["nem tanto|ja nao|nao mais"]
scope_ends: [mas|porem|embora|so|apenas|porque|entao|e eu]
