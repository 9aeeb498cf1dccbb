# What the web chat's page says by itself, model-written.
conversation: Unterhaltung
message: Nachricht
placeholder: Nachricht eingeben
send: Senden
restart: Neuer Chat
restart_question: Neuen Chat beginnen? Zu diesem können Sie dann nicht zurückkehren.
cancel: Abbrechen
close: Chat schließen
user: Sie
agent: Assistent
operator: Support-Team
empty: Senden Sie eine Nachricht, um zu beginnen.
choices: Auswahl
image: Bild
attachment: Anhang
data: Details
call: "{number} anrufen"
source: Quelle
waiting: Noch nicht gesendet
refused: Nicht gesendet
away: "Der Assistent ist nicht erreichbar. Wir versuchen es weiter: Was Sie senden, wartet hier."
back: Wieder verbunden.
lost: Ihr früherer Chat ist nicht mehr verfügbar, deshalb ist dies ein neuer.
too_long: Eine Nachricht darf höchstens {limit} Zeichen haben.
needs_script: Dieser Chat braucht JavaScript.
connecting: Verbindung wird hergestellt…
queued: Sie warten auf eine Person aus dem Team…
joined: "{name} ist dem Chat beigetreten"
left: "{name} hat den Chat verlassen"
