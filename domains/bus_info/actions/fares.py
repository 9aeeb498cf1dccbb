"""What a journey costs, by either of GTFS's two ways of writing fares."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal, InvalidOperation
from importlib.resources.abc import Traversable
from pathlib import Path

import numpy as np

from .feed import ANY, Feed
from .language import tr
from .search import Journey, Leg
from .tables import Table, one_of, opened, read_table, row_in, whole_number


@dataclass(frozen=True)
class Price:
    """A range, where the time of day or the way of paying decides."""

    least: Decimal
    most: Decimal
    currency: str
    tickets: int = 1

    def __str__(self) -> str:
        upper = tr(" to {:.2f}", self.most) if self.most != self.least else ""
        return f"{self.least:.2f}{upper} {self.currency}"


@dataclass
class _Ticket:
    """A row of fare_attributes.txt, with its rows of fare_rules.txt."""

    price: Price
    agency: str
    changes: int | None
    seconds: int | None
    rules: set[tuple[int, str, str]] = field(default_factory=set)
    """Each a route, the first zone and the last; `ANY` or blank where it doesn't matter."""
    zones: set[str] = field(default_factory=set)

    def covers(self, feed: Feed, legs: Sequence[Leg]) -> bool:
        routes = {int(feed.trip_routes[leg.trip]) for leg in legs}
        agencies = {feed.routes[route].agency for route in routes}
        first, last = feed.stops[legs[0].start].zone, feed.stops[legs[-1].end].zone
        return (
            (self.changes is None or sum(not leg.stays for leg in legs[1:]) <= self.changes)
            and (self.seconds is None or legs[-1].departs - legs[0].departs <= self.seconds)
            and (not self.agency or agencies <= {self.agency, ""})
            and all(self._allows(route, first, last) for route in routes)
            and (not self.zones or self.zones == _zones_passed(feed, legs))
        )

    def _allows(self, route: int, first: str, last: str) -> bool:
        keys = ((r, a, b) for r in (route, ANY) for a in (first, "") for b in (last, ""))
        return not self.rules or not self.rules.isdisjoint(keys)


@dataclass(frozen=True)
class _LegRule:
    places: tuple[str, str, str]
    """The network, and the areas at either end."""
    priority: int
    price: Price


@dataclass(frozen=True)
class Fares:
    feed: Feed
    tickets: Sequence[_Ticket]
    leg_rules: Sequence[_LegRule]
    prioritised: bool
    networks: Mapping[int, str]
    areas: Mapping[int, set[str]]

    @property
    def range(self) -> Price | None:
        return _spanning(fare.price for fare in self.leg_rules or self.tickets)

    def of(self, journey: Journey) -> Price | None:
        """The cheapest run of tickets. None where the feed leaves any ride unpriced."""
        legs = journey.legs
        cheapest: list[list[Price] | None] = [[]]
        for end in range(1, len(legs) + 1):
            ways = [
                [*before, price]
                for start, before in enumerate(cheapest)
                if before is not None
                for price in self._prices(legs[start:end])
            ]
            ways = [way for way in ways if len({price.currency for price in way}) == 1]
            cheapest.append(min(ways, key=lambda way: _total(way).least, default=None))
        return _total(cheapest[-1]) if cheapest[-1] else None

    def _prices(self, legs: Sequence[Leg]) -> list[Price]:
        if not self.leg_rules:
            return [ticket.price for ticket in self.tickets if ticket.covers(self.feed, legs)]
        if not all(leg.stays for leg in legs[1:]):
            return []
        network = self.networks[int(self.feed.trip_routes[legs[0].trip])]
        wanted = [{network} - {""}, self._areas(legs[0].start), self._areas(legs[-1].end)]
        for at, names in enumerate(wanted):
            # Without priorities, a blank stands only for what no rule names.
            if self.prioritised or not any(rule.places[at] in names for rule in self.leg_rules):
                names.add("")
        fitting = [r for r in self.leg_rules if all(map(set.__contains__, wanted, r.places))]
        top = max((rule.priority for rule in fitting), default=0)
        price = _spanning(rule.price for rule in fitting if rule.priority == top)
        return [price] if price else []

    def _areas(self, stop: int) -> set[str]:
        return set(self.areas.get(stop) or self.areas.get(self.feed.stops[stop].station) or ())


