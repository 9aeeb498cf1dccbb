# Model-written. es.yml explains the keys.
countries: [de_DE, de_AT]
compound: '{modifier}{head}'
values:
  date: [heute, morgen, übermorgen, Montag, nächsten Freitag, kommenden Dienstag, diesen Samstag, '1#. März', '2#. Juli 19##', '#. Oktober', '1#.0#.19##', '1#.#.', 'Donnerstag, den 2#.', in zwei Tagen, Wochenende, ersten Mai, heute Abend, morgen früh, nächste Woche]
  time: ['1# Uhr', '1#:30', '#:15 Uhr', halb neun, viertel nach fünf, '# Uhr morgens', Mittag, neun Uhr abends, viertel vor sieben, '1#.30 Uhr', acht]
  money: ['## Euro', '### €', '#.### Euro', '##,50 €', fünfzig Euro, zweihundert Dollar, tausendfünfhundert Franken, hundertzwanzig Euro, '### Dollar', dreihundertfünfundvierzig Euro]
  count: [eine, einen, zwei, drei, vier, fünf, sechs, zehn, fünfzehn]
frames.yml:
  answers:
    any: ['das ist {value}', '{value} bitte', '{value}, danke', 'ja, {value}', 'klar, die ist {value}', 'ich glaube {value}', 'also {value}', 'das wäre {value}', 'meine {slot} ist {value}', 'die {slot} lautet {value}', 'äh {value}', 'gerne {value}', '{value}, wenn es geht', 'es müsste {value} sein', '{value} wäre gut', 'tragen Sie {value} ein', 'hier: {value}', '{value} passt mir', 'am liebsten {value}', 'ich würde {value} nehmen']
    person: ['ich bin {value}', 'ich heiße {value}', 'auf den Namen {value}', 'hier spricht {value}', 'das ist für {value}', 'an {value}', 'schick es an {value}', 'sie heißt {value}', 'bei {value}', 'für meine Schwester {value}', 'ich möchte es {value} schicken', 'es soll an {value} gehen', 'mein Name ist {value}']
    organisation: ['bei {value}', 'ich arbeite bei {value}', 'es heißt {value}', 'die Firma ist {value}', 'wir sind von {value}', 'ich möchte ins {value} gehen', 'versuch es im {value}', 'ich habe Gutes über {value} gehört']
    product: ['ein {value}', 'die {value}', 'ich habe einen {value}', 'es ist mein {value}', 'ich hätte gern eine {value}', 'es geht um den {value}']
    place: ['in {value}', 'nach {value}', 'ab {value}', 'in der Nähe von {value}', 'ich bin in {value}', 'ich möchte nach {value} fahren', 'ich fahre von {value} ab', 'bitte in {value} suchen', 'im Raum {value}', 'bis {value}']
    address: ['ich wohne in der {value}', 'bring mich zur {value}', 'bitte an {value} liefern', 'meine Adresse ist {value}', 'ich muss in die {value}']
    digits: ['die {value}', 'das ist die {value}', 'Nummer {value}', 'Nr. {value}', 'sie endet auf {value}', 'meine Nummer lautet {value}']
    code: ['der Code ist {value}', 'da steht {value}', 'Referenz {value}']
    money: ['etwa {value}', 'es sind {value}', 'ich möchte {value} schicken', '{value} insgesamt', 'bis zu {value}', 'sende {value}', 'so ungefähr {value}', 'ich würde gern {value} zahlen']
    count: ['wir sind {value}', 'für {value}', '{value} Personen', 'wir werden {value} sein', 'nur {value}', 'ich brauche {value} Stück', 'für {value} Leute']
    date: ['am {value}', 'für den {value}', 'für {value}', 'ab dem {value}', 'geht es am {value}?', '{value} würde mir passen', 'ich bin am {value} geboren']
    time: ['um {value}', 'gegen {value}', 'für {value}', 'so um {value} herum', 'ist um {value} etwas frei?']
    choice: ['lieber {value}', 'das {value}', 'ich nehme {value}', 'ich möchte {value}', 'einmal {value}', 'vom {value}']
  corrections:
    any: ['nein, {value}', 'nein, es ist {value}', 'Entschuldigung, {value}', 'lieber {value}', 'ich meinte {value}', 'ändere das auf {value}', 'doch lieber {value}', 'nicht {old}, {value}', 'nicht {old}, sondern {value}', '{value}, nicht {old}', '{value} statt {old}', 'bitte {old} durch {value} ersetzen', 'ich habe mich vertan, {value}', 'eigentlich {value}', 'mach {value} daraus', 'ja, aber {value}', 'bitte {slot} auf {value} ändern', 'nein, {slot} ist {value}', 'ich habe es mir anders überlegt, {value}', 'ich habe {value} gesagt']
    count: ['wir sind doch {value}', 'nein, für {value} Personen']
    date: ['bitte auf {value} verschieben', 'am {old} kann ich nicht, lieber am {value}']
    time: ['lieber um {value}', 'nein, um {value}']
    person: ['nein, es ist für {value}', 'nein, ich heiße {value}']
  non_answers: [hallo, guten Tag, 'hallo?', danke, okay, ja, nein, hmm, 'was?', weiß nicht, 'ich habe keine {slot}', 'was ist meine {slot}?', habe ich doch schon gesagt, Moment, ich fahre gerade Auto, ich habe es eilig, 'wo finde ich das?', na klar, ich, für mich, mich selbst, das nervt]
