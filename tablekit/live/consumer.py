"""One browser's socket. It only receives HTML; every write is an HTTP POST."""

from contextlib import suppress
from functools import partial
from typing import Any

from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.http import QueryDict
from django.http.request import split_domain_port, validate_host

from sheets.access.auth import by_token, proof_of, seat_in, session_in
from sheets.domain import limits
from sheets.models import Campaign, Seat
from tablekit import threads
from tablekit.live import broadcast
from tablekit.live.page import Page

# Tells the page to load afresh, because its seat or its sheet is gone, or its role or the rules have changed.
GONE = 4403
TOO_MANY = 4429
PIECE = 200_000


class TableConsumer(AsyncWebsocketConsumer):
    page: Page | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # The hub listens to the channel layer for all sockets. For every ping, Channels' own loop would also start a
        # task, and hop to a thread to close database connections.
        self.scope, self.base_send = scope, send
        with suppress(StopConsumer):
            while message := await receive():
                await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        scope: Any = self.scope
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
        admitted = await threads.run_in(
            threads.REQUESTS, partial(_admit, scope["cookies"], **scope["url_route"]["kwargs"])
        )
        if admitted is None or not _from_this_site(headers):
            await self.close()
            return
        seat, proof = admitted
        await self.accept()
        if broadcast.running().sockets_of(seat) >= limits.SOCKETS_PER_SEAT:
            await self.close(TOO_MANY)
            return
        address = settings.PUBLIC_URL or headers.get("origin") or f"http://{headers['host']}"
        self.campaign_id = seat.campaign_id
        self.page = Page.asked_for(seat, proof, QueryDict(scope["query_string"]), address)
        broadcast.running().enter(self.campaign_id, self.page, self)

    async def disconnect(self, code: int) -> None:
        if self.page:
            broadcast.running().leave(self.campaign_id, self.page)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        # Browsers hide protocol pings from scripts, so the page sends its own to find a dead socket.
        await self.send("pong")

    async def send(self, *args: Any, **kwargs: Any) -> None:
        # daphne raises this between a socket's closing handshake and its end, which `disconnect` then hears of.
        with suppress(Disconnected):
            await super().send(*args, **kwargs)

    async def deliver(self, html: str | None) -> None:
        if html is None:
            await self.close(GONE)
            return
        # A page that lacks nothing still waits to hear so, and daphne sends no empty message.
        html = html or " "
        # daphne's cap of 1 MiB on a message holds for those it sends, too. A "+" says that more follows.
        for start in range(0, len(html), PIECE):
            await self.send(html[start : start + PIECE] + ("+" if start + PIECE < len(html) else ""))


def _admit(cookies: dict[str, str], campaign: str = "", token: str = "") -> tuple[Seat, str] | None:
    if token and (shown := by_token(Campaign.objects.filter(deleted=False), token, "display_token")):
        return Seat.for_display(shown), token
    session = session_in(cookies.get(settings.SESSION_COOKIE_NAME, ""))
    seat = seat_in(session, campaign)
    return (seat, proof_of(session, seat)) if seat else None


def _from_this_site(headers: dict[str, str]) -> bool:
    """Another site's page could open this socket with the visitor's cookie. Only browsers send an origin."""
    host, origin = headers.get("host", ""), headers.get("origin")
    known = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
    return known and origin in (None, f"http://{host}", f"https://{host}", settings.PUBLIC_URL or None)
