# What the web chat's page says by itself, model-written.
conversation: Conversa
message: Mensagem
placeholder: Escreva uma mensagem
send: Enviar
restart: Nova conversa
restart_question: Começar uma nova conversa? Não será possível voltar a esta.
cancel: Cancelar
close: Fechar a conversa
user: Você
agent: Assistente
operator: Atendimento
empty: Envie uma mensagem para começar.
choices: Opções
image: Imagem
attachment: Anexo
data: Detalhes
call: Ligar para {number}
source: Fonte
waiting: Ainda não enviada
refused: Não enviada
away: "Sem conexão com o assistente. Continuamos tentando: o que enviar ficará à espera aqui."
back: Conexão restabelecida.
lost: A sua conversa anterior já não está disponível, por isso esta é nova.
too_long: Uma mensagem pode ter no máximo {limit} caracteres.
needs_script: Esta conversa precisa de JavaScript.
connecting: Conectando…
queued: À espera de uma pessoa da equipe…
joined: "{name} entrou na conversa"
left: "{name} saiu da conversa"
