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
      "você entendeu bem", "concordo", "pode confirmar", "assim está bom", "tudo correto, pode seguir",
      "você tem razão", "foi isso que eu disse", "sem problema", "ótimo, pode mandar", "é verdade",
      "sim, tenho certeza", "está tudo batendo", "fechado", "por mim tudo bem",
    ]
  deny:
    openers: ["nop|nao obrigad[oa]"]
    patterns:
      - nao|negativo|de jeito nenhum|de modo algum|(claro|acho) que nao|(melhor|agora|ainda|isso) nao
      - (isso )?((esta )?(errado|incorreto)|nao (e|esta) (isso|certo|correto|assim))
    examples: [
      "👎", "não", "não, obrigado", "não foi isso que eu disse", "você se enganou", "você entendeu errado",
      "nem pensar", "não concordo", "para mim não serve", "eu não pedi isso", "tem um erro",
      "por enquanto não", "isso não é verdade", "não era isso que eu queria", "nada disso",
      "você anotou errado", "de forma alguma", "eu diria que não", "os dados estão errados", "assim não dá",
      "tem algo errado aí", "a resposta é não",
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
      "esqueça a minha última resposta", "etapa anterior", "retorne à pergunta de antes",
      "remova o que acabei de escrever", "finja que eu não disse isso", "reverta a última alteração",
      "quero refazer a resposta anterior", "podemos voltar um pouco?", "desconsidere a minha última mensagem",
      "mandei sem querer", "volta uma etapa",
    ]
  cancel:
    patterns: ["cancel[ae]r?( tudo| isso)?|parar|pare|chega|sair$|esquec[ae]( isso)?|deixa (para la|estar)|desisto"]
    examples: [
      "cancelar", "não quero mais continuar", "esqueça tudo isso", "vamos parar por aqui", "não preciso mais",
      "faço isso outro dia", "cancele a minha solicitação", "cancele a reserva", "pare de fazer perguntas",
      "não tenho mais interesse", "quero desistir", "interrompa o processo", "não quero fazer isso",
      "vamos encerrar", "cansei, deixa assim", "mudei de ideia, pode parar", "já não é necessário",
      "não vale a pena", "acabe com isso", "descarte tudo", "decidi não fazer",
      "não estou a fim de continuar", "fica para outra hora", "retiro o meu pedido", "já deu",
    ]
  skip:
    patterns: ["pul[ae]r?|saltar|passo|proxima pergunta|tanto faz|prefiro nao (dizer|responder|informar)"]
    examples: [
      "pule esta pergunta", "vamos para a próxima", "não quero responder a isso", "isso é particular",
      "deixe em branco", "não tenho preferência", "qualquer um serve", "escolha você",
      "prefiro não dar essa informação", "posso responder depois", "podemos pular essa?",
      "pergunte outra coisa", "não vou responder", "não é da sua conta", "siga sem esse dado",
      "para mim é indiferente", "o que for está bom", "não quero dizer", "não me sinto à vontade para contar",
      "depois voltamos a essa",
    ]
  dont_know:
    patterns: ["(eu )?nao (sei|(me )?lembro)|sei la|nao faco ideia|nao tenho (a )?certeza"]
    examples: [
      "🤷", "não sei", "não faço a menor ideia", "não saberia dizer", "esqueci", "não tenho isso aqui comigo",
      "ainda não decidi", "não tenho essa informação", "quem sabe", "não consigo me lembrar",
      "agora não me vem à cabeça", "é difícil dizer", "quem me dera saber", "não sei ao certo", "desconheço",
      "não sei te dizer", "estou indeciso", "não sei a resposta", "não me recordo",
    ]
  repeat:
    patterns: ["repit[ae]|repete|repetir|(de novo|outra vez)$|^(como|o que|ha|hein)$"]
    examples: [
      "desculpe?", "pode repetir a pergunta?", "o que você disse?", "diga outra vez", "não ouvi",
      "qual era a pergunta?", "o que você perguntou?", "fale de novo", "pode falar novamente?",
      "o que acabou de dizer?", "faça a pergunta de novo", "não peguei", "perdi o que você falou",
      "lembre-me do que perguntou", "mais uma vez, por favor", "como disse?", "não estava prestando atenção",
      "mande de novo a última mensagem",
    ]
  help:
    patterns: ["(me )?ajud[ae]( me)?|nao (entendi|entendo|percebi)"]
    examples: [
      "?", "preciso de ajuda", "o que você sabe fazer?", "quais são as minhas opções?", "como isto funciona?",
      "o que devo dizer?", "não entendi a pergunta", "me dê um exemplo", "estou perdido",
      "o que você quer dizer?", "como assim?", "não sei o que responder", "o que eu tenho que colocar?",
      "como se usa?", "o que posso perguntar?", "estou confuso", "explique o que isso significa",
      "me dá uma dica", "que tipo de resposta você espera?", "o que eu faço agora?", "em que pode me ajudar?",
    ]
  why:
    patterns: ["(por|para) que$|porque$", "(por|para) que (voce )?(precisa|quer|pede) (saber )?d?[oa] (meu |minha )?SLOT"]
    examples: [
      "por que pergunta?", "para que você precisa disso?", "por que quer saber?", "que importância tem isso?",
      "isso é mesmo necessário?", "o que vai fazer com essa informação?", "para que serve essa pergunta?",
      "por que está me pedindo isso?", "por que é preciso?", "para que quer esse dado?",
      "tenho mesmo que informar?", "o que isso tem a ver?", "com que finalidade?",
      "por que eu deveria responder?", "por que isso importa?",
    ]
  hold_on:
    patterns: ["esper[ae]|perai|aguarde|((esper[ae]|aguarde) )?um (momento|momentinho|instante|segundo|minuto|minutinho)"]
    examples: [
      "um momento", "deixe-me pensar", "deixa eu ver", "já volto", "me dê dois minutos", "estou procurando",
      "vou verificar", "espera um pouco", "espera que vou olhar", "preciso pensar", "só um segundinho",
      "calma aí", "me dá um tempo", "estou pensando", "já te digo", "deixa eu conferir", "volto já",
      "um pouco de paciência",
    ]
  resume:
    patterns: ["continu[ae]r?|prosseguir|retomar|seguir"]
    examples: [
      "voltei", "estou de volta", "onde estávamos?", "vamos continuar de onde paramos", "estou pronto",
      "vamos voltar ao assunto", "podemos prosseguir", "achei, vamos seguir", "onde a gente parou?",
      "continue com as perguntas", "quero terminar o que comecei", "já estou aqui", "vamos em frente",
    ]
  handoff:
    patterns: ["(falar com )?(uma? |o )?(atendente|agente|operadora?|humano|pessoa real)|falar com (uma pessoa|alguem)"]
    examples: [
      "quero falar com uma pessoa", "me passe para um atendente", "transfira para o atendimento ao cliente",
      "quero alguém de verdade", "não quero falar com um robô", "tem algum humano disponível?",
      "quero falar com o responsável", "preciso falar com um ser humano", "posso falar com um funcionário?",
      "me encaminhe para o suporte", "prefiro tratar com gente de verdade",
      "tem alguém aí que não seja máquina?", "quero um supervisor", "chama um atendente",
      "me conecte com a equipe",
    ]
  start_over:
    patterns: ["recomecar|recomece|comecar (de novo|outra vez|do zero)|reiniciar?"]
    examples: [
      "recomeçar", "desde o início", "apague tudo e comece de novo", "reinicie a conversa",
      "vamos voltar ao começo", "quero começar do zero", "vamos fazer tudo outra vez", "zera tudo",
      "quero voltar ao princípio", "redefina tudo", "nova conversa", "esqueça tudo e comece outra vez",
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
  "desligue o alarme", "apague o lembrete", "mostre as minhas consultas", "pare a música", "pule esta música",
  "repetir o meu último pedido", "cancelar a minha assinatura", "ele reinicia sozinho", "não consigo achar",
  "perdi o meu cartão", "a encomenda não chegou", "onde fica?", "quando começa?",
  "estou esperando há uma hora", "falei com alguém ontem", "estou com dor nas costas", "é muito caro",
  "preciso disso hoje", "o quanto antes", "os dois", "só eu", "o que significa este erro?",
  "a fatura está errada", "quero o meu dinheiro de volta",
]
joiners: ["e (tambem|depois)|alem disso|a proposito|mais uma coisa"]
weak_joiners: [e|tambem|depois|mas]
request_starts: ["o que|quando|onde|qual|como|quanto|quero|queria|preciso|pode|posso|me diga"]
abbreviations: ['[a-z]|sr|sra|dr|dra|av|num|etc|aprox']
new_thoughts: ["por favor|so|mas|porque|(?<!nao )(quero|preciso)"]
endings: ['cancel\w*|anul\w*|exclu\w*|apag\w*|encerr\w*|devol\w*|reembols\w*|desativ\w*|bloque\w*|parar']
