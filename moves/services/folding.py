"""Which card of the feed a new one is shown inside: help goes into the roll that it helped, and harm into its cause."""

from moves.engine.state import CardState
from moves.models import Roll

# Help can go into one of this many cards at the top of the feed. Farther down, nobody would see it arrive.
RECENT = 2
MOST_FOLDED = 8


def fold_target(campaign_id: int, card: CardState) -> int | None:
    """Return the id of the card to show this one inside, or None.

    Only public cards are counted, so that where a card goes never gives away a secret one.
    """
    cause = card.reacts_to or card.follows
    if cause is None or card.secret or card.replaces:
        return None
    public = Roll.objects.filter(campaign_id=campaign_id, secret=False)
    top = public.filter(pk=cause).values_list("folded_into", flat=True).first() or cause
    # A follow-up is folded only into the newest card, because inside an older one it could be off the screen.
    depth = RECENT if card.reacts_to else 1
    recent = public.filter(folded_into=None).order_by("-id").values_list("id", flat=True)[:depth]
    return top if top in recent and Roll.objects.filter(folded_into=top).count() < MOST_FOLDED else None
