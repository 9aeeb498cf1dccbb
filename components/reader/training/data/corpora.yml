# Model-written descriptions of the public corpora's slots. A slot that isn't here isn't learnt.
# `spellings` are the ways in which the corpus says a listed value without marking it.

# SGD's schemas and questions are added to these. The keys are its slot names.
sgd:
  - {of: [from_location, origin, from_city], kind: place, labels: [origin, departure city, from, starting point, where you are leaving from, pick-up town]}
  - {of: [to_location, destination, to_city], kind: place, labels: [destination, arrival city, to, where you are going, drop-off town, end point of the journey]}
  - {of: [city, city_of_event, Movies_1.location], kind: place, labels: [city, town, location, area, city to search in, location of the place]}
  - {of: [Messaging_1.location, event_location], kind: address, labels: [address, place, location, meeting point, address or name of the place]}
  - {of: [date, event_date, leaving_date, departure_date, show_date], kind: date, labels: [date, day, start date, date of the booking, preferred day]}
  - {of: [event_time, leaving_time, departure_time, show_time, new_alarm_time], kind: time, labels: [time, start time, preferred time, time of the booking]}
  - {of: [travelers, group_size, num_passengers, number_of_seats, number_of_tickets], kind: count, labels: [number of people, group size, how many, tickets, head count, number of places to reserve]}
  - {of: [directed_by, director], kind: person, labels: [director, name of the film maker]}
  - {of: [starring, cast, actors], kind: person, labels: [actor, name of the star]}
  - {of: [contact_name, receiver], kind: person, labels: [recipient, contact, who it is for, name of the person who receives it]}
  - {of: [artist], kind: title, labels: [artist, singer or band, performer]}
  - {of: [album], kind: title, labels: [album, record]}
  - {of: [song_name, track], kind: title, labels: [song, track title]}
  - {of: [title, movie_name, movie_title], kind: title, labels: [film, title, movie name]}
  - {of: [event_name], kind: title, labels: [event, name of the event, title]}
  - {of: [new_alarm_name], kind: title, labels: [name, label, what to call it]}
  - {of: [theater_name], kind: organisation, labels: [cinema, venue, name of the place]}
  - {of: [genre, subcategory, Events_2.category], kind: sort, labels: [genre, kind, style, category, type]}
  - {of: [amount], kind: money, labels: [amount, sum, how much, price]}
  - {of: [year], kind: choice, labels: [year]}
  - {of: [subtitle_language], kind: choice, labels: [language, subtitles]}
  - {of: [fare_type], kind: choice, labels: [fare, class, ticket type]}
  - {of: [show_type], kind: choice, labels: [format, type of screening], spellings: {3d: [3-d, three d], regular: [normal, standard]}}
  - of: [Events_1.category, event_type]
    kind: choice
    labels: [type, kind of event, category]
    spellings: {Music: [musical, concerts, concert, songs], Sports: [sporting, sport, games, game, matches, match], Theater: [theatre, drama, broadway, stage show, plays, play]}
  - of: [playback_device, device]
    kind: choice
    labels: [device, speaker, where to play it]
    spellings: {TV: [television], Kitchen speaker: [kitchen], Bedroom speaker: [bedroom], Patio: [outside]}
  - of: [payment_method]
    kind: choice
    labels: [payment method, source, how you pay]
    spellings: {credit card: [master card, mastercard, visa, amex], debit card: [check card, debit], app balance: [app cash, money in app, balance]}
  - {of: [subtitles], kind: bool, labels: [subtitles, whether subtitles are wanted]}
  - {of: [additional_luggage], kind: bool, labels: [extra luggage, has extra bags]}
  - {of: [private_visibility], kind: bool, labels: [private, whether it is hidden from others]}

