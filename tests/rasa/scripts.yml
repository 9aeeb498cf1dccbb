# Played against tests/packs/workshop, on Rasa by benchmarks/rasa_parity.py and here by
# test_parity.py. A step is a message, or {say, channel}, or {wait: seconds}. Where Duologue
# differs on purpose, `differs` names the row of docs/from-rasa.md and `ours` has the other result.
conversation start: [/greet, /greet, /goodbye, /restart, /greet]
conditional and channel responses:
  - /price
  - {say: /price, channel: slack}
  - /show
  - {say: /show, channel: slack}
  - '/price{"tier": "gold"}'
  - {say: /price, channel: slack}
retrieval intents: [when do you open, where can I park]
a retrieval intent as a payload:
  - say: '/faq/hours'
    differs: A retrieval intent as a payload
    ours: {actions: [utter_faq], replies: [text: We open at nine.]}
roles: [deliver it from Bath to York]
groups: [a red frame and a black saddle]
synonyms: [mend the chain on my e-bike]
rule conditions: [/offer, '/offer{"tier": "gold"}', /offer, /member, '/member{"badge": "silver"}']
payloads:
  - '/status{"name": "bo"}'
  - '/status@0.9{"name": "cy!", "unknown": 1}'
  - '/status{"name": broken}'
  - '/price{"gears": 3}'
  - '/price{"part": "chain", "colour": "red"}'
an empty slot in a response:
  - say: '/status'
    differs: An empty slot in a response
    ours: {replies: [text: "Visits: 0. Name:."]}
checkpoints and or-steps: [/stock, /affirm, /stock, /deny, /stock, /stop, '/status{"name": "bo"}', /stock]
float slots: ['/rate{"stars": 5}', '/rate{"stars": 1}', '/rate{"stars": 8}']
entities in stories: [/shop, '/shop{"part": "tyre"}', '/browse{"part": "tyre"}', '/compare{"part": "tyre"}']
a story with an entity that it doesn't mention:
  - say: '/shop{"bike": "road"}'
    differs: An entity or slot that a story doesn't mention
    ours:
      actions: [utter_catalogue]
      replies: [text: Here is the catalogue.]
      slots: {bike: road, tier: basic, visits: 0}
a rule within a story:
  - /stock
  - /price
  - /affirm
fallback: [/nothing, '/nothing{"name": "bo"}', /greet]
form:
  - /book
  - '/inform{"bike": "road"}'
  - '/inform{"gears": 50}'
  - '/inform{"gears": 0}'
  - '/inform{"part": ["chain", "brakes"]}'
  - /book
form filled by its first message: ['/book{"bike": "road", "gears": 3, "part": "chain"}']
invalid value in the first message: ['/book{"bike": "road", "gears": 50}', '/inform{"gears": 5}']
trigger intent and a validator that fills another slot: [/book_urgent, '/inform{"bike": "city"}']
dynamic required slots: [/book, '/inform{"bike": "electric"}', /deny, '/inform{"gears": 7}', '/inform{"part": "chain"}']
answers out of order: [/book, '/inform{"gears": 3}', '/inform{"bike": "road"}', '/inform{"gears": 4}']
a validator ends the form: ['/book{"bike": "road"}', '/inform{"gears": 99}', /greet]
an entity that two slots take: [/deliver, '/inform{"town": "Bath"}', '/inform{"town": "York"}']
free text and ignored intents: [/review, when do you open, very quick work, /goodbye]
a rule stops a form: [/review, /stop, /greet]
a rule interrupts a form: [/book, /price, '/inform{"bike": "road"}', where can I park]
a story stops a form: [/book, /stop, /deny, /greet]
a story resumes a form: [/book, /stop, /affirm, '/inform{"bike": "city", "part": "chain"}']
no answer to a form's question:
  - /book
  - say: '/nothing'
    differs: No answer to a form's question
    ours:
      replies:
        - text: Pardon?
        - text: Which bike?
          buttons:
            - {title: Road, payload: '/inform{"bike":"road"}'}
            - {title: Yours, payload: '/inform{"bike":"city","name":"basic"}'}
  - '/inform{"bike": "road"}'
