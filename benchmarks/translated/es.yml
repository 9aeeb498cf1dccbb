# Model-written. A slot has a label, a question, answers and perhaps `values`; a form has a label
# and openers. Of these lists the pack gets the first few as examples, and the people say the rest.
"yes": ["Sí, es correcto.", "Eso es.", "sí por favor", "vale", "Está todo bien, adelante.", "Confirmado, gracias.", "ok", "Así es, hazlo."]
slots:
  account_type:
    label: tipo de cuenta del usuario
    question: ¿De qué cuenta?
    values: [corriente, ahorros]
    answers: ["Mira mi cuenta [corriente](account_type).", "La de [ahorros](account_type), por favor.", "De la [corriente](account_type).", "Me interesa la cuenta de [ahorros](account_type).", "[corriente](account_type)", "Sácalo de mis [ahorros](account_type) si es posible.", "La [corriente](account_type), que es donde cobro la nómina.", "Prefiero que uses la de [ahorros](account_type)."]
  amount:
    label: cantidad de dinero que se transfiere
    question: ¿Cuánto quieres transferir?
    answers: ["Transfiere [880 euros](amount).", "Un importe de [1.780 €](amount)", "Mándale [470 dólares](amount).", "Necesito transferir un total de [590 euros](amount).", "Haz el favor de pasar [novecientos veinte euros](amount).", "[35 euros](amount)", "Pásale [680 €](amount) a [Inés](recipient).", "Que sean [1.320 euros](amount) desde mi cuenta de [ahorros](account_type).", "Con [cuatrocientos pesos](amount) basta."]
  recipient:
    label: nombre del destinatario del dinero
    question: ¿A quién se lo envío?
    answers: ["Envíaselo a mi amigo [Raúl](recipient).", "El dinero es para [María](recipient)", "A [Nuria](recipient), por favor.", "Quiero que le llegue a [Joaquín](recipient).", "[Amir](recipient)", "Hazle la transferencia a [Lourdes Peña](recipient).", "Son [650 euros](amount) para [Iker](recipient).", "Se lo debo a [Pranav](recipient), así que a él.", "La destinataria es [Ximena](recipient)."]
  name:
    label: nombre
    question: ¿Me dices tu nombre?
    answers: ["[ana gil](name)", "mi nombre es [pedro soto](name)", "[rocío hernández vega](name)", "soy [luisa](name)", "nombre [andrés quiroga](name)", "[Gonzalo](name)", "sí claro me llamo [marta del río](name)", "[raúl paz](name) y el pin es [0033](pin)", "le escribe [Elena Ibarra](name)"]
  card_number:
    label: número de tarjeta
    question: ¿Cuál es el número de la tarjeta?
    answers: ["[4410](card_number)", "la tarjeta es [5520 1187 3304 9921](card_number)", "[4875](card_number)", "[3287 8790 8734 6754](card_number)", "número de tarjeta de crédito [5948210364719317](card_number)", "acaba en [7719](card_number)", "sí es la [88213340](card_number)"]
  pin:
    label: últimas cuatro cifras del documento de identidad
    question: ¿Y las últimas cuatro cifras de tu documento?
    answers: ["[1290](pin)", "son [6671](pin)", "[4679](pin)", "mi documento termina en [8975](pin)", "dni [0235](pin)", "las cifras son [5512](pin)", "[3587](pin) gracias"]
  account_number:
    label: número de cuenta
    question: ¿Cuál es tu número de cuenta?
    answers: ["[77120](account_number)", "mi cuenta es la [4409](account_number)", "[54845213544](account_number)", "número de cuenta [8026](account_number)", "cta [45674342](account_number)", "sí claro los 4 dígitos de la cuenta son [3698](account_number)", "[2525](account_number)"]
  address:
    label: dirección
    question: ¿Cuál es la nueva dirección?
    answers: ["[calle mayor 3 soria](address)", "la dirección es [avenida del sol 120](address)", "[calle olivo 22](address)", "mi nueva dirección es [paseo de la ribera 89, 28014 madrid](address)", "ahora vivo en [av. insurgentes 1265 col. roma](address)", "[Plaza Nueva 5, 2º B, Sevilla](address)", "cámbiala a [carrera 7 n 56 bogotá](address)"]
