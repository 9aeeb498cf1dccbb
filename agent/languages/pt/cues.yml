# Model-written. The file of this name in en/ explains each key.
fillers:
  - por favor|(muito )?obrigad[oa]|valeu|desculp[ae]|perdao|ola|oi|olha
  - ah|oh|ops|hum|hm+|bem|bom|entao|tipo|agora|ja|mas|so|ai
  - (voce )?(pode|poderia)|podemos|posso|(eu )?(quero|queria|preciso( de)?|gostaria de|acho que)|vamos
glue:
  - o|a|os|as|um|uma|meu|minha|eu|me|que|e|sao|era|seja|somos|isto
  - ao|de|do|da|em|no|na|com|por|para|desde|ate|ou|mais|ir|vou|saio|coloque|pessoas?|tambem
afterthoughts: ["((por favor|obrigad[oa]|desculp[ae]) ?)+"]
cues:
  affirm:
    openers: ["sim|com certeza(?! nao\\b)|claro que sim"]
    patterns:
      - ok|claro|isso( mesmo)?|e isso|exato|exatamente|beleza|combinado|de acordo|confirmo|pode ser|^pode$|por que nao|acho que sim
      - (esta )?(tudo )?(certo|correto|perfeito|otimo)|esta (bem|bom)
    examples: [
      "👍", "👌", "sim", "sim, está certo", "parece bom", "é exatamente o que eu quero", "está tudo em ordem",
      "os dados estão corretos", "pode fazer", "para mim serve", "aceito", "nada a mudar",
      "você entendeu bem", "concordo", "pode confirmar",
    ]
  deny:
    openers: ["nop|nao obrigad[oa]"]
    patterns:
      - nao|negativo|de jeito nenhum|de modo algum|(claro|acho) que nao|(melhor|agora|ainda|isso) nao
      - (isso )?((esta )?(errado|incorreto)|nao (e|esta) (isso|certo|correto|assim))
    examples: [
      "👎", "não", "não, obrigado", "não foi isso que eu disse", "você se enganou", "você entendeu errado",
      "nem pensar", "não concordo", "para mim não serve", "eu não pedi isso", "tem um erro", "por enquanto não",
    ]
  correct:
    openers:
      - melhor(?! nao\b)|na verdade|alias|afinal|pensando bem|(quis|quero|queria|quer) dizer|eu disse|(mud[ae]|troca|troque) para
      - (mud[ae]r?|trocar?|troque|alter[ae]r?)(?= .* (para|por)\b)
    patterns:
      - (mud[ae]r?|trocar?|troque|alter[ae]r?|corrigir|corrija) (o |a |de )?(meu |minha )?SLOT
      - (mud[ae]r?|trocar?|troque|alter[ae]r?|corrigir|corrija) (o |a )?(meu |minha )?SLOT (para|por) TEXT
      - (o |a )?(meu |minha )?SLOT (esta errad[oa]|nao esta cert[oa])
      - errei (o|a) (meu |minha )?SLOT
      - errei|me enganei|enganei me|(mudar|alterar) (algo|uma coisa|uma resposta)
  add:
    openers: ["adicion[ae]r?|acrescent[ae]r?|inclua|incluir"]
    patterns: [tambem]
  remove:
    openers: ["(re)?tir[ae]r?|remov[ae]r?|apagar?|apague|exclua"]
  undo:
    patterns: ["desfazer|desfaca|desfaz|volt[ae]r?( atras)?$"]
    examples: [
      "desfaça isso", "volte à pergunta anterior", "volte um passo", "apague a minha última resposta",
      "ignore o que acabei de dizer", "retiro o que disse", "não queria enviar isso",
      "esqueça a minha última resposta", "etapa anterior",
    ]
  cancel:
    patterns: ["cancel[ae]r?( tudo| isso)?|parar|pare|chega|sair$|esquec[ae]( isso)?|deixa (para la|estar)|desisto"]
    examples: [
      "cancelar", "não quero mais continuar", "esqueça tudo isso", "vamos parar por aqui", "não preciso mais",
      "faço isso outro dia", "cancele a minha solicitação", "cancele a reserva", "pare de fazer perguntas",
      "não tenho mais interesse", "quero desistir", "interrompa o processo",
    ]
  skip:
    patterns: ["pul[ae]r?|saltar|passo|proxima pergunta|tanto faz|prefiro nao (dizer|responder|informar)"]
    examples: [
      "pule esta pergunta", "vamos para a próxima", "não quero responder a isso", "isso é particular",
      "deixe em branco", "não tenho preferência", "qualquer um serve", "escolha você",
      "prefiro não dar essa informação", "posso responder depois",
    ]
  dont_know:
    patterns: ["(eu )?nao (sei|(me )?lembro)|sei la|nao faco ideia|nao tenho (a )?certeza"]
    examples: [
      "🤷", "não sei", "não faço a menor ideia", "não saberia dizer", "esqueci", "não tenho isso aqui comigo",
      "ainda não decidi", "não tenho essa informação", "quem sabe",
    ]
  repeat:
    patterns: ["repit[ae]|repete|repetir|(de novo|outra vez)$|^(como|o que|ha|hein)$"]
    examples: [
      "desculpe?", "pode repetir a pergunta?", "o que você disse?", "diga outra vez", "não ouvi",
      "qual era a pergunta?", "o que você perguntou?", "fale de novo",
    ]
  help:
    patterns: ["(me )?ajud[ae]( me)?|nao (entendi|entendo|percebi)"]
    examples: [
      "?", "preciso de ajuda", "o que você sabe fazer?", "quais são as minhas opções?", "como isto funciona?",
      "o que devo dizer?", "não entendi a pergunta", "me dê um exemplo", "estou perdido",
      "o que você quer dizer?", "como assim?",
    ]
  why:
    patterns: ["(por|para) que$|porque$", "(por|para) que (voce )?(precisa|quer|pede) (saber )?d?[oa] (meu |minha )?SLOT"]
    examples: [
      "por que pergunta?", "para que você precisa disso?", "por que quer saber?", "que importância tem isso?",
      "isso é mesmo necessário?", "o que vai fazer com essa informação?", "para que serve essa pergunta?",
    ]
  hold_on:
    patterns: ["esper[ae]|perai|aguarde|((esper[ae]|aguarde) )?um (momento|momentinho|instante|segundo|minuto|minutinho)"]
    examples: [
      "um momento", "deixe-me pensar", "deixa eu ver", "já volto", "me dê dois minutos", "estou procurando",
      "vou verificar", "espera um pouco",
    ]
  resume:
    patterns: ["continu[ae]r?|prosseguir|retomar|seguir"]
    examples: [
      "voltei", "estou de volta", "onde estávamos?", "vamos continuar de onde paramos", "estou pronto",
      "vamos voltar ao assunto",
    ]
  handoff:
    patterns: ["(falar com )?(uma? |o )?(atendente|agente|operadora?|humano|pessoa real)|falar com (uma pessoa|alguem)"]
    examples: [
      "quero falar com uma pessoa", "me passe para um atendente", "transfira para o atendimento ao cliente",
      "quero alguém de verdade", "não quero falar com um robô", "tem algum humano disponível?",
      "quero falar com o responsável",
    ]
  start_over:
    patterns: ["recomecar|recomece|comecar (de novo|outra vez|do zero)|reiniciar?"]
    examples: [
      "recomeçar", "desde o início", "apague tudo e comece de novo", "reinicie a conversa",
      "vamos voltar ao começo", "quero começar do zero",
    ]
