"""Sheets that are being changed, with a record of each change. The journal saves such records."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, Literal

from sheets.domain import limits
from sheets.domain.history import RowChange, RowId, replay_without
from sheets.domain.operations import VALUE, Impossible, Operation, State, values_in
from sheets.domain.parts import StatState
from sheets.domain.refusal import CHANGED_MEANWHILE, ENTRY_GONE, DependedOn, Refusal
from sheets.domain.schema import TurnsSpec
from sheets.domain.state import Sheet, table_among
from sheets.domain.turns import Turn, turn_of, with_derived_tracks

# New rows get temporary ids from here up, above any real id, until the journal saves them.
UNSAVED = 10**17
# The attribute of a sheet that lists each kind of entry.
ENTRIES = {"gear": "gear", "bond": "bonds", "debility": "debilities", "modifier": "modifiers", "record": "records"}
Style = Literal["change", "rule", "answer", "dice"]


@dataclass(frozen=True)
class Line:
    """What a card and a sheet's history say of something that happened."""

    text: str
    sheet_id: int | None = None
    style: Style = "change"
    label: str = ""
    thrown: list[dict[str, Any]] = field(default_factory=list)  # the dice to draw, if the style is "dice"


@dataclass
class EventRecord:
    """The changes and lines of one event.

    A ledger's first record has no `kind`. Its changes are saved to the event that the caller has already begun.
    """

    event: int
    kind: Literal["", "move", "result", "answer"] = ""
    title: str = ""
    thread: int | None = None  # the event of the move that it belongs to
    cancels: Collection[int] = ()  # earlier events, which are undone before this one's changes
    invented: list[tuple[int, StatState]] = field(default_factory=list)  # new stats, each with its sheet's id
    changes: list[RowChange] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)