forms:
  check_balance:
    label: consultar el saldo de una cuenta
    openers: ["¿Cuál es mi saldo?", "Quiero ver el saldo de mi cuenta [corriente](account_type).", "¿Cuánto dinero tengo?", "Consulta mi saldo, por favor.", "Dime qué hay en la de [ahorros](account_type).", "Échale un vistazo a mi saldo.", "Me gustaría saber cuánto me queda en la cuenta de [ahorros](account_type).", "Abre mi cuenta [corriente](account_type) y dime el saldo actual.", "Ayúdame a revisar mis fondos", "Estoy de compras y no sé si me alcanza, ¿lo miras?", "Necesito comprobar el saldo."]
  transfer_money:
    label: transferir dinero a otra persona
    openers: ["Quiero hacer una transferencia.", "Envía [200 euros](amount) a [Luis](recipient).", "Necesito mandar dinero.", "Transfiere dinero de mi cuenta [corriente](account_type).", "¿Puedo pagarle a alguien?", "Me gustaría enviar algo de dinero desde mi cuenta de [ahorros](account_type).", "Tengo que pasarle dinero a un amigo.", "¿Me ayudas con una transferencia de [1650 dólares](amount)?", "Mi primo anda mal de dinero. ¿Le puedes hacer un envío?", "Quiero hacerle un ingreso a [Ramiro](recipient), ¿puedes?", "transferencia bancaria"]
    corrections: ["No, mejor que sean [300 euros](amount).", "Perdona, era para [Sofía](recipient).", "No, sácalo de la cuenta de [ahorros](account_type).", "Cambia el importe a [75 euros](amount), por favor."]
  report_lost_card:
    label: denunciar una tarjeta perdida
    openers: [he perdido mi tarjeta, me robaron la tarjeta de crédito, no encuentro mi tarjeta, quiero bloquear una tarjeta extraviada, tarjeta perdida, mi tarjeta ha desaparecido y ya fui a la policía, me han quitado la cartera con la tarjeta y quiero otra, hola ayer perdi la tarjeta bloqueenla porfa, se me cayó la visa en algún lado, extravié mi tarjeta de credito]
  update_address:
    label: cambiar la dirección
    openers: [quiero cambiar mi dirección, actualizar domicilio, me he mudado, necesito modificar la dirección de mi cuenta, tengo una dirección nueva, hola quiero cambiar la direccion asociada a mi tarjeta, he cambiado de casa y quiero que me llegue allí el correo, "ok cambia mi dirección a [calle luna 2](address)", gracias quiero corregir el domicilio de la cuenta, necesito poner otra direccion en mi cuenta de ahorro]
repairs:
  cancel: ["mira, ya no me apetece hacerlo", "anúlalo todo, por favor", "sabes qué, lo dejo"]
  undo: ["uy, vuelve un paso para atrás", "quita lo que acabo de poner"]
  skip: ["esa me la salto", "ese dato prefiero no darlo"]
  dont_know: ["pues la verdad es que no me acuerdo", "no tengo ni la más remota idea"]
  repeat: ["perdona, ¿qué me habías preguntado?", "¿me lo puedes decir de nuevo?"]
  help: ["no tengo claro qué me estás pidiendo", "¿qué debería escribir aquí?"]
  why: ["¿y eso para qué te hace falta?", "¿por qué tengo que decirte eso?"]
  hold_on: ["dame un segundito que lo busco", "espérate que voy a por la cartera"]
  handoff: ["¿no hay nadie de carne y hueso que me atienda?", "quiero que me atienda un empleado"]
  start_over: ["mejor lo hacemos todo desde cero", "vamos a arrancar otra vez desde el inicio"]
