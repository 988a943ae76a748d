"""A campaign as it stands, read once and drawn once per audience however many screens show it."""

import hashlib
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.utils.functional import cached_property
from markupsafe import Markup

from moves.models import Prompt
from moves.presenters.cards import Card, build_cards
from moves.rulesets import game_of
from moves.selectors import rolls_by_id, waiting_prompts
from sheets.compiled import compiled
from sheets.domain.state import Sheet, table_among
from sheets.journal.loading import load_sheets
from sheets.models import Appeal, Campaign, Seat, SeatRequest, Session
from tablekit.live import presence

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
    # For a region whose parts are pushed by themselves: what has to differ for it to be sent whole.
    frame: Callable[[], Hashable] | None = None


def digest(html: str) -> str:
    """A name for some HTML that is the same in every process."""
    return hashlib.blake2s(html.encode(), digest_size=6).hexdigest()


class Snapshot:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.game = game_of(campaign.ruleset_id)
        self.online = presence.seats_at(campaign.id)
        self._drawn: dict[Hashable, Markup] = {}
        self._cards: dict[int, Card] = {}

    @cached_property
    def sheets(self) -> dict[int, Sheet]:
        return load_sheets(self.campaign)

    @cached_property
    def table_sheet(self) -> Sheet:
        return table_among(self.sheets.values())

    @cached_property
    def seats(self) -> dict[int, Seat]:
        seats = _seats(self.campaign.id)
        for seat in seats:
            seat.campaign = self.campaign
        return {seat.id: seat for seat in seats}

    @cached_property
    def sessions(self) -> list[Session]:
        return list(self.campaign.sessions.all())

    @cached_property
    def requests(self) -> list[SeatRequest]:
        return _requests(self.campaign.id)

    @cached_property
    def appeals(self) -> list[Appeal]:
        return _appeals(self.campaign.id)

    @cached_property
    def prompts(self) -> list[Prompt]:
        return waiting_prompts(self.sheets)

    def cards(self, roll_ids: Sequence[int]) -> list[Card]:
        missing = rolls_by_id([pk for pk in roll_ids if pk not in self._cards])
        # A roll made since the campaign's row was read belongs to the next snapshot, as its sheet may.
        known = [roll for roll in missing if roll.event.number <= self.campaign.last_event]
        self._cards |= {card.roll.id: card for card in build_cards(known, self.sheets)}
        return [self._cards[pk] for pk in roll_ids if pk in self._cards]

    def draw(self, region: Region) -> Markup:
        key = (region.id, region.audience)
        if key not in self._drawn:
            # No request is passed, so HTML that seats share cannot hold anyone's token.
            context = {"campaign": self.campaign, "game": self.game, **region.context()}
            self._drawn[key] = Markup(render_to_string(region.template, context))
        return self._drawn[key]


@compiled
def _seats(campaign_id: int) -> QuerySet[Seat]:
    return Seat.objects.filter(campaign_id=campaign_id)


@compiled
def _requests(campaign_id: int) -> QuerySet[SeatRequest]:
    return SeatRequest.objects.filter(seat__campaign_id=campaign_id, approved=None).select_related("seat")


@compiled
def _appeals(campaign_id: int) -> QuerySet[Appeal]:
    return Appeal.objects.filter(seat__campaign_id=campaign_id).select_related("seat").order_by("id")
