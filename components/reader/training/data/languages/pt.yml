# Model-written. es.yml explains the keys.
countries: [pt_BR, pt_PT]
compound: '{head} do {modifier}'
values:
  date: [hoje, amanhã, depois de amanhã, segunda-feira, próxima sexta, terça que vem, este sábado, '1# de março', '2# de julho de 19##', '# de outubro', 'dia 1#', '1#/0#/19##', 'quinta, dia 2#', daqui a dois dias, fim de semana, primeiro de maio, hoje à noite, semana que vem]
  time: ['# da tarde', '1#h30', '1#h', '#:15', oito e meia, '# da manhã', meio-dia, nove da noite, '1# horas', quinze para as sete]
  money: ['## reais', 'R$ ###', '#.### euros', 'R$ ##,50', cinquenta reais, duzentos dólares, mil e quinhentos reais, cento e vinte euros, '### dólares', trezentos e quarenta e cinco reais]
  count: [um, uma, dois, duas, três, quatro, cinco, seis, dez]
frames.yml:
  answers:
    any: ['é {value}', '{value} por favor', '{value}, obrigado', 'sim, {value}', 'claro, é {value}', 'acho que {value}', 'então, {value}', 'seria {value}', 'meu {slot} é {value}', 'o {slot} é {value}', 'deixa eu ver, {value}', 'tá, {value}', '{value} se der', 'pode ser {value}', '{value} está ótimo', 'coloca {value}', 'aqui está: {value}', '{value} fica bom pra mim', 'vai ser {value}']
    person: ['sou {value}', 'me chamo {value}', 'em nome de {value}', 'aqui é o {value}', 'é para a {value}', 'pro {value}', 'manda pra {value}', 'o nome dela é {value}', 'com o {value}', 'para minha irmã {value}', 'quero enviar para o {value}', 'sou a {value}']
    organisation: ['na {value}', 'trabalho na {value}', 'se chama {value}', 'a empresa é a {value}', 'somos da {value}', 'quero ir no {value}', 'tenta o {value}', 'ouvi falar bem do {value}']
    product: ['um {value}', 'a {value}', 'tenho um {value}', 'é o meu {value}', 'quero uma {value}', 'é sobre o {value}']
    place: ['em {value}', 'para {value}', 'de {value}', 'perto de {value}', 'estou em {value}', 'vou pra {value}', 'saio de {value}', 'procura no {value}', 'na região de {value}', 'até {value}']
    address: ['moro na {value}', 'me leva para a {value}', 'entrega na {value}', 'meu endereço é {value}', 'preciso ir até a {value}']
    digits: ['o {value}', 'é o {value}', 'número {value}', 'nº {value}', 'termina em {value}', 'meu número é {value}']
    code: ['o código é {value}', 'está escrito {value}', 'referência {value}']
    money: ['uns {value}', 'são {value}', 'quero mandar {value}', '{value} no total', 'até {value}', 'envia {value}', '{value} mais ou menos', 'gostaria de pagar {value}']
    count: ['somos {value}', 'para {value}', '{value} pessoas', 'vamos em {value}', 'só {value}', 'preciso de {value}', 'pra {value} pessoas']
    date: ['no {value}', 'na {value}', 'para {value}', 'a partir de {value}', 'pode ser {value}?', '{value} fica bom', 'nasci em {value}']
    time: ['às {value}', 'lá pelas {value}', 'para as {value}', 'por volta das {value}', 'tem algo às {value}?']
    choice: ['prefiro {value}', 'o {value}', 'a de {value}', 'quero {value}', 'vou de {value}', 'um {value}', 'da {value}']
  corrections:
    any: ['não, {value}', 'não, é {value}', 'desculpa, {value}', 'melhor {value}', 'quis dizer {value}', 'muda para {value}', 'aliás, {value}', '{old} não, {value}', 'não é {old}, é {value}', '{value}, não {old}', '{value} em vez de {old}', 'troca {old} por {value}', 'errei, é {value}', 'na verdade é {value}', 'pensando bem, {value}', 'sim, mas {value}', 'altera o {slot} para {value}', 'não, o {slot} é {value}', 'mudei de ideia, prefiro {value}', 'eu disse {value}']
    count: ['no fim somos {value}', 'não, para {value} pessoas']
    date: ['passa para {value}', '{old} não dá, melhor {value}']
    time: ['melhor às {value}', 'não, às {value}']
    person: ['não, é para o {value}', 'não, meu nome é {value}']
  non_answers: [oi, olá, 'alô?', obrigado, tá, sim, não, hum, 'o quê?', sei lá, 'não tenho {slot}', 'qual é o meu {slot}?', já falei, só um momento, estou dirigindo, estou com pressa, 'onde eu acho isso?', claro, eu, pra mim, eu mesmo, que saco]
