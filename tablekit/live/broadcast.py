"""This process's rooms, and all that wakes them: a commit here, news from another worker, and the heartbeat."""

import asyncio
import logging
from typing import Any

from django.dispatch import receiver

from sheets.access.auth import host_proof
from sheets.journal.wake import woken
from sheets.models import Campaign, Seat
from tablekit import threads
from tablekit.live import presence
from tablekit.live.page import Page
from tablekit.live.relay import News, Relay
from tablekit.live.room import Room, Socket

log = logging.getLogger(__name__)

# Seconds between looks at the database, in case a wake was lost.
HEARTBEAT = 2.0
# Someone who polls, or sits at another worker, is away after this long without word.
WORD_LASTS = 4 * HEARTBEAT


class Hub:
    """Lives in the event loop."""

    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self.rooms: dict[int, Room] = {}
        self.relay = Relay(self._hear)
        self.heart = asyncio.create_task(self._beat())

    def sockets_of(self, seat: Seat) -> int:
        room = self.rooms.get(seat.campaign_id)
        return room.seat_ids.count(seat.id) if room else 0

    def enter(self, campaign_id: int, page: Page, socket: Socket) -> None:
        if campaign_id not in self.rooms:
            self.rooms[campaign_id] = Room(campaign_id)
        self.rooms[campaign_id].sockets[page] = socket
        self._count_heads(campaign_id)
        self._wake(campaign_id)

    def leave(self, campaign_id: int, page: Page) -> None:
        if room := self.rooms.get(campaign_id):
            room.sockets.pop(page, None)
            self._count_heads(campaign_id)
            if not room.sockets:
                self.rooms.pop(campaign_id).task.cancel()

    def spread(self, news: News) -> None:
        self._hear(news)
        self.relay.send(news)

    def _hear(self, news: News) -> None:
        for campaign_id in news.changed:
            self._wake(campaign_id)
        for campaign_id, seat_ids in news.present:
            if presence.report(campaign_id, news.source, seat_ids, WORD_LASTS):
                self._wake(campaign_id)

    def _count_heads(self, campaign_id: int) -> None:
        seat_ids = self.rooms[campaign_id].seat_ids
        self.relay.send(News(self.relay.name, present=[(campaign_id, seat_ids)]))
        if presence.report(campaign_id, "sockets", seat_ids):
            self._wake(campaign_id)

    def _wake(self, campaign_id: int) -> None:
        if room := self.rooms.get(campaign_id):
            room.woken.set()

    async def _beat(self) -> None:
        host = host_proof()
        while True:
            await asyncio.sleep(HEARTBEAT)
            self.relay.send(News(self.relay.name, present=[(pk, room.seat_ids) for pk, room in self.rooms.items()]))
            try:
                counters, now = await threads.run_in(threads.REQUESTS, _look, list(self.rooms))
            except Exception:
                log.exception("Could not look for changes")
                continue
            # A new host link comes from another process, and so with no event.
            behind = {pk for pk, room in self.rooms.items() if counters.get(pk, -1) != room.pusher.seen or now != host}
            for campaign_id in behind | presence.expire():
                self._wake(campaign_id)
            host = now


def _look(campaign_ids: list[int]) -> tuple[dict[int, int], str]:
    open_ones = Campaign.objects.filter(pk__in=campaign_ids, deleted=False)
    return dict(open_ones.values_list("id", "last_event")), host_proof()


_hub: Hub | None = None


def running() -> Hub:
    """daphne has no start-up hook, so the first connection starts the hub."""
    global _hub
    _hub = _hub or Hub()
    return _hub


def polled(seat: Seat) -> None:
    _spread(News(f"polling {seat.id}", present=[(seat.campaign_id, [seat.id])]))


@receiver(woken)
def _committed(campaign_id: int, **_: Any) -> None:
    _spread(News(changed=[campaign_id]))


def _spread(news: News) -> None:
    """From any thread. A command has no hub, and the servers' heartbeats find what it changed."""
    if _hub:
        _hub.loop.call_soon_threadsafe(_hub.spread, news)
