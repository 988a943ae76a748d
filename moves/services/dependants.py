"""Adding a card's outcome to the refusal of an undo, since several cards can have the same name."""

from collections.abc import Mapping

from django.db.models import Q

from moves import selectors
from moves.presenters.cards import build_cards
from sheets.domain.refusal import DependedOn, Refusal
from sheets.domain.state import Sheet
from sheets.models import Event, Seat


def naming_the_blocking_card(refusal: Refusal, seat: Seat, sheets: Mapping[int, Sheet]) -> Refusal:
    if not isinstance(refusal, DependedOn):
        return refusal
    thread = Event.objects.filter(pk=refusal.event_id).values("thread")
    roll = selectors.rolls_visible_to(seat).filter(Q(event=refusal.event_id) | Q(event__in=thread)).order_by()
    for card in build_cards(list(roll), sheets):
        later = f"{refusal.later} ({card.gist})" if card.gist else refusal.later
        return DependedOn(later, refusal.event_id, card.roll.slug)
    return refusal
