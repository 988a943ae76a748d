"""The feed of cards."""

from typing import Any

from moves.models import Roll
from moves.presenters.cards import Card
from moves.presenters.permissions import card_permissions
from moves.selectors import rolls_visible_to
from sheets.models import Seat
from tablekit.live.snapshot import Region, Snapshot

PAGE = 20
LONGEST = 200


def card_region(snapshot: Snapshot, seat: Seat, card: Card) -> Region:
    permissions = card_permissions(seat, card, snapshot.sheets)
    return Region(
        f"card-{card.roll.slug}", "moves/card.html", permissions, (), lambda: {"card": card, "permissions": permissions}
    )


def feed_page(snapshot: Snapshot, seat: Seat, *, before: Roll | None = None, back_to: str = "") -> dict[str, Any]:
    """The newest cards, or those before one. A page that reconnects gets all that it showed, `back_to` its oldest."""
    rolls = rolls_visible_to(seat).order_by("-id")
    if before:
        rolls = rolls.filter(id__lt=before.id)
    found = list(rolls.values_list("id", "slug")[: (LONGEST if back_to else PAGE) + 1])
    size = max([PAGE, *(n for n, (_, slug) in enumerate(found[:LONGEST], 1) if slug == back_to)])
    cards = snapshot.cards([pk for pk, _ in found[:size]])
    return {
        "campaign": snapshot.campaign,
        "cards": [snapshot.draw(card_region(snapshot, seat, card)) for card in cards],
        "more_before": found[size - 1][1] if len(found) > size else "",
    }
