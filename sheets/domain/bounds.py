"""Keeping a sheet within the maximums that its own formulas give, whatever has changed it."""

from collections.abc import Mapping

from sheets.domain.formatting import plain
from sheets.domain.history import RowId
from sheets.domain.ledger import Ledger
from sheets.domain.operations import Operation
from sheets.domain.state import Sheet
from sheets.domain.values import SheetValues


def enforce(ledger: Ledger, before: Mapping[int, Sheet]) -> None:
    """Check and correct each sheet that differs from its earlier state in `before`."""
    for old in before.values():
        if old.spec.has_bounds and ledger.sheets[old.id] is not old:
            _object_to_excess(ledger, old)
            _lower_tracks(ledger, old)


def _object_to_excess(ledger: Ledger, old: Sheet) -> None:
    """Object if a derived value is further over its maximum than before.

    The GM may have let it go over, and changes that make that no worse are still allowed.
    """
    sheet = ledger.sheets[old.id]
    for key, spec in sheet.spec.derived.items():
        if spec.max and _excess(sheet, key) > max(0, _excess(old, key)):
            reason = spec.over or f"{sheet.name}’s {spec.name} cannot go any higher."
            ledger.require_or_override(False, reason, sheet)


def _excess(sheet: Sheet, key: str) -> int:
    values = SheetValues(sheet)
    return values.number(key) - values.number(f"{key}.max")


def _lower_tracks(ledger: Ledger, old: Sheet) -> None:
    for key, track in ledger.sheets[old.id].tracks.items():
        if track.cap is None or (earlier := old.tracks[key].cap) is None or track.cap >= earlier:
            continue
        # This is logged even if the track is low enough now, since undoing an earlier change may raise it.
        ceiling = max(track.cap, track.spec.min)
        ledger.apply(RowId("track", old.id, key), Operation("cap", ceiling=ceiling))
        if track.value > ceiling:
            ledger.note(old, f"{track.name} drops to {plain(ceiling)}")
