"""Waking a campaign's rooms through the channel layer, in this process and in any other.

A process has one channel, which joins the group of each campaign that it has pages open for. With a channel for each
socket, the in-memory layer would spend a third of the processor on sweeping them, and with Redis down no socket could
open. The layer may lose a message, and the heartbeat makes up for that.
"""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from channels.layers import get_channel_layer
from django.dispatch import receiver

from sheets.access.auth import host_proof
from sheets.journal.wake import Commit, woken
from sheets.models import Campaign, Seat
from tablekit.live import presence
from tablekit.live.room import Room
from tablekit.live.screen import Screen
from tablekit.serving import threads

log = logging.getLogger(__name__)

HEARTBEAT = 2.0  # seconds
BACKLOG = 5000
WORKERS = "workers"  # In this group, the workers tell each other which seats are connected.


class Broadcast:
    """This process's rooms and its channel. Call its methods only from the event loop's thread."""

    def __init__(self) -> None:
        self.loop, self.name = asyncio.get_running_loop(), secrets.token_hex(8)
        self.layer: Any = get_channel_layer()
        self.channel = ""
        self.rooms: dict[int, Room] = {}
        # Calls to the layer wait here, so a Redis that is down or slow holds up no roll.
        self._outbox: asyncio.Queue[Callable[[], Awaitable[None]]] = asyncio.Queue(BACKLOG)
        self._tasks: dict[object, asyncio.Task[None]] = {
            job: asyncio.create_task(job()) for job in (self._send_queued, self._heartbeat)
        }

    def enter(self, campaign_id: int, screen: Screen, send: Callable[[str | None], Awaitable[None]]) -> None:
        if not (room := self.rooms.get(campaign_id)):
            room = self.rooms[campaign_id] = Room(campaign_id)
            self._tasks[room] = asyncio.create_task(room.push_updates())
            self._join(_group(campaign_id))
        room.screens[screen] = send
        self.report(self.name, [(campaign_id, room.seat_ids)])
        room.wake()

    def leave(self, campaign_id: int, screen: Screen) -> None:
        if room := self.rooms.get(campaign_id):
            room.screens.pop(screen, None)
            self.report(self.name, [(campaign_id, room.seat_ids)])
            if not room.screens:
                self._tasks.pop(self.rooms.pop(campaign_id)).cancel()
                self._queue(lambda: self.layer.group_discard(_group(campaign_id), self.channel))

    def wake(self, campaign_id: int, commit: Commit | None) -> None:
        if room := self.rooms.get(campaign_id):
            room.commit = commit
        message = {"type": "wake", "campaign": campaign_id, "stamp": commit.campaign.stamp if commit else ""}
        self._queue(lambda: self.layer.group_send(_group(campaign_id), message))

    def refresh(self, campaign_id: int) -> None:
        """Wake this process's room, because one of its screens has opened another page of the notebook."""
        self._wake_here(campaign_id)

    def report(self, source: str, present: list[tuple[int, list[int]]]) -> None:
        """Tell every worker which seats are connected. `present` pairs each campaign's id with its seats' ids."""
        self._wake_here(*presence.report(source, present))
        message = {"type": "presence", "worker": self.name, "source": source, "present": present}
        self._queue(lambda: self.layer.group_send(WORKERS, message))

    def _wake_here(self, *campaign_ids: int, stamp: str = "") -> None:
        for room in filter(None, map(self.rooms.get, campaign_ids)):
            room.wake(stamp)

    def _join(self, group: str) -> None:
        self._queue(lambda: self.layer.group_add(group, self.channel))

    def _queue(self, call: Callable[[], Awaitable[None]]) -> None:
        with suppress(asyncio.QueueFull):
            self._outbox.put_nowait(call)

    async def _send_queued(self) -> None:
        failing = False
        while True:
            try:
                if not self.channel:
                    await self.layer.flush()  # This drops whatever a failed attempt left behind.
                    self.channel = await self.layer.new_channel()
                    self._tasks[self._listen] = asyncio.create_task(self._listen())
                    self._join(WORKERS)
                await (await self._outbox.get())()
                failing = False
            except Exception as error:
                if not failing:
                    log.warning("Redis does not answer (%s). Screens will be slower until it does.", error)
                failing, self._outbox = True, asyncio.Queue(BACKLOG)
                await asyncio.sleep(1)

    async def _listen(self) -> None:
        while message := await self.layer.receive(self.channel):
            if message["type"] == "wake":
                self._wake_here(message["campaign"], stamp=message["stamp"])
            elif message["worker"] != self.name:
                self._wake_here(*presence.report(message["source"], message["present"]))

    async def _heartbeat(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT)
            # The groups are joined again, because a layer forgets members after a day, and a join may have failed.
            for group in (WORKERS, *map(_group, self.rooms)):
                self._join(group)
            self.report(self.name, [(pk, room.seat_ids) for pk, room in self.rooms.items()])
            try:
                self._wake_here(
                    *presence.expire(), *await threads.run_in(threads.REQUESTS, _stale_campaigns, self.rooms.copy())
                )
            except Exception:
                log.exception("Could not look for changes")


def _group(campaign_id: int) -> str:
    return f"campaign-{campaign_id}"


def _stale_campaigns(rooms: dict[int, Room]) -> list[int]:
    """Return the ids of the campaigns whose rooms are out of date.

    That happens when a wake is lost, or when a management command writes or resets the host link, since a command's
    wake does not reach the server.
    """
    stamps = dict(Campaign.objects.filter(pk__in=rooms, deleted=False).values_list("id", "stamp"))
    host, snapshots = host_proof(), {pk: room.snapshot for pk, room in rooms.items()}
    return [
        pk for pk, seen in snapshots.items() if not seen or (seen.campaign.stamp, seen.host) != (stamps.get(pk), host)
    ]


_broadcast: Broadcast | None = None


def get_or_start() -> Broadcast:
    """Return this process's `Broadcast`. daphne has no start-up hook, so the first connection creates it."""
    global _broadcast
    _broadcast = _broadcast or Broadcast()
    return _broadcast


def report_polling(seat: Seat) -> None:
    if _broadcast:
        _broadcast.loop.call_soon_threadsafe(_broadcast.report, f"polling {seat.id}", [(seat.campaign_id, [seat.id])])


@receiver(woken)
def _on_commit(campaign_id: int, commit: Commit | None, **_: Any) -> None:
    if _broadcast:
        _broadcast.loop.call_soon_threadsafe(_broadcast.wake, campaign_id, commit)
