"""The sockets of one campaign in this process, and the one task that keeps them up to date."""

import asyncio
import contextlib
import logging
from typing import Protocol

from channels.db import database_sync_to_async
from channels.layers import get_channel_layer

from sheets import wake
from sheets.models import Seat
from tablekit.table.live import presence
from tablekit.table.live.push import Page, Pusher

log = logging.getLogger(__name__)

# Seconds between looks at the database when no wake comes, in case one was lost.
HEARTBEAT = 5.0


class Socket(Protocol):
    async def deliver(self, html: str | None) -> None: ...


class Room:
    def __init__(self, campaign_id: int) -> None:
        self.campaign_id = campaign_id
        self.sockets: dict[Page, Socket] = {}
        self.woken = asyncio.Event()
        self.tasks = [asyncio.create_task(self._listen()), asyncio.create_task(self._push())]

    async def _listen(self) -> None:
        layer, group = get_channel_layer(), wake.group(self.campaign_id)
        assert layer is not None
        channel = await layer.new_channel()
        try:
            while True:
                # Joined again each time round, because the layer drops members that it thinks are stale.
                await layer.group_add(group, channel)
                self.woken.set()
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(HEARTBEAT):
                        await layer.receive(channel)
        finally:
            await layer.group_discard(group, channel)

    async def _push(self) -> None:
        """Snapshots and updates all leave from here, one round at a time, which keeps them in order."""
        pusher = Pusher(self.campaign_id)
        while True:
            await self.woken.wait()
            self.woken.clear()
            try:
                messages = await database_sync_to_async(pusher.catch_up)(list(self.sockets))
                for page, html in messages.items():
                    if socket := self.sockets.get(page):
                        if html is None:
                            del self.sockets[page]
                        await socket.deliver(html)
            except Exception:
                log.exception("Could not update the table's screens")
                # Nobody knows what was sent, so the next round sends every page everything.
                pusher = Pusher(self.campaign_id)
                for page in self.sockets:
                    page.sent.clear()

    def count_heads(self) -> None:
        presence.update(self.campaign_id, frozenset(page.seat_id for page in self.sockets))
        self.woken.set()


_rooms: dict[int, Room] = {}


def sockets_of(seat: Seat) -> int:
    room = _rooms.get(seat.campaign_id)
    return sum(page.seat_id == seat.id for page in room.sockets) if room else 0


def enter(campaign_id: int, page: Page, socket: Socket) -> None:
    if campaign_id not in _rooms:
        _rooms[campaign_id] = Room(campaign_id)
    room = _rooms[campaign_id]
    room.sockets[page] = socket
    room.count_heads()


def leave(campaign_id: int, page: Page) -> None:
    if not (room := _rooms.get(campaign_id)):
        return
    room.sockets.pop(page, None)
    room.count_heads()
    if not room.sockets:
        for task in _rooms.pop(campaign_id).tasks:
            task.cancel()
