# Model-written. A key that names a file adds to that file's lists.
countries: [es_ES, es_MX]
compound: '{head} de {modifier}'
# `#` is a digit.
values:
  date: [hoy, mañana, pasado mañana, lunes, próximo viernes, martes que viene, este sábado, '1# de marzo', '2# de julio de 19##', '# de octubre', 'día 1#', '1#/0#/19##', 'jueves 2#', dentro de dos días, '1# de este mes', fin de semana, primero de mayo, esta noche, semana que viene]
  time: ['# de la tarde', '1#:30', '#:15', ocho y media, cinco y cuarto, '# de la mañana', mediodía, nueve de la noche, '1# h', siete menos cuarto, una, '1#:00 horas']
  money: ['## euros', '### €', '#.### pesos', '##,50 €', cincuenta euros, doscientos dólares, mil quinientos pesos, ciento veinte euros, '### dólares', trescientos cuarenta y cinco euros]
  count: [un, una, dos, tres, cuatro, cinco, seis, diez, quince]
frames.yml:
  answers:
    any: ['es {value}', '{value} por favor', '{value}, gracias', 'sí, {value}', 'claro, es {value}', 'creo que {value}', 'pues {value}', 'sería {value}', 'mi {slot} es {value}', 'el {slot} es el {value}', 'a ver, {value}', 'vale, {value}', '{value} si puede ser', 'me parece que es {value}', '{value} estaría bien', 'ponga {value}', 'aquí tiene: {value}', '{value} me va bien', 'que sea {value}']
    person: ['soy {value}', 'me llamo {value}', 'a nombre de {value}', 'habla {value}', 'es para {value}', 'a {value}', 'mándaselo a {value}', 'se llama {value}', 'con {value}', 'para mi hermana {value}', 'quiero enviárselo a {value}', 'mi nombre completo es {value}']
    organisation: ['con {value}', 'trabajo en {value}', 'se llama {value}', 'la empresa es {value}', 'somos de {value}', 'quiero ir a {value}', 'prueba en {value}', 'me han hablado bien de {value}']
    product: ['un {value}', 'la {value}', 'tengo un {value}', 'es mi {value}', 'quiero una {value}', 'se trata del {value}']
    place: ['en {value}', 'a {value}', 'desde {value}', 'cerca de {value}', 'estoy en {value}', 'voy a {value}', 'salgo de {value}', 'busca por {value}', 'por la zona de {value}', 'hasta {value}']
    address: ['vivo en {value}', 'llévame a {value}', 'envíalo a {value}', 'mi dirección es {value}', 'tengo que ir a {value}', 'al {value}']
    digits: ['el {value}', 'es el {value}', 'número {value}', 'nº {value}', 'termina en {value}', 'mi número es el {value}']
    code: ['el código es {value}', 'pone {value}', 'referencia {value}', 'es la {value}']
    money: ['unos {value}', 'son {value}', 'quiero mandar {value}', '{value} en total', 'hasta {value}', 'envía {value}', '{value} más o menos', 'me gustaría pagar {value}']
    count: ['somos {value}', 'para {value}', '{value} personas', 'seremos {value}', 'solo {value}', 'necesito {value}', 'vamos {value} en total', 'para {value} personas']
    date: ['el {value}', 'para el {value}', 'para {value}', 'a partir del {value}', '¿puede ser el {value}?', 'me viene bien {value}', 'nací el {value}']
    time: ['a las {value}', 'sobre las {value}', 'para las {value}', 'hacia las {value}', '¿hay algo a las {value}?', 'a eso de las {value}']
    choice: ['prefiero {value}', 'el {value}', 'la de {value}', 'quiero {value}', 'me quedo con {value}', 'uno {value}', 'de {value}']
  corrections:
    any: ['no, {value}', 'no, es {value}', 'perdón, {value}', 'mejor {value}', 'quería decir {value}', 'cámbialo a {value}', 'que sea {value} mejor', '{old} no, {value}', 'no es {old} sino {value}', '{value}, no {old}', '{value} en vez de {old}', 'cambia {old} por {value}', 'me equivoqué, es {value}', 'en realidad es {value}', 'pensándolo bien, {value}', 'sí, pero {value}', 'cambia el {slot} a {value}', 'no, el {slot} es {value}', 'he cambiado de idea, prefiero {value}', 'te dije {value}']
    count: ['al final somos {value}', 'no, para {value} personas']
    date: ['pásalo al {value}', 'el {old} no puedo, mejor el {value}']
    time: ['mejor a las {value}', 'no, a las {value}']
    person: ['no, es para {value}', 'no, me llamo {value}']
  non_answers: [hola, buenas, '¿hola?', gracias, vale, sí, 'no', mmm, '¿qué?', no sé, 'no tengo {slot}', '¿cuál es mi {slot}?', ya te lo dije, un momento, estoy conduciendo, tengo prisa, '¿dónde lo encuentro?', claro que sí, yo, para mí, a mí, qué pesado, luego te lo digo]