multidogo:
  - {of: [name, username], kind: person, labels: [name, your name, full name, customer name, name of the customer], questions: ['May I have your name?', 'Who am I speaking with?', 'What name should I put down?', "What's your name?"]}
  - {of: [address], kind: address, labels: [address, delivery address, street address, home address], questions: ["What's the address?", 'Where should it go?', 'Please give your address.']}
  - {of: [phonenumber], kind: phone, labels: [phone number, contact number, mobile], questions: ["What's your phone number?", 'How can we reach you?']}
  - {of: [current_city, new_city], kind: place, labels: [city, town, your city, city where you live], questions: ['Which city are you in?', 'May I know your city?']}
  - {of: [current_zipcode, new_zipcode], kind: digits, labels: [zip code, postcode, postal code], questions: ["What's your zip code?", 'Can I have the postal code?']}
  - {of: [ssn], kind: digits, labels: [SSN, social security number, last digits of your SSN], questions: ['What is your SSN?', 'Please give the end of your social security number.']}
  - {of: [account_id], kind: digits, labels: [account ID, account number, customer account], questions: ["What's your account ID?", 'Can you give me the number of the account?']}
  - {of: [food_item], kind: sort, labels: [food, item, dish, order], questions: ['What would you like?', 'What can I get you?']}
  - {of: [drink_item], kind: sort, labels: [drink, beverage], questions: ['What would you like to drink?']}
  - {of: [ingredient], kind: sort, labels: [topping, ingredient], questions: ['Which topping?']}
  - {of: [quantity], kind: count, labels: [quantity, how many, number of items], questions: ['How many?']}
  - {of: [size], kind: sort, labels: [size], questions: ['What size?']}
  - {of: [payment_type], kind: sort, labels: [payment method, way of paying], questions: ['How will you pay?']}
  - {of: [service_type], kind: sort, labels: [service, type of service, product], questions: ['Which service is it?']}
  - {of: [datacategoryvalues], kind: sort, labels: [data plan, plan, data allowance], questions: ['Which plan would you like?']}

# SNIPS and HWU.
commands:
  - {of: [date], kind: date, labels: [date, day], questions: ['Which day?']}
  - {of: [time], kind: time, labels: [time], questions: ['At what time?']}
  - {of: [person], kind: person, labels: [person, name, contact], questions: ['Who?']}
  - {of: [artist, artist_name], kind: title, labels: [artist, musician], questions: ['By whom?']}
  - {of: [place_name, city], kind: place, labels: [place, city, location], questions: ['Where?']}
  - {of: [country], kind: sort, labels: [country], questions: ['In which country?']}
  - {of: [state], kind: sort, labels: [state], questions: ['In which state?']}
  - {of: [geographic_poi], kind: title, labels: [landmark, point of interest], questions: ['Near where?']}
  - {of: [business_name], kind: organisation, labels: [company, business name, firm], questions: ['Which company?']}
  - {of: [location_name], kind: organisation, labels: [cinema, name of the theatre], questions: ['Which cinema?']}
  - {of: [service, app_name, media_type], kind: sort, labels: [app, service, platform, application name], questions: ['On which app?']}
  - {of: [playlist, playlist_name], kind: title, labels: [playlist, playlist name], questions: ['Which playlist?']}
  - {of: [object_name, movie_name, audiobook_name, game_name], kind: title, labels: [title, name of the work], questions: ['What is it called?']}
  - {of: [track, song_name, entity_name], kind: title, labels: [song, track], questions: ['Which song?']}
  - {of: [rating_value], kind: count, labels: [rating, score, stars given], questions: ['How do you rate it?']}
  - {of: [year], kind: sort, labels: [year, decade], questions: ['From when?']}
  - {of: [genre, music_genre], kind: sort, labels: [genre, style of music], questions: ['What kind of music?']}
  - {of: [device_type], kind: sort, labels: [device, appliance], questions: ['Which device?']}
  - {of: [event_name], kind: sort, labels: [event, occasion], questions: ["What's the occasion?"]}
  - {of: [house_place], kind: sort, labels: [room, part of the house], questions: ['In which room?']}
  - {of: [list_name], kind: sort, labels: [list, list name], questions: ['Which list?']}
  - {of: [definition_word], kind: sort, labels: [word, term to define], questions: ['Which word?']}
  - {of: [food_type], kind: sort, labels: [dish, food], questions: ['Which dish?']}
  - {of: [relation], kind: sort, labels: [relative, relationship], questions: ['Who are they to you?']}
  - {of: [color_type], kind: sort, labels: [colour, color], questions: ['Which colour?']}
  - {of: [radio_name], kind: title, labels: [station, radio channel], questions: ['Which station?']}
  - {of: [news_topic], kind: sort, labels: [topic, subject], questions: ['About what?']}

