"""The open pages of one campaign in this process."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from sheets.journal.wake import Commit
from sheets.models import Campaign
from tablekit.live.screen import Screen
from tablekit.live.snapshot import Snapshot
from tablekit.serving import threads

log = logging.getLogger(__name__)


class Room:
    def __init__(self, campaign_id: int) -> None:
        self.campaign_id = campaign_id
        self.pages: dict[Screen, Callable[[str | None], Awaitable[None]]] = {}  # each with what sends to its socket
        self.snapshot: Snapshot | None = None
        self.commit: Commit | None = None  # the latest in this process
        self._woken = asyncio.Event()
        self._stamps: set[str] = set()  # that the wakes since the last round have named

    @property
    def seat_ids(self) -> list[int]:
        return [page.seat_id for page in self.pages]

    def wake(self, stamp: str = "") -> None:
        self._stamps.add(stamp)
        self._woken.set()

    def updates(self, commit: Commit | None = None) -> dict[Screen, str | None]:
        """The HTML for each page that lacks some, and None for each that has to load afresh."""
        pages = self.pages.copy()
        if commit and self.snapshot and commit.campaign.follows(self.snapshot.campaign):
            self.snapshot.advance(*commit)
        # The row is read before anything else, and whatever commits after that has a wake of its own.
        elif not (found := list(Campaign.objects.filter(pk=self.campaign_id, deleted=False))):
            return dict.fromkeys(pages)
        elif not (self.snapshot and self.snapshot.advance(found[0])):
            self.snapshot = Snapshot(found[0])
        updates = {page: html for page in pages if (html := page.update(self.snapshot)) != ""}
        self.snapshot.shrink()
        return updates

    async def keep_up(self) -> None:
        """Every message leaves from this one task, so a page's first cannot cross an update."""
        while True:
            await self._woken.wait()
            self._woken.clear()
            # The commit stands in for the database only if nothing else has happened.
            commit = self.commit if self.commit and self._stamps == {self.commit.campaign.stamp} else None
            self._stamps.clear()
            thread = threads.ARRIVALS if any(page.follows is None for page in self.pages) else threads.CHANGES
            try:
                updates = await threads.run_in(thread, self.updates, commit)
                for page, html in updates.items():
                    if send := self.pages.pop(page, None) if html is None else self.pages.get(page):
                        await send(html)
            except Exception:
                log.exception("Could not update the table's screens")
                # Nobody knows what was sent, so at the next heartbeat every page is sent everything.
                self.snapshot = None
