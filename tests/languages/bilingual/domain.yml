# Bus tickets in English and Spanish. The wording and the examples are model-written.
intents:
  - greet: {actions: [utter_greet]}
  - ask_fare: {actions: [utter_fare]}
  - book:
      label: book tickets
      translation: {es: {label: reservar billetes}}

entities: [stop]

slots:
  destination:
    mappings: [{type: from_entity, entity: stop}]
    translation: {es: {label: destino, aliases: [parada]}}
  day:
    format: date
    translation: {es: {label: día, aliases: [fecha]}}
  tickets:
    format: integer
    min: 1
    max: 9
    translation: {es: {label: billetes}}
  seat:
    type: categorical
    values: [window, aisle]
    translation: {es: {label: asiento, titles: {window: ventanilla, aisle: pasillo}}}

forms:
  booking:
    triggers: [book]
    required_slots: [destination, day, tickets, seat]
    moves: fixed
    confirm: true
    submit: [utter_booked]
    label: your booking
    translation: {es: {label: tu reserva}}

responses:
  utter_greet:
    - text: Hello! I can book bus tickets, in English or Spanish.
      translation:
        es: ¡Hola! Puedo reservar billetes de autobús, en español o en inglés.
      buttons:
        - {title: Book tickets, payload: /book, translation: {es: {title: Reservar billetes}}}
  utter_fare:
    - text: A ticket costs 2 euros.
      translation: {es: El billete cuesta 2 euros.}
  utter_ask_destination:
    - text: Where are you going?
      translation: {es: "¿Adónde vas?"}
  utter_ask_day:
    - text: On which day?
      translation: {es: "¿Qué día?"}
  utter_ask_tickets:
    - text: How many tickets?
      translation: {es: "¿Cuántos billetes?"}
  utter_ask_seat:
    - text: Window or aisle?
      translation: {es: "¿Ventanilla o pasillo?"}
  utter_booked:
    - text: "Booked: {tickets} to {destination} on {day:written}."
      translation:
        es: "Reservado: {tickets} a {destination} para el {day:written}."
