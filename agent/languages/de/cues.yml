# Model-written. The file of this name in en/ explains each key.
fillers:
  - bitte|danke( schon| sehr)?|vielen dank|entschuldigung|sorry|tut mir leid|hallo|leider
  - ah|ahm|ach|oh|ups|hm+|also|na|nun|mal|dann|jetzt|einfach|aber|eben|kurz
  - (konnen|konnten|wurden) (sie|wir)|(kannst|konntest) du|kann ich|ich (will|mochte|wurde gern|brauche|glaube)|lass(en sie)? uns
glue:
  - der|die|das|den|dem|ein|eine|einen|mein|meine|meinen|es|ich|wir|ist|sind|war|soll|sein
  - am|um|im|in|an|auf|nach|von|vom|zu|zum|zur|ab|bis|mit|fur|und|oder|sondern|uhr|personen|auch|doch|nehme
afterthoughts: ["((bitte|danke|andern|stattdessen) ?)+"]
cues:
  affirm:
    openers: ["ja|(naturlich|selbstverstandlich)(?! nicht\\b)|auf jeden fall"]
    patterns:
      - ok|doch$|genau|gern|(alles |na )?klar|sicher|einverstanden|in ordnung|bestatigen|warum nicht|ich (glaube|denke) schon
      - (das |alles )?(stimmt|passt)( so)?|(das ist |ist |alles )?(sehr )?(richtig|korrekt|gut|perfekt)
    examples: [
      "👍", "👌", "ja", "ja, das stimmt", "klingt gut", "genau das will ich", "die Angaben sind richtig",
      "machen Sie das", "das passt mir", "ich stimme zu", "nichts zu ändern",
      "Sie haben mich richtig verstanden", "von mir aus", "so machen wir es", "so ist es richtig",
      "alles in Ordnung", "Sie haben recht", "genau das habe ich gesagt", "kein Problem",
      "super, bitte bestätigen", "das ist wahr", "ja, ich bin sicher", "sieht alles gut aus", "prima",
      "geht klar", "das trifft zu",
    ]
  deny:
    openers: [nein]
    patterns:
      - auf keinen fall|niemals|(lieber|eher|noch|jetzt|gar|uberhaupt|naturlich) nicht|nicht (wirklich|ganz)|ich (glaube|denke) nicht
      - (das ist |ist )?(falsch|nicht (richtig|korrekt))|(das )?(stimmt|passt) (so )?nicht
    examples: [
      "👎", "nein", "nein danke", "das habe ich nicht gesagt", "Sie irren sich",
      "du hast mich falsch verstanden", "kommt nicht in Frage", "ich bin nicht einverstanden",
      "das passt mir nicht", "das wollte ich nicht", "da ist ein Fehler", "im Moment nicht",
      "das ist nicht wahr", "so war das nicht gemeint", "nichts davon stimmt", "du hast es falsch notiert",
      "keinesfalls", "ich würde sagen nein", "die Angaben sind fehlerhaft", "das geht so nicht",
      "da stimmt etwas nicht", "die Antwort ist nein",
    ]
  correct:
    openers:
      - (doch )?(lieber|besser)(?! nicht\b)|eigentlich|stattdessen|korrektur|ich (meinte|meine|sagte)|mach(en sie)? (daraus|draus)
      - (andere|ersetze|tausche)(?= .* (auf|zu|durch|gegen)\b)
    patterns:
      - (andere|korrigiere|(andern|korrigieren) sie) (den |die |das |meinen? |mein )?SLOT
      - (den |die |das |meinen? |mein )?SLOT (andern|korrigieren)
      - (andere|korrigiere|(andern|korrigieren) sie) (den |die |das |meinen? |mein )?SLOT (auf|zu|in) TEXT
      - (der |die |das |meine? )?SLOT (ist falsch|stimmt nicht)
      - falsche[rs]? SLOT
      - ich habe mich (vertan|vertippt|geirrt)|(etwas|eine antwort) andern
  add:
    openers: ["fuge|erganze|zusatzlich"]
    patterns: [auch|ausserdem|dazu$|hinzu(fugen)?$]
  remove:
    openers: ["entferne|streiche?|losche"]
    patterns: [(entfernen|streichen|loschen|weglassen|weg|raus)$]
  undo:
    patterns: ["(mach(en sie)? )?(das )?ruckgangig( machen)?|(geh |einen schritt )?zuruck"]
    examples: [
      "zurück zur vorherigen Frage", "lösche meine letzte Antwort", "ignorier, was ich gerade gesagt habe",
      "ich nehme das zurück", "das wollte ich nicht abschicken", "zum letzten Schritt zurückgehen",
      "vergiss meine letzte Antwort", "letzte Eingabe widerrufen", "geh zur Frage davor",
      "entferne, was ich eben geschrieben habe", "tu so, als hätte ich das nicht gesagt",
      "letzte Änderung zurücknehmen", "ich möchte die vorige Antwort neu geben",
      "können wir ein Stück zurückgehen?", "beachte meine letzte Nachricht nicht",
      "das habe ich aus Versehen geschickt", "noch mal einen Schritt zurück",
    ]
  cancel:
    patterns: ["(alles )?abbrechen|abbruch|stopp?|aufhoren|beenden|vergiss es|vergessen sie es|lass (es|gut sein)"]
    examples: [
      "abbrechen", "ich will nicht mehr weitermachen", "vergiss das Ganze", "lassen wir das",
      "ich brauche es nicht mehr", "ich mache das ein andermal", "brich meine Anfrage ab",
      "hat sich erledigt", "hör auf zu fragen", "kein Interesse mehr", "ich gebe auf",
      "die Buchung abbrechen", "ich will das nicht machen", "hören wir hier auf", "mir reicht es",
      "ich habe es mir anders überlegt, Schluss", "das ist nicht mehr nötig", "das lohnt sich nicht",
      "beende den Vorgang", "alles verwerfen", "ich habe mich dagegen entschieden",
      "darauf habe ich keine Lust", "lassen wir es für heute", "ich ziehe meine Anfrage zurück",
      "dann eben nicht", "das kann bleiben, wie es ist",
    ]
  skip:
    patterns: ["uberspringen|nachste frage|(ist )?(mir )?egal|keine angabe|(das )?(mochte|will) ich nicht sagen"]
    examples: [
      "diese Frage überspringen", "weiter zur nächsten Frage", "darauf möchte ich nicht antworten",
      "das ist privat", "lass das leer", "ich habe keine Präferenz", "such du aus",
      "das behalte ich lieber für mich", "kann ich das später beantworten", "das spielt keine Rolle",
      "können wir die auslassen?", "frag mich etwas anderes", "das beantworte ich nicht",
      "das geht dich nichts an", "mach ohne diese Angabe weiter", "mir ist alles recht", "wie Sie wollen",
      "das verrate ich nicht", "das möchte ich ungern teilen", "kommen wir später darauf zurück",
    ]
  dont_know:
    patterns: ["(ich |das )?weiss (ich |es )?nicht( mehr)?|keine ahnung|(ich )?bin (mir )?nicht sicher"]
    examples: [
      "🤷", "ich weiß es nicht", "ich kann mich nicht erinnern", "habe ich vergessen", "schwer zu sagen",
      "das habe ich nicht zur Hand", "ich habe mich noch nicht entschieden", "kann ich nicht sagen",
      "keinen blassen Schimmer", "es fällt mir gerade nicht ein", "das wüsste ich auch gern",
      "so genau weiß ich das nicht", "das ist mir nicht bekannt", "das kann ich Ihnen nicht sagen",
      "ich bin noch unentschlossen", "ich kenne die Antwort nicht", "keinen Plan", "das ist mir entfallen",
      "da muss ich passen",
    ]
  repeat:
    patterns: ["(das )?wiederhole?n?|wie bitte|noch (ein)?mal$|^(was|ha)$"]
    examples: [
      "bitte?", "können Sie die Frage wiederholen?", "was hast du gesagt?", "sag das noch mal",
      "das habe ich nicht mitbekommen", "wie war die Frage?", "was wollten Sie wissen?",
      "kannst du das noch einmal sagen?", "was hast du eben gefragt?", "stell die Frage erneut",
      "das habe ich nicht gehört", "ich habe verpasst, was Sie gesagt haben", "worum ging es noch gleich?",
      "wie war das?", "ich habe nicht aufgepasst", "zeig deine letzte Nachricht noch einmal",
    ]
  help:
    patterns: ["hilfe|hilf mir|(ich verstehe|verstehe ich)( das)? nicht"]
    examples: [
      "?", "ich brauche Hilfe", "was kannst du?", "welche Möglichkeiten habe ich?",
      "wie funktioniert das hier?", "was soll ich sagen?", "ich verstehe die Frage nicht",
      "gib mir ein Beispiel", "ich komme nicht weiter", "was meinen Sie damit?", "wobei können Sie helfen?",
      "ich weiß nicht, was ich antworten soll", "was muss ich hier eingeben?", "wie benutzt man das?",
      "was kann ich fragen?", "ich bin verwirrt", "erklär mir, was das bedeutet", "gib mir einen Tipp",
      "was für eine Antwort erwarten Sie?", "was mache ich jetzt?", "können Sie mir helfen?",
      "was können Sie alles tun?",
    ]
  why:
    patterns: ["(warum|wieso|wozu|weshalb)( denn| das)*$", "(warum|wieso|wozu|wofur) (brauchst du|brauchen sie) (den|die|das|meinen?|mein) SLOT"]
    examples: [
      "warum fragen Sie?", "wozu brauchst du das?", "warum wollen Sie das wissen?", "wieso ist das wichtig?",
      "ist das wirklich nötig?", "was passiert mit dieser Angabe?", "wofür ist das?",
      "weshalb fragst du mich das?", "warum ist das erforderlich?", "wozu soll das gut sein?",
      "muss ich das wirklich sagen?", "was hat das damit zu tun?", "zu welchem Zweck?",
      "warum sollte ich das beantworten?", "wofür wird das gebraucht?",
    ]
  hold_on:
    patterns: ["warte|warten sie|(einen? )?(kleinen )?(moment|augenblick|sekunde)"]
    examples: [
      "einen Moment", "lass mich überlegen", "ich schaue kurz nach", "bin gleich wieder da",
      "gib mir zwei Minuten", "ich suche noch", "ich muss kurz nachsehen", "nicht so schnell",
      "warte, ich sehe nach", "ich muss erst überlegen", "Momentchen", "gib mir etwas Zeit",
      "ich denke noch nach", "ich sage es Ihnen gleich", "ich prüfe das kurz", "komme sofort wieder",
      "einen Augenblick Geduld", "ich gucke schnell",
    ]
  resume:
    patterns: ["fortsetzen|fortfahren|weiter( ?machen| geht es)?|mach(en wir)? weiter"]
    examples: [
      "ich bin wieder da", "wo waren wir?", "machen wir da weiter, wo wir waren", "ich bin bereit",
      "es kann weitergehen", "zurück zum Thema", "wir können weitermachen", "ich habe es, weiter geht's",
      "wo waren wir stehen geblieben?", "stell deine nächste Frage", "ich möchte das Angefangene beenden",
      "da bin ich wieder", "bin zurück",
    ]
  handoff:
    patterns: ["(mit )?(eine[mnr]? )?(echten )?(mensch(en)?|mitarbeiter(in)?|berater(in)?|kundenservice)( sprechen| reden)?"]
    examples: [
      "ich möchte mit einem Menschen sprechen", "verbinden Sie mich mit einem Mitarbeiter",
      "stell mich zum Kundendienst durch", "ich will eine echte Person", "ich will nicht mit einem Bot reden",
      "kann ich mit jemandem sprechen?", "ich möchte den Vorgesetzten sprechen",
      "ich muss mit einer realen Person reden", "kann ich einen Angestellten sprechen?",
      "leite mich an den Support weiter", "ich hätte lieber einen Menschen",
      "ist da jemand, der keine Maschine ist?", "holen Sie bitte einen Kollegen", "gib mir einen Berater",
      "ich will jemanden vom Team",
    ]
  start_over:
    patterns: ["(noch (ein)?mal )?(von vorn( anfangen| beginnen)?|neu (anfangen|starten|beginnen))|neustart"]
    examples: [
      "von vorn", "fangen wir noch einmal von vorne an", "alles löschen und neu anfangen",
      "zurück zum Anfang", "das Gespräch zurücksetzen", "neues Gespräch", "machen wir alles noch einmal",
      "ganz von Anfang an", "ich will zurück an den Start", "setz alles zurück", "bei null beginnen",
      "vergiss alles und fang neu an",
    ]
