version: "3.1"

opening: action_introduce

settings:
  gtfs:
    type: path
    default: town
    description: A GTFS feed, as a zip file or a folder.
  landmarks:
    type: path
    default: town/landmarks.csv
    description: A table of landmarks and local names, with the columns name, stop and walk_minutes.
  realtime:
    description: GTFS-Realtime, as a URL or a file. Several are separated by "|".
  realtime_header:
    description: 'A header that the realtime URLs need, as "Name: value".'
  change_minutes:
    type: number
    default: 0
    description: The least time to allow for a change, except one that the feed guarantees.

timezone: {path: "{gtfs}", file: agency.txt, column: agency_timezone}

intents:
  - plan_trip:
      label: plan a trip
      translation: {es: {label: planear un viaje}}
  - inform:
      label: change something about the trip
      translation: {es: {label: cambiar algo del viaje}}
  - later:
      label: see a later one
      translation: {es: {label: ver uno más tarde}}
      actions: [action_later]
  - earlier:
      label: see an earlier one
      translation: {es: {label: ver uno más temprano}}
      actions: [action_earlier]
  - way_back:
      label: plan the way back
      translation: {es: {label: planear la vuelta}}
      actions: [action_way_back]
  - any_route:
      label: travel by any route
      translation: {es: {label: ir en cualquier línea}}
      actions: [action_any_route]
  - ask_stop:
      label: know what leaves from a stop
      translation: {es: {label: saber qué sale de una parada}}
      actions: [action_describe_stop]
  - ask_route:
      label: know where a route goes
      translation: {es: {label: saber adónde va una línea}}
      actions: [action_describe_route]
  - ask_routes:
      label: see the list of routes
      translation: {es: {label: ver la lista de líneas}}
      actions: [action_list_routes]
  - ask_hours:
      label: know when and how often something runs
      translation: {es: {label: saber horarios y frecuencias}}
      actions: [action_describe_hours]
  - ask_walk:
      label: know how far it is on foot
      translation: {es: {label: saber cuánto hay a pie}}
      actions: [action_describe_walk]
  - ask_access:
      label: know about wheelchairs or bikes
      translation: {es: {label: saber si admite sillas de ruedas o bicis}}
      actions: [action_explain_access]
  - ask_details:
      label: see the details of this journey
      translation: {es: {label: ver los detalles de este viaje}}
      actions: [action_show_again]
  - ask_fare:
      label: know about fares
      translation: {es: {label: saber las tarifas}}
      actions: [action_explain_fares]
  - ask_delays:
      label: know about delays
      translation: {es: {label: saber si hay retrasos}}
      actions: [action_explain_delays]
  - ask_operator:
      label: ask about lost property or facilities
      translation: {es: {label: preguntar por objetos perdidos o servicios}}
      actions: [action_refer_to_operator]
  - greet:
      label: say hello
      translation: {es: {label: saludar}}
      actions: [utter_greet]
  - thanks:
      label: say thanks
      translation: {es: {label: dar las gracias}}
      actions: [utter_welcome_thanks]
  - goodbye:
      label: say goodbye
      translation: {es: {label: despedirte}}
      actions: [utter_goodbye]
  - bot_challenge:
      label: know whether I'm a bot
      translation: {es: {label: saber si soy un bot}}
      actions: [utter_i_am_a_bot]

entities:
  - stop:
      roles: [origin, destination, via, avoid]
  - time:
      roles: [leave, leave_by, arrive]
      groups: [back]
  - route:
      roles: [avoid]
  - timing:
      groups: [back]
  - days
  - house_number
  - direct
  - few_changes
  - any_changes
  - wheelchair
  - bike
  - no_walk
  - round_trip
  - wish

