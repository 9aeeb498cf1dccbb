version: "3.1"
responses:
  utter_welcome: [{text: Welcome to the workshop.}]
  utter_greet: [{text: Hello again.}]
  utter_goodbye: [{text: Bye.}]
  utter_default: [{text: "Pardon?"}]
  utter_restart: [{text: Starting afresh.}]
  utter_back: [{text: Going back.}]
  utter_ask_rephrase: [{text: "Other words, please?"}]
  utter_ask_bike:
    - text: Which bike?
      buttons:
        - {title: Road, payload: '/inform{"bike":"road"}'}
        - {title: Yours, payload: '/inform{{"bike":"city","name":"{tier}"}}'}
  utter_ask_battery: [{text: "Is the battery with it?"}]
  utter_ask_parts: [{text: "Which parts?"}]
  utter_ask_repair_form_parts: [{text: "Which parts need repair?"}]
  utter_ask_origin: [{text: "From where?"}]
  utter_ask_comment: [{text: "What did you think?"}]
  utter_ask_continue: [{text: "Carry on with the booking?"}]
  utter_noted: [{text: Noted.}]
  utter_stopped: [{text: Stopped.}]
  utter_booked: [{text: "Booked: {bike}, {gears} gears, job {job}.", buttons: [{title: Bye, payload: /goodbye}]}]
  utter_delivery: [{text: "From {origin} to {destination}."}]
  utter_reviewed: [{text: "Noted: {comment}"}]
  utter_price:
    - text: Gold members pay 10.
      condition: [{type: slot, name: tier, value: gold}]
    - text: "*20*"
      channel: slack
    - text: It costs 20.
  utter_show:
    - text: Our shop.
      image: https://example.org/{tier}.png
    - custom: {card: {tier: "{tier}", open: true}}
      channel: slack
  utter_status: [{text: "Visits: {visits}. Name: {name}."}]
  utter_gold_offer: [{text: A free service.}]
  utter_basic_offer: [{text: Ten percent off.}]
  utter_badge: [{text: Nice badge.}]
  utter_no_badge: [{text: No badge yet.}]
  utter_top: [{text: "Top marks!"}]
  utter_bottom: [{text: Sorry to hear it.}]
  utter_catalogue: [{text: Here is the catalogue.}]
  utter_one_part: [{text: Here is that part.}]
  utter_in_stock: [{text: "We have it. Reserve it?"}]
  utter_sold_out: [{text: Sold out.}]
  utter_reserved: [{text: Reserved.}]
  utter_ring: [{text: "Time to collect, {name}."}]
  utter_faq/hours: [{text: We open at nine.}]
  utter_faq/parking: [{text: Park at the back.}]
