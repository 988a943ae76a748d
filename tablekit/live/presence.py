"""Which seats are connected to each campaign: by a socket to any worker, or by polling."""

import time
from collections.abc import Iterable

# A report expires after this many seconds, which is four heartbeats, unless it is renewed.
REPORT_TTL = 8

# This maps a campaign's id and a source (a worker or a polling seat) to the seats and the time at which they expire.
_reports: dict[int, dict[str, tuple[frozenset[int], float]]] = {}


def topic(seat_id: int | None) -> str:
    return f"presence:{seat_id}"


def seats_at(campaign_id: int) -> frozenset[int]:
    return frozenset().union(*(seats for seats, _ in _reports.get(campaign_id, {}).values()))


def report(source: str, present: Iterable[tuple[int, list[int]]]) -> list[int]:
    """Record the seats that `source` has in each campaign, and return the campaigns whose connected seats changed."""
    changed = []
    for pk, seats in present:
        before = seats_at(pk)
        # Other threads may be reading the old dict, so it is replaced and not changed.
        others = {key: each for key, each in _reports.get(pk, {}).items() if key != source}
        if reports := others | ({source: (frozenset(seats), time.monotonic() + REPORT_TTL)} if seats else {}):
            _reports[pk] = reports
        else:
            _reports.pop(pk, None)
        changed += [pk] if seats_at(pk) != before else []
    return changed


def expire() -> list[int]:
    now = time.monotonic()
    old = [(pk, source) for pk, reports in _reports.items() for source, (_, until) in reports.items() if until < now]
    return [changed for pk, source in old for changed in report(source, [(pk, [])])]
