# Model-written. es.yml explains the keys.
countries: [fr_FR, fr_CA]
compound: '{head} de {modifier}'
values:
  date: [aujourd'hui, demain, après-demain, lundi, vendredi prochain, ce samedi, '1# mars', '2# juillet 19##', '# octobre', '1#/0#/19##', 'jeudi 2#', dans deux jours, '1# de ce mois', ce week-end, 1er mai, ce soir, la semaine prochaine]
  time: ['1#h', '1#h30', '# h 15', huit heures et demie, '# heures', '# heures du matin', midi, neuf heures du soir, sept heures moins le quart, '1#:00']
  money: ['## euros', '### €', '# ### euros', '##,50 €', cinquante euros, deux cents dollars, mille cinq cents euros, cent vingt balles, '### dollars', trois cent quarante-cinq euros]
  count: [un, une, deux, trois, quatre, cinq, six, dix, quinze]
frames.yml:
  answers:
    any: ["c'est {value}", "{value} s'il vous plaît", '{value}, merci', 'oui, {value}', "bien sûr, c'est le {value}", '{value} je crois', 'alors {value}', 'ce sera {value}', 'mon {slot} est {value}', "le {slot} c'est {value}", 'euh {value}', "d'accord, {value}", '{value} si possible', 'disons {value}', '{value} serait parfait', 'mettez {value}', 'le voici : {value}', '{value} me convient', '{value} svp']
    person: ['je suis {value}', "je m'appelle {value}", 'au nom de {value}', "{value} à l'appareil", "c'est pour {value}", 'à {value}', 'envoyez-le à {value}', "elle s'appelle {value}", 'avec {value}', 'pour ma sœur {value}', "moi c'est {value}", "je veux l'envoyer à {value}"]
    organisation: ['chez {value}', 'je travaille chez {value}', "ça s'appelle {value}", "l'entreprise est {value}", 'nous sommes chez {value}', 'je veux aller au {value}', 'essayez {value}', "on m'a dit du bien de {value}"]
    product: ['un {value}', 'la {value}', "j'ai un {value}", "c'est mon {value}", 'je voudrais une {value}', "il s'agit du {value}"]
    place: ['à {value}', 'vers {value}', 'depuis {value}', 'près de {value}', 'je suis à {value}', 'je vais à {value}', 'je pars de {value}', 'cherchez sur {value}', 'du côté de {value}', "jusqu'à {value}"]
    address: ["j'habite au {value}", 'emmenez-moi au {value}', 'livrez au {value}', 'mon adresse est {value}', 'je dois aller à {value}']
    digits: ['le {value}', "c'est le {value}", 'numéro {value}', 'n° {value}', 'il finit par {value}', 'mon numéro est le {value}']
    code: ['le code est {value}', 'il y a écrit {value}', 'référence {value}']
    money: ['environ {value}', 'ça fait {value}', 'je veux envoyer {value}', '{value} en tout', "jusqu'à {value}", 'envoyez {value}', '{value} à peu près', "j'aimerais verser {value}"]
    count: ['nous sommes {value}', 'pour {value}', '{value} personnes', 'on sera {value}', 'seulement {value}', "il m'en faut {value}", 'pour {value} personnes']
    date: ['le {value}', 'pour le {value}', 'pour {value}', 'à partir du {value}', "c'est possible le {value} ?", "{value} m'arrange", 'je suis né le {value}']
    time: ['à {value}', 'vers {value}', 'pour {value}', 'aux alentours de {value}', 'vous avez quelque chose à {value} ?']
    choice: ['je préfère {value}', 'le {value}', 'celui en {value}', 'je veux {value}', 'je vais prendre {value}', 'un {value}', 'en {value}']
  corrections:
    any: ['non, {value}', "non c'est {value}", 'pardon, {value}', 'plutôt {value}', 'je voulais dire {value}', 'remplacez par {value}', 'mettez plutôt {value}', 'pas {old}, {value}', "ce n'est pas {old} mais {value}", '{value}, pas {old}', '{value} au lieu de {old}', 'remplacez {old} par {value}', "je me suis trompé, c'est {value}", "en fait c'est {value}", 'finalement {value}', 'oui mais {value}', 'changez le {slot} en {value}', 'non, le {slot} est {value}', "j'ai changé d'avis, je préfère {value}", "j'ai dit {value}"]
    count: ['finalement on sera {value}', 'non, pour {value} personnes']
    date: ['décalez au {value}', 'je ne peux pas le {old}, plutôt le {value}']
    time: ['plutôt à {value}', 'non, à {value}']
    person: ["non, c'est pour {value}", "non, je m'appelle {value}"]
  non_answers: [bonjour, salut, 'allô ?', merci, d'accord, oui, non, euh, 'quoi ?', je ne sais pas, "je n'ai pas de {slot}", 'quel est mon {slot} ?', je vous l'ai déjà dit, un instant, je conduis, je suis pressé, 'où est-ce que je le trouve ?', bien sûr, moi, pour moi, moi-même, c'est pénible]
joins.yml:
  named: ['{slot} {value}', 'mon {slot} est {value}', "le {slot} c'est {value}", '{slot} : {value}', 'avec le {slot} {value}', '{value} comme {slot}', 'pour le {slot} mettez {value}']
  between: [' ', ', ', ' et ', ', et ', '. ', '. Aussi, ']
  requests: ['je veux {task}', 'est-ce que je peux {task} ?', 'je dois {task}', "pouvez-vous m'aider à {task} ?", 'je voudrais {task}']
  denials: [ce n'est pas urgent, ce n'est pas une urgence, rien n'est cassé, je n'ai pas mal, c'est pas une réclamation, je ne l'ai pas perdu, je ne veux pas de remboursement, je ne suis pas pressé, rien de grave, je suis pas malade]
  with: ['avec {thing}', 'qui a {thing}', 'il me faut {thing}', 'si possible avec {thing}', 'où il y a {thing}']
  without: ['sans {thing}', 'pas besoin de {thing}', 'je ne veux pas de {thing}', 'pas de {thing}']
  free_answers: [ça fait un bruit bizarre, il ne s'allume plus, j'ai été débité deux fois, c'est arrivé en retard et le carton était écrasé, je n'arrive pas à entrer depuis lundi, trop cher, laissez-le chez la gardienne, erreur 504 quand j'appuie sur marche, je déménage]
  thing_frames: ['je cherche un {thing}', 'il me faut un {thing} à {place}', 'y a-t-il un {thing} {sort} près de {place} ?', 'je veux réserver chez {name} pour {count} le {date} à {time}', 'le {thing} {name}', 'un {thing} {sort}', 'chez {name}, à {time}', "j'aimerais aller au {thing} {date}", "j'ai un souci avec mon {thing}", "j'ai envie de quelque chose de {sort} vers {place}", 'avec {name} à {place}', 'regardez si {name} est libre {date}']
  pairs:
    - {kind: place, a: [départ, ville de départ, lieu de prise en charge], b: [destination, ville d'arrivée, arrivée], frames: ['de {a} à {b}', "depuis {a} jusqu'à {b}", 'pour {b} au départ de {a}', 'je pars de {a}', 'je vais à {b}', 'je suis à {a} et je veux aller à {b}', 'vers {b}', 'comment aller à {b} en partant de {a} ?', '{a} {b}']}
    - {kind: date, a: [date d'arrivée, jour de l'aller], b: [date de départ, jour du retour], frames: ['du {a} au {b}', "jusqu'au {b}", 'à partir du {a}', "j'arrive le {a} et je repars le {b}", 'retour le {b}']}
    - {kind: person, a: [nom, expéditeur], b: [destinataire, nom du bénéficiaire], frames: ["je suis {a} et c'est pour {b}", 'de la part de {a} pour {b}', 'envoyez-le à {b}', 'je veux envoyer quelque chose à {b}']}
    - {kind: choice, values: [[personnelle, professionnelle], [principale, secondaire], [maison, travail]], things: [carte, boîte, ligne, cagnotte, consigne], a: ['type de {thing}', "{thing} de l'utilisateur", "{thing} d'origine"], b: ['type de {thing} du destinataire', '{thing} de destination'], frames: ['depuis ma {thing} {a}', 'de ma {thing} {a} vers sa {thing} {b}', 'sur la {thing} {b} de {person}', 'envoyez {count} à {person}, sur sa {thing} {b}', 'regardez ma {thing} {a}', 'prenez la {a}', 'passez {count} à {person} depuis ma {thing} {a}']}
positions.yml: {first: [le premier, la première, l'option un], second: [le deuxième, la seconde], third: [le troisième, la troisième option], fourth: [le quatrième], last: [le dernier, la dernière], earlier: [le plus tôt, celui d'avant, au plus tôt], later: [le plus tard, le plus tardif], none: [aucun, aucun des deux]}
acts:
  affirm: [d'accord, ouais, bien sûr, exactement, c'est ça, allez-y, c'est bon, oui merci, tout à fait, hélas oui, parfait]
  deny: [nan, pas du tout, plutôt pas, c'est faux, ce n'est pas ça, pas encore]
  correct: ['je veux changer le {slot}', 'le {slot} est faux', 'je me suis trompé de {slot}', "corrigez le {slot}, c'est {value}", il faut modifier quelque chose]
  add: ['ajoutez {value}', '{value} aussi', 'et en plus {value}', 'rajoute {value} stp']
  remove: ['enlevez {old}', 'sans {old}', 'supprime {old}', 'je ne veux plus de {old}']
  why: ['pourquoi avez-vous besoin de mon {slot} ?', 'pourquoi ?']
  skip: ['je préfère ne pas donner mon {slot}', je passe, peu importe]
  dont_know: ['je ne me souviens plus du {slot}', aucune idée]
  help: [aide, 'que veut dire {slot} ?']
  instead: ['je veux plutôt {task}', 'oubliez ça, je dois {task}', "non, ce que je veux c'est {task}", 'à la place je préfère {task}']
  refuse: ['je ne veux pas {task}', 'pas besoin de {task}', "je n'ai pas demandé à {task}", 'je veux pas {task}']
  none: ['aidez-moi à {task}', 'comment faire pour {task} ?', 'je ne sais pas comment {task}', "je n'arrive pas à {task}", "j'aimerais {task}", 'pourquoi je ne peux pas {task} ?']
openers:
  book_room: [je voudrais une chambre, 'avez-vous de la place du {check_in} au {check_out} ?', 'une {room} pour {adults} adultes et {children} enfants', 'réservez-moi une {room} au nom de {guest}']
  book_flight: ['je dois aller de {origin} à {destination} le {day}', '{seats} billets pour {destination}', 'quels vols partent de {origin} {day} ?', je pars en voyage et je cherche un vol]
  donate: ['je veux donner {amount}', "bonjour, je suis {donor} et j'aimerais verser {amount} pour {cause}", 'comment faire un don ?']
  send_gift: ['envoie {amount} à {receiver}', 'je veux offrir à {receiver} un bon de {amount} le {send_on}', 'pouvez-vous faire un cadeau à {receiver} de la part de {giver} ?', je veux offrir quelque chose à un ami]
  meter_reading: ['mon compteur indique {reading}', 'ici {holder}, client {customer_no}, pour donner mon relevé', 'le compteur {meter_no} est à {reading}']
  book_repair: ['mon {appliance} est en panne', 'un technicien peut-il passer le {visit_day} à {visit_time} ?', 'mon {appliance} {maker} ne marche plus']
  order_flowers: ['je veux faire livrer des {flowers} à {recipient}', 'un bouquet à {spend} pour {day}', 'livrez des fleurs au {deliver_to}']
  return_item: ['je veux renvoyer le {item} de la commande {order_no}', je dois faire un retour, "j'ai acheté un {item} qui ne convient pas"]
  buy_seats: ['{tickets} places pour {show} le {night}', 'reste-t-il des places pour {show} ?', j'ai envie d'aller au théâtre]
  register_visitor: ['{visitor}, de chez {company}, vient voir {host} {day}', "j'attends quelqu'un à {time}"]
  book_clean: ['il me faut un ménage au {address} le {day} à {time}', 'pouvez-vous venir {hours} heures {day} ?']
