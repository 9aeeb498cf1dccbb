# Model-written. es.yml explains the keys.
"yes": ["Oui, c'est exact.", "C'est bien ça.", "oui svp", "d'accord", "Tout est bon, allez-y.", "Je confirme, merci.", "ok", "Absolument, faites-le."]
slots:
  account_type:
    label: type de compte de l'utilisateur
    question: Quel compte ?
    values: [courant, épargne]
    answers: ["Regardez mon compte [courant](account_type).", "Le compte [épargne](account_type), s'il vous plaît.", "Sur le [courant](account_type).", "C'est le compte [épargne](account_type) qui m'intéresse.", "[courant](account_type)", "Prenez sur mon [épargne](account_type) si possible.", "Le [courant](account_type), celui où arrive mon salaire.", "Je préfère utiliser le compte d'[épargne](account_type)."]
  amount:
    label: somme d'argent à virer
    question: Combien voulez-vous virer ?
    answers: ["Virez [880 euros](amount).", "Un montant de [1780 €](amount)", "Envoyez-lui [470 dollars](amount).", "Je dois virer un total de [590 euros](amount).", "Merci de transférer [neuf cent vingt euros](amount).", "[35 euros](amount)", "Fais passer [680 €](amount) à [Inès](recipient).", "Ce sera [1320 euros](amount) depuis mon compte [épargne](account_type).", "[Quatre cents euros](amount) suffiront."]
  recipient:
    label: nom du bénéficiaire
    question: À qui dois-je l'envoyer ?
    answers: ["Envoyez-le à mon ami [Raoul](recipient).", "L'argent est pour [Marie](recipient)", "À [Noémie](recipient), s'il vous plaît.", "Je veux que ça arrive chez [Joachim](recipient).", "[Amir](recipient)", "Faites le virement à [Laure Pénet](recipient).", "C'est [650 euros](amount) pour [Yann](recipient).", "Je les dois à [Pranav](recipient), donc à lui.", "La bénéficiaire est [Maëlle](recipient)."]
  name:
    label: nom
    question: Puis-je avoir votre nom ?
    answers: ["[anne gil](name)", "mon nom est [pierre sot](name)", "[rose hernandez](name)", "c'est [louise](name)", "nom [andré quéré](name)", "[Gaspard](name)", "oui bien sûr je m'appelle [marthe de la rive](name)", "[raoul pas](name) et pièce d'identité [0033](pin)", "ici [Hélène Ibarra](name)"]
  card_number:
    label: numéro de carte
    question: Quel est le numéro de la carte ?
    answers: ["[4410](card_number)", "la carte est la [5520 1187 3304 9921](card_number)", "[4875](card_number)", "[3287 8790 8734 6754](card_number)", "numéro de carte bancaire [5948210364719317](card_number)", "elle se termine par [7719](card_number)", "oui c'est la [88213340](card_number)"]
  pin:
    label: quatre derniers chiffres de la pièce d'identité
    question: Et les quatre derniers chiffres de votre pièce d'identité ?
    answers: ["[1290](pin)", "ce sont [6671](pin)", "[4679](pin)", "ma pièce finit par [8975](pin)", "cni [0235](pin)", "les chiffres sont [5512](pin)", "[3587](pin) merci"]
  account_number:
    label: numéro de compte
    question: Quel est votre numéro de compte ?
    answers: ["[77120](account_number)", "mon compte est le [4409](account_number)", "[54845213544](account_number)", "numéro de compte [8026](account_number)", "cpte [45674342](account_number)", "oui bien sûr les 4 chiffres du compte sont [3698](account_number)", "[2525](account_number)"]
  address:
    label: adresse
    question: Quelle est la nouvelle adresse ?
    answers: ["[3 grande rue sens](address)", "l'adresse est [120 avenue du soleil](address)", "[22 rue des oliviers](address)", "ma nouvelle adresse est [89 quai de la rive 75014 paris](address)", "je vis maintenant au [1265 bd saint-laurent montréal](address)", "[5 place Neuve, appt 2, Nîmes](address)", "remplacez-la par [56 chemin vert liège](address)"]
