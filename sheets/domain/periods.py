"""Time passing: the end of a rest or a session, and the order of turns."""

from sheets.domain import bookkeeping
from sheets.domain.operations import Operation
from sheets.domain.state import Sheet
from sheets.domain.turns import Turn
from sheets.journal import Journal
from sheets.models import Gear, Note, Track


def end_period(journal: Journal, sheet: Sheet, period: str) -> None:
    for modifier in sheet.modifiers:
        if modifier.until == period:
            bookkeeping.end_modifier(journal, sheet, modifier.id)
    for key in sheet.marks:
        if key.startswith(f"once:{period}."):
            bookkeeping.tick(journal, sheet, "once", key.removeprefix("once:"), on=False)
    for track in sheet.tracks.values():
        if track.spec.resets == period:
            _put(journal, sheet, track.key, track.spec.start if track.limit is None else track.limit)
    for item in sheet.gear:
        if item.readying and period == "turn":
            journal.set(bookkeeping.entry(Gear, sheet, item.id), readying=False)


def set_mode(journal: Journal, turn: Turn, mode: str) -> None:
    """A new mode is a new scene, so everything timed ends, and turns start from the top."""
    for sheet in journal.sheets.values():
        for period in ("turn", "round", "scene"):
            end_period(journal, sheet, period)
    for key, value in [("mode", list(turn.spec.modes).index(mode)), ("side", 0), ("round", 1)]:
        _put(journal, turn.table, key, value)


def give_turn(journal: Journal, turn: Turn, side: str) -> None:
    """Give the turn to a side, or to the "next". Coming back to the first side begins a round."""
    sides = list(turn.spec.sides)
    index = (sides.index(turn.side) + 1) % len(sides) if side == "next" else sides.index(side)
    if not turn.kept or side == turn.side:
        return
    _rely_on_side(journal, turn)
    _put(journal, turn.table, "side", index)
    if index == 0:
        _put(journal, turn.table, "round", turn.round + 1)
    for sheet in journal.sheets.values():
        if index == 0:
            end_period(journal, sheet, "round")
        if sheet.kind == sides[index]:
            end_period(journal, sheet, "turn")
    journal.note(None, f"Round {turn.round + (index == 0)}: {turn.spec.sides[sides[index]]}’s turn.", Note.Style.RULE)


def act_in_turn(journal: Journal, turn: Turn, sheet: Sheet) -> None:
    journal.require_or_override(not sheet.sits_out, f"{sheet.name} has no turn just now.")
    if journal.require_or_override(turn.side == sheet.kind, f"It is {turn.spec.sides[turn.side].lower()}’s turn."):
        _rely_on_side(journal, turn)


def _rely_on_side(journal: Journal, turn: Turn) -> None:
    """A change that changes nothing, so that the turn cannot be undone from under what was done in it."""
    for row in Track.objects.filter(character_id=turn.table.id, key__in=("mode", "side")):
        journal.apply(row, Operation("set", expects={"value": row.value}))


def _put(journal: Journal, sheet: Sheet, key: str, value: int) -> None:
    """Set a track with no line in the history, which every turn would otherwise fill."""
    row = Track.objects.get(character_id=sheet.id, key=key)
    journal.set(row, value=value if row.maximum is None else min(value, row.maximum))
