from moves.models.entries import Amendment, Prompt
from moves.models.fields import OrderedJSONField
from moves.models.roll import Roll, columns_of
from moves.models.topics import ANY_CARD, card_topic, cards_in, rolled_topic

__all__ = [
    "ANY_CARD", "Amendment", "OrderedJSONField", "Prompt", "Roll", "card_topic", "cards_in", "columns_of",
    "rolled_topic",
]  # fmt: skip
