# What the web chat's page says by itself.
conversation: Conversation
message: Message
placeholder: Type a message
send: Send
restart: New chat
restart_question: Start a new chat? You won't be able to come back to this one.
cancel: Cancel
close: Close chat
user: You
agent: Assistant
operator: Support team
empty: Send a message to start.
choices: Choices
image: Image
attachment: Attachment
data: Details
call: Call {number}
source: Source
waiting: Not sent yet
refused: Not sent
away: "Can't reach the assistant. Still trying: anything you send will wait here."
back: Connected again.
lost: Your earlier chat is no longer available, so this is a new one.
too_long: A message can have at most {limit} characters.
needs_script: This chat needs JavaScript.
connecting: Connecting…
queued: Waiting for a person to join…
joined: "{name} joined the chat"
left: "{name} left the chat"