joins.yml:
  named: ['{slot} {value}', 'meu {slot} é {value}', 'o {slot} é {value}', '{slot}: {value}', 'com {slot} {value}', '{value} de {slot}', 'no {slot} coloca {value}']
  between: [' ', ', ', ' e ', ', e ', '. ', '. Além disso, ']
  requests: ['quero {task}', 'posso {task}?', 'preciso {task}', 'me ajuda a {task}?', 'gostaria de {task}']
  denials: [não é urgente, não é uma emergência, não quebrou nada, não estou com dor, não é uma reclamação, eu não perdi, não quero reembolso, não estou com pressa, nada grave, não estou doente]
  with: ['com {thing}', 'que tenha {thing}', 'preciso de {thing}', 'de preferência com {thing}', 'onde tenha {thing}']
  without: ['sem {thing}', 'não preciso de {thing}', 'não quero {thing}', 'nada de {thing}']
  free_answers: [está fazendo um barulho estranho, não liga, fui cobrado duas vezes, chegou atrasado e a caixa estava amassada, não consigo entrar desde segunda, muito caro, deixa na portaria, dá erro 504 quando aperto iniciar, vou me mudar]
  thing_frames: ['procuro um {thing}', 'preciso de um {thing} em {place}', 'tem algum {thing} {sort} perto de {place}?', 'quero reservar no {name} para {count} {date} às {time}', 'o {thing} {name}', 'um {thing} {sort}', 'no {name}, às {time}', 'gostaria de ir ao {thing} {date}', 'estou com um problema no meu {thing}', 'estou a fim de algo {sort} em {place}', 'com {name} em {place}', 'vê se {name} tem horário {date}']
  pairs:
    - {kind: place, a: [origem, cidade de partida, local de embarque], b: [destino, cidade de chegada, para onde vai], frames: ['de {a} para {b}', 'do {a} até o {b}', 'para {b} saindo de {a}', 'saio de {a}', 'vou pra {b}', 'estou em {a} e quero ir a {b}', 'até {b}', 'como chego em {b} partindo da {a}?', '{a} a {b}']}
    - {kind: date, a: [data de entrada, dia da ida], b: [data de saída, dia da volta], frames: ['de {a} a {b}', 'até {b}', 'a partir de {a}', 'chego {a} e vou embora {b}', 'volto {b}']}
    - {kind: person, a: [nome, remetente], b: [destinatário, nome de quem recebe], frames: ['sou {a} e é para {b}', 'de {a} para {b}', 'manda pro {b}', 'quero enviar uma coisa para a {b}']}
    - {kind: choice, values: [[pessoal, empresarial], [principal, reserva], [casa, trabalho]], things: [pasta, linha, carteira, caixa], a: ['tipo de {thing}', '{thing} do usuário', '{thing} de origem'], b: ['tipo de {thing} do destinatário', '{thing} de destino'], frames: ['da minha {thing} {a}', 'da minha {thing} {a} para a {thing} {b} dele', 'para a {thing} {b} do {person}', 'manda {count} para {person}, na {thing} {b} dela', 'veja minha {thing} {a}', 'usa a {a}', 'passa {count} pro {person} da minha {thing} {a}']}
positions.yml: {first: [o primeiro, a primeira, a opção um], second: [o segundo, a segunda opção], third: [o terceiro, a terceira], fourth: [a quarta opção], last: [o último, a última], earlier: [o mais cedo, o de antes, o quanto antes], later: [o mais tarde, o de mais tarde], none: [nenhum, nenhuma dessas]}
acts:
  affirm: [tá, claro, isso, isso mesmo, pode ser, beleza, certo, sim por favor, sim obrigado, infelizmente sim, perfeito]
  deny: [nem, de jeito nenhum, melhor não, está errado, não é isso, ainda não]
  correct: ['quero mudar o {slot}', 'o {slot} está errado', 'errei o {slot}', 'corrige o {slot}, é {value}', precisa alterar uma coisa]
  add: ['adiciona {value}', '{value} também', 'e mais {value}', 'inclui {value} por favor']
  remove: ['tira {old}', 'sem {old}', 'remove {old}', 'não quero mais {old}']
  why: ['pra que você precisa do meu {slot}?', 'por quê?']
  skip: ['prefiro não informar meu {slot}', pula, tanto faz]
  dont_know: ['não lembro o {slot}', não faço ideia]
  help: [ajuda, 'o que significa {slot}?']
  instead: ['na verdade prefiro {task}', 'esquece isso, preciso {task}', 'não, o que eu quero é {task}', 'em vez disso quero {task}']
  refuse: ['não quero {task}', 'não preciso {task}', 'não pedi para {task}', 'não vim {task}']
  none: ['me ajude a {task}', 'como faço para {task}?', 'não sei como {task}', 'não consigo {task}', 'eu queria {task}', 'por que não posso {task}?']
openers:
  book_room: [queria um quarto, 'tem vaga de {check_in} a {check_out}?', 'um {room} para {adults} adultos e {children} crianças', 'reserva um {room} em nome de {guest}']
  book_flight: ['preciso voar de {origin} para {destination} {day}', '{seats} passagens para {destination}', 'quais voos saem de {origin} {day}?', vou viajar e estou procurando voo]
  donate: ['quero doar {amount}', 'oi, sou {donor} e gostaria de dar {amount} para {cause}', 'como faço uma doação?']
  send_gift: ['manda {amount} pro {receiver}', 'quero enviar para a {receiver} um vale de {amount} {send_on}', 'pode dar um presente a {receiver} da parte de {giver}?', quero dar algo para um amigo]
  meter_reading: ['meu medidor marca {reading}', 'sou {holder}, cliente {customer_no}, e quero informar a leitura', 'o medidor {meter_no} está em {reading}']
  book_repair: ['minha {appliance} quebrou', 'um técnico pode vir {visit_day} às {visit_time}?', 'meu {appliance} da {maker} não funciona']
  order_flowers: ['quero mandar {flowers} para a {recipient}', 'um buquê de uns {spend} para {day}', 'entreguem flores na {deliver_to}']
  return_item: ['quero devolver o {item} do pedido {order_no}', preciso fazer uma devolução, 'comprei um {item} e não serviu']
  buy_seats: ['{tickets} ingressos para {show} {night}', 'ainda tem lugar para {show}?', estou a fim de ir ao teatro]
  register_visitor: ['{visitor}, da {company}, vem ver {host} {day}', 'espero uma visita às {time}']
  book_clean: ['preciso de uma faxina na {address} {day} às {time}', 'podem vir por {hours} horas {day}?']
