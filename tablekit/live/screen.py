"""One open page, and working out what it lacks. This is synchronous code, so it can be tested without a socket.

A region is sent only if its HTML differs from what the page has. The feed and the settled cards are not compared, and
are sent whenever a write that this seat may know of touches them.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from django.http import QueryDict

from moves.models import cards_in
from moves.presenters.cards import Card
from sheets.models import Seat
from tablekit.live.regions import Region, digest
from tablekit.live.snapshot import Snapshot
from tablekit.rendering import assets
from tablekit.table.regions import feed, screens

SLUG_LENGTH = 12


def shell_of(seat: Seat) -> str:
    """Return a key for the seat's role, the rules and the static files.

    They decide the page's shell: the parts that no push replaces, such as its tabs, styles and scripts.
    """
    return f"{'gm' if seat.is_gm else 'player'}-{seat.campaign.ruleset_id[:12]}-{assets.version()[:8]}"


@dataclass(eq=False, slots=True)
class Screen:
    seat_id: int
    shell: str  # This is what `shell_of` returned when the page was loaded.
    proof: str  # This is the seat's token, the display's token or the host's proof. Each update checks it again.
    sheet_id: int | None = None
    back_to: str = ""
    address: str = ""  # A display builds its join code from this address of the server.
    page_slug: str = ""  # This is the slug of the notebook page that is open.
    # These are the digests of the regions that the page was loaded with, which the first push leaves out.
    initial_digests: str = ""
    last_snapshot: Snapshot | None = None
    # This maps the id of each region on the page to the region, its topics and a hash of the HTML that was sent.
    shown: dict[str, tuple[Region, Collection[str], int]] = field(default_factory=dict)

    @classmethod
    def from_query(cls, seat: Seat, proof: str, query: QueryDict, address: str) -> "Screen":
        sheet = query.get("sheet", "")
        sheet_id = int(sheet[:18]) if sheet.isdecimal() else None
        # A client that sends no shell is assumed to have the current one.
        shell = query.get("shell") or shell_of(seat)
        screen = cls(
            seat.id, shell, proof, sheet_id, query.get("back_to", ""), address, initial_digests=query.get("drawn", "")
        )
        screen.open_page(query.get("page", ""))
        return screen

    def open_page(self, slug: str) -> None:
        self.page_slug = slug if slug.isascii() and slug.isalnum() and len(slug) <= SLUG_LENGTH else ""

    def update(self, snapshot: Snapshot) -> str | None:
        """Return the HTML that the page lacks, or None if it has to reload. Call this after each `Snapshot.advance`."""
        seat = snapshot.seats.get(self.seat_id)
        if not (seat and self._is_admitted(snapshot, seat)):
            return None
        regions = screens.regions_of(snapshot, seat, self.sheet_id, self.back_to, self.address, self.page_slug)
        if self.last_snapshot is snapshot:
            return "".join(self._changes(snapshot, seat, regions))
        loaded, self.initial_digests, self.last_snapshot, self.shown = self.initial_digests.split(), "", snapshot, {}
        # The page can fetch older cards by itself, so those that may still change are followed too.
        for region in (*regions, *feed.unsettled_cards(snapshot, seat)):
            self._remember(snapshot, region)
        self._forget_settled(snapshot.cards(feed.rolls_shown_by(region for region, _, _ in self.shown.values())))
        whole = (html for html in map(snapshot.html, regions) if not loaded or digest(html) not in loaded)
        # The page waits for a first message, so it is sent a space even if it lacks nothing.
        return "".join(whole) or " "

    def _is_admitted(self, snapshot: Snapshot, seat: Seat) -> bool:
        proofs = [snapshot.campaign.display_token] if seat.is_display else [seat.token, snapshot.host]
        return self.shell == shell_of(seat) and self.proof in proofs and screens.may_open(snapshot, seat, self.sheet_id)

    def _changes(self, snapshot: Snapshot, seat: Seat, regions: list[Region]) -> Iterator[str]:
        # A page's own regions get another audience when its seat gains or loses the sheet.
        for region in regions:
            if region != self.shown[region.id][0]:
                yield self._send(snapshot, region)
        stale = [region for region, topics, _ in self.shown.values() if not snapshot.touched.isdisjoint(topics)]
        named = sorted(cards_in(snapshot.touched))
        cards = snapshot.cards(sorted({*named, *feed.rolls_shown_by(stale)}))  # The cards are read in one batch.
        for card, region in feed.cards_for(snapshot, seat, named):
            new = card.roll.event.number > snapshot.previous_event
            # A new card that is folded comes inside the one that it belongs to, which the write has named too.
            if region.id not in self.shown and not (new and card.roll.folded_into_id):
                html = self._send(snapshot, region)
                yield f"<template data-new-card>{html}</template>" if new else html
        for region in stale:
            yield self._send(snapshot, region)
        self._forget_settled([*cards, *snapshot.cards([pk for card in cards for pk in card.folded])])

    def _forget_settled(self, cards: list[Card]) -> None:
        """Stop tracking settled cards, or each push would take longer as the feed grew.

        A settled card is sent whole if a later write touches it.
        """
        for name in (name for card in cards if not card.unsettled for name in feed.region_ids(card)):
            self.shown.pop(name, None)

    def _send(self, snapshot: Snapshot, region: Region) -> str:
        if not (fragment := snapshot.draw(region)):
            self.shown.pop(region.id, None)
            return ""
        fingerprint = fragment.fingerprint
        # The feed is always sent, because its settled cards are not tracked and may have changed.
        if region.id in self.shown and self.shown[region.id][2] == fingerprint and region.draw is not feed.feed:
            self.shown[region.id] = region, fragment.topics, fingerprint
            return ""
        self._remember(snapshot, region)
        return snapshot.html(region)

    def _remember(self, snapshot: Snapshot, region: Region) -> None:
        if fragment := snapshot.draw(region):
            self.shown[region.id] = region, fragment.topics, fragment.fingerprint
            for each in fragment.inside:
                self._remember(snapshot, each)
