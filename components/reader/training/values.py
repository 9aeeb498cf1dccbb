"""Invented values of each kind, so that the reader can't learn any by heart."""

import re
import string
from calendar import day_name, month_name
from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Any

from faker import Faker

from duologue.components.reader.training.cases import DATA, Card

_COUNTRIES = ("en_US", "en_US", "en_GB", "en_IN", "en_IN", "en_NG", "es_MX", "id_ID")
_SMALL = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()  # noqa: SIM905
_FIRMS = ("tech", "inc", "ltd", "group", "systems", "co", "solutions", "& sons", "house", "info")
_CURRENCIES = ("${}", "${}", "$ {}", "£{}", "{}$", "{} dollars", "{} bucks", "{} euros", "{} usd")
_CURRENCIES_TOO = ("{} rupees", "rs {}", "{} rs", "{} pounds", "{} dollar", "{}", "{}", "{}", "{}")
_CODES = ("??####", "???###", "?#?#?#", "??-####", "### ? ##", "?? ###", "#?", "##?", "??? ####")
_PHONES = ("##########", "### ### ####", "###-###-####", "+## #### ######", "(###) ###-####")
_STOCK = 60
INVENTED = 0.5
"""How often a slot's own value gives way to an invented one."""


def value_for(slot: Card, random: Random, own: str = "") -> str:
    own = own or random.choice(slot.values)
    if own in slot.spellings and random.random() < 0.6:
        return random.choice(slot.spellings[own])
    if slot.kind in ("digits", "code", "phone") and random.random() < 0.8:
        return filled(re.sub(r"\d", "#", own), random)
    if random.random() > INVENTED:
        return own
    if (pool := _pool(slot.kind)) and random.random() < 0.4:
        return random.choice(pool)
    return invented(slot.kind, random) or own


def stock(kind: str, real: Sequence[str], random: Random) -> list[str]:
    """Values for a slot that has none. `real` are the corpora's, of the same kind."""
    if kind in ("digits", "code"):
        pattern = re.sub("[A-Z]", "?", re.sub(r"\d", "#", invented(kind, random)))
        return [filled(pattern, random) for _ in range(_STOCK)]
    known = [*_pool(kind), *random.sample(real, min(len(real), 5 * _STOCK))]
    return [random.choice(known) if known else invented(kind, random) for _ in range(_STOCK)]


def invented(kind: str, random: Random, countries: Sequence[str] = _COUNTRIES) -> str:
    """Empty for a kind whose values depend on the slot."""
    pick, fake = random.choice, _faker(random.choice(countries))
    fake.random = random
    match kind:
        case "person":
            first = pick([fake.first_name(), pick(_pool("person_first")), _word(random)])
            last = pick([fake.last_name(), pick(_pool("person_last")), _word(random)])
            title = pick(["Mr", "Mrs.", "Ms", "Dr.", "Prof."])
            full = f"{first} {last}"
            rare = [f"{title} {last}", f"{title} {full}", f"{first} {last[0]}. {fake.last_name()}"]
            return pick([first, first, first, full, full, full, pick(rare)])
        case "place":
            return pick([fake.city(), fake.city(), _word(random), ""])
        case "address":
            whole = fake.address().replace("\n", pick([", ", " "]))
            address: str = pick([whole, fake.street_address().replace("\n", " ")])
            return pick(["No ", "", "", "", ""]) * address[0].isdigit() + address
        case "organisation":
            short = filled("???", random)
            named = f"{pick([_word(random), short, fake.last_name()])} {pick(_FIRMS)}"
            return pick([fake.company(), named, named, _word(random), short, _title(random)])
        case "title" | "product":
            return pick([_title(random), _word(random), "", ""])
        case "digits":
            grouped = pick(["#### ####", "#### #### #### ####", "###-##-####", "### ###"])
            return filled(pick([grouped, "####", *["#" * random.randint(3, 16)] * 3]), random)
        case "code":
            return filled(pick(_CODES), random)
        case "phone":
            return filled(pick(_PHONES), random)
        case "email":
            return str(fake.free_email())
        case "count":
            return pick([pick(_SMALL), str(random.randint(1, 9)), str(random.randint(1, 40))])
        case "money":
            number = random.randint(1, 999) * pick([1, 1, 10, 100])
            words = pick([pick(_TENS), f"{pick(_TENS)} {pick(_SMALL[:9])}"])
            words = pick(["", f"{pick(_SMALL[:9])} hundred and "]) + words
            words = pick(["", "", f"{pick(_SMALL[:9])} thousand "]) + words
            figures = [str(number), str(number), f"{number:,}", f"{number / 100:.2f}"]
            amounts = [pick((*_CURRENCIES, *_CURRENCIES_TOO)).format(each) for each in figures]
            return pick([*amounts, f"{words} {pick(['dollars', 'bucks', 'pounds'])}"])
        case "date":
            day, month, year = (random.randint(*r) for r in ((1, 28), (1, 12), (1940, 2035)))
            name, weekday = month_name[month], pick(day_name)
            with_year = [f"{day} {name} {year}", f"{name} {day}, {year}", f"{day}/{month}/{year}"]
            return pick([*with_year, f"{name[:3]} {day}", weekday, f"next {weekday}", "", "", ""])
        case "time":
            hour, minute = random.randint(1, 12), pick(["00", "15", "30", "45"])
            half = pick(["am", "pm", " am", " pm", " PM"])
            return pick([f"{hour}{half}", f"{hour}:{minute}{half}", f"{hour + 11}:{minute}", ""])
    return ""


def _word(random: Random) -> str:
    onsets = (*"bdgjklmnprstvyz", "sh", "th", "kr", "x", "")
    syllables = [random.choice(onsets) + random.choice("aaeiiou") for _ in range(3)]
    return ("".join(syllables[: random.randint(2, 3)]) + random.choice(["", *"nrsl"])).title()


def _title(random: Random) -> str:
    fake = _faker("en_US")
    fake.random = random
    words = [*fake.words(2), _word(random), f"{fake.first_name()}'s", fake.color_name()]
    return string.capwords(" ".join(random.sample(words, random.randint(2, 3))))


def filled(pattern: str, random: Random) -> str:
    signs = {"#": string.digits, "?": string.ascii_uppercase}
    return "".join(random.choice(signs.get(sign, sign)) for sign in pattern)


@cache
def _faker(country: str) -> Any:
    return Faker(country, use_weighting=False)


@cache
def _pool(kind: str) -> list[str]:
    file = DATA / "values" / f"{kind}.txt"
    lines = file.read_text(encoding="utf-8").splitlines() if file.is_file() else []
    return [line for line in lines if line and not line.startswith("#")]
