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
        # Each screen is mapped to the function that sends to its socket.
        self.screens: dict[Screen, Callable[[str | None], Awaitable[None]]] = {}
        self.snapshot: Snapshot | None = None
        self.commit: Commit | None = None  # This is the campaign's latest commit in this process.
        self._woken = asyncio.Event()
        self._stamps: set[str] = set()  # These are the versions that wakes have named since the last push.

    @property
    def seat_ids(self) -> list[int]:
        return [screen.seat_id for screen in self.screens]

    def wake(self, stamp: str = "") -> None:
        self._stamps.add(stamp)
        self._woken.set()

    def updates(self, commit: Commit | None = None) -> dict[Screen, str | None]:
        """Return the HTML to send to each page that is out of date, and None for each page that has to reload."""
        screens = self.screens.copy()
        if commit and self.snapshot and commit.campaign.follows(self.snapshot.campaign):
            self.snapshot.advance(*commit)
        # The campaign's row is read first. A write that commits after that sends its own wake, so none is missed.
        elif not (found := list(Campaign.objects.filter(pk=self.campaign_id, deleted=False))):
            return dict.fromkeys(screens)
        elif not (self.snapshot and self.snapshot.advance(found[0])):
            self.snapshot = Snapshot(found[0])
        updates = {screen: html for screen in screens if (html := screen.update(self.snapshot)) != ""}
        self.snapshot.trim_caches()
        return updates

    async def push_updates(self) -> None:
        """Push updates after each wake. Only this task sends them, so an update cannot overtake a page's snapshot."""
        while True:
            await self._woken.wait()
            self._woken.clear()
            # The commit saves reading the database, but only if every wake since the last push was for that commit.
            commit = self.commit if self.commit and self._stamps == {self.commit.campaign.stamp} else None
            self._stamps.clear()
            thread = (
                threads.NEW_PAGES if any(screen.last_snapshot is None for screen in self.screens) else threads.CHANGES
            )
            try:
                updates = await threads.run_in(thread, self.updates, commit)
                for screen, html in updates.items():
                    if send := self.screens.pop(screen, None) if html is None else self.screens.get(screen):
                        await send(html)
            except Exception:
                log.exception("Could not update the table's screens")
                # Some updates may not have been sent. Dropping the snapshot makes the next heartbeat send everything.
                self.snapshot = None
