# Model-written. The file of this name in en/ explains each key.
fillers:
  - sil (vous|te) plait|merci( beaucoup| bien)?|pardon|desolee?|excusez? moi|bonjour|salut
  - euh|ah|oh|oups|hm+|ben|bah|bon|alors|eh bien|mais|juste|maintenant|franchement
  - (pouvez|pourriez) vous|(peux|pourrais) tu|(vous pouvez|tu peux|on peut)|je (veux|voudrais|souhaite|pense)|jaimerais
glue:
  - le|la|les|un|une|des|du|mon|ma|mes|ce|ca|cest|je|on|nous|est|sommes|sera|que
  - a|au|aux|de|en|pour|par|avec|vers|depuis|et|ou|aller|vais|pars|mettez|personnes?|aussi
afterthoughts: ["((sil (vous|te) plait|merci|plutot|pardon) ?)+"]
cues:
  affirm:
    openers: ["oui|(bien sur|absolument)(?! (que non|pas)\\b)|tout a fait"]
    patterns:
      - si|ok|daccord|entendu|volontiers|exactement|voila|(allez|vas) y|je confirme|pourquoi pas|ca (marche|me va)|je (pense|crois) que oui
      - ((cest|tout est) )?(tres )?(exact|correct|parfait|bien)|(cest|tout est) (bon|(bien )?(ca|cela))
    examples: [
      "👍", "👌", "oui", "oui, c'est bien ça", "ça me convient", "c'est exactement ce que je veux",
      "tout est en ordre", "les informations sont correctes", "faites-le", "j'accepte", "rien à changer",
      "vous avez bien compris", "avec plaisir", "je suis d'accord",
    ]
  deny:
    openers: [non]
    patterns:
      - pas (du tout|vraiment|maintenant|encore|question|ca)|(surtout|absolument|certainement) pas|jamais|bien sur que non|je (ne )?(pense|crois) pas
      - (cest )?(faux|incorrect)|(ce nest|cest) pas (ca|cela|correct|bon|exact)
    examples: [
      "👎", "non", "non merci", "ce n'est pas ce que j'ai dit", "vous vous trompez", "vous avez mal compris",
      "hors de question", "je ne suis pas d'accord", "ça ne me convient pas", "je n'ai pas demandé ça",
      "il y a une erreur", "pas pour le moment",
    ]
  correct:
    openers:
      - plutot(?! que\b)|en fait|finalement|je (voulais|veux) dire|jai dit|tout compte fait
      - (change|remplace)[rz]?(?= .* (en|par|pour)\b)
    patterns:
      - (change|corrige|modifie)[rz]? (le |la |les |mon |ma |de |l|d)?SLOT
      - (change|corrige|modifie|remplace)[rz]? (le |la |les |mon |ma |l)?SLOT (en|par|pour) TEXT
      - (le |la |mon |ma |l)?SLOT (est (faux|fausse|incorrecte?)|nest pas (bon|bonne|correcte?))
      - je me suis trompee? (de |d|sur (le |la |l))SLOT
      - je me suis trompee?|(changer|modifier) (quelque chose|une reponse)
  add:
    openers: ["r?ajoute[rz]?"]
    patterns: [aussi|en plus$|egalement]
  remove:
    openers: ["(enleve|retire|supprime)[rz]?"]
  undo:
    patterns: ["retour$|((retour|revenir|reviens|revenez) )?en arriere|defaire"]
    examples: [
      "revenir à la question précédente", "reculez d'une étape", "effacez ma dernière réponse",
      "ignorez ce que je viens de dire", "je retire ce que j'ai dit", "je ne voulais pas envoyer ça",
      "annule ma dernière réponse", "étape précédente", "oubliez ma dernière réponse",
    ]
  cancel:
    patterns: ["(annule|arrete|abandonne)[rz]?( tout| ca)?|stop|laissez? tomber|oubliez?( ca)?|quitter"]
    examples: [
      "annuler", "je ne veux plus continuer", "oubliez tout ça", "on arrête là", "je n'en ai plus besoin",
      "je le ferai un autre jour", "annulez ma demande", "annulez la réservation", "j'abandonne",
      "arrêtez de me poser des questions", "ça ne m'intéresse plus", "ce n'est plus la peine", "tant pis",
    ]
  skip:
    patterns: ["passer|(je )?passe|passons|sauter|question suivante|peu importe|je prefere ne pas (le dire|repondre)"]
    examples: [
      "sautez cette question", "passons à la suivante", "je ne veux pas répondre à ça", "c'est privé",
      "laissez vide", "je n'ai pas de préférence", "ça m'est égal", "choisissez pour moi",
      "je préfère garder ça pour moi", "je peux répondre plus tard",
    ]
  dont_know:
    patterns: ["(je )?(ne )?sais (pas|plus)|aucune idee|je (ne )?suis pas sure?"]
    examples: [
      "🤷", "je ne sais pas", "je n'en sais rien", "je ne m'en souviens pas", "j'ai oublié",
      "je ne l'ai pas sous la main", "je n'ai pas encore décidé", "je ne saurais pas vous dire",
      "pas la moindre idée",
    ]
  repeat:
    patterns: ["repete[rz]?|encore une fois|^(comment|quoi|hein)$"]
    examples: [
      "pardon ?", "pouvez-vous répéter la question ?", "qu'avez-vous dit ?", "redites-le",
      "je n'ai pas entendu", "quelle était la question ?", "vous disiez ?", "tu as dit quoi ?",
    ]
  help:
    patterns: ["aide|aidez? moi|(jai )?besoin daide|je (ne )?comprends pas"]
    examples: [
      "?", "j'ai besoin d'aide", "que savez-vous faire ?", "quelles sont mes options ?", "comment ça marche ?",
      "que dois-je dire ?", "je ne comprends pas la question", "donnez-moi un exemple", "je suis perdu",
      "que voulez-vous dire ?", "qu'est-ce que tu peux faire ?",
    ]
  why:
    patterns: ["pourquoi( ca| faire)?$", "pourquoi (voulez|demandez|avez) vous (besoin de )?(mon |ma |le |la |l)SLOT"]
    examples: [
      "pourquoi cette question ?", "pourquoi en avez-vous besoin ?", "pourquoi tu veux savoir ça ?",
      "quelle importance ?", "est-ce vraiment nécessaire ?", "qu'allez-vous faire de cette information ?",
      "à quoi ça sert ?",
    ]
  hold_on:
    patterns: ["attend(s|ez)|(attend(s|ez) )?une? (petite? )?(instant|moment|seconde|minute)"]
    examples: [
      "un instant", "laissez-moi réfléchir", "je vérifie", "je reviens tout de suite",
      "donnez-moi deux minutes", "je cherche", "patientez un peu", "ne quittez pas",
    ]
  resume:
    patterns: ["continu(er?|ez|ons)|on (continue|reprend)|reprendre|reprenons"]
    examples: [
      "me revoilà", "je suis de retour", "où en étions-nous ?", "reprenons où nous en étions",
      "je suis prêt", "revenons à ce qu'on faisait",
    ]
  handoff:
    patterns: ["(parler (a|avec) )?(une? )?(agent|operateur|conseiller|humain|vraie personne)|parler (a|avec) (une personne|quelquun)"]
    examples: [
      "je veux parler à quelqu'un", "passez-moi un conseiller", "mettez-moi en relation avec le service client",
      "je veux une vraie personne", "je ne veux pas parler à un robot", "y a-t-il un humain disponible ?",
      "je veux parler au responsable",
    ]
  start_over:
    patterns: ["(on |tout )?recommence[rz]?( a zero| tout)?|recommencons|reinitialiser"]
    examples: [
      "recommencer", "reprenons depuis le début", "effacez tout et recommencez", "repartir de zéro",
      "nouvelle conversation", "retour au début",
    ]
