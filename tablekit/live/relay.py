"""News between workers, over the channel layer. It may be lost, since every heartbeat makes up for that."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from channels.layers import get_channel_layer

log = logging.getLogger(__name__)

GROUP = "workers"
BACKLOG = 1000
PAUSE = 1.0  # after the layer fails


class News(NamedTuple):
    source: str = ""  # of the word on who is present
    changed: Sequence[int] = ()  # campaigns with new events
    present: Sequence[tuple[int, list[int]]] = ()  # campaigns, each with its seats


class Relay:
    def __init__(self, hear: Callable[[News], None]) -> None:
        self.name = secrets.token_hex(8)
        self._outbox: asyncio.Queue[News] = asyncio.Queue(BACKLOG)
        # A lone process has no layer, and nobody to tell.
        layer = get_channel_layer()
        self._tasks = (
            [asyncio.create_task(job) for job in (self._tell(layer), self._listen(layer, hear))] if layer else []
        )

    def send(self, news: News) -> None:
        """Never waits, so a Redis that is down or slow delays no roll."""
        if self._tasks and not self._outbox.full():
            self._outbox.put_nowait(news)

    async def _tell(self, layer: Any) -> None:
        failing = False
        while True:
            news = await self._outbox.get()
            try:
                await layer.group_send(GROUP, {"type": "news", "from": self.name, "news": news})
            except Exception as error:
                if not failing:
                    log.warning(
                        "Redis does not answer (%s). Other workers' screens will be slower until it does.", error
                    )
                failing, self._outbox = True, asyncio.Queue(BACKLOG)
                await asyncio.sleep(PAUSE)
            else:
                failing = False

    async def _listen(self, layer: Any, hear: Callable[[News], None]) -> None:
        while True:
            try:
                channel = await layer.new_channel()
                await layer.group_add(GROUP, channel)
                break
            except Exception:
                await layer.flush()
                await asyncio.sleep(PAUSE)
        # Once it has subscribed, the layer reconnects by itself.
        while True:
            message = await layer.receive(channel)
            if message["from"] != self.name:
                hear(News(*message["news"]))
