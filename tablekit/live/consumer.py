"""One browser's socket. It only pushes HTML, because every write is an HTTP POST."""

from contextlib import suppress
from functools import partial
from typing import Any

from autobahn.exception import Disconnected
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, QueryDict

from sheets.access.auth import by_token, proof_of, seat_in, session_from_cookie
from sheets.domain import limits
from sheets.models import Campaign, Seat
from tablekit.live import broadcast
from tablekit.live.screen import Screen
from tablekit.serving import threads

# This close code tells the page to reload, because its seat or sheet is gone, or its shell has changed.
GONE = 4403
TOO_MANY = 4429
CHUNK_LENGTH = 200_000
# A browser sends this prefix and a slug when it opens a page of the notebook, to get that page's updates.
OPEN_PAGE_PREFIX = "page:"


class TableConsumer(AsyncWebsocketConsumer):
    # No layer has this name, so a socket gets no channel of its own. `broadcast` listens for all of them.
    channel_layer_alias = "none"
    screen: Screen | None = None

    async def connect(self) -> None:
        scope: Any = self.scope
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
        # This uses the request pool. On Channels' one shared thread, a crowd that reconnects at once would time out.
        authenticated = await threads.run_in(
            threads.REQUESTS, partial(_authenticate, scope["cookies"], **scope["url_route"]["kwargs"])
        )
        if authenticated is None or not _is_same_origin(headers):
            await self.close()
            return
        seat, proof = authenticated
        await self.accept()
        query = QueryDict(scope["query_string"])
        # A page of release 0.1.0 names no shell. It has to reload, since its styles do not fit what is pushed now.
        if "origin" in headers and "drawn" in query and "shell" not in query:
            await self.close(GONE)
            return
        room = broadcast.get_or_start().rooms.get(seat.campaign_id)
        if room and room.seat_ids.count(seat.id) >= limits.SOCKETS_PER_SEAT:
            await self.close(TOO_MANY)
            return
        address = settings.PUBLIC_URL or headers.get("origin") or f"http://{headers['host']}"
        self.campaign_id = seat.campaign_id
        self.screen = Screen.from_query(seat, proof, query, address)
        broadcast.get_or_start().enter(self.campaign_id, self.screen, self.deliver)

    async def disconnect(self, code: int) -> None:
        if self.screen:
            broadcast.get_or_start().leave(self.campaign_id, self.screen)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.screen and text_data and text_data.startswith(OPEN_PAGE_PREFIX):
            self.screen.open_page(text_data.removeprefix(OPEN_PAGE_PREFIX))
            broadcast.get_or_start().refresh(self.campaign_id)
        # Browsers hide protocol pings from scripts, so the page sends its own to find a dead socket.
        await self.deliver("pong")

    async def deliver(self, text: str | None) -> None:
        # daphne raises `Disconnected` while a socket is closing. `disconnect` is called afterwards, and cleans up.
        with suppress(Disconnected):
            if text is None:
                await self.close(GONE)
                return
            # daphne's cap of 1 MiB on a message holds for those it sends, too. A "+" says that more follows.
            for start in range(0, len(text), CHUNK_LENGTH):
                await self.send(text[start : start + CHUNK_LENGTH] + ("+" if start + CHUNK_LENGTH < len(text) else ""))


def _authenticate(cookies: dict[str, str], campaign: str = "", token: str = "") -> tuple[Seat, str] | None:
    if token and (shown := by_token(Campaign.objects.filter(deleted=False), token, "display_token")):
        return Seat.for_display(shown), token
    session = session_from_cookie(cookies.get(settings.SESSION_COOKIE_NAME, ""))
    seat = seat_in(session, campaign)
    return (seat, proof_of(session, seat)) if seat else None


def _is_same_origin(headers: dict[str, str]) -> bool:
    """Return whether the socket was opened by one of our own pages, or by a client that is not a browser.

    Another site's page could open it with the visitor's cookie. Only browsers send an Origin header.
    """
    request = HttpRequest()
    request.META["HTTP_HOST"] = headers.get("host", "")
    try:
        host = request.get_host()
    except DisallowedHost:
        return False
    return headers.get("origin") in (None, f"http://{host}", f"https://{host}", settings.PUBLIC_URL or None)