joins.yml:
  named: ['{slot} {value}', 'meine {slot} ist {value}', '{slot} lautet {value}', '{slot}: {value}', 'mit {slot} {value}', '{value} als {slot}', 'als {slot} bitte {value} eintragen']
  between: [' ', ', ', ' und ', ', und ', '. ', '. Außerdem ']
  requests: ['ich möchte {task}', 'kann ich {task}?', 'ich muss {task}', 'können Sie mir helfen, {task}?', 'ich würde gern {task}']
  denials: [es ist nicht dringend, das ist kein Notfall, nichts ist kaputt, ich habe keine Schmerzen, das ist keine Beschwerde, ich habe es nicht verloren, ich will keine Erstattung, ich habe es nicht eilig, nichts Schlimmes, ich bin nicht krank]
  with: ['mit {thing}', 'es soll {thing} haben', 'ich brauche {thing}', 'möglichst mit {thing}', 'wo es {thing} gibt']
  without: ['ohne {thing}', 'ich brauche kein {thing}', 'ich will keine {thing}', '{thing} ist nicht nötig']
  free_answers: [es macht ein komisches Geräusch, geht nicht mehr an, mir wurde zweimal abgebucht, es kam zu spät und der Karton war kaputt, ich komme seit Montag nicht rein, zu teuer, bitte beim Nachbarn abgeben, Fehler 504 wenn ich auf Start drücke, ich ziehe um]
  thing_frames: ['ich suche ein {thing}', 'ich brauche einen {thing} in {place}', 'gibt es ein {sort} {thing} bei {place}?', 'ich möchte am {date} um {time} für {count} im {name} reservieren', 'das {thing} {name}', 'ein {sort} {thing}', 'bei {name}, um {time}', 'ich würde gern {date} ins {thing} gehen', 'ich habe ein Problem mit meinem {thing}', 'ich habe Lust auf etwas {sort} in {place}', 'bei {name} in {place}', 'schau mal, ob {name} {date} frei ist']
  pairs:
    - {kind: place, a: [Startort, Abfahrtsort, Abholort], b: [Ziel, Zielort, Ankunftsort], frames: ['von {a} nach {b}', 'ab {a} bis {b}', 'nach {b} von {a} aus', 'ich fahre in {a} los', 'ich will nach {b}', 'ich bin in {a} und muss nach {b}', 'zum {b}', 'wie komme ich von {a} zum {b}?', '{a} nach {b}']}
    - {kind: date, a: [Anreisedatum, Tag der Hinfahrt], b: [Abreisedatum, Tag der Rückfahrt], frames: ['vom {a} bis {b}', 'bis zum {b}', 'ab {a}', 'ich komme am {a} an und reise am {b} ab', 'zurück am {b}']}
    - {kind: person, a: [Name, Absender], b: [Empfänger, Name des Empfängers], frames: ['ich bin {a} und es ist für {b}', 'von {a} an {b}', 'schick es {b}', 'ich möchte {b} etwas senden']}
    - {kind: choice, values: [[Privatkarte, Firmenkarte], [Hauptfach, Ersatzfach], [Familientarif, Basistarif]], things: [Karte, Fach, Tarif], a: ['Art der {thing}', '{thing} des Nutzers', 'eigene {thing}'], b: ['{thing} des Empfängers', 'Art der {thing} des Empfängers'], frames: ['von meiner {a}', 'von meinem {a} auf sein {b}', 'auf die {b} von {person}', 'schick {count} an {person}, auf ihr {b}', 'zeig mir mein {a}', 'nimm das {a}', 'ich möchte {person} {count} von meinem {a} schicken']}
