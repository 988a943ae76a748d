"""One open page, and what it is known to show."""

from dataclasses import dataclass, field

from django.http import QueryDict

from sheets.models import Seat


def shell_of(seat: Seat) -> str:
    """Names the role and the rules, which decide the parts of a page that no push replaces, such as its tabs."""
    return f"{'gm' if seat.is_gm else 'player'}-{seat.campaign.ruleset_id[:12]}"


@dataclass(eq=False, slots=True)
class Page:
    seat_id: int
    shell: str  # what `shell_of` gave when the page was loaded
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
        # A client that names no shell is taken to have today's.
        shell = query.get("shell") or shell_of(seat)
        return cls(seat.id, shell, proof, sheet_id, query.get("back_to", ""), address, query.get("drawn", ""))
