"""Working out what each open page lacks. Plain synchronous code, so it can be tested without a socket.

Only what changed for a page is sent to it, which is also why a secret event sends a player nothing at all.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils.functional import cached_property

from moves.models import CARD_TOPIC
from moves.presenters.cards import Card
from moves.selectors import can_see, latest_rolls
from sheets.access.auth import host_proof
from sheets.compiled import compiled
from sheets.domain.topics import SHEETS
from sheets.models import Campaign, Event, Seat
from sheets.models.seat import DISPLAY
from tablekit.live.page import Page, shell_of
from tablekit.live.presence import presence_topic
from tablekit.live.snapshot import ANYTHING, Region, Snapshot, digest
from tablekit.table.display import Display
from tablekit.table.feed import card_region
from tablekit.table.screens import Screen


class Pusher:
    """Remembers how far one campaign's pages have been brought."""

    def __init__(self, campaign_id: int) -> None:
        self.campaign_id = campaign_id
        self.seen: int | None = None
        self.online: frozenset[int] = frozenset()
        self.served: set[Page] = set()

    def catch_up(self, pages: Iterable[Page]) -> dict[Page, str | None]:
        """The HTML to send each page, or None for one that has to load afresh. A new page always gets one."""
        pages = set(pages)
        # The counter is read first: whatever commits after this has a wake of its own.
        campaign = next(iter(_campaign(self.campaign_id)), None)
        if campaign is None:
            return dict.fromkeys(pages)
        snapshot = Snapshot(campaign)
        push = Push(snapshot, self._topics(snapshot), self.seen or 0)
        messages = {page: push.whole(page) for page in pages - self.served}
        messages |= {page: message for page in pages & self.served if (message := push.changes(page)) != ""}
        self.seen, self.online, self.served = campaign.last_event, snapshot.online, pages
        return messages

    def _topics(self, snapshot: Snapshot) -> set[str]:
        topics = set(map(presence_topic, snapshot.online ^ self.online))
        if self.seen is not None and snapshot.campaign.last_event > self.seen:
            for (touched,) in _topics_between(self.campaign_id, self.seen, snapshot.campaign.last_event):
                topics.update([ANYTHING, *touched])
        return topics


@dataclass
class Push:
    """One round, whose reading and drawing all its pages share."""

    snapshot: Snapshot
    topics: set[str]
    seen: int  # the last event of the round before

    def whole(self, page: Page) -> str | None:
        if not (screen := self._screen(page)):
            return None
        regions = _regions_of(page, screen)
        page.regions = {region.id: self.fingerprint(region) for region in regions}
        page.cards = {card.roll.id: look for card, _, look in self._card_looks(screen, self._unsettled)}
        loaded, page.drawn = page.drawn.split(), ""
        return "".join(html for html in map(self.snapshot.draw, regions) if not loaded or digest(html) not in loaded)

    def changes(self, page: Page) -> str | None:
        if not (screen := self._screen(page)):
            return None
        return "".join([*self._regions(page, screen), *self._cards(page, screen)])

    def _regions(self, page: Page, screen: Screen | Display) -> Iterator[str]:
        for region in [] if self.topics.isdisjoint(page.topics) else _regions_of(page, screen):
            if not self.topics.isdisjoint(region.topics) and (look := self.fingerprint(region)) != page.regions.get(
                region.id
            ):
                page.regions[region.id] = look
                yield self.snapshot.draw(region)

    def fingerprint(self, region: Region) -> int:
        return hash(region.frame() if region.frame else self.snapshot.draw(region))

    def _cards(self, page: Page, screen: Screen | Display) -> Iterator[str]:
        for card, region, look in self._card_looks(screen, self._touched):
            roll = card.roll
            if page.cards.pop(roll.id, None) != look or roll.topic in self.topics:
                html = self.snapshot.draw(region)
                yield f"<template data-new-card>{html}</template>" if roll.event.number > self.seen else html
            if card.unsettled:
                page.cards[roll.id] = look

    def _card_looks(self, screen: Screen | Display, cards: list[Card]) -> Iterator[tuple[Card, Region, int]]:
        """Each with a hash of what can change with no event naming it."""
        for card in cards if isinstance(screen, Screen) else []:
            if can_see(screen.seat, card.roll):
                region = card_region(self.snapshot, screen.seat, card)
                yield card, region, hash((region.audience, card.open, *(each.fingerprint for each in card.waiting)))

    @cached_property
    def _touched(self) -> list[Card]:
        named = [int(topic.removeprefix(CARD_TOPIC)) for topic in self.topics if topic.startswith(CARD_TOPIC)]
        following = self._following() if SHEETS in self.topics else []
        return self.snapshot.cards(sorted({*named, *following}))

    @cached_property
    def _unsettled(self) -> list[Card]:
        return self.snapshot.cards(sorted(set(self._following())))

    def _following(self) -> list[int]:
        """The unsettled rolls. Any sheet can matter to their buttons: a death, say, takes away a button to help."""
        asking = [prompt.roll_id for prompt in self.snapshot.prompts]
        return [*asking, *(pk for pk, _, amendable in latest_rolls(self.snapshot.sheets) if amendable)]

    @cached_property
    def _host(self) -> str:
        return host_proof()

    def _screen(self, page: Page) -> Screen | Display | None:
        snapshot = self.snapshot
        seat = Seat.for_display(snapshot.campaign) if page.seat_id == DISPLAY else snapshot.seats.get(page.seat_id)
        if seat is None or page.shell != shell_of(seat):
            return None
        if seat.is_display:
            return Display(snapshot, page.address) if page.proof == snapshot.campaign.display_token else None
        if page.proof != seat.token and page.proof != self._host:
            return None
        screen = Screen(snapshot, seat, page.sheet_id, page.back_to)
        return screen if screen.allowed else None


def _regions_of(page: Page, screen: Screen | Display) -> list[Region]:
    regions = list(screen.regions())
    page.topics = tuple({topic for region in regions for topic in region.topics})
    return regions


@compiled
def _campaign(campaign_id: int) -> QuerySet[Campaign]:
    return Campaign.objects.filter(pk=campaign_id, deleted=False)


@compiled
def _topics_between(campaign_id: int, after: int, upto: int) -> QuerySet[Event, tuple[list[str]]]:
    return Event.objects.filter(campaign_id=campaign_id, number__gt=after, number__lte=upto).values_list("topics")
