"""Take events out of history by replaying, row by row, the operations that remain."""

from collections.abc import Collection
from typing import NamedTuple

from django.apps import apps
from django.db.models import QuerySet

from sheets.compiled import compiled
from sheets.domain.history import RowChange, replay_without
from sheets.domain.operations import Operation, State
from sheets.domain.refusal import Refusal
from sheets.journal import Journal
from sheets.journal.rows import id_of
from sheets.models import Change, Event, Row


class _Stored(NamedTuple):
    event: int
    row: tuple[str, int]
    operation: Operation
    before: State
    change: Change


def cancel(journal: Journal, events: Collection[Event]) -> None:
    """Cancel events on behalf of the journal's current one, or refuse and name what depends on them."""
    ids = {event.id for event in events}
    history = _history_of(ids)
    replay = replay_without(history, ids)
    if replay.blocked_at is not None:
        later = describe(history[replay.blocked_at].change.event)
        raise Refusal(f"Something later depends on this: {later}. Undo that first.")
    for key, state in replay.states.items():
        row = _row(*key)
        row.save_state(state)
        journal.touch(*row.topics())
    for position, before in replay.befores.items():
        history[position].change.before = before
    Change.objects.bulk_update([history[position].change for position in replay.befores], ["before"])
    Event.objects.filter(id__in=ids).update(cancelled_by=journal.event)
    for event in events:
        journal.touch(*event.topics)


def dependant(event_ids: Collection[int]) -> str:
    """What would prevent cancelling these events, or nothing."""
    history = _history_of(event_ids)
    blocked_at = replay_without(history, event_ids).blocked_at
    return "" if blocked_at is None else describe(history[blocked_at].change.event)


def ledger_history(event_ids: Collection[int]) -> list[RowChange]:
    """What a ledger needs in order to cancel these events."""
    history = _history_of(event_ids)
    rows = {key: _row(*key) for key in {each.row for each in history}}
    titles = dict(Event.objects.filter(pk__in={each.event for each in history}).values_list("id", "title"))
    return [
        RowChange(each.event, id_of(row), each.operation, each.before, row.as_entry(), titles[each.event])
        for each in history
        for row in [rows[each.row]]
    ]


def describe(event: Event) -> str:
    return event.title or ", ".join(note.text for note in event.notes.all())


def _row(label: str, pk: int) -> Row:
    row: Row = apps.get_model(label).objects.get(pk=pk)
    return row


def _history_of(event_ids: Collection[int]) -> list[_Stored]:
    """For each row that the events changed, every standing change from their first onwards."""
    firsts: dict[tuple[str, int], int] = {}
    for pk, model, row in _changes_by(event_ids):
        firsts.setdefault((model, row), pk)
    changes = sorted(
        (each for row, first in firsts.items() for each in _changes_since(*row, first)), key=lambda c: c.pk
    )
    return [_Stored(c.event_id, (c.model, c.row), Operation(**c.operation), c.before, c) for c in changes]


@compiled
def _changes_by(event_ids: Collection[int]) -> QuerySet[Change, tuple[int, str, int]]:
    return Change.objects.filter(event_id__in=event_ids).values_list("id", "model", "row")


@compiled
def _changes_since(model: str, row: int, first: int) -> QuerySet[Change]:
    return Change.objects.filter(model=model, row=row, id__gte=first, event__cancelled_by=None)