plain_words:
  - ich mir mich mein meine du dir sie wir uns es das der die den dem ein eine einen diese alles etwas nichts
  - ist bin sind habe hast haben kann will mochte zu mit von fur auf an und oder nicht ja nein doch noch schon so mal
not_cues: [
  "hallo", "guten Morgen", "vielen Dank", "tschüss", "wie geht es dir?", "bist du ein Bot?",
  "es funktioniert nicht", "es hat aufgehört", "ich kann mich nicht anmelden",
  "ich habe mein Passwort vergessen", "ich brauche Hilfe bei meiner Bestellung",
  "meine Bestellung wurde storniert", "wie kann ich kündigen?", "ich will nicht abbrechen",
  "ich brauche keine Hilfe", "meinen Computer neu starten", "warum kommt er zu spät?", "wie spät ist es?",
  "was kostet das?", "der nächste", "der vorherige", "der erste", "eine Person", "zehn Minuten", "später",
  "keins", "etwas anderes", "ich habe eine Frage", "ich habe ein Problem", "ich möchte buchen",
  "ich komme am Montag zurück", "hin und zurück", "mir geht es schlecht", "erzähl mir mehr", "ich weiß",
  "das ist alles", "ich weiß nicht, wo mein Paket ist", "mach das Licht aus", "lösche den Termin",
  "zeig mir meine Rechnungen", "stopp die Musik", "überspring dieses Lied",
  "meine letzte Bestellung wiederholen", "mein Abo kündigen", "es startet immer neu", "ich finde es nicht",
  "ich habe meine Karte verloren", "das Paket kam nicht an", "wo ist das?", "wann fängt es an?",
  "ich warte seit einer Stunde", "ich habe gestern mit jemandem gesprochen", "mein Rücken tut weh",
  "das ist zu teuer", "ich brauche es heute", "so bald wie möglich", "beides", "nur ich",
  "was bedeutet dieser Fehler?", "die Rechnung ist falsch", "ich will mein Geld zurück",
]
joiners: ["und (ausserdem|dann|danach)|ubrigens|ach ja und"]
weak_joiners: [und|ausserdem|dann|aber]
request_starts: ["was|wann|wo|wie|warum|welche[rsnm]?|ich (will|mochte|brauche|muss)|kann ich|kannst du|konnen sie|gibt es"]
abbreviations: ['[a-z]|\d\d?|str|nr|dr|hr|fr|ca|bzw|usw|evtl']
new_thoughts: ["nur|aber|sondern|weil|ich (will|mochte|brauche)"]
endings: ['\w*kundig\w*|storn\w*|abbestell\w*|abmeld\w*|losch\w*|beend\w*|erstatt\w*|deaktivier\w*|sperr\w*']
