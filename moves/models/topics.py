"""The topics that a write to a card touches. Those of sheets are in `sheets.domain.topics`."""

from collections.abc import Iterable

CARD_TOPIC = "card:"
ANY_CARD = "cards"


def card_topic(roll_id: int) -> str:
    return f"{CARD_TOPIC}{roll_id}"


def rolled_topic(sheet_id: int) -> str:
    """A sheet has rolled again, so the roll that was its latest is so no longer."""
    return f"rolled:{sheet_id}"


def cards_in(topics: Iterable[str]) -> set[int]:
    return {int(topic.removeprefix(CARD_TOPIC)) for topic in topics if topic.startswith(CARD_TOPIC)}