# The keys of STAR's queries. `asked_by` is how the names of the agent's questions end.
star:
  - {of: [CustomerName, RenterName, UserName, party_plan.HostName, GuestName], kind: person, labels: [name, your name, guest name], asked_by: [ask_name]}
  - {of: [party_rsvp.HostName], kind: person, labels: [host, name of the host], asked_by: [ask_host]}
  - {of: [meeting_schedule.Name], kind: person, labels: [person to meet, guest], asked_by: [ask_guest_name]}
  - {of: [hotel_book.Name, hotel_service_request.Name], kind: organisation, labels: [hotel, name of the hotel], asked_by: [ask_hotel]}
  - {of: [party_plan.Name, party_rsvp.Name], kind: organisation, labels: [venue, name of the venue], asked_by: [ask_venue]}
  - {of: [apartment_schedule.Name], kind: organisation, labels: [building, apartment name], asked_by: [ask_apartment_name]}
  - {of: [Day, Date], kind: date, labels: [day, date], asked_by: [ask_day, ask_date]}
  - {of: [StartDate], kind: date, labels: [check-in date, arrival, first day], asked_by: [date_from]}
  - {of: [EndDate], kind: date, labels: [check-out date, departure, last day], asked_by: [date_to]}
  - {of: [StartTimeHour, ArrivalTime, Time, DepartureTime], kind: time, labels: [time, start time], asked_by: [start_time, starting_time, arrival_time, ask_time]}
  - {of: [EndTimeHour], kind: time, labels: [end time, finishing time], asked_by: [end_time]}
  - {of: [NumberGuests], kind: count, labels: [number of guests, guests], asked_by: [number_of_guests]}
  - {of: [RoomNumber], kind: digits, labels: [room number, room], asked_by: [room_number]}
  - {of: [id], kind: digits, labels: [flight ID, flight number], asked_by: [flight_id]}
  - {of: [DepartureCity, DepartureLocation], kind: place, labels: [origin, place of departure], asked_by: [departure_location]}
  - {of: [ArrivalCity, ArrivalLocation], kind: place, labels: [destination, place of arrival], asked_by: [arrival_city]}

star_tasks: [party_plan, party_rsvp, hotel_book, hotel_service_request, apartment_schedule, meeting_schedule, plane_book, plane_search, trip_directions]

# Intents that are acts.
acts:
  clinc150: {yes: affirm, no: deny, maybe: dont_know, repeat: repeat, what_can_i_ask_you: help}
  hwu64: {general_negate: deny, general_repeat: repeat, general_dontcare: skip}

# CLINC150's intents that serve as requests about something else.
asides: [are_you_a_bot, calculator, calories, carry_on, cook_time, definition, do_you_have_pets, find_phone, flip_coin, food_last, fun_fact, gas, gas_type, how_old_are_you, jump_start, last_maintenance, lost_luggage, meaning_of_life, mpg, next_holiday, next_song, nutrition_info, oil_change_how, order_status, plug_type, pto_balance, pto_request_status, reminder, shopping_list, smart_home, sync_device, tell_joke, tire_change, tire_pressure, todo_list, what_are_your_hobbies, what_song, who_made_you]