joins.yml:
  named: ['{slot} {value}', 'mi {slot} es {value}', 'el {slot} es {value}', '{slot}: {value}', 'con {slot} {value}', '{value} de {slot}', 'como {slot} pon {value}']
  between: [' ', ', ', ' y ', ', y ', '. ', '. Además, ']
  requests: ['quiero {task}', '¿puedo {task}?', 'necesito {task}', '¿me ayudas a {task}?', 'quisiera {task}']
  denials: [no es urgente, no es una emergencia, no se ha roto nada, no me duele, no es una queja, no lo he perdido, no quiero un reembolso, no tengo prisa, nada grave, no estoy enfermo]
  with: ['con {thing}', 'que tenga {thing}', 'necesito {thing}', 'a ser posible con {thing}', 'donde haya {thing}']
  without: ['sin {thing}', 'no necesito {thing}', 'no quiero {thing}', 'no hace falta {thing}']
  free_answers: [hace un ruido raro, no enciende, me han cobrado dos veces, llegó tarde y la caja estaba rota, no puedo entrar desde el lunes, muy caro, déjalo en la portería, sale el error 504 al pulsar inicio, me mudo a otra ciudad]
  thing_frames: ['busco un {thing}', 'necesito un {thing} en {place}', '¿hay algún {thing} {sort} cerca de {place}?', 'quiero reservar en {name} para {count} el {date} a las {time}', 'el {thing} {name}', 'un {thing} {sort}', 'en {name}, a las {time}', 'me gustaría ir al {thing} el {date}', 'tengo un problema con mi {thing}', 'me apetece algo {sort} por {place}', 'con {name} en {place}', 'a ver si {name} tiene hueco {date}']
  pairs:
    - {kind: place, a: [origen, ciudad de salida, punto de recogida], b: [destino, ciudad de llegada, adónde vas], frames: ['de {a} a {b}', 'desde {a} hasta {b}', 'a {b} desde {a}', 'salgo de {a}', 'voy a {b}', 'estoy en {a} y quiero ir a {b}', 'para {b}', '¿cómo llego a {b} saliendo de {a}?', '{a} a {b}']}
    - {kind: date, a: [fecha de entrada, día de ida], b: [fecha de salida, día de vuelta], frames: ['del {a} al {b}', 'hasta el {b}', 'desde el {a}', 'llego el {a} y me voy el {b}', 'vuelvo el {b}']}
    - {kind: person, a: [nombre, remitente], b: [destinatario, nombre de quien lo recibe], frames: ['soy {a} y es para {b}', 'de {a} para {b}', 'envíaselo a {b}', 'quiero mandarle algo a {b}']}
    - {kind: choice, values: [[personal, empresa], [principal, reserva], [casa, trabajo]], things: [tarjeta, carpeta, línea, cartera, taquilla], a: ['tipo de {thing}', '{thing} del usuario', '{thing} de origen'], b: ['tipo de {thing} del destinatario', '{thing} de destino'], frames: ['desde mi {thing} {a}', 'de mi {thing} de {a} a su {thing} de {b}', 'a la {thing} de {b} de {person}', 'manda {count} a {person}, a su {thing} {b}', 'mira mi {thing} de {a}', 'usa la de {a}', 'pásale {count} a {person} desde mi {thing} {a}']}
