"""Which seats are connected to each campaign: by a socket to any worker, or by polling."""

import time
from collections.abc import Iterable

# In seconds, which is four heartbeats. A report that nobody has renewed by then no longer counts.
REPORT_LASTS = 8

# By campaign and then by who reports them: the seats, and when the report runs out.
_reports: dict[int, dict[str, tuple[frozenset[int], float]]] = {}


def topic(seat_id: int | None) -> str:
    return f"presence:{seat_id}"


def seats_at(campaign_id: int) -> frozenset[int]:
    return frozenset().union(*(seats for seats, _ in _reports.get(campaign_id, {}).values()))


def report(source: str, present: Iterable[tuple[int, list[int]]]) -> list[int]:
    """Takes campaigns with their seats, and returns those where that changes who is there."""
    changed = []
    for pk, seats in present:
        before = seats_at(pk)
        # Other threads may be reading the old dict, so it is replaced and not changed.
        others = {key: each for key, each in _reports.get(pk, {}).items() if key != source}
        if reports := others | ({source: (frozenset(seats), time.monotonic() + REPORT_LASTS)} if seats else {}):
            _reports[pk] = reports
        else:
            _reports.pop(pk, None)
        changed += [pk] if seats_at(pk) != before else []
    return changed


def expire() -> list[int]:
    now = time.monotonic()
    old = [(pk, source) for pk, reports in _reports.items() for source, (_, until) in reports.items() if until < now]
    return [changed for pk, source in old for changed in report(source, [(pk, [])])]
