# What the web chat's page says by itself, model-written.
conversation: Conversación
message: Mensaje
placeholder: Escribe un mensaje
send: Enviar
restart: Nuevo chat
restart_question: ¿Empezar un chat nuevo? No podrás volver a este.
cancel: Cancelar
close: Cerrar el chat
user: Tú
agent: Asistente
operator: Equipo de atención
empty: Envía un mensaje para empezar.
choices: Opciones
image: Imagen
attachment: Archivo adjunto
data: Detalles
call: Llamar al {number}
source: Fuente
waiting: Aún no enviado
refused: No enviado
away: "No hay conexión con el asistente. Seguimos intentándolo: lo que envíes esperará aquí."
back: Conexión restablecida.
lost: Tu chat anterior ya no está disponible, así que este es nuevo.
too_long: Un mensaje puede tener como máximo {limit} caracteres.
needs_script: Este chat necesita JavaScript.
connecting: Conectando…
queued: Esperando a que se una una persona…
joined: "{name} se ha unido al chat"
left: "{name} ha salido del chat"
