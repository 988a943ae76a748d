"""The topics that a write to a card touches. Those of sheets are in `sheets.domain.topics`."""

from collections.abc import Iterable

CARD_TOPIC = "card:"
ANY_CARD = "cards"


def card_topic(roll_id: int) -> str:
    return f"{CARD_TOPIC}{roll_id}"


def rolled_topic(sheet_id: int) -> str:
    """Return the topic that is touched when a sheet rolls again, so that its previous roll stops being the latest."""
    return f"rolled:{sheet_id}"


def cards_in(topics: Iterable[str]) -> set[int]:
    return {int(topic.removeprefix(CARD_TOPIC)) for topic in topics if topic.startswith(CARD_TOPIC)}
