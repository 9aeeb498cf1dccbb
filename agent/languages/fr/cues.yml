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
      "vous avez bien compris", "avec plaisir", "je suis d'accord", "tout est juste", "c'est bon pour moi",
      "vous avez raison", "c'est ce que j'ai dit", "aucun souci", "super, validez", "c'est vrai",
      "oui, j'en suis sûr", "tout me semble correct", "impeccable", "ça roule",
    ]
  deny:
    openers: [non]
    patterns:
      - pas (du tout|vraiment|maintenant|encore|question|ca)|(surtout|absolument|certainement) pas|jamais|bien sur que non|je (ne )?(pense|crois) pas
      - (cest )?(faux|incorrect)|(ce nest|cest) pas (ca|cela|correct|bon|exact)
    examples: [
      "👎", "non", "non merci", "ce n'est pas ce que j'ai dit", "vous vous trompez", "vous avez mal compris",
      "hors de question", "je ne suis pas d'accord", "ça ne me convient pas", "je n'ai pas demandé ça",
      "il y a une erreur", "pas pour le moment", "ce n'est pas vrai", "ce n'est pas ce que je voulais",
      "rien de tout ça", "tu as mal noté", "en aucun cas", "je dirais que non",
      "les informations sont fausses", "ça ne va pas", "ça ne colle pas", "la réponse est non",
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
      "retournez à la question d'avant", "supprime ce que je viens d'écrire",
      "faites comme si je n'avais rien dit", "annulez la dernière modification",
      "je veux refaire la réponse précédente", "on peut revenir un peu en arrière ?",
      "ne tenez pas compte de mon dernier message", "je l'ai envoyé par erreur", "reviens d'un cran",
    ]
  cancel:
    patterns: ["(annule|arrete|abandonne)[rz]?( tout| ca)?|stop|laissez? tomber|oubliez?( ca)?|quitter"]
    examples: [
      "annuler", "je ne veux plus continuer", "oubliez tout ça", "on arrête là", "je n'en ai plus besoin",
      "je le ferai un autre jour", "annulez ma demande", "annulez la réservation", "j'abandonne",
      "arrêtez de me poser des questions", "ça ne m'intéresse plus", "ce n'est plus la peine", "tant pis",
      "je ne veux pas faire ça", "arrêtons ici", "j'en ai marre, on laisse", "j'ai changé d'avis, on arrête",
      "ce n'est plus nécessaire", "ça ne vaut pas le coup", "mettez fin à tout ça",
      "j'ai décidé de ne pas le faire", "je n'ai plus envie", "on en reste là pour aujourd'hui",
      "je retire ma demande", "ça suffit", "je renonce",
    ]
  skip:
    patterns: ["passer|(je )?passe|passons|sauter|question suivante|peu importe|je prefere ne pas (le dire|repondre)"]
    examples: [
      "sautez cette question", "passons à la suivante", "je ne veux pas répondre à ça", "c'est privé",
      "laissez vide", "je n'ai pas de préférence", "ça m'est égal", "choisissez pour moi",
      "je préfère garder ça pour moi", "je peux répondre plus tard", "peut-on passer celle-ci ?",
      "demandez-moi autre chose", "je ne répondrai pas", "ça ne vous regarde pas",
      "continuez sans cette information", "n'importe lequel me va", "comme vous voulez",
      "je ne veux pas le dire", "ça me gêne de le partager", "on y reviendra après",
    ]
  dont_know:
    patterns: ["(je )?(ne )?sais (pas|plus)|aucune idee|je (ne )?suis pas sure?"]
    examples: [
      "🤷", "je ne sais pas", "je n'en sais rien", "je ne m'en souviens pas", "j'ai oublié",
      "je ne l'ai pas sous la main", "je n'ai pas encore décidé", "je ne saurais pas vous dire",
      "pas la moindre idée", "je n'arrive pas à me rappeler", "ça ne me revient pas", "difficile à dire",
      "j'aimerais bien le savoir", "je ne sais pas exactement", "je l'ignore", "je ne peux pas vous dire",
      "j'hésite encore", "je ne connais pas la réponse", "je ne sais pas trop",
    ]
  repeat:
    patterns: ["repete[rz]?|encore une fois|^(comment|quoi|hein)$"]
    examples: [
      "pardon ?", "pouvez-vous répéter la question ?", "qu'avez-vous dit ?", "redites-le",
      "je n'ai pas entendu", "quelle était la question ?", "vous disiez ?", "tu as dit quoi ?",
      "tu peux me le redire ?", "que venez-vous de dire ?", "reposez la question", "je n'ai pas saisi",
      "j'ai raté ce que vous avez dit", "rappelez-moi ce que vous demandiez", "c'était quoi déjà ?",
      "je n'écoutais pas", "renvoyez votre dernier message",
    ]
  help:
    patterns: ["aide|aidez? moi|(jai )?besoin daide|je (ne )?comprends pas"]
    examples: [
      "?", "j'ai besoin d'aide", "que savez-vous faire ?", "quelles sont mes options ?",
      "comment ça marche ?", "que dois-je dire ?", "je ne comprends pas la question", "donnez-moi un exemple",
      "je suis perdu", "que voulez-vous dire ?", "qu'est-ce que tu peux faire ?",
      "je ne sais pas quoi répondre", "qu'est-ce que je suis censé mettre ?", "comment on s'en sert ?",
      "que puis-je demander ?", "je suis un peu confus", "expliquez-moi ce que ça signifie",
      "donne-moi un indice", "quel genre de réponse attendez-vous ?", "qu'est-ce que je fais maintenant ?",
      "je suis bloqué", "en quoi pouvez-vous m'aider ?",
    ]
  why:
    patterns: ["pourquoi( ca| faire)?$", "pourquoi (voulez|demandez|avez) vous (besoin de )?(mon |ma |le |la |l)SLOT"]
    examples: [
      "pourquoi cette question ?", "pourquoi en avez-vous besoin ?", "pourquoi tu veux savoir ça ?",
      "quelle importance ?", "est-ce vraiment nécessaire ?", "qu'allez-vous faire de cette information ?",
      "à quoi ça sert ?", "pourquoi me demandez-vous cela ?", "pourquoi faut-il ça ?",
      "c'est pour quoi faire ?", "suis-je obligé de le donner ?", "quel est le rapport ?", "dans quel but ?",
      "pourquoi devrais-je répondre ?", "en quoi est-ce important ?",
    ]
  hold_on:
    patterns: ["attend(s|ez)|(attend(s|ez) )?une? (petite? )?(instant|moment|seconde|minute)"]
    examples: [
      "un instant", "laissez-moi réfléchir", "je vérifie", "je reviens tout de suite",
      "donnez-moi deux minutes", "je cherche", "patientez un peu", "ne quittez pas", "attendez, je regarde",
      "il faut que j'y pense", "deux secondes", "pas si vite", "laisse-moi un peu de temps", "je réfléchis",
      "je vous dis ça tout de suite", "je vais voir", "j'arrive", "un peu de patience",
    ]
  resume:
    patterns: ["continu(er?|ez|ons)|on (continue|reprend)|reprendre|reprenons"]
    examples: [
      "me revoilà", "je suis de retour", "où en étions-nous ?", "reprenons où nous en étions", "je suis prêt",
      "revenons à ce qu'on faisait", "on peut poursuivre", "c'est bon, je l'ai, continuons",
      "on en était où ?", "poursuivez vos questions", "je veux finir ce que j'ai commencé", "je suis revenu",
      "allons-y, la suite",
    ]
  handoff:
    patterns: ["(parler (a|avec) )?(une? )?(agent|operateur|conseiller|humain|vraie personne)|parler (a|avec) (une personne|quelquun)"]
    examples: [
      "je veux parler à quelqu'un", "passez-moi un conseiller",
      "mettez-moi en relation avec le service client", "je veux une vraie personne",
      "je ne veux pas parler à un robot", "y a-t-il un humain disponible ?", "je veux parler au responsable",
      "j'ai besoin de parler à un être humain", "puis-je parler à un employé ?",
      "transférez-moi à l'assistance", "je préfère avoir affaire à quelqu'un de réel",
      "il y a quelqu'un qui ne soit pas une machine ?", "je veux un superviseur", "passe-moi un opérateur",
      "joindre un membre de l'équipe",
    ]
  start_over:
    patterns: ["(on |tout )?recommence[rz]?( a zero| tout)?|recommencons|reinitialiser"]
    examples: [
      "recommencer", "reprenons depuis le début", "effacez tout et recommencez", "repartir de zéro",
      "nouvelle conversation", "retour au début", "refaisons tout", "on efface tout",
      "je veux revenir au tout début", "remettez tout à zéro", "reprendre au commencement",
      "oubliez tout et repartons du début",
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
  "dites-m'en plus", "je sais", "c'est tout", "je ne sais pas où est mon colis", "éteins l'alarme",
  "supprime le rappel", "montre mes rendez-vous", "arrête la musique", "passe cette chanson",
  "refaire ma dernière commande", "résilier mon abonnement", "il redémarre tout seul", "je ne le trouve pas",
  "j'ai perdu ma carte", "je n'ai pas reçu le colis", "où est-ce ?", "ça commence quand ?",
  "j'attends depuis une heure", "j'ai parlé à quelqu'un hier", "j'ai mal au dos", "c'est trop cher",
  "il me le faut aujourd'hui", "dès que possible", "les deux", "juste moi", "que signifie cette erreur ?",
  "la facture est fausse", "je veux être remboursé",
]
joiners: ["et (aussi|puis|ensuite)|au fait|autre chose encore"]
weak_joiners: [et|aussi|puis|mais]
request_starts: ["quel(le)?s?|quand|comment|combien|pourquoi|est ce|je (veux|voudrais|dois)|jaimerais|pouvez vous|dites moi"]
abbreviations: ['[a-z]|mme|mlle|dr|av|bd|st|ste|etc|env']
new_thoughts: ["juste|mais|parce|car|je (veux|voudrais)"]
endings: ['annul\w*|resili\w*|desabonn\w*|supprim\w*|fermer|rembours\w*|desactiv\w*|bloquer|arret\w*']
