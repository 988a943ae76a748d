"""Changes to rows, and how the rows would stand had some of them never happened."""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from sheets.domain.operations import Impossible, Operation, State


class RowId(NamedTuple):
    part: str  # such as "track" or "gear", which is also the name of its model
    sheet_id: int
    key: str | int  # the key of a stat, a track or a mark, or the id of any other row


@dataclass(frozen=True)
class RowChange:
    event: int
    row: RowId
    operation: Operation
    before: State
    entry: Any = None  # for a row that can be removed, such as gear: the whole entry, so that undo can put it back
    event_title: str = ""


class Replayable(Protocol):
    @property
    def event(self) -> int: ...
    @property
    def row(self) -> Hashable: ...
    @property
    def operation(self) -> Operation: ...
    @property
    def before(self) -> State: ...


@dataclass
class Replay:
    states: dict[Any, State] = field(default_factory=dict)  # the new state of each row that the events changed
    befores: dict[int, State] = field(default_factory=dict)  # the new `before` of each later change, by position
    blocked_at: int | None = None  # the position of a later change that depends on the events


def replay_without(changes: Sequence[Replayable], events: Collection[int]) -> Replay:
    """Work out the rows as if `events` had never happened.

    `changes` are in order. For each row that the events changed, they must include every change from the events' first
    onwards that has not been undone.
    """
    replay = Replay()
    for position, change in enumerate(changes):
        if change.event in events:
            replay.states.setdefault(change.row, change.before)
        elif change.row in replay.states:
            # A later undo starts from this change's `before`, so it must not remember the cancelled events.
            replay.befores[position] = replay.states[change.row]
            try:
                replay.states[change.row] = change.operation.apply(replay.states[change.row])
            except Impossible:
                return Replay(blocked_at=position)
    return replay
