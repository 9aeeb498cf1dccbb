# Model-written. es.yml explains the keys.
"yes": ["Ja, das ist korrekt.", "So ist es.", "ja bitte", "okay", "Alles richtig, machen Sie das.", "Bestätigt, danke.", "ok", "Genau so, bitte ausführen."]
slots:
  account_type:
    label: Kontoart des Nutzers
    question: Welches Konto?
    values: [Girokonto, Sparkonto]
    answers: ["Schau auf mein [Girokonto](account_type).", "Das [Sparkonto](account_type), bitte.", "Vom [Girokonto](account_type).", "Mich interessiert das [Sparkonto](account_type).", "[girokonto](account_type)", "Nimm es wenn möglich von meinem [Sparkonto](account_type).", "Das [Girokonto](account_type), da geht mein Gehalt ein.", "Ich würde lieber das [Sparkonto](account_type) benutzen."]
  amount:
    label: zu überweisender Geldbetrag
    question: Wie viel möchten Sie überweisen?
    answers: ["Überweise [880 Euro](amount).", "Einen Betrag von [1.780 €](amount)", "Schick ihr [470 Dollar](amount).", "Ich muss insgesamt [590 Euro](amount) überweisen.", "Bitte [neunhundertzwanzig Euro](amount) anweisen.", "[35 Euro](amount)", "Überweise [Ines](recipient) [680 €](amount).", "Es sollen [1.320 Euro](amount) vom [Sparkonto](account_type) sein.", "[Vierhundert Franken](amount) reichen."]
  recipient:
    label: Name des Zahlungsempfängers
    question: An wen soll es gehen?
    answers: ["Schick es meinem Freund [Ralf](recipient).", "Das Geld ist für [Maria](recipient)", "An [Nora](recipient), bitte.", "Ich will, dass [Joachim](recipient) es bekommt.", "[Amir](recipient)", "Mach die Überweisung an [Laura Pohl](recipient).", "Das sind [650 Euro](amount) für [Jannik](recipient).", "Ich schulde es [Pranav](recipient), also an ihn.", "Die Empfängerin ist [Wiebke](recipient)."]
  name:
    label: Name
    question: Wie ist Ihr Name?
    answers: ["[anna gill](name)", "mein name ist [peter sott](name)", "[rosa hermann-weg](name)", "ich bin die [luise](name)", "name [andreas quirin](name)", "[Gunnar](name)", "ja klar ich heiße [marta von der au](name)", "[ralf paas](name) und ausweis [0033](pin)", "hier schreibt [Helene Iber](name)"]
  card_number:
    label: Kartennummer
    question: Wie lautet die Kartennummer?
    answers: ["[4410](card_number)", "die karte ist [5520 1187 3304 9921](card_number)", "[4875](card_number)", "[3287 8790 8734 6754](card_number)", "kreditkartennummer [5948210364719317](card_number)", "hinten steht [7719](card_number)", "ja das ist die [88213340](card_number)"]
  pin:
    label: letzte vier Ziffern der Ausweisnummer
    question: Und die letzten vier Ziffern Ihrer Ausweisnummer?
    answers: ["[1290](pin)", "das sind [6671](pin)", "[4679](pin)", "mein ausweis endet mit [8975](pin)", "perso [0235](pin)", "die ziffern sind [5512](pin)", "[3587](pin) danke"]
  account_number:
    label: Kontonummer
    question: Wie lautet Ihre Kontonummer?
    answers: ["[77120](account_number)", "mein konto ist [4409](account_number)", "[54845213544](account_number)", "kontonummer [8026](account_number)", "kto [45674342](account_number)", "ja klar die 4 ziffern vom konto sind [3698](account_number)", "[2525](account_number)"]
  address:
    label: Adresse
    question: Wie lautet die neue Adresse?
    answers: ["[hauptstraße 3 soest](address)", "die adresse ist [sonnenallee 120](address)", "[olivenweg 22](address)", "meine neue anschrift ist [uferpromenade 89, 80331 münchen](address)", "ich wohne jetzt [am ring 12 wien](address)", "[Neuer Platz 5, 2. Stock, Kiel](address)", "bitte auf [grüner weg 56 basel](address) ändern"]
