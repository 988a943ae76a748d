"""Take events out of history by replaying, row by row, the operations that remain."""

from collections.abc import Collection
from dataclasses import dataclass, field

from django.apps import apps
from django.db.models import QuerySet

from sheets.compiled import compiled
from sheets.domain.operations import Impossible, Operation, State
from sheets.domain.refusal import Refusal
from sheets.journal import Journal
from sheets.models import Change, Event, Row


@dataclass
class Replay:
    states: dict[tuple[str, int], State] = field(default_factory=dict)
    moved: list[Change] = field(default_factory=list)
    dependant: Event | None = None


def replay_without(event_ids: Collection[int]) -> Replay:
    """How the touched rows would stand had these events never happened, or the event that prevents it."""
    replay = Replay()
    for row, changes in _histories(event_ids).items():
        state = changes[0].before
        for change in changes:
            if change.event_id in event_ids:
                continue
            # A later undo starts from this change's `before`, so it must not remember the cancelled event.
            change.before = state
            replay.moved.append(change)
            try:
                state = Operation(**change.operation).apply(state)
            except Impossible:
                return Replay(dependant=change.event)
        replay.states[row] = state
    return replay


def cancel(journal: Journal, events: Collection[Event]) -> None:
    """Cancel events on behalf of the journal's current one, or refuse and name what depends on them."""
    ids = {event.id for event in events}
    replay = replay_without(ids)
    if replay.dependant:
        raise Refusal(f"Something later depends on this: {describe(replay.dependant)}. Undo that first.")
    for (label, pk), state in replay.states.items():
        row: Row = apps.get_model(label).objects.get(pk=pk)
        row.save_state(state)
        journal.touch(*row.topics())
    Change.objects.bulk_update(replay.moved, ["before"])
    Event.objects.filter(id__in=ids).update(cancelled_by=journal.event)
    for event in events:
        journal.touch(*event.topics)


def describe(event: Event) -> str:
    return event.title or ", ".join(note.text for note in event.notes.all())


def _histories(event_ids: Collection[int]) -> dict[tuple[str, int], list[Change]]:
    """For each row that the events changed, every standing change from their first onwards."""
    firsts: dict[tuple[str, int], int] = {}
    for pk, model, row in _changes_by(event_ids):
        firsts.setdefault((model, row), pk)
    return {row: changes for row, first in firsts.items() if (changes := _changes_since(*row, first))}


@compiled
def _changes_by(event_ids: Collection[int]) -> QuerySet[Change, tuple[int, str, int]]:
    return Change.objects.filter(event_id__in=event_ids).values_list("id", "model", "row")


@compiled
def _changes_since(model: str, row: int, first: int) -> QuerySet[Change]:
    return Change.objects.filter(model=model, row=row, id__gte=first, event__cancelled_by=None)