positions.yml: {first: [el primero, la primera, la opción uno], second: [el segundo, la segunda opción], third: [el tercero, la tercera], fourth: [el cuarto, la cuarta], last: [el último, la última], earlier: [el más temprano, la de antes, lo más pronto], later: [el más tarde, la más tardía], none: [ninguno, ninguna de esas]}
# Beside the examples in the language's own cues.yml.
acts:
  affirm: [vale, claro, de acuerdo, exacto, eso es, dale, correcto, sí por favor, sí gracias, por desgracia sí, perfecto]
  deny: [nop, para nada, mejor no, está mal, no es correcto, todavía no]
  correct: ['quiero cambiar el {slot}', 'el {slot} está mal', 'me equivoqué de {slot}', 'corrige el {slot}, es {value}', 'hay que modificar algo']
  add: ['añade {value}', 'también {value}', 'y además {value}', 'agrega {value} por favor']
  remove: ['quita {old}', 'sin {old}', 'elimina {old}', 'ya no quiero {old}']
  why: ['¿para qué necesitas mi {slot}?', '¿por qué?']
  skip: ['prefiero no dar mi {slot}', paso, me da igual]
  dont_know: ['no me acuerdo del {slot}', ni idea]
  help: [ayuda, '¿qué significa {slot}?']
  instead: ['mejor quiero {task}', 'olvida eso, necesito {task}', 'no, lo que quiero es {task}', 'en vez de eso prefiero {task}']
  refuse: ['no quiero {task}', 'no necesito {task}', 'no he pedido {task}', 'no vengo a {task}']
  none: ['ayúdame a {task}', '¿cómo puedo {task}?', 'no sé cómo {task}', 'no consigo {task}', 'me gustaría {task}', '¿por qué no puedo {task}?']
openers:
  book_room: [quisiera una habitación, '¿tienen sitio del {check_in} al {check_out}?', 'una {room} para {adults} adultos y {children} niños', 'resérvame una {room} a nombre de {guest}']
  book_flight: ['necesito volar de {origin} a {destination} el {day}', '{seats} billetes a {destination}', '¿qué vuelos salen de {origin} {day}?', tengo que viajar y busco vuelo]
  donate: ['quiero donar {amount}', 'hola, soy {donor} y me gustaría dar {amount} para {cause}', '¿cómo hago un donativo?']
  send_gift: ['mándale {amount} a {receiver}', 'quiero enviar a {receiver} un vale de {amount} el {send_on}', '¿puedes hacerle un regalo a {receiver} de parte de {giver}?', quiero regalarle algo a un amigo]
  meter_reading: ['mi contador marca {reading}', 'soy {holder}, cliente {customer_no}, y quiero dar la lectura', 'el contador {meter_no} va por {reading}']
  book_repair: ['se me ha estropeado la {appliance}', '¿puede venir un técnico el {visit_day} a las {visit_time}?', 'mi {appliance} {maker} no funciona']
  order_flowers: ['quiero mandar {flowers} a {recipient}', 'un ramo de unos {spend} para el {day}', 'que lleven flores a {deliver_to}']
  return_item: ['quiero devolver el {item} del pedido {order_no}', necesito hacer una devolución, 'compré un {item} y no me sirve']
  buy_seats: ['{tickets} entradas para {show} el {night}', '¿quedan butacas para {show}?', me apetece ir al teatro]
  register_visitor: ['{visitor}, de {company}, viene a ver a {host} el {day}', 'espero una visita a las {time}']
  book_clean: ['necesito que limpien en {address} el {day} a las {time}', '¿pueden venir {hours} horas {day}?']
