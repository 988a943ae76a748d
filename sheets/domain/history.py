"""Changes to rows, and how the rows would stand had some of them never happened."""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from sheets.domain.operations import Impossible, Operation, State


class RowId(NamedTuple):
    part: str  # such as "track" or "gear", which is also the name of its model
    sheet_id: int
    key: str | int  # of a stat, a track or a mark. Anything else has an id


@dataclass(frozen=True)
class RowChange:
    event: int
    row: RowId
    operation: Operation
    before: State
    entry: Any = None  # of a row that comes and goes: all that it holds, so that it can be put back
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
    states: dict[Any, State] = field(default_factory=dict)  # of each row that the events changed
    befores: dict[int, State] = field(default_factory=dict)  # for the later changes to those rows, by their position
    blocked_at: int | None = None  # the position of a later change that depends on the events


def replay_without(changes: Sequence[Replayable], events: Collection[int]) -> Replay:
    """`changes` are in order, and hold every standing change to a row from the events' first change to it onwards."""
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
