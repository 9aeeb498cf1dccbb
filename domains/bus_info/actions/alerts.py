"""Which of GTFS-Realtime's service alerts bear on a ride, a route or a stop."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from google.transit.gtfs_realtime_pb2 import Alert, EntitySelector, TranslatedString

from .feed import Feed
from .language import spoken
from .news import News
from .planner import NIGHT_SECONDS

_LONGEST_TEXT = 300


@dataclass(frozen=True)
class Concern:
    """What a rider uses between two moments. None stands for any trip, or any stop."""

    start: int
    end: int
    trips: Collection[int] | None = None
    stops: Collection[int] | None = None


def alerts_for(feed: Feed, news: Sequence[News], concerns: Sequence[Concern]) -> list[str]:
    entities = (entity for each in news for entity in each.message.entity if not entity.is_deleted)
    alerts = (entity.alert for entity in entities if entity.HasField("alert"))
    fitting = (alert for alert in alerts if any(_bears_on(feed, alert, c) for c in concerns))
    return list(dict.fromkeys(map(_text, fitting)))


def _bears_on(feed: Feed, alert: Alert, concern: Concern) -> bool:
    periods = alert.impact_period or alert.active_period or alert.communication_period
    overlaps = (p.start <= concern.end and (not p.end or p.end > concern.start) for p in periods)
    return (not periods or any(overlaps)) and any(
        _selects(feed, selector, concern) for selector in alert.informed_entity
    )


def _selects(feed: Feed, selector: EntitySelector, concern: Concern) -> bool:
    """All of a selector's fields must fit."""
    if selector.stop_id and concern.stops is not None:
        stop = feed.stop_ids.get(selector.stop_id)
        if not any(stop in (own, feed.stops[own].station) for own in concern.stops):
            return False
    if selector.trip.start_date > f"{feed.local(concern.end):%Y%m%d}" or (
        "" < selector.trip.start_date < f"{feed.local(concern.start - NIGHT_SECONDS):%Y%m%d}"
    ):
        return False
    return concern.trips is None or any(all(_fits(feed, selector, t)) for t in concern.trips)


def _fits(feed: Feed, selector: EntitySelector, trip: int) -> Iterator[bool]:
    row = feed.trip_routes[trip]
    route, route_id = feed.routes[row], selector.route_id or selector.trip.route_id
    yield not route_id or feed.route_ids.get(route_id) == row
    yield not selector.trip.trip_id or feed.trip_ids.get(selector.trip.trip_id) == trip
    yield not selector.agency_id or route.agency in ("", selector.agency_id)
    yield not selector.HasField("route_type") or route.kind == str(selector.route_type)
    direction = str(selector.direction_id)
    yield not selector.HasField("direction_id") or feed.directions[trip] in ("", direction)


def _text(alert: Alert) -> str:
    parts = dict.fromkeys(map(_in_language, (alert.header_text, alert.description_text)))
    text = ". ".join(part.rstrip(".") for part in parts if part)
    text = text or Alert.Effect.Name(alert.effect).replace("_", " ").capitalize()
    return f"{text[:_LONGEST_TEXT]}…" if len(text) > _LONGEST_TEXT else f"{text}."


def _in_language(text: TranslatedString) -> str:
    def fit(translation: TranslatedString.Translation) -> tuple[bool, bool, bool]:
        language = translation.language.lower()
        return language.startswith(spoken.get()), language.startswith("en"), not language

    return " ".join(max(text.translation, key=fit).text.split()) if text.translation else ""