forms:
  check_balance:
    label: consulter le solde d'un compte
    openers: ["Quel est mon solde ?", "Je veux voir le solde de mon compte [courant](account_type).", "Combien d'argent ai-je ?", "Vérifiez mon solde, s'il vous plaît.", "Dites-moi ce qu'il y a sur mon [épargne](account_type).", "Jetez un œil à mon solde.", "J'aimerais savoir combien il me reste sur le compte [épargne](account_type).", "Ouvrez mon compte [courant](account_type) et donnez-moi le solde actuel.", "Aidez-moi à contrôler mes fonds", "Je fais des courses et je ne sais pas si j'ai assez, vous regardez ?", "Il faut que je vérifie le solde."]
  transfer_money:
    label: virer de l'argent à quelqu'un
    openers: ["Je veux faire un virement.", "Envoyez [200 euros](amount) à [Louis](recipient).", "Je dois envoyer de l'argent.", "Virez de l'argent de mon compte [courant](account_type).", "Puis-je payer quelqu'un ?", "J'aimerais envoyer un peu d'argent depuis mon compte [épargne](account_type).", "Il faut que je transfère de l'argent à un ami.", "Vous m'aidez pour un virement de [1650 dollars](amount) ?", "Mon cousin est à court d'argent. Vous pouvez lui en envoyer ?", "Je veux faire un versement à [Rémi](recipient), c'est possible ?", "virement bancaire"]
    corrections: ["Non, mettez plutôt [300 euros](amount).", "Désolé, c'était pour [Sophie](recipient).", "Non, prenez sur le compte [épargne](account_type).", "Modifiez le montant à [75 euros](amount), s'il vous plaît."]
  report_lost_card:
    label: déclarer une carte perdue
    openers: [j'ai perdu ma carte, on m'a volé ma carte de crédit, je ne trouve plus ma carte, je veux bloquer une carte égarée, carte perdue, ma carte a disparu et j'ai déjà vu la police, on m'a pris mon portefeuille avec la carte et j'en veux une autre, bonjour hier jai perdu la carte bloquez la svp, j'ai fait tomber ma visa quelque part, jai egaré ma carte bleue]
  update_address:
    label: changer d'adresse
    openers: [je veux changer mon adresse, mettre à jour mon domicile, j'ai déménagé, je dois modifier l'adresse de mon compte, j'ai une nouvelle adresse, bonjour je veux changer l'adresse liée à ma carte, j'ai changé de maison et je veux y recevoir le courrier, "ok changez mon adresse en [2 rue de la lune](address)", merci je veux corriger le domicile du compte, il faut mettre une autre adresse sur mon livret]
repairs:
  cancel: ["écoutez, je n'ai plus envie de le faire", "annulez-moi tout ça", "vous savez quoi, j'arrête là"]
  undo: ["oups, revenez d'une étape", "enlevez ce que je viens de mettre"]
  skip: ["celle-là je la saute", "cette info, j'aime mieux ne pas la donner"]
  dont_know: ["franchement je ne m'en souviens plus", "je n'en ai pas la moindre idée"]
  repeat: ["pardon, vous m'aviez demandé quoi ?", "vous pouvez me le redire ?"]
  help: ["je ne vois pas bien ce que vous me demandez", "qu'est-ce que je devrais écrire ici ?"]
  why: ["et ça vous sert à quoi ?", "pourquoi je devrais vous dire ça ?"]
  hold_on: ["laissez-moi une petite seconde, je cherche", "attendez je vais chercher mon portefeuille"]
  handoff: ["il n'y a personne en chair et en os pour me répondre ?", "je veux avoir affaire à un employé"]
  start_over: ["on va tout refaire de zéro", "repartons du tout début"]
