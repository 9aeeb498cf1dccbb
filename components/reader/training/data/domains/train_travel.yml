# Model-written.
tasks:
  buy_ticket:
    labels: [buy a train ticket, book a rail journey]
    slots: [origin, destination, day, depart, arrive_by, fare]
    openers: ['train to {destination}', '{origin} to {destination} {day}', '{fare} to {destination} at {depart}', 'I need
        to reach {destination} by {arrive_by}', 'get me home from {origin} tonight', 'leaving {origin} {depart}, in by
        {arrive_by}', one rail ticket please, want to travel by train]
  delay_claim:
    labels: [claim for a delay, get compensation for a late train]
    slots: [ticket, origin, destination, day]
    openers: [my train was an hour late, 'delay claim for {ticket}', 'the {origin} to {destination} was cancelled {day}',
      'sat outside {destination} forever, I want compensating', late train compensation, we missed our connection thanks
        to you, 'claim for {day}''s journey', train delayed what can i get]
slots:
  origin:
    kind: place
    labels: [departure station, where the journey starts]
    questions: ['Where from?', 'Which station do you leave from?']
    answers: ['{origin} to {destination}', 'from {origin} at {depart}', '{origin} {destination}', 'I get on at {origin}']
    corrections: ['from {origin} instead', 'no, starting at {origin}']
  destination:
    kind: place
    labels: [arrival station, where the journey ends]
    questions: ['Where to?', 'Which station are you going to?']
    answers: ['{destination} by {arrive_by}', 'to {destination} from {origin}', 'getting off at {destination}']
    corrections: ['to {destination}, sorry', 'no I''m going to {destination}']
  day:
    kind: date
    labels: [date, day of travel]
    questions: ['Which day?', 'When is the journey?']
    answers: ['{day} at {depart}', '{day}, {fare}', 'travelling {day}']
    corrections: ['{day} instead', 'no, {day} at {depart}']
  depart:
    kind: time
    labels: [departure time, when you want to leave]
    questions: ['What time do you want to leave?', 'Leaving when?']
    answers: ['after {depart}', '{depart}, arriving by {arrive_by}', 'the {depart} one']
    corrections: ['leave at {depart} instead', 'no, {depart}']
  arrive_by:
    kind: time
    labels: [arrival time, the latest you can arrive]
    questions: ['When must you arrive?', 'Arriving by what time?']
    answers: ['by {arrive_by}', 'before {arrive_by}', '{arrive_by}, and I can leave at {depart}']
    corrections: ['I need to be there by {arrive_by}', 'arrive {arrive_by} rather']
  fare:
    kind: choice
    labels: [ticket type, 'single, return or season']
    questions: ['What kind of ticket?', 'Single or return?']
    values:
      single: [single, one way, just going]
      return: [return, round trip, there and back]
      season: [season, monthly pass, commuter pass]
    answers: ['a {fare}', '{fare} to {destination}', '{fare} thanks']
    corrections: ['make it a {fare}', 'no, {fare}']
  ticket:
    kind: code
    labels: [ticket number, reference printed on the ticket]
    questions: ['What''s the ticket reference?', 'Ticket number?']
    answers: ['ticket {ticket}', '{ticket} on {day}', 'it has {ticket} on it']
    corrections: ['no {ticket}', 'ref is {ticket}']
