"""The page for a TV or a stream. It has no seat, and sees what a player with no character would."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from moves.presenters.permissions import card_permissions
from moves.selectors import rolls_visible_to
from sheets.domain.topics import NOTICEBOARD, SHEETS
from sheets.models import Seat
from tablekit.live.snapshot import ANYTHING, Region, Snapshot
from tablekit.table import noticeboard
from tablekit.table.invitation import invitation


@dataclass(frozen=True)
class Display:
    snapshot: Snapshot
    address: str  # where its own browser found the server

    @property
    def seat(self) -> Seat:
        return Seat.for_display(self.snapshot.campaign)

    def regions(self) -> Iterator[Region]:
        snapshot = self.snapshot
        yield from noticeboard.on_every_screen(snapshot, self.seat, None)
        yield Region("latest", "display/latest.html", None, [ANYTHING], self._latest)
        party = {"party": [sheet for sheet in snapshot.sheets.values() if sheet.in_party]}
        yield Region("cast", "display/cast.html", None, [SHEETS], lambda: party)
        yield Region("code", "display/code.html", self.address, [NOTICEBOARD], self._code)

    def _latest(self) -> dict[str, Any]:
        snapshot, seat = self.snapshot, self.seat
        rolls = rolls_visible_to(seat).filter(event__cancelled_by=None).exclude(dice=[]).order_by("-id")
        # What the table wants to know of a helping roll is what it did to the other.
        cards = snapshot.cards([helped or pk for pk, helped in rolls.values_list("id", "reacts_to")[:1]])
        return {"card": cards[0], "permissions": card_permissions(seat, cards[0], snapshot.sheets)} if cards else {}

    def _code(self) -> dict[str, Any]:
        campaign = self.snapshot.campaign
        return invitation(campaign, self.address) if campaign.shows_join_code else {}