positions.yml: {first: [das erste, den ersten, Option eins], second: [das zweite, die zweite Option], third: [das dritte, den dritten], fourth: [das vierte], last: [das letzte, den letzten], earlier: [den früheren, das frühere, möglichst früh], later: [den späteren, das spätere], none: [keins, keines davon]}
acts:
  affirm: [genau, klar, passt, stimmt, richtig, jawohl, in Ordnung, ja bitte, ja danke, leider ja, perfekt]
  deny: [nee, nö, gar nicht, lieber nicht, das ist falsch, stimmt nicht, noch nicht]
  correct: ['ich möchte {slot} ändern', '{slot} ist falsch', 'ich habe mich bei {slot} vertan', 'korrigiere {slot}, es ist {value}', da muss noch etwas geändert werden]
  add: ['füge {value} hinzu', 'auch {value}', 'und außerdem {value}', 'bitte noch {value} dazu']
  remove: ['nimm {old} raus', 'ohne {old}', '{old} bitte streichen', 'ich will {old} nicht mehr']
  why: ['wozu brauchen Sie meine {slot}?', 'warum?']
  skip: ['meine {slot} möchte ich nicht angeben', überspringen, egal]
  dont_know: ['{slot} weiß ich nicht mehr', keine Ahnung]
  help: [Hilfe, 'was bedeutet {slot}?']
  instead: ['ich möchte lieber {task}', 'vergiss das, ich muss {task}', 'nein, ich wollte eigentlich {task}', 'stattdessen bitte {task}']
  refuse: ['ich will nicht {task}', 'ich muss nicht {task}', 'ich wollte gar nicht {task}', 'bitte nicht {task}']
  none: ['hilf mir, {task}', 'wie kann ich {task}?', 'ich weiß nicht, wie man {task}', 'ich schaffe es nicht, {task}', 'ich würde gerne {task}', 'warum kann ich nicht {task}?']
openers:
  book_room: [ich hätte gern ein Zimmer, 'haben Sie vom {check_in} bis {check_out} etwas frei?', 'ein {room} für {adults} Erwachsene und {children} Kinder', 'bitte ein {room} auf den Namen {guest} reservieren']
  book_flight: ['ich muss am {day} von {origin} nach {destination} fliegen', '{seats} Tickets nach {destination}', 'welche Flüge gehen {day} ab {origin}?', ich verreise und suche einen Flug]
  donate: ['ich möchte {amount} spenden', 'hallo, ich bin {donor} und würde gern {amount} für {cause} geben', 'wie kann ich eine Spende machen?']
  send_gift: ['schick {receiver} {amount}', 'ich will {receiver} am {send_on} einen Gutschein über {amount} schenken', 'können Sie {amount} von {giver} an {receiver} senden?', ich möchte einem Freund ein Geschenk machen]
  meter_reading: ['mein Zähler steht auf {reading}', 'hier ist {holder}, Kundennummer {customer_no}, ich will den Stand melden', 'Zähler {meter_no} zeigt {reading} an']
  book_repair: ['meine {appliance} ist kaputt', 'kann am {visit_day} um {visit_time} ein Techniker kommen?', 'mein {appliance} von {maker} geht nicht mehr']
  order_flowers: ['ich möchte {recipient} {flowers} schicken', 'einen Strauß für {spend} zum {day}', 'bitte Blumen in die {deliver_to} liefern']
  return_item: ['ich will den {item} aus Bestellung {order_no} zurückgeben', ich habe eine Rücksendung, 'ich habe einen {item} gekauft, der nicht passt']
  buy_seats: ['{tickets} Karten für {show} am {night}', 'gibt es noch Plätze für {show}?', ich habe Lust auf Theater]
  register_visitor: ['{visitor} von {company} besucht am {day} {host}', 'ich erwarte um {time} Besuch']
  book_clean: ['ich brauche am {day} um {time} eine Reinigung in der {address}', 'können Sie {day} für {hours} Stunden kommen?']
