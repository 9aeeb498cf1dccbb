# Model-written. es.yml explains the keys.
"yes": ["Sim, está correto.", "É isso.", "sim por favor", "tá bom", "Tudo certo, pode mandar.", "Confirmado, obrigada.", "ok", "Exato, pode fazer."]
slots:
  account_type:
    label: tipo de conta do usuário
    question: De qual conta?
    values: [corrente, poupança]
    answers: ["Veja minha conta [corrente](account_type).", "A [poupança](account_type), por favor.", "Da [corrente](account_type).", "O que me interessa é a [poupança](account_type).", "[corrente](account_type)", "Tira da minha [poupança](account_type) se possível.", "A [corrente](account_type), que é onde cai meu salário.", "Prefiro que use a conta [poupança](account_type)."]
  amount:
    label: valor em dinheiro a transferir
    question: Quanto você quer transferir?
    answers: ["Transfira [880 reais](amount).", "Um valor de [R$ 1.780](amount)", "Manda pra ela [470 dólares](amount).", "Preciso transferir um total de [590 reais](amount).", "Faça o favor de passar [novecentos e vinte reais](amount).", "[35 reais](amount)", "Passa [R$ 680](amount) para a [Inês](recipient).", "Vão ser [1.320 reais](amount) da minha [poupança](account_type).", "[Quatrocentos reais](amount) bastam."]
  recipient:
    label: nome de quem recebe o dinheiro
    question: Para quem devo enviar?
    answers: ["Envie para meu amigo [Raul](recipient).", "O dinheiro é para a [Maria](recipient)", "Para a [Núbia](recipient), por favor.", "Quero que chegue no [Joaquim](recipient).", "[Amir](recipient)", "Faz a transferência pra [Lurdes Penha](recipient).", "São [650 reais](amount) pro [Igor](recipient).", "Estou devendo ao [Pranav](recipient), então pra ele.", "A favorecida é [Jussara](recipient)."]
  name:
    label: nome
    question: Qual é o seu nome?
    answers: ["[ana gil](name)", "meu nome é [pedro souto](name)", "[rosa fernandes veiga](name)", "sou a [luísa](name)", "nome [andré queiroz](name)", "[Gonçalo](name)", "sim claro me chamo [marta do rio](name)", "[raul paz](name) e o cpf é [0033](pin)", "quem fala é [Helena Ibarra](name)"]
  card_number:
    label: número do cartão
    question: Qual é o número do cartão?
    answers: ["[4410](card_number)", "o cartão é [5520 1187 3304 9921](card_number)", "[4875](card_number)", "[3287 8790 8734 6754](card_number)", "número do cartão de crédito [5948210364719317](card_number)", "final [7719](card_number)", "sim é o [88213340](card_number)"]
  pin:
    label: últimos quatro dígitos do CPF
    question: E os últimos quatro dígitos do seu CPF?
    answers: ["[1290](pin)", "são [6671](pin)", "[4679](pin)", "meu documento acaba em [8975](pin)", "cpf [0235](pin)", "os dígitos são [5512](pin)", "[3587](pin) obrigado"]
  account_number:
    label: número da conta
    question: Qual é o número da sua conta?
    answers: ["[77120](account_number)", "minha conta é [4409](account_number)", "[54845213544](account_number)", "número da conta [8026](account_number)", "cc [45674342](account_number)", "sim claro os 4 dígitos da conta são [3698](account_number)", "[2525](account_number)"]
  address:
    label: endereço
    question: Qual é o novo endereço?
    answers: ["[rua direita 3 santos](address)", "o endereço é [avenida do sol 120](address)", "[rua das oliveiras 22](address)", "meu novo endereço é [alameda da ribeira 89, 01310-100 são paulo](address)", "agora moro na [av. brasil 1265 centro](address)", "[Praça Nova 5, apto 2, Recife](address)", "troca para [travessa verde 56 porto](address)"]
forms:
  check_balance:
    label: consultar o saldo de uma conta
    openers: ["Qual é o meu saldo?", "Quero ver o saldo da minha conta [corrente](account_type).", "Quanto dinheiro eu tenho?", "Consulte meu saldo, por favor.", "Me diga o que tem na [poupança](account_type).", "Dá uma olhada no meu saldo.", "Gostaria de saber quanto ainda resta na [poupança](account_type).", "Abra minha conta [corrente](account_type) e informe o saldo atual.", "Me ajuda a conferir meus fundos", "Estou fazendo compras e não sei se vai dar, pode olhar?", "Preciso checar o saldo."]
  transfer_money:
    label: transferir dinheiro para alguém
    openers: ["Quero fazer uma transferência.", "Envie [200 reais](amount) para o [Luís](recipient).", "Preciso mandar dinheiro.", "Transfira dinheiro da minha conta [corrente](account_type).", "Posso pagar alguém?", "Gostaria de enviar um dinheiro da minha [poupança](account_type).", "Tenho que passar uma grana para um amigo.", "Me ajuda com uma transferência de [1650 dólares](amount)?", "Meu primo está sem dinheiro. Dá pra mandar algum pra ele?", "Quero fazer um depósito para o [Ramiro](recipient), pode ser?", "transferência bancária"]
    corrections: ["Não, melhor fazer [300 reais](amount).", "Desculpe, era para a [Sofia](recipient).", "Não, tira da [poupança](account_type).", "Altere o valor para [75 reais](amount), por favor."]
  report_lost_card:
    label: comunicar um cartão perdido
    openers: [perdi meu cartão, roubaram meu cartão de crédito, não acho meu cartão, quero bloquear um cartão extraviado, cartão perdido, meu cartão sumiu e já fui na polícia, levaram minha carteira com o cartão e quero outro, oi ontem perdi o cartao bloqueia pfv, deixei cair meu visa em algum lugar, extraviei meu cartao de credito]
  update_address:
    label: mudar o endereço
    openers: [quero mudar meu endereço, atualizar endereço, eu me mudei, preciso alterar o endereço da minha conta, tenho um endereço novo, oi quero trocar o endereco ligado ao meu cartão, troquei de casa e quero receber as cartas lá, "ok muda meu endereço para [rua da lua 2](address)", obrigado quero corrigir o domicílio da conta, preciso colocar outro endereço na minha poupança]
repairs:
  cancel: ["olha, não estou mais a fim de fazer isso", "anula tudo, por favor", "quer saber, vou parar por aqui"]
  undo: ["opa, volta uma etapa aí", "tira o que acabei de colocar"]
  skip: ["essa eu vou pular", "esse dado prefiro não passar"]
  dont_know: ["pra falar a verdade não me lembro", "não tenho a mínima noção"]
  repeat: ["desculpa, o que você tinha perguntado?", "dá pra me falar de novo?"]
  help: ["não ficou claro o que você está pedindo", "o que eu deveria escrever aqui?"]
  why: ["e isso é necessário pra quê?", "por que tenho que te contar isso?"]
  hold_on: ["me dá um segundinho que vou procurar", "peraí que vou buscar a carteira"]
  handoff: ["não tem ninguém de carne e osso pra me atender?", "quero ser atendido por um funcionário"]
  start_over: ["melhor fazer tudo do zero", "vamos partir lá do início outra vez"]