forms:
  check_balance:
    label: den Kontostand abfragen
    openers: ["Wie ist mein Kontostand?", "Ich will den Saldo von meinem [Girokonto](account_type) sehen.", "Wie viel Geld habe ich?", "Bitte prüfe mein Guthaben.", "Sag mir, was auf dem [Sparkonto](account_type) ist.", "Wirf mal einen Blick auf meinen Kontostand.", "Ich wüsste gern, wie viel noch auf dem [Sparkonto](account_type) liegt.", "Öffne mein [Girokonto](account_type) und nenn mir den aktuellen Stand.", "Hilf mir, mein Guthaben zu kontrollieren", "Ich bin einkaufen und weiß nicht, ob es reicht, schaust du nach?", "Ich muss den Saldo checken."]
  transfer_money:
    label: jemandem Geld überweisen
    openers: ["Ich möchte eine Überweisung machen.", "Sende [200 Euro](amount) an [Lutz](recipient).", "Ich muss Geld schicken.", "Überweise Geld von meinem [Girokonto](account_type).", "Kann ich jemanden bezahlen?", "Ich würde gern etwas Geld von meinem [Sparkonto](account_type) senden.", "Ich muss einem Freund Geld rüberschieben.", "Hilfst du mir bei einer Überweisung von [1650 Dollar](amount)?", "Mein Cousin ist knapp bei Kasse. Kannst du ihm was schicken?", "Ich will [Reiner](recipient) etwas überweisen, geht das?", "banküberweisung"]
    corrections: ["Nein, nimm lieber [300 Euro](amount).", "Sorry, das war für [Sophie](recipient).", "Nein, buch es vom [Sparkonto](account_type) ab.", "Ändere den Betrag bitte in [75 Euro](amount)."]
  report_lost_card:
    label: eine verlorene Karte melden
    openers: [ich habe meine karte verloren, meine kreditkarte wurde gestohlen, ich finde meine karte nicht, ich will eine vermisste karte sperren, karte verloren, meine karte ist weg und ich war schon bei der polizei, man hat mir den geldbeutel mit der karte geklaut und ich will eine neue, hallo hab gestern die karte verloren bitte sperren, mir ist irgendwo die visa rausgefallen, habe meine kreditkarte verlegt]
  update_address:
    label: die Adresse ändern
    openers: [ich möchte meine adresse ändern, anschrift aktualisieren, ich bin umgezogen, die adresse in meinem konto muss geändert werden, ich habe eine neue adresse, hallo ich will die adresse zu meiner karte ändern, ich habe eine neue wohnung und die post soll dahin, "ok ändere meine adresse auf [mondgasse 2](address)", danke ich will die anschrift vom konto korrigieren, bei meinem sparbuch muss eine andere adresse rein]
repairs:
  cancel: ["ach, ich habe keine Lust mehr darauf", "storniere das bitte alles", "weißt du was, ich lasse es"]
  undo: ["ups, geh mal einen Schritt zurück", "nimm raus, was ich gerade eingegeben habe"]
  skip: ["die lasse ich aus", "diese Angabe mache ich lieber nicht"]
  dont_know: ["ehrlich gesagt erinnere ich mich nicht", "ich habe nicht den blassesten Schimmer"]
  repeat: ["sorry, was hattest du mich gefragt?", "kannst du mir das noch einmal sagen?"]
  help: ["mir ist nicht klar, was du von mir willst", "was sollte ich hier hinschreiben?"]
  why: ["und wofür ist das nötig?", "wieso muss ich dir das sagen?"]
  hold_on: ["gib mir ein Sekündchen, ich suche es", "warte, ich hole eben mein Portemonnaie"]
  handoff: ["gibt es niemanden aus Fleisch und Blut, der mir hilft?", "ich will von einem Angestellten bedient werden"]
  start_over: ["machen wir lieber alles von null", "lass uns nochmal ganz am Anfang starten"]