def read_fares(path: Path, feed: Feed) -> Fares:
    with opened(path) as folder:
        rules = read_table(folder, "fare_leg_rules.txt", "fare_product_id", optional=True)
        networks = {row: route.network for row, route in enumerate(feed.routes)}
        table = read_table(folder, "route_networks.txt", "network_id", "route_id", optional=True)
        routes = table.values("route_id", row_in(feed.route_ids, "routes.txt"))
        networks |= zip(routes, table.texts("network_id"), strict=True)
        areas = defaultdict(set)
        table = read_table(folder, "stop_areas.txt", "area_id", "stop_id", optional=True)
        stops = table.values("stop_id", row_in(feed.stop_ids, "stops.txt"))
        for stop, area in zip(stops, table.texts("area_id"), strict=True):
            areas[stop].add(area)
        prioritised = "rule_priority" in rules.columns
        leg_rules = _leg_rules(folder, rules)
        return Fares(feed, _tickets(folder, feed), leg_rules, prioritised, networks, dict(areas))


def _tickets(folder: Traversable, feed: Feed) -> list[_Ticket]:
    table = read_table(folder, "fare_attributes.txt", "fare_id", "price", optional=True)
    tickets = list(
        map(
            _Ticket,
            _prices_in(table, "price", "currency_type"),
            table.texts("agency_id"),
            table.values("transfers", lambda text: whole_number(text) if text else None),
            table.values("transfer_duration", lambda text: whole_number(text) if text else None),
        )
    )
    rules = read_table(folder, "fare_rules.txt", "fare_id", optional=True)
    zones = dict.fromkeys((stop.zone for stop in feed.stops), 0)
    for column in ("origin_id", "destination_id", "contains_id"):
        rules.values(column, row_in(zones, "the zone_id of stops.txt", blank=ANY))
    for fare, route, first, last, passed in zip(
        rules.values("fare_id", row_in(table.ids("fare_id"), "fare_attributes.txt")),
        rules.values("route_id", row_in(feed.route_ids, "routes.txt", blank=ANY)),
        rules.texts("origin_id"),
        rules.texts("destination_id"),
        rules.texts("contains_id"),
        strict=True,
    ):
        tickets[fare].rules.add((route, first, last))
        tickets[fare].zones |= {passed} - {""}
    return tickets


def _leg_rules(folder: Traversable, rules: Table) -> list[_LegRule]:
    """With the prices for the default kind of rider."""
    riders = read_table(folder, "rider_categories.txt", "rider_category_id", optional=True)
    defaults = riders.values("is_default_fare_category", one_of("0", "1"))
    usual = {"", *(name for name, row in riders.ids("rider_category_id").items() if defaults[row])}
    products = read_table(folder, "fare_products.txt", "fare_product_id", "amount", optional=True)
    names = products.texts("fare_product_id")
    rules.values("fare_product_id", row_in(dict.fromkeys(names, 0), "fare_products.txt"))
    prices = defaultdict(list)
    amounts = _prices_in(products, "amount", "currency")
    for name, rider, price in zip(names, products.texts("rider_category_id"), amounts, strict=True):
        if rider in usual:
            prices[name].append(price)
    return [
        _LegRule((network, start, end), priority, price)
        for network, start, end, priority, product in zip(
            rules.texts("network_id"),
            rules.texts("from_area_id"),
            rules.texts("to_area_id"),
            rules.values("rule_priority", lambda text: whole_number(text or "0")),
            rules.texts("fare_product_id"),
            strict=True,
        )
        for price in prices[product]
    ]


def _prices_in(table: Table, amount: str, currency: str) -> list[Price]:
    amounts = table.values(amount, _amount)
    return list(map(Price, amounts, amounts, table.texts(currency)))


def _amount(text: str) -> Decimal:
    try:
        if (amount := Decimal(text)).is_finite():
            return amount
    except InvalidOperation:
        pass
    raise ValueError("is not an amount like 2.50")


def _spanning(prices: Iterable[Price]) -> Price | None:
    every = list(prices)
    if len({price.currency for price in every}) != 1:
        return None
    return Price(min(p.least for p in every), max(p.most for p in every), every[0].currency)


def _total(prices: Sequence[Price]) -> Price:
    least, most = (sum(getattr(price, end) for price in prices) for end in ("least", "most"))
    return Price(Decimal(least), Decimal(most), prices[0].currency, len(prices))


def _zones_passed(feed: Feed, legs: Sequence[Leg]) -> set[str]:
    calls, sequence = feed.calls, feed.stop_times.sequence
    stops = {stop for leg in legs for stop in (leg.start, leg.end)}
    for leg in legs:
        run = calls.take(calls.trip == leg.trip)
        order = sequence[run.row]
        between = (order > sequence[leg.start_row]) & (order < sequence[leg.end_row])
        stops |= set(np.unique(run.stop[between]).tolist())
    return {feed.stops[stop].zone for stop in stops} - {""}
