"""Model-written calls to a garage, put together from phrasings with a seeded source."""

from random import Random

PEOPLE = ["Ada Okafor", "Liam Novak", "Mei Tanaka", "Omar Haddad", "Tom Reilly", "Zoe Marsh"]
TOWNS = ["Leeds", "York", "Harrogate", "Wakefield", "Skipton", "Otley"]
VALUES = {
    "make": ["Toyota", "Honda", "Ford", "Volvo", "Skoda", "Mazda"],
    "day": ["tomorrow", "on Monday", "next Friday", "on March 3rd", "on Thursday", "on June 12"],
    "start": TOWNS,
    "end": TOWNS,
    "count": ["2", "4", "two", "four", "3"],
    "season": ["winter", "summer"],
    "name": PEOPLE,
    "email": ["ada.okafor@example.com", "liam_n@example.org"],
    "phone": ["07700 900123", "(415) 555-0132"],
    "card": ["4111 1111 1111 1111", "5500-0000-0000-0004"],
    "fitted": ["Yes please", "No thanks", "yes", "No, I'll do it myself"],
}
# Openings, then (questions, answers) in order, then the last word. Bars part the phrasings.
TASKS = {
    "service": (
        "I'd like to book a service|My car needs a service|Can I book my car in for a service?"
        "|I need to book a service for my {make}|Time for the yearly service, can you book it?",
        ("What make is the car?|Which make of car is it?", "It's a {make}|{make}|A {make}"),
        ("What day suits you?|Which day would you like to come in?", "{day}|{day} please"),
        ("Can I take your name?|And your name, please?", "{name}|It's {name}"),
        ("What's your email address?", "{email}|It is {email}"),
        "Your service is booked.|Lovely. The service for your {make} is booked.",
    ),
    "tow": (
        "I've broken down and need a tow|Can you tow my car?|I need a tow truck"
        "|My car won't start, I need a tow from {start} to {end}|Please send a tow truck",
        ("Where are we towing it from?|Where is the car now?", "From {start}|{start}|In {start}"),
        ("Where should we take it?|And where is it going to?", "To {end}|{end}|Take it to {end}"),
        ("What's your phone number?|Which phone number can the driver ring?", "{phone}"),
        "A truck will tow you from {start} to {end}.",
    ),
    "tyres": (
        "I want to order new tyres|Can I order some tyres?|I need to order tyres"
        "|I'd like to buy {count} tyres|My tyres are worn, I'd like to order a set",
        ("How many tyres do you need?|How many tyres?", "{count}|{count} please|I need {count}"),
        ("Which season are they for?|For which season?", "{season}|{season} please|for {season}"),
        ("Do you want them fitted?", "{fitted}"),
        ("What's your card number?", "{card}|It's {card}"),
        "Your tyres are ordered.",
    ),
    "hours": (
        "What are your opening hours?|When are you open?|What time do you close?"
        "|Could you tell me your opening hours|How late are you open?",
        "We are open from 8 am to 6 pm, Monday to Saturday.",
    ),
}


def calls(count=40, seed=0, tasks_each=1):
    """Each is a list of turns as in a JSON Lines dialogue."""
    random, names = Random(seed), list(TASKS)
    return [
        _call(
            random,
            [names[n % 4], *random.sample(names[n % 4 + 1 :] + names[: n % 4], tasks_each - 1)],
        )
        for n in range(count)
    ]


def transcript(conversations):
    speakers = {"user": "Customer", "agent": "Agent"}
    return "\n".join(
        "".join(f"{speakers[turn['speaker']]}: {turn['text']}\n" for turn in turns)
        for turns in conversations
    )


def _call(random, tasks):
    values = {name: random.choice(options) for name, options in VALUES.items()}
    values["start"], values["end"] = random.sample(TOWNS, 2)
    turns = []

    def say(speaker, phrasings, task):
        phrasing = random.choice(phrasings.split("|"))
        turns.append({"speaker": speaker, "text": phrasing.format(**values), "subtask": task})
        return phrasing

    say("agent", "Hello, Dales Garage. How can I help?", tasks[0])
    for task in tasks:
        openings, *steps, last_word = TASKS[task]
        opening = say("user", openings, task)
        for questions, answers in steps:
            if not any(f"{{{name}}}" in opening and f"{{{name}}}" in answers for name in values):
                say("agent", questions, task)
                say("user", answers, task)
        say("agent", last_word, task)
    say("user", "Thanks, bye|Thank you|That's all, thanks", tasks[-1])
    say("agent", "You're welcome. Goodbye!", tasks[-1])
    return turns
