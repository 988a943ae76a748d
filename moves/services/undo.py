"""Taking things back: an edit, an answer, or a whole move with all that was added to it."""

from django.db.models import Q

from moves.engine.actions.corrections import ReapplyResult
from moves.models import Roll, card_topic
from moves.services.dependants import naming_the_blocking_card
from moves.services.making import carry_out
from moves.services.open_rolls import update_acted_on
from sheets.domain.refusal import NotYours, Refusal
from sheets.domain.topics import WAITING
from sheets.journal import Journal, journaled, undo
from sheets.models import Event, Note, Seat


def may_take_back(seat: Seat, event: Event, *, rolled: bool) -> bool:
    """Players take back what they did themselves. Once dice have fallen, only the GM can."""
    possible = event.kind in (Event.Kind.EDIT, Event.Kind.ANSWER, Event.Kind.MOVE)
    return possible and (seat.is_gm or (event.seat_id == seat.id and not rolled))


def has_thrown(event: Event, roll: Roll | None) -> bool:
    """Whether dice have fallen in an event or since in its thread. `roll` is its card, if it is a move."""
    notes = Note.objects.filter(event__in=Event.objects.filter(Q(id=event.id) | Q(thread=event)), style=Note.Style.DICE)
    return bool(roll and roll.faces) or (event.kind != Event.Kind.EDIT and notes.exists())


@journaled
def take_back(journal: Journal, *, event: str) -> None:
    mistake = journal.campaign.events.filter(slug=event).first()
    roll = Roll.objects.filter(event=mistake).first() if mistake else None
    if mistake is None or not may_take_back(journal.seat, mistake, rolled=has_thrown(mistake, roll)):
        raise NotYours("Only the GM can void a roll." if roll else "That is not something you can undo.")
    if mistake.cancelled_by_id:
        raise Refusal("That has been undone already.")
    if roll and roll.amendments.filter(present=True, withdraws=True).exists():
        raise Refusal("That has been withdrawn already, and its cost returned.")
    journal.begin(Event.Kind.FIXED, f"Undid {undo.describe(mistake)}")
    try:
        if roll:
            _void(journal, roll)
        else:
            undo.cancel(journal, [mistake])
            # A line that someone wrote on a card changed no row, so nothing else says that the card is stale.
            journal.touch(
                *map(card_topic, Roll.objects.filter(event=mistake.thread_id or 0).values_list("id", flat=True))
            )
    except Refusal as refusal:
        raise naming_the_blocking_card(refusal, journal.seat, journal.sheets) from None


def _void(journal: Journal, roll: Roll) -> None:
    rolls = [roll, *roll.reactions.filter(event__cancelled_by=None)]
    roots = [each.event_id for each in rolls]
    undo.cancel(journal, list(Event.objects.filter(Q(id__in=roots) | Q(thread__in=roots), cancelled_by=None)))
    for each in rolls:
        journal.touch(each.topic)
        _mark_latest(journal, each.character_id)
    if roll.reacts_to_id:
        journal.reread()
        carry_out(journal, ReapplyResult(roll.reacts_to_id), about=[roll.reacts_to_id])
        journal.touch(card_topic(roll.reacts_to_id), WAITING)


def _mark_latest(journal: Journal, character_id: int) -> None:
    """After a roll is voided, the one before it is the character's latest again."""
    standing = Roll.objects.filter(character_id=character_id, event__cancelled_by=None, secret=False)
    now = standing.exclude(faces=[]).exclude(move="").values_list("id", flat=True).last()
    latest = Roll.objects.filter(character_id=character_id, latest=True)
    journal.touch(*map(card_topic, [*latest.values_list("id", flat=True), *([now] if now else [])]))
    latest.update(latest=False)
    Roll.objects.filter(pk=now or 0).update(latest=True)
    update_acted_on(latest)
