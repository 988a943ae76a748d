"""The database rows behind a card. They do not depend on the sheets, so they can stay cached while sheets change."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from copy import copy
from dataclasses import dataclass, replace

from django.db.models import Model, Q

from moves import selectors
from moves.engine.state import TableState
from moves.models import Roll
from sheets.models import Event, Note


@dataclass(frozen=True)
class CardRows:
    roll: Roll
    notes: list[Note]
    table: TableState  # this card with its prompts and amendments, and no sheets
    replaced: bool = False
    folded: Sequence[int] = ()

    @property
    def unsettled(self) -> bool:
        """Whether a change to a sheet can change its buttons."""
        return (self.roll.latest and self.roll.amendable) or any(each.present for each in self.table.prompts.values())

    def no_longer_latest(self) -> "CardRows":
        roll = copy(self.roll)
        roll.latest = False
        return replace(self, roll=roll, table=replace(self.table, latest={}))


def read_rows(rolls: Sequence[Roll]) -> list[CardRows]:
    if not rolls:
        return []
    whole, notes, ids = selectors.state_of_cards(rolls, {}), defaultdict(list), [roll.event_id for roll in rolls]
    threads = Event.objects.filter(Q(id__in=ids) | Q(thread_id__in=ids)).values("id")
    for note in Note.objects.filter(event__in=threads, event__cancelled_by=None).select_related("event"):
        notes[_thread_of(note)].append(note)
    replaced = _replaced([each.roll_id for each in whole.prompts.values() if each.moves])
    folded = defaultdict(list)
    for pk, into in sorted(Roll.objects.filter(folded_into__in=rolls).order_by().values_list("id", "folded_into")):
        folded[into].append(pk)
    return [
        CardRows(roll, notes[roll.event_id], _part_for(roll, whole), roll.id in replaced, folded[roll.id])
        for roll in rolls
    ]


def rows_from_inserted(inserted: Sequence[Model]) -> list[CardRows]:
    """Build the rows of the cards that one write created, without a query.

    The result is right only if the write left no prompt or amendment on those cards.
    """
    notes = [row for row in inserted if isinstance(row, Note)]
    return [
        CardRows(
            roll,
            [note for note in notes if _thread_of(note) == roll.event_id],
            _part_for(roll, TableState({}, cards={roll.id: roll.as_card()})),
        )
        for roll in inserted
        if isinstance(roll, Roll)
    ]


def _thread_of(note: Note) -> int:
    return note.event.thread_id or note.event_id


def _part_for(roll: Roll, table: TableState) -> TableState:
    return TableState(
        {},
        cards={roll.id: table.cards[roll.id]},
        prompts={pk: each for pk, each in table.prompts.items() if each.roll_id == roll.id},
        amendments={pk: each for pk, each in table.amendments.items() if each.roll_id == roll.id},
        latest={roll.character_id: roll.id} if roll.latest else {},
    )


def _replaced(roll_ids: Collection[int]) -> set[int | None]:
    if not roll_ids:
        return set()
    later = Roll.objects.filter(follows_id__in=roll_ids, replaces=True, event__cancelled_by=None)
    return set(later.order_by().values_list("follows", flat=True))
