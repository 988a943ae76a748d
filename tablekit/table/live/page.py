"""One open page, and what it is known to show."""

from dataclasses import dataclass, field

from django.http import QueryDict

from sheets.models import Seat


@dataclass(eq=False, slots=True)
class Page:
    seat_id: int
    gm: bool
    proof: str  # what let it in
    sheet_id: int | None = None
    back_to: str = ""
    address: str = ""  # of a display
    drawn: str = ""  # the digests of the regions that it was loaded with, which its first snapshot can leave out
    topics: tuple[str, ...] = ()  # of all its regions
    regions: dict[str, int] = field(default_factory=dict)  # a hash of each, as it was last sent
    cards: dict[int, int] = field(default_factory=dict)  # the same, of those that can change with no event naming them

    @classmethod
    def asked_for(cls, seat: Seat, proof: str, query: QueryDict, address: str) -> "Page":
        sheet = query.get("sheet", "")
        sheet_id = int(sheet[:18]) if sheet.isdecimal() else None
        return cls(seat.id, seat.is_gm, proof, sheet_id, query.get("back_to", ""), address, query.get("drawn", ""))
