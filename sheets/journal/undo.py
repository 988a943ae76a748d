"""Take events out of history by replaying, row by row, the operations that remain."""

from collections.abc import Collection
from itertools import chain
from typing import NamedTuple

from django.apps import apps

from sheets.domain.history import RowChange, replay_without
from sheets.domain.operations import Operation, State
from sheets.domain.refusal import DependedOn
from sheets.journal import Journal
from sheets.journal.rows import row_id_of
from sheets.models import Change, Event, Row


class _StoredChange(NamedTuple):
    event: int
    row: tuple[str, int]
    operation: Operation
    before: State
    change: Change


def cancel(journal: Journal, events: Collection[Event]) -> None:
    """Cancel events on behalf of the journal's current one, or refuse and name what depends on them."""
    ids = {event.id for event in events}
    journal.flush()
    history = _history_of(ids)
    replay = replay_without(history, ids)
    if replay.blocked_at is not None:
        later = history[replay.blocked_at].change.event
        raise DependedOn(describe(later), later.id)
    for key, state in replay.states.items():
        row = _row(*key)
        journal.put(row, state)
        journal.dependencies.add(row.pk)
    journal.flush()
    for position, before in replay.befores.items():
        history[position].change.before = before
    Change.objects.bulk_update([history[position].change for position in replay.befores], ["before"])
    Event.objects.filter(id__in=ids).update(cancelled_by=journal.event)


def has_dependant(event_id: int) -> bool:
    """Whether something later would prevent cancelling an event."""
    return replay_without(_history_of([event_id]), [event_id]).blocked_at is not None


def ledger_history(event_ids: Collection[int]) -> list[RowChange]:
    """Return the stored changes that a ledger must replay in order to cancel these events."""
    history = _history_of(event_ids)
    rows = {key: _row(*key) for key in {each.row for each in history}}
    titles = dict(Event.objects.filter(pk__in={each.event for each in history}).values_list("id", "title"))
    return [
        RowChange(each.event, row_id_of(row), each.operation, each.before, row.as_entry(), titles[each.event])
        for each in history
        for row in [rows[each.row]]
    ]


def describe(event: Event) -> str:
    return event.title or ", ".join(note.text for note in event.notes.all())


def _row(label: str, pk: int) -> Row:
    row: Row = apps.get_model(label).objects.get(pk=pk)
    return row


def _history_of(event_ids: Collection[int]) -> list[_StoredChange]:
    """Return the uncancelled changes to each row that the events changed, from their first change to it onwards."""
    firsts: dict[tuple[str, int], int] = {}
    for pk, model, row in Change.objects.filter(event_id__in=event_ids).values_list("id", "model", "row"):
        firsts.setdefault((model, row), pk)
    standing = Change.objects.filter(event__cancelled_by=None)
    since = [standing.filter(model=model, row=row, id__gte=first) for (model, row), first in firsts.items()]
    changes = sorted(chain(*since), key=lambda change: change.pk)
    return [_StoredChange(c.event_id, (c.model, c.row), Operation(**c.operation), c.before, c) for c in changes]
