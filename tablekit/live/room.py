"""The sockets of one campaign in this process, and the one task that keeps them up to date."""

import asyncio
import logging
from typing import Protocol

from tablekit import threads
from tablekit.live.page import Page
from tablekit.live.push import Pusher

log = logging.getLogger(__name__)


class Socket(Protocol):
    async def deliver(self, html: str | None) -> None: ...


class Room:
    def __init__(self, campaign_id: int) -> None:
        self.sockets: dict[Page, Socket] = {}
        self.pusher = Pusher(campaign_id)
        self.woken = asyncio.Event()
        self.task = asyncio.create_task(self._push())

    @property
    def seat_ids(self) -> list[int]:
        return [page.seat_id for page in self.sockets]

    async def _push(self) -> None:
        """Snapshots and updates all leave from here, one round at a time, which keeps them in order."""
        while True:
            await self.woken.wait()
            self.woken.clear()
            try:
                await self._round()
            except Exception:
                log.exception("Could not update the table's screens")
                # Nobody knows what was sent, so the next round sends every page everything.
                self.pusher = Pusher(self.pusher.campaign_id)

    async def _round(self) -> None:
        thread = threads.CHANGES if self.sockets.keys() <= self.pusher.served else threads.ARRIVALS
        # The pages are listed when the thread gets to them, so those that arrive during a wait share one drawing.
        messages = await threads.run_in(thread, lambda: self.pusher.catch_up(self.sockets.copy()))
        for page, html in messages.items():
            if socket := self.sockets.get(page):
                if html is None:
                    del self.sockets[page]
                await socket.deliver(html)
