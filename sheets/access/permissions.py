"""Who may see and change what. Pages, pushes and services all ask here."""

from collections.abc import Mapping
from dataclasses import dataclass

from sheets.domain.refusal import NotYours
from sheets.domain.schema import SheetSpec
from sheets.domain.state import Sheet
from sheets.models import Seat


@dataclass(frozen=True)
class Permissions:
    """One seat's rights over one sheet. Seats with equal permissions are sent the same HTML."""

    gm: bool
    exists: bool
    reads: bool
    edits: bool


def permissions(seat: Seat, sheet: Sheet) -> Permissions:
    if sheet.deleted:
        return Permissions(gm=seat.is_gm, exists=False, reads=False, edits=False)
    if seat.is_gm:
        return Permissions(gm=True, exists=True, reads=True, edits=True)
    exists = not sheet.hidden
    return Permissions(
        gm=False,
        exists=exists,
        reads=exists and sheet.spec.run_by in ("player", "party"),
        edits=exists and not seat.is_display and (sheet.seat_id == seat.id or sheet.spec.run_by == "party"),
    )


def visible_to(seat: Seat, sheets: Mapping[int, Sheet]) -> dict[int, Sheet]:
    return {sheet.id: sheet for sheet in sheets.values() if permissions(seat, sheet).exists}


def is_responsible_for(seat: Seat, sheet: Sheet) -> bool:
    """Whether this seat is asked to answer the sheet's prompts. The GM may answer a player's, but is not asked to."""
    return permissions(seat, sheet).edits and sheet.seat_id in (None, seat.id)


def require_gm(seat: Seat, doing: str) -> None:
    if not seat.is_gm:
        raise NotYours(f"Only the GM can {doing}.")


def require_may_add(seat: Seat, spec: SheetSpec) -> None:
    if spec.run_by == "gm":
        require_gm(seat, f"add a new {spec.name}")