plain_words:
  - je j'ai me moi mon ma mes tu te vous nous on le la les un une des ce ca cela cette tout rien en y
  - est c'est n'est suis ai avez peux veux a au de du pour avec sur et ou que ne pas plus oui non tres bien
not_cues: [
  "bonjour", "bonsoir", "merci beaucoup", "au revoir", "comment ça va ?", "êtes-vous un robot ?",
  "ça ne marche pas", "ça s'est arrêté", "je n'arrive pas à me connecter", "j'ai oublié mon mot de passe",
  "j'ai besoin d'aide pour ma commande", "ma commande a été annulée", "comment annuler ?",
  "je ne veux pas annuler", "je n'ai pas besoin d'aide", "redémarrer mon ordinateur",
  "pourquoi est-il en retard ?", "quelle heure est-il ?", "combien ça coûte ?", "le suivant", "le précédent",
  "le premier", "une personne", "dix minutes", "plus tard", "aucun", "autre chose", "j'ai une question",
  "j'ai un problème", "je voudrais réserver", "je reviens lundi", "un aller-retour", "je me sens mal",
  "dites-m'en plus", "je sais", "c'est tout", "je ne sais pas où est mon colis",
]
joiners: ["et (aussi|puis|ensuite)|au fait|autre chose encore"]
weak_joiners: [et|aussi|puis|mais]
request_starts: ["quel(le)?s?|quand|comment|combien|pourquoi|est ce|je (veux|voudrais|dois)|jaimerais|pouvez vous|dites moi"]
abbreviations: ['[a-z]|mme|mlle|dr|av|bd|st|ste|etc|env']
new_thoughts: ["juste|mais|parce|car|je (veux|voudrais)"]
endings: ['annul\w*|resili\w*|desabonn\w*|supprim\w*|fermer|rembours\w*|desactiv\w*|bloquer|arret\w*']
