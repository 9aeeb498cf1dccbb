nlu:
  - intent: greet
    examples: |
      - hello
      - hi there
      - good morning
      - hola
      - buenos días
      - buenas tardes
  - intent: ask_fare
    examples: |
      - how much is a ticket?
      - what's the fare
      - what does it cost to ride the bus
      - ¿cuánto cuesta un billete?
      - qué precio tiene el viaje
      - cuál es la tarifa
  - intent: book
    examples: |
      - I'd like to book tickets
      - I need a bus to [Plaza Mayor](stop)
      - get me a seat to [Los Olivos](stop)
      - I want to go to [Riverside](stop) on Friday
      - two tickets for tomorrow, please
      - can I buy a ticket
      - quiero reservar billetes
      - necesito un autobús a [Plaza Mayor](stop)
      - quisiera ir a [Los Olivos](stop)
      - resérvame una plaza para [Riverside](stop)
      - me gustaría comprar un billete
      - dos billetes para el viernes, por favor
      - tengo que viajar el 12 de mayo
      - voy a [Puerta de la Luna](stop) el lunes
  - lookup: stop
    examples: |
      - Plaza Mayor
      - Los Olivos
      - El Paso
      - Riverside
      - Puerta de la Luna
