"""Which card of the feed a new one is shown inside: help goes into the roll that it helped, and harm into its cause."""

from moves.engine.state import CardState
from moves.models import Roll

# Farther down the feed than this, nobody would see the new card arrive, so it stands by itself.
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
    recent = public.filter(folded_into=None).order_by("-id").values_list("id", flat=True)[:RECENT]
    return top if top in recent and Roll.objects.filter(folded_into=top).count() < MOST_FOLDED else None
