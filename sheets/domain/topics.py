"""What a write can touch. Cached sheets and open pages are brought up to date by the topics that it names."""

import sys
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

# Sheets or seats appeared, changed name or hands, or left play. Most regions show some of that.
ROSTER = "roster"
# The lines, the rulings and the list of sessions.
NOTICEBOARD = "noticeboard"
# Older cards changed or appeared, so the feed as a whole is drawn again.
FEED = "feed"
SIGNAL = "signal"
# A prompt came or went, or someone joined a roll that waits for its dice.
WAITING = "waiting"

# The parts of a sheet, each named after the model that holds it. A track also has a topic of its own.
PARTS = (
    "stat",
    "track",
    "text",
    "mark",
    "gear",
    "bond",
    "debility",
    "modifier",
    "record",
    "clock",
    "rolltable",
    "custommove",
)
# The parts, other than tracks, that the rules can read.
BESIDES_TRACKS = ("stat", "mark", "gear", "bond", "debility", "modifier", "record", "custommove")
SHEET = "sheet:"
ANY_SHEET = "*"


def sheet_topic(sheet_id: int | str, part: str) -> str:
    # Every open page holds hundreds of topics, so equal ones share one string.
    return sys.intern(f"{SHEET}{sheet_id}:{part}")


def track_part(key: str) -> str:
    return f"track:{key}"


@lru_cache(maxsize=1000)
def sheet_topics(sheet_id: int | str, *parts: str) -> tuple[str, ...]:
    """Return the topics for a region that shows these parts of a sheet, or by default all of them.

    The roster is always among them, since it covers the sheet's name and its rules.
    """
    return ROSTER, *(sheet_topic(sheet_id, part) for part in parts or PARTS)


def parts_in(topics: Iterable[str]) -> dict[str, set[int]]:
    """Each part that the topics name, with the sheets on which they name it."""
    found = defaultdict(set)
    for topic in topics:
        if topic.startswith(SHEET):
            _, sheet_id, part, *_ = topic.split(":")
            found[part].add(int(sheet_id))
    return found


def widened(topics: Iterable[str]) -> set[str]:
    """The topics, and the wider ones that they fall under: all of a sheet's tracks, and that part of any sheet."""
    found = set(topics)
    for _, sheet_id, part in [topic.split(":", 2) for topic in found if topic.startswith(SHEET)]:
        found |= {sheet_topic(pk, each) for pk in (sheet_id, ANY_SHEET) for each in (part, part.partition(":")[0])}
    return found
