"""One browser's socket. It only receives HTML; every write is an HTTP POST."""

from typing import Any
from urllib.parse import urlsplit

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.contrib.sessions.backends.base import SessionBase
from django.http import QueryDict

from sheets.models import Campaign, Seat
from sheets.web import seat_in
from tablekit.table.live import room
from tablekit.table.live.push import Page

# Tells the page to stop reconnecting, because its seat or its sheet is gone.
GONE = 4403


class TableConsumer(AsyncWebsocketConsumer):
    # The room listens for wakes once for all of its sockets, so none needs a channel of its own.
    channel_layer_alias = ""
    page: Page | None = None

    async def connect(self) -> None:
        scope: Any = self.scope
        seat = await database_sync_to_async(_seat)(scope["session"], **scope["url_route"]["kwargs"])
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
        if seat is None or not _same_origin(headers):
            await self.close()
            return
        query = QueryDict(scope["query_string"])
        sheet = query.get("sheet", "")
        await self.accept()
        self.campaign_id = seat.campaign_id
        self.page = Page(seat.id, int(sheet[:18]) if sheet.isdecimal() else None, query.get("back_to", ""))
        self.page.address = headers.get("origin") or f"http://{headers.get('host', '')}"
        room.enter(self.campaign_id, self.page, self)

    async def disconnect(self, code: int) -> None:
        if self.page:
            room.leave(self.campaign_id, self.page)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        # Browsers hide protocol pings from scripts, so the page sends its own to find a dead socket.
        await self.send("pong")

    async def deliver(self, html: str | None) -> None:
        await (self.close(GONE) if html is None else self.send(html))


def _seat(session: SessionBase, campaign: str = "", token: str = "") -> Seat | None:
    shown = Campaign.objects.filter(display_token=token).first() if token else None
    return Seat.for_display(shown) if shown else seat_in(session, campaign)


def _same_origin(headers: dict[str, str]) -> bool:
    """Another site's page could open this socket with the visitor's cookie. Only browsers send an origin."""
    origin = headers.get("origin")
    return origin is None or urlsplit(origin).netloc == headers.get("host")
