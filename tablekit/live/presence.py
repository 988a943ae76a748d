"""Which seats are at each table: by a socket here, by polling, or by the word of another worker."""

import time
from collections.abc import Hashable, Iterable
from math import inf

# By campaign and then by who reports them: the seats, and when to stop believing it.
_reports: dict[int, dict[Hashable, tuple[frozenset[int], float]]] = {}


def presence_topic(seat_id: int | None) -> str:
    return f"presence:{seat_id}"


def seats_at(campaign_id: int) -> frozenset[int]:
    return frozenset().union(*(seats for seats, _ in _reports.get(campaign_id, {}).values()))


def report(campaign_id: int, source: Hashable, seat_ids: Iterable[int], lasts: float = inf) -> bool:
    """Returns whether that changes who is there. Only the event loop reports, and other threads read, so it copies."""
    before, seats = seats_at(campaign_id), frozenset(seat_ids)
    others = {key: each for key, each in _reports.get(campaign_id, {}).items() if key != source}
    if reports := others | ({source: (seats, time.monotonic() + lasts)} if seats else {}):
        _reports[campaign_id] = reports
    else:
        _reports.pop(campaign_id, None)
    return seats_at(campaign_id) != before


def expire() -> set[int]:
    """Forget the reports that nobody renewed, and return the campaigns where that changes who is there."""
    now = time.monotonic()
    old = [(pk, source) for pk, reports in _reports.items() for source, (_, until) in reports.items() if until < now]
    return {pk for pk, source in old if report(pk, source, [])}