plain_words:
  - eu me mim meu minha voce te nos o a os as um uma isso isto essa esse esta este tudo algo nada
  - e sao estou tenho tem posso pode quero ao de do da em no na com por para ou que nao nop sim ja muito mais
not_cues: [
  "olá", "bom dia", "muito obrigado", "tchau", "como vai?", "você é um robô?", "não funciona",
  "parou de funcionar", "não consigo entrar", "esqueci a minha senha", "preciso de ajuda com o meu pedido",
  "o meu pedido foi cancelado", "como faço para cancelar?", "não quero cancelar", "não preciso de ajuda",
  "reiniciar o meu computador", "por que está atrasado?", "que horas são?", "quanto custa?", "o próximo",
  "o anterior", "o primeiro", "o segundo", "uma pessoa", "dez minutos", "mais tarde", "nenhum", "outra coisa",
  "tenho uma pergunta", "tenho um problema", "quero reservar", "volto na segunda", "ida e volta",
  "estou me sentindo mal", "conte mais", "eu sei", "é só isso", "não sei onde está a minha encomenda",
]
joiners: ["e (tambem|depois)|alem disso|a proposito|mais uma coisa"]
weak_joiners: [e|tambem|depois|mas]
request_starts: ["o que|quando|onde|qual|como|quanto|quero|queria|preciso|pode|posso|me diga"]
abbreviations: ['[a-z]|sr|sra|dr|dra|av|num|etc|aprox']
new_thoughts: ["por favor|so|mas|porque|(?<!nao )(quero|preciso)"]
endings: ['cancel\w*|anul\w*|exclu\w*|apag\w*|encerr\w*|devol\w*|reembols\w*|desativ\w*|bloque\w*|parar']