a form interrupts a form:
  - /book
  - /deliver
  - '/inform{"town": "Bath"}'
  - say: '/inform{"town": "York"}'
    differs: A form interrupts a form
    ours:
      replies:
        - text: From Bath to York.
        - text: Shall we go back to the repair?
          buttons: [{title: "Yes", payload: /affirm}, {title: "No", payload: /deny}]
what an action sees: ['/status{"name": "bo"}', {say: /peek, channel: slack}, /deliver, /peek]
slot events: ['/emit{"event": "slot", "name": "bo"}', '/emit{"event": "reset_slots"}']
restart event: ['/emit{"event": "restart", "name": "bo"}', /greet]
session event:
  - say: '/emit{"event": "session_started", "name": "bo"}'
    differs: Nothing follows an action
    ours: {actions: [action_emit], replies: [text: Sending session_started.]}
  - /greet
message events: ['/emit{"event": "user"}', '/emit{"event": "bot"}', '/emit{"event": "agent"}', '/emit{"event": "export"}']
follow-ups:
  - say: '/emit{"event": "followup"}'
    differs: Nothing follows an action
    ours: {actions: [action_emit, utter_price], replies: [text: Sending followup., text: It costs 20.]}
  - '/emit{"event": "followup_listen"}'
  - '/emit{"event": "followup_form"}'
  - '/inform{"town": "Bath"}'
reverting events:
  - '/emit{"event": "rewind", "name": "bo"}'
  - /greet
  - say: '/emit{"event": "undo"}'
    differs: Nothing follows an action
    ours: {actions: [action_emit, utter_price], replies: [text: Sending undo., text: It costs 20.]}
pause and resume:
  - '/emit{"event": "resume"}'
  - '/emit{"event": "pause"}'
  - /greet
  - say: '/restart'
    differs: Restarting a paused conversation
    ours: {actions: [action_restart], replies: [text: Starting afresh.]}
  - say: '/greet'
    differs: Restarting a paused conversation
    ours: {actions: [utter_welcome], replies: [text: Welcome to the workshop.]}
loop events: ['/emit{"event": "active_loop"}', '/emit{"event": "loop_interrupted"}', '/emit{"event": "end_loop"}', /greet]
rejection event: ['/emit{"event": "rejected"}', /greet]
reminder: ['/emit{"event": "reminder"}', {wait: 7}]
reminder ended by a message: ['/emit{"event": "reminder"}', /greet, {wait: 7}]
lasting reminder: ['/emit{"event": "lasting_reminder"}', /greet, {wait: 7}]
cancelled reminder: ['/emit{"event": "lasting_reminder"}', '/emit{"event": "cancel_reminder"}', {wait: 7}]
session expiry:
  - '/greet{"name": "bo"}'
  - {wait: 400}
  - /greet
  - {wait: 400}
  - /greet
  - {wait: 700}
  - /greet
session expiry within a form:
  - '/book{"bike": "road"}'
  - {wait: 700}
  - say: '/greet'
    differs: A session expires within a form
    ours: {slots: {bike: road, tier: basic, visits: 0}}
  - /book
session start: ['/greet{"name": "bo"}', /session_start, /greet]
back: ['/status{"name": "bo"}', '/status{"name": "cy"}', /back, /status]
an overridden default action: [/unsure]
two-stage fallback, affirmed:
  - /nlu_fallback
  - say: '/price'
    differs: Two-stage fallback
    ours: {actions: [utter_price]}
  - /goodbye
two-stage fallback, denied:
  - /nlu_fallback
  - say: '/out_of_scope'
    differs: Two-stage fallback
    ours: {actions: [action_repair_rephrase, action_default_ask_rephrase]}
  - say: '/price'
    differs: Two-stage fallback
    ours: {actions: [utter_price]}
  - /goodbye
an action rejects: [/picky, /goodbye]
an action crashes:
  - say: '/crash'
    differs: An action fails
    ours: &apology
      actions: []
      replies: [text: "Sorry, something went wrong on my side. Please try again in a moment."]
  - /goodbye
a validator crashes:
  - '/book{"bike": "road", "part": "chain"}'
  - say: '/inform{"gears": 13}'
    differs: An action fails
    ours: *apology
