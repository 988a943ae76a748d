"""A campaign as it stands, read once and drawn once per audience however many screens show it."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from moves.cards import Card, build_cards
from moves.models import Prompt, Roll
from moves.rulesets import game_of
from sheets.loading import load_sheets
from sheets.models import Campaign, Seat, SeatRequest, Session
from sheets.state import Sheet, table_among
from tablekit.table.live import presence

# A region with this topic is drawn again after every event, and sent only if it came out differently.
ANYTHING = "anything"


@dataclass(frozen=True)
class Region:
    """A part of a page that is pushed whole. Its HTML is one element, whose id is the region's."""

    id: str
    template: str
    audience: Hashable  # equal for all seats that get the same HTML
    topics: Iterable[str]
    context: Callable[[], dict[str, Any]]


class Snapshot:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.game = game_of(campaign.ruleset_id)
        self.online = presence.seats_at(campaign.id)
        self._drawn: dict[Hashable, SafeString] = {}
        self._cards: dict[int, Card] = {}

    @cached_property
    def sheets(self) -> dict[int, Sheet]:
        return load_sheets(self.campaign)

    @cached_property
    def table_sheet(self) -> Sheet:
        return table_among(self.sheets.values())

    @cached_property
    def seats(self) -> dict[int, Seat]:
        return {seat.id: seat for seat in self.campaign.seats.all()}

    @cached_property
    def sessions(self) -> list[Session]:
        return list(self.campaign.sessions.all())

    @cached_property
    def requests(self) -> list[SeatRequest]:
        return list(SeatRequest.objects.filter(seat__campaign=self.campaign, approved=None).select_related("seat"))

    @cached_property
    def prompts(self) -> list[Prompt]:
        waiting = Prompt.objects.filter(character_id__in=self.sheets, present=True, optional=False)
        return list(waiting.select_related("roll__event").order_by("-id"))

    def cards(self, rolls: Iterable[Roll]) -> list[Card]:
        # A roll by a sheet made after the sheets were read arrives with the next wake.
        known = [roll for roll in rolls if roll.character_id in self.sheets]
        if missing := [roll for roll in known if roll.id not in self._cards]:
            self._cards |= {card.roll.id: card for card in build_cards(missing, self.sheets)}
        return [self._cards[roll.id] for roll in known]

    def draw(self, region: Region) -> SafeString:
        key = (region.id, region.audience)
        if key not in self._drawn:
            # No request is passed, so HTML that seats share cannot hold anyone's token.
            context = {"campaign": self.campaign, "game": self.game, **region.context()}
            self._drawn[key] = render_to_string(region.template, context)
        return self._drawn[key]