class Ledger:
    def __init__(
        self,
        sheets: Mapping[int, Sheet],
        turns: TurnsSpec | None,
        *,
        by_gm: bool = False,
        history: Sequence[RowChange] = (),
        next_id: int = UNSAVED,
    ) -> None:
        self.sheets = dict(sheets)
        self.by_gm = by_gm
        self.history = list(history)
        self.next_id = next_id
        self.records = [EventRecord(self.new_id())]
        # Rules that were broken. The ledger goes on as if the GM had overridden them, and its caller decides.
        self.objections: list[Refusal] = []
        self._turns = turns
        self.work = 0
        self.has_read_secrets = False  # whether a formula has read a number on one of the GM's sheets

    @property
    def record(self) -> EventRecord:
        return self.records[-1]

    @cached_property
    def table_id(self) -> int:
        return table_among(self.sheets.values()).id

    @property
    def turn(self) -> Turn | None:
        return turn_of(self._turns, [self.sheets[self.table_id]])

    def spend(self, work: int) -> None:
        """Count work, and refuse the action past a limit, so that no game file can keep the table waiting."""
        self.work += work
        if self.work > limits.WORK + limits.WORK_A_SHEET * len(self.sheets):
            raise Refusal("The game file asks for more steps than one move can take.", brief="Too many steps")

    def new_id(self) -> int:
        self.next_id += 1
        return self.next_id

    def require_or_override(self, holds: bool, reason: str | Refusal, about: Sheet | None = None) -> bool:
        """Record an objection unless the rule `holds`, and return `holds`.

        `about` is the sheet whose numbers `reason` mentions. If it is one of the GM's, a player gets a reason without
        them.
        """
        if not holds:
            refusal = reason if isinstance(reason, Refusal) else Refusal(reason, overridable=True)
            if about and about.spec.run_by == "gm":
                public = f"That does not work on {about.name}."
                refusal = refusal if self.by_gm else Refusal(public, overridable=True)
                refusal.secret_of, refusal.public = about.id, public
            self.objections.append(refusal)
        return holds

    def note(self, sheet: Sheet | None, text: str, style: Style = "change", label: str = "") -> None:
        self.record.lines.append(Line(text, sheet.id if sheet else None, style, sheet.name if sheet else label))

    def add(self, part: str, sheet_id: int, entry: Any) -> None:
        if part in ENTRIES:
            there = len(getattr(self.sheets[sheet_id], ENTRIES[part]))
            limits.room_for_one_more(there, limits.ENTRIES, "of those on one sheet")
        self._change(RowId(part, sheet_id, entry.id), Operation("add"), _state_of(entry) | {"present": False}, entry)

    def set(self, row: RowId, **values: Any) -> None:
        self.apply(row, Operation("set", values))

    def apply(self, row: RowId, operation: Operation) -> int:
        """Change a row and record the operation. Return the part that spilled past the row's bounds."""
        before = self.read(row)
        if operation.overflow == "spill":
            operation = replace(operation, spilled=operation.excess(before))
        self._change(row, operation, before, None if isinstance(row.key, str) else self.entry(row))
        return operation.spilled

    def read(self, row: RowId) -> State:
        sheet, key = self.sheets[row.sheet_id], str(row.key)
        match row.part:
            case "stat":
                return {"value": sheet.stats[key].value, "maximum": sheet.stats[key].maximum}
            case "track":
                track = sheet.tracks[key]
                return {"value": track.value, "maximum": track.maximum, "faced": track.faced}
            case "mark":
                return {"value": sheet.marks.get(key, 0)}
        return {"present": True} | _state_of(self.entry(row))

    def entry(self, row: RowId) -> Any:
        for each in getattr(self.sheets[row.sheet_id], ENTRIES[row.part]):
            if each.id == row.key:
                return each
        raise Refusal(ENTRY_GONE)

    def invent(self, sheet_id: int, stat: StatState) -> None:
        sheet = self.sheets[sheet_id]
        self.sheets[sheet_id] = replace(sheet, stats=sheet.stats | {stat.key: stat})
        self.record.invented.append((sheet_id, stat))

    def dependant(self, events: Collection[int]) -> str:
        """Return the title of the later event that prevents cancelling these events, or "" if none does."""
        blocked_at = replay_without(self.history, events).blocked_at
        return "" if blocked_at is None else self.history[blocked_at].event_title or "a change by hand"

    def cancel(self, events: Collection[int]) -> None:
        """Leave the sheets as if these events had never happened. Call it before any other change in the record."""
        replay, entries = replay_without(self.history, events), {each.row: each.entry for each in self.history}
        if replay.blocked_at is not None:
            raise DependedOn(self.dependant(events), self.history[replay.blocked_at].event)
        for row, state in replay.states.items():
            self._write(row, state, entries[row])
        self.history = [
            replace(change, before=replay.befores[n]) if n in replay.befores else change
            for n, change in enumerate(self.history)
            if change.event not in events
        ]
        self.record.cancels = events

    def _change(self, row: RowId, operation: Operation, before: State, entry: Any) -> None:
        self.spend(100 + self.sheets[row.sheet_id].weight)
        try:
            self._write(row, operation.apply(before), entry)
        except Impossible:
            raise Refusal(CHANGED_MEANWHILE) from None
        self.record.changes.append(RowChange(self.record.event, row, operation, before, entry, self.record.title))
        self.history.append(self.record.changes[-1])

    def _write(self, row: RowId, state: State, entry: Any) -> None:
        sheet, key = self.sheets[row.sheet_id], str(row.key)
        changed: dict[str, Any]
        if row.part == "mark":
            changed = {"marks": {k: value for k, value in (sheet.marks | {key: state["value"]}).items() if value}}
        elif row.part in ENTRIES:
            others = [each for each in getattr(sheet, ENTRIES[row.part]) if each.id != row.key]
            present = [with_state(entry, state)] if state["present"] else []
            changed = {ENTRIES[row.part]: sorted([*others, *present], key=lambda each: each.id)}
        else:
            # A stat or track that the present rules lack is not on the sheet, so writing it changes nothing.
            numbers = getattr(sheet, f"{row.part}s")
            changed = {f"{row.part}s": {k: replace(each, **state) if k == key else each for k, each in numbers.items()}}
        self.sheets[sheet.id] = replace(sheet, **changed)
        turn = self.turn
        for each in list(self.sheets.values()) if turn and sheet.id == self.table_id else [self.sheets[sheet.id]]:
            self.sheets[each.id] = with_derived_tracks(each, turn)


def _state_of(entry: Any) -> State:
    state = {each.name: getattr(entry, each.name) for each in fields(entry)}
    values = state.pop("values", {})
    return state | {VALUE + key: value for key, value in values.items()}


def with_state(entry: Any, state: State) -> Any:
    state = state | {"values": values_in(state)}
    return replace(entry, **{each.name: state[each.name] for each in fields(entry) if each.name in state})
