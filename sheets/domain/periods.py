"""Time passing: the end of a rest or a session, and the order of turns."""

from sheets.domain import bookkeeping
from sheets.domain.history import RowId
from sheets.domain.ledger import Ledger
from sheets.domain.operations import Operation
from sheets.domain.state import Sheet
from sheets.domain.turns import Turn


def end_period(ledger: Ledger, sheet: Sheet, period: str) -> None:
    """End what lasts for a period, and fill the budgets that it resets."""
    for modifier in ledger.sheets[sheet.id].modifiers:
        if modifier.until == period:
            bookkeeping.end_modifier(ledger, sheet, modifier.id)
    for track in ledger.sheets[sheet.id].tracks.values():
        if track.spec.resets == period:
            _put(ledger, sheet, track.key, track.spec.start if track.limit is None else track.limit)
    for item in ledger.sheets[sheet.id].gear:
        if item.readying and period == "turn":
            ledger.set(RowId("gear", sheet.id, item.id), readying=False)


def renew_limits(ledger: Ledger, sheet: Sheet, period: str) -> None:
    """Let the moves that can be made once in a period be made again."""
    for key in ledger.sheets[sheet.id].marks:
        if key.startswith(f"once:{period}."):
            bookkeeping.tick(ledger, sheet, "once", key.removeprefix("once:"), on=False)


def set_mode(ledger: Ledger, turn: Turn, mode: str) -> None:
    """Switch mode. This ends all that lasts a turn, a round or a scene, and goes back to the first side's turn."""
    for sheet in list(ledger.sheets.values()):
        for period in ("turn", "round", "scene"):
            _turn_over(ledger, sheet, period)
    for key, value in [("mode", list(turn.spec.modes).index(mode)), ("side", 0), ("round", 1)]:
        _put(ledger, turn.table, key, value)


def give_turn(ledger: Ledger, turn: Turn, side: str) -> None:
    """Give the turn to a side, or to the "next". Coming back to the first side begins a round."""
    sides = list(turn.spec.sides)
    if not turn.kept or side == turn.side or side not in ("next", *sides):
        return
    index = (sides.index(turn.side) + 1) % len(sides) if side == "next" else sides.index(side)
    _rely_on_side(ledger, turn)
    _put(ledger, turn.table, "side", index)
    if index == 0:
        _put(ledger, turn.table, "round", turn.round + 1)
    for sheet in list(ledger.sheets.values()):
        if index == 0:
            _turn_over(ledger, sheet, "round")
        if sheet.kind == sides[index]:
            _turn_over(ledger, sheet, "turn")
    ledger.note(None, f"Round {turn.round + (index == 0)}: {turn.spec.sides[sides[index]]}’s turn.", "rule")


def act_in_turn(ledger: Ledger, turn: Turn, sheet: Sheet) -> None:
    ledger.require_or_override(not sheet.sits_out, f"{sheet.name} has no turn just now.")
    if ledger.require_or_override(turn.side == sheet.kind, f"It is {turn.spec.sides[turn.side].lower()}’s turn."):
        _rely_on_side(ledger, turn)


def _turn_over(ledger: Ledger, sheet: Sheet, period: str) -> None:
    end_period(ledger, sheet, period)
    renew_limits(ledger, sheet, period)


def _rely_on_side(ledger: Ledger, turn: Turn) -> None:
    """Log that this event depends on the mode and the side, without changing them.

    Undoing the change of turn is then refused for as long as something done in that turn stands.
    """
    for key in ("mode", "side"):
        row = RowId("track", turn.table.id, key)
        ledger.apply(row, Operation("set", expects={"value": ledger.read(row)["value"]}))


def _put(ledger: Ledger, sheet: Sheet, key: str, value: int) -> None:
    """Set a track without a line in the history, since such lines on every turn would fill it."""
    maximum = ledger.sheets[sheet.id].tracks[key].ceiling
    ledger.set(RowId("track", sheet.id, key), value=value if maximum is None else min(value, maximum))
