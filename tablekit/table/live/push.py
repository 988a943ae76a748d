"""Working out what each open page lacks. Plain synchronous code, so it can be tested without a socket."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from django.db.models import Q
from django.http import QueryDict

from moves.models import CARD_TOPIC, Roll
from moves.selectors import can_see
from sheets.models import Campaign, Seat
from sheets.models.seat import DISPLAY
from sheets.passes import host_proof
from sheets.topics import ROSTER, sheet_topic
from tablekit.table.display import Display
from tablekit.table.feed import LONGEST, card_region
from tablekit.table.live import presence
from tablekit.table.screens import Screen
from tablekit.table.snapshot import ANYTHING, Region, Snapshot

REMEMBERED = 2 * LONGEST


@dataclass(eq=False)
class Page:
    """What one socket shows, and a hash of each region as it was last sent."""

    seat_id: int
    gm: bool
    proof: str  # what let it in
    sheet_id: int | None = None
    back_to: str = ""
    address: str = ""  # of a display
    sent: dict[str, int] = field(default_factory=dict)

    @classmethod
    def asked_for(cls, seat: Seat, proof: str, query: QueryDict, address: str) -> "Page":
        sheet = query.get("sheet", "")
        sheet_id = int(sheet[:18]) if sheet.isdecimal() else None
        return cls(seat.id, seat.is_gm, proof, sheet_id, query.get("back_to", ""), address)

    def lacks(self, region_id: str, html: str) -> bool:
        """Sending only what changed is also why a secret event sends a player nothing at all."""
        before = self.sent.pop(region_id, None)
        self.sent[region_id] = hash(html)
        if len(self.sent) > REMEMBERED:
            del self.sent[next(iter(self.sent))]
        return before != hash(html)


class Pusher:
    def __init__(self, campaign_id: int) -> None:
        self.campaign_id = campaign_id
        self.seen: int | None = None
        self.online: frozenset[int] = frozenset()
        self.host = self.ruleset = ""
        self.served: set[Page] = set()

    def catch_up(self, pages: Iterable[Page]) -> dict[Page, str | None]:
        """The HTML to send each page, or None for one that its seat may no longer see."""
        pages = set(pages)
        # The counter is read first: whatever commits after this has a wake of its own.
        campaign = Campaign.objects.filter(pk=self.campaign_id, deleted=False).first()
        # New rules can change a page's very frame, so it loads afresh. Unsaved text survives that.
        if campaign is None or self.ruleset not in ("", campaign.ruleset_id):
            self.ruleset = ""
            return dict.fromkeys(pages)
        self.ruleset = campaign.ruleset_id
        snapshot, topics = Snapshot(campaign), self._topics(campaign)
        # A new host link comes from another process, and so with no event.
        host, self.host = self.host, host_proof()
        stale = pages if topics or host != self.host else pages - self.served
        rolls = _touched_rolls(snapshot, topics)
        changeable = _touched_rolls(snapshot, {ROSTER}) if pages - self.served else []
        messages = {
            page: self._message(page, snapshot, topics, rolls if page in self.served else changeable) for page in stale
        }
        self.seen, self.online, self.served = campaign.last_event, snapshot.online, pages
        return {page: message for page, message in messages.items() if message != ""}

    def _topics(self, campaign: Campaign) -> set[str]:
        topics = {presence.PRESENCE} if presence.seats_at(campaign.id) != self.online else set()
        if self.seen is not None and campaign.last_event > self.seen:
            events = campaign.events.filter(number__gt=self.seen, number__lte=campaign.last_event)
            topics.update([ANYTHING], *events.values_list("topics", flat=True))
        return topics

    def _message(self, page: Page, snapshot: Snapshot, topics: set[str], rolls: list[Roll]) -> str | None:
        if not (screen := _screen(page, snapshot, self.host)):
            return None
        fresh = page not in self.served
        regions = [region for region in screen.regions() if fresh or topics.intersection(region.topics)]
        # The feed's hash says nothing of the cards that were pushed since.
        page.sent.pop("feed", None)
        parts = [html for region in regions if (html := _changed(page, snapshot, region))]
        cards = self._cards(page, screen, rolls, fresh) if isinstance(screen, Screen) else []
        return "".join([*parts, *cards])

    def _cards(self, page: Page, screen: Screen, rolls: list[Roll], fresh: bool) -> Iterator[str]:
        snapshot = screen.snapshot
        for card in snapshot.cards(rolls):
            if can_see(screen.seat, card.roll):
                html = _changed(page, snapshot, card_region(snapshot, screen.seat, card))
                # A new page has just been sent the whole feed, and only needs the hashes noted.
                if html and not fresh:
                    new = card.roll.event.number > (self.seen or 0)
                    yield f"<template data-new-card>{html}</template>" if new else html


def _screen(page: Page, snapshot: Snapshot, host: str) -> Screen | Display | None:
    if page.seat_id == DISPLAY:
        return Display(snapshot, page.address) if page.proof == snapshot.campaign.display_token else None
    seat = snapshot.seats.get(page.seat_id)
    if seat is None or seat.is_gm != page.gm or page.proof not in (seat.token, host):
        return None
    screen = Screen(snapshot, seat, page.sheet_id, page.back_to)
    return screen if screen.allowed else None


def _changed(page: Page, snapshot: Snapshot, region: Region) -> str:
    html = snapshot.draw(region)
    return html if page.lacks(region.id, html) else ""


def _touched_rolls(snapshot: Snapshot, topics: set[str]) -> list[Roll]:
    """The cards that events named, and those whose buttons depend on a sheet that changed."""
    if not topics - {presence.PRESENCE}:
        return []
    named = [int(topic.removeprefix(CARD_TOPIC)) for topic in topics if topic.startswith(CARD_TOPIC)]
    changed = [each for each in snapshot.sheets if ROSTER in topics or sheet_topic(each) in topics]
    named += [
        prompt.roll_id for prompt in snapshot.prompts if changed and (prompt.for_dice or prompt.character_id in changed)
    ]
    # Any sheet can matter to an open roll: a death, say, takes away that player's button to help.
    still_open = Q(character_id__in=snapshot.sheets if changed else [], latest=True, amendable=True)
    # A roll made since the counter was read belongs to the next round. Noted now, it would never be sent.
    rolls = Roll.objects.filter(Q(id__in=named) | still_open, event__number__lte=snapshot.campaign.last_event)
    return list(rolls.select_related("event"))
