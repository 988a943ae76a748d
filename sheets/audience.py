"""Who may see and change what. Pages, pushes and services all ask here."""

from collections.abc import Mapping
from dataclasses import dataclass

from sheets.models import Seat
from sheets.state import Sheet


@dataclass(frozen=True)
class Sight:
    """One seat's rights over one sheet. Seats with equal sight are sent the same HTML."""

    gm: bool
    exists: bool
    reads: bool
    edits: bool


def sight(seat: Seat, sheet: Sheet) -> Sight:
    if sheet.deleted:
        return Sight(gm=seat.is_gm, exists=False, reads=False, edits=False)
    if seat.is_gm:
        return Sight(gm=True, exists=True, reads=True, edits=True)
    exists = not sheet.hidden
    return Sight(
        gm=False,
        exists=exists,
        reads=exists and sheet.spec.run_by in ("player", "party"),
        edits=exists and not seat.is_display and (sheet.seat_id == seat.id or sheet.spec.run_by == "party"),
    )


def visible_to(seat: Seat, sheets: Mapping[int, Sheet]) -> dict[int, Sheet]:
    return {sheet.id: sheet for sheet in sheets.values() if sight(seat, sheet).exists}


def minds(seat: Seat, sheet: Sheet) -> bool:
    """Whether what waits for a sheet waits for this seat. The GM can answer for any player, but is not asked to."""
    return sight(seat, sheet).edits and sheet.seat_id in (None, seat.id)