slots:
  origin:
    type: text
    influence_conversation: false
    label: starting stop
    aliases: [origin, start, starting point, departure stop, first stop]
    why: I need to know where you get on to find a bus that stops there.
    translation:
      es:
        label: origen
        aliases: [salida, parada de salida, punto de partida]
        why: Necesito saber dónde subes para buscar un autobús que pare allí.
    mappings:
      - type: from_entity
        entity: stop
        role: origin
        not_intent: &asides [ask_stop, ask_route, ask_routes, ask_hours, ask_walk, ask_access,
          ask_details, ask_fare, ask_delays, ask_operator, any_route, way_back, later, earlier]
      - {type: from_entity, entity: stop, not_intent: *asides}
  destination:
    type: text
    influence_conversation: false
    label: destination
    aliases: [last stop, arrival stop, end point]
    why: I need to know where you get off to pick the right route and direction.
    translation:
      es:
        label: destino
        aliases: [llegada, parada de llegada]
        why: Necesito saber dónde bajas para elegir la línea y el sentido.
    mappings:
      - {type: from_entity, entity: stop, role: destination, not_intent: *asides}
      - {type: from_entity, entity: stop, not_intent: *asides}
  # The answer repeats the day and the time, and is easily amended, so neither is confirmed.
  date:
    type: text
    influence_conversation: false
    format: date
    confirm: never
    label: day
    aliases: [date]
    examples: [today, tomorrow, on Friday]
    why: The timetable differs from day to day.
    translation:
      es:
        label: día
        aliases: [fecha]
        examples: [hoy, mañana, el viernes]
        why: El horario cambia según el día.
    mappings: &any_time
      - {type: from_entity, entity: time, not_intent: *asides}
      - {type: from_entity, entity: time, role: leave, not_intent: *asides}
      - {type: from_entity, entity: time, role: leave_by, not_intent: *asides}
      - {type: from_entity, entity: time, role: arrive, not_intent: *asides}
  time:
    type: text
    influence_conversation: false
    format: time
    confirm: never
    aliases: [departure time, arrival time]
    examples: [now, "at 9:30", by 5 pm]
    why: I look for the best journey from that time, or to arrive by it.
    translation:
      es:
        label: hora
        aliases: [hora de salida, hora de llegada]
        examples: [ahora, "a las 9:30"]
        why: Busco el mejor viaje a partir de esa hora, o para llegar antes.
    mappings: *any_time
  # first or last as said; else the validator sets leave, leave_by or arrive from the time's role.
  timing:
    type: text
    influence_conversation: false
    confirm: never
    label: search
    translation: {es: {label: búsqueda}}
    mappings:
      - {type: from_entity, entity: timing, not_intent: *asides}
  route:
    type: text
    influence_conversation: false
    aliases: [line, bus number, route number]
    why: If you name a route, I only look at that one.
    translation:
      es:
        label: línea
        aliases: [ruta]
        why: Si me dices una línea, solo miro esa.
    mappings:
      - {type: from_entity, entity: route, not_intent: *asides}
  # The answer says each of these back, so none is confirmed.
  via: &wish
    type: text
    influence_conversation: false
    confirm: never
    label: stop on the way
    translation: {es: {label: parada intermedia}}
    mappings:
      - {type: from_entity, entity: stop, role: via, not_intent: *asides}
  avoid_stop:
    <<: *wish
    label: stop to avoid
    translation: {es: {label: parada que evitar}}
    mappings:
      - {type: from_entity, entity: stop, role: avoid, not_intent: *asides}
  avoid_route:
    <<: *wish
    label: route to avoid
    translation: {es: {label: línea que evitar}}
    mappings:
      - {type: from_entity, entity: route, role: avoid, not_intent: *asides}
  # The validator fills these from what the entities mean, as their words vary without end.
  changes: &derived
    type: text
    influence_conversation: false
    confirm: never
    label: number of transfers
    translation: {es: {label: transbordos}}
    mappings: [{type: custom}]
  wish: {<<: *derived, label: other wish, translation: {es: {label: otro deseo}}}
  back_date: {<<: *derived, label: day of the return, translation: {es: {label: día de la vuelta}}}
  back_time: {<<: *derived, label: time of the return,
    translation: {es: {label: hora de la vuelta}}}
  wheelchair: {<<: *derived, type: bool, label: wheelchair, remember: true,
    translation: {es: {label: silla de ruedas}}}
  bike: {<<: *derived, type: bool, label: bike, translation: {es: {label: bicicleta}}}
  no_walk: {<<: *derived, type: bool, label: walking limit,
    translation: {es: {label: límite a pie}}}
  round_trip: {<<: *derived, type: bool, label: round trip,
    translation: {es: {label: ida y vuelta}}}
  back_timing: &kept
    type: any
    mappings: [{type: custom}]
  # The earliest time to leave and the latest to arrive, where both were said.
  window: *kept
  # The last question that wasn't a request for a trip.
  question: *kept
  # That question named its own subject, so a bare detail puts it again.
  enquiring:
    type: bool
    initial_value: false
    mappings: [{type: custom}]
  # What was typed for each end of the trip that several stops fit.
  undecided: *kept
  # The journey that "later" and "earlier" step from.
  shown: *kept

forms:
  trip_form:
    label: planning your trip
    translation: {es: {label: planear tu viaje}}
    triggers: [plan_trip]
    required_slots: [origin, destination]
    optional_slots: [date, time, timing, route, via, avoid_stop, avoid_route, changes,
      wheelchair, bike, no_walk, wish, round_trip, back_date, back_time]
    submit: [action_plan_trip]
    resubmit: true

actions:
  - validate_trip_form
  - action_ask_origin
  - action_ask_destination
  - action_plan_trip
  - action_later
  - action_earlier
  - action_way_back
  - action_any_route
  - action_show_again
  - action_describe_stop
  - action_describe_route
  - action_ask_again
  - action_list_routes
  - action_describe_hours
  - action_describe_walk
  - action_explain_access
  - action_introduce
  - action_explain_fares
  - action_explain_delays
  - action_refer_to_operator

