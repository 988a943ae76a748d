"""A campaign as its pages see it. Each thing is read once and drawn once, however many pages show it."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from django.db.models import Model
from django.template.loader import render_to_string
from django.utils.functional import cached_property
from markupsafe import Markup

from moves.engine.schema.game import Game
from moves.models import ANY_CARD, Prompt, cards_in, rolled_topic
from moves.presenters.cards import Card, build_card
from moves.presenters.rows import CardRows, read_rows, rows_from_inserted
from moves.rulesets import game_of
from moves.selectors import latest_rolls, rolls_by_id, waiting_prompts
from sheets.access.auth import host_proof
from sheets.domain.state import Sheet, table_among
from sheets.domain.topics import FEED, NOTICEBOARD, ROSTER, WAITING, widened
from sheets.journal.loading import load_sheets
from sheets.models import Appeal, Campaign, Seat, SeatRequest, Session
from sheets.models.seat import DISPLAY
from tablekit.live import presence
from tablekit.live.regions import Fragment, Region

_MARKER = re.compile(r"<!--([\w-]+)-->")
# Each of these cached properties is kept from one version to the next, until a write touches one of its topics.
_INVALIDATED_BY = {
    "seats": {ROSTER},
    "party": {ROSTER},
    "requests": {ROSTER},
    "open_rolls": {ANY_CARD},
    "sessions": {NOTICEBOARD},
    "appeals": {ROSTER, WAITING},
    "prompts": {ROSTER, WAITING, FEED},
}


class Snapshot:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.online = presence.seats_at(campaign.id)
        # These are the topics that the last `advance` found touched, and the number of the last event before it.
        self.touched: set[str] = set()
        self.previous_event = campaign.last_event
        self._drawn: dict[Region, Fragment | None] = {}
        self._rows: dict[int, CardRows] = {}
        self._cards: dict[int, Card] = {}

    def advance(self, campaign: Campaign, inserted: Sequence[Model] = ()) -> bool:
        """Move on to a newer version of the campaign. Return False if it is too far ahead to tell what has changed.

        `inserted` comes from the commit of the very next write, if that was made in this process.
        """
        if (written := campaign.topics_between(self.campaign)) is None:
            return False
        online = presence.seats_at(campaign.id)
        touched = self.touched = widened(written) | set(map(presence.topic, online ^ self.online))
        touched.update([ANY_CARD] if cards_in(written) else [])
        for name in ("host", "sheets", *(name for name, topics in _INVALIDATED_BY.items() if topics & touched)):
            vars(self).pop(name, None)
        changed = self._rows.keys() if FEED in touched else cards_in(touched)
        self._rows = {
            pk: rows.no_longer_latest() if rolled_topic(rows.roll.character_id) in touched else rows
            for pk, rows in self._rows.items()
            if pk not in changed
        } | {rows.roll.id: rows for rows in rows_from_inserted(inserted) if WAITING not in touched}
        self.campaign, self.online, self.previous_event = campaign, online, self.campaign.last_event
        return True

    def trim_caches(self) -> None:
        """Free memory after a push: drop all HTML, and the rows of every card that is settled."""
        self._drawn, self._cards = {}, {}
        self._rows = {pk: rows for pk, rows in self._rows.items() if rows.unsettled}

    @property
    def game(self) -> Game:
        return game_of(self.campaign.ruleset_id)

    @cached_property
    def host(self) -> str:
        return host_proof()

    @cached_property
    def sheets(self) -> dict[int, Sheet]:
        return load_sheets(self.campaign)

    @property
    def table_sheet(self) -> Sheet:
        return table_among(self.sheets.values())

    @cached_property
    def party(self) -> list[int]:
        return [sheet.id for sheet in self.sheets.values() if sheet.in_party]

    @cached_property
    def seats(self) -> dict[int, Seat]:
        """Return the seats by id, including an unsaved one that stands for the display."""
        return {seat.id: seat for seat in self.campaign.seats.all()} | {DISPLAY: Seat.for_display(self.campaign)}

    @cached_property
    def sessions(self) -> list[Session]:
        return list(self.campaign.sessions.all())

    @cached_property
    def requests(self) -> list[SeatRequest]:
        return list(SeatRequest.objects.filter(seat__campaign=self.campaign, approved=None).select_related("seat"))

    @cached_property
    def appeals(self) -> list[Appeal]:
        return list(Appeal.objects.filter(seat__campaign=self.campaign).order_by("id"))

    @cached_property
    def prompts(self) -> list[Prompt]:
        return list(waiting_prompts(self.campaign.id).select_related("roll__event"))

    @cached_property
    def open_rolls(self) -> list[int]:
        """Return the ids of the rolls that are open, or that an undo could open again."""
        return list(latest_rolls(self.campaign.id).filter(amendable=True).values_list("id", flat=True))

    def cards(self, roll_ids: Sequence[int]) -> list[Card]:
        missing = rolls_by_id([pk for pk in roll_ids if pk not in self._rows])
        # A roll made since the campaign's row was read is left for the next version, since its sheet may be new too.
        known = [roll for roll in missing if roll.event.number <= self.campaign.last_event]
        self._rows |= {rows.roll.id: rows for rows in read_rows(known)}
        for pk in (self._rows.keys() & roll_ids) - self._cards.keys():
            self._cards[pk] = build_card(self._rows[pk], self.sheets)
        return [self._cards[pk] for pk in roll_ids if pk in self._cards]

    def render(
        self, template: str, topics: Collection[str], inside: Iterable[Region] = (), /, **context: Any
    ) -> Fragment:
        # No request is passed, so HTML that seats share cannot hold anyone's token.
        html = render_to_string(template, {"campaign": self.campaign, "game": self.game, **context})
        return Fragment(html, topics, tuple(inside))

    def draw(self, region: Region) -> Fragment | None:
        if region not in self._drawn:
            self._drawn[region] = region.draw(self, *region.audience)
        return self._drawn[region]

    def html(self, region: Region) -> Markup:
        """Return a region's HTML, with its nested regions filled in."""
        if not (fragment := self.draw(region)):
            return Markup()
        inside = {each.id: each for each in fragment.inside}
        return Markup(_MARKER.sub(lambda marker: self.html(inside[marker[1]]), fragment.html))
