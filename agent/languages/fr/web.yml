# What the web chat's page says by itself, model-written.
conversation: Conversation
message: Message
placeholder: Écrivez un message
send: Envoyer
restart: Nouvelle discussion
restart_question: Commencer une nouvelle discussion ? Vous ne pourrez pas revenir à celle-ci.
cancel: Annuler
close: Fermer la discussion
user: Vous
agent: Assistant
operator: Équipe d'assistance
empty: Envoyez un message pour commencer.
choices: Choix
image: Image
attachment: Pièce jointe
data: Détails
call: Appeler le {number}
source: Source
waiting: Pas encore envoyé
refused: Non envoyé
away: "L'assistant est injoignable. Nouvel essai en cours : vos messages attendront ici."
back: Connexion rétablie.
lost: Votre discussion précédente n'est plus disponible. En voici une nouvelle.
too_long: Un message peut compter au plus {limit} caractères.
needs_script: Cette discussion nécessite JavaScript.
connecting: Connexion…
queued: En attente d'une personne de l'équipe…
joined: "{name} a rejoint la conversation"
left: "{name} a quitté la conversation"