responses:
  utter_welcome:
    - text: >-
        Hello! I plan trips from the timetable of {agency}.
        Try "from {one_stop} to {another_stop} tomorrow at 9".
      translation:
        es: |-
          ¡Hola! Planeo viajes con el horario de {agency}. Prueba con «de {one_stop} a {another_stop} mañana a las 9».
  utter_greet:
    - text: Hi! Tell me where you'd like to go.
      translation: {es: "¡Hola! Dime adónde quieres ir."}
  utter_help:
    - text: |-
        Tell me where you're leaving from and where you're going. You can add:
        • a time or a day: "tomorrow at 9", "arriving by 5 pm", "the last one on Friday"
        • a condition: "on the 12", "via the library", "no changes", "with a wheelchair", "and back at 5"
        Then ask for "a later one", "an earlier one" or "the way back", or change a part: "make it 10 am".
        You can also ask what leaves from a stop, where and how often a route runs, the fare, or about delays. Or say "repeat" or "start over".
      translation:
        es: |-
          Dime de dónde sales y adónde vas. Puedes añadir:
          • una hora o un día: «mañana a las 9», «para llegar antes de las 17:00», «el último del viernes»
          • una condición: «en el 12», «pasando por la biblioteca», «sin transbordos», «con silla de ruedas»
          Luego pide «el siguiente», «el anterior» o «la vuelta», o cambia algo: «mejor a las 10».
          También puedes preguntar qué sale de una parada, por dónde y cada cuánto pasa una línea, el precio o si hay retrasos.
  utter_default:
    - text: Sorry, I didn't get that. I can plan a trip between two stops; say "help" to see how.
      translation:
        es: |-
          Perdona, no te he entendido. Puedo planear un viaje entre dos paradas; di «ayuda» para ver cómo.
  utter_which_origin:
    - text: Where are you leaving from?
      translation: {es: "¿De dónde sales?"}
  utter_which_destination:
    - text: Where are you going to?
      translation: {es: "¿Adónde vas?"}
  utter_ask_route:
    - text: Which route would you like? Or say "any route".
      translation: {es: "¿Qué línea prefieres? O di «cualquier línea»."}
  utter_ask_avoid_route:
    - text: Which route should I avoid? Or say "any route".
      translation: {es: "¿Qué línea evito? O di «cualquier línea»."}
  utter_ask_via:
    - text: Which stop should it go through? Or say "any route".
      translation: {es: "¿Por qué parada debe pasar? O di «cualquier línea»."}
  utter_ask_avoid_stop:
    - text: Which stop should it avoid? Or say "any route".
      translation: {es: "¿Qué parada debe evitar? O di «cualquier línea»."}
  utter_stop_examples:
    - text: Any stop's name will do, or part of it, such as {stops}.
      translation: {es: "Me vale el nombre de una parada, o parte de él, como {stops}."}
  utter_confirm_origin:
    - text: Leaving from {origin}, is that right?
      translation: {es: "Sales de {origin}, ¿verdad?"}
  utter_confirm_destination:
    - text: Going to {destination}, is that right?
      translation: {es: "Vas a {destination}, ¿verdad?"}
  utter_confirm_route:
    - text: Only on the {route}, is that right?
      translation: {es: "Solo en el {route}, ¿verdad?"}
  utter_same_stop:
    - text: That trip would start and end at the same stop.
      translation: {es: "Ese viaje empezaría y acabaría en la misma parada."}
  utter_no_trip_yet:
    - text: I haven't found you a journey yet. For that I need a stop to leave from and one to go to.
      translation:
        es: |-
          Aún no te he buscado ningún viaje. Necesito una parada de salida y otra de llegada.
  utter_broken_feed:
    - text: "Sorry, I can't read the timetable. Whoever runs this service needs to mend it: {fault}."
      translation:
        es: |-
          Lo siento, no puedo leer el horario. Quien lleva este servicio debe arreglarlo: {fault}.
  utter_nothing_to_change:
    - text: Sorry, I didn't catch what to change, so this is the same trip again.
      translation: {es: "Perdona, no he entendido qué cambiar, así que este es el mismo viaje."}
  utter_no_addresses:
    - text: I know stops but not house numbers, so I've gone by the name alone.
      translation:
        es: |-
          Conozco paradas, pero no números de calle, así que me he guiado solo por el nombre.
  utter_ask_the_operator:
    - text: The timetable doesn't say. For that, please ask {operator}.
      translation: {es: "El horario no lo indica. Para eso, pregunta a {operator}."}
  utter_welcome_thanks:
    - text: You're welcome. Have a good trip!
      translation: {es: "De nada. ¡Buen viaje!"}
  utter_goodbye:
    - text: Goodbye!
      translation: {es: "¡Hasta luego!"}
  utter_i_am_a_bot:
    - text: I'm a bot. Everything I tell you comes from what the operator publishes.
      translation: {es: "Soy un bot. Todo lo que te digo viene de lo que publica la empresa."}

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
