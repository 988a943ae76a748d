"""Taking things back: an edit, an answer, or a whole move with all that was added to it."""

from django.db.models import Q

from moves.models import Roll
from moves.services.results import settle
from moves.services.throwing import mark_latest
from sheets.domain.refusal import NotYours, Refusal
from sheets.journal import Journal, journaled, undo
from sheets.models import Event, Seat


def may_take_back(seat: Seat, event: Event, *, rolled: bool) -> bool:
    """Players take back what they did themselves. Once dice have fallen, only the GM can."""
    possible = event.kind in (Event.Kind.EDIT, Event.Kind.ANSWER, Event.Kind.MOVE)
    return possible and (seat.is_gm or (event.seat_id == seat.id and not rolled))


@journaled
def take_back(journal: Journal, *, event: str) -> None:
    mistake = journal.campaign.events.filter(slug=event).first()
    roll = Roll.objects.filter(event=mistake).first() if mistake else None
    if mistake is None or not may_take_back(journal.seat, mistake, rolled=bool(roll and roll.faces)):
        raise NotYours("Only the GM can void a roll." if roll else "That is not something you can undo.")
    if mistake.cancelled_by_id:
        raise Refusal("That has been undone already.")
    journal.begin(Event.Kind.FIXED, f"Undid {undo.describe(mistake)}")
    if roll:
        _void(journal, roll)
    else:
        undo.cancel(journal, [mistake])


def _void(journal: Journal, roll: Roll) -> None:
    rolls = [roll, *roll.reactions.filter(event__cancelled_by=None)]
    roots = [each.event_id for each in rolls]
    undo.cancel(journal, list(Event.objects.filter(Q(id__in=roots) | Q(thread__in=roots), cancelled_by=None)))
    for each in rolls:
        journal.touch(each.topic)
        mark_latest(journal, each.character_id)
    if roll.reacts_to_id:
        settle(journal, Roll.objects.get(pk=roll.reacts_to_id))
