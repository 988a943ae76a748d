"""Refuse an oversized request while it is still arriving.

daphne takes in a whole body before Django sees any of it, so Django's own limit comes too late.
"""

import asyncio
from io import BytesIO
from tempfile import TemporaryFile
from typing import Any

from daphne import http_protocol
from django.conf import settings
from django.template.loader import render_to_string
from django.urls import reverse

from sheets.access.auth import is_host, session_from_cookie
from sheets.domain import limits

# After a refusal, the connection stays open for this many seconds, so that the client can read the reply.
LINGER = 2
FORM_OVERHEAD = limits.BODY // 10


class BoundedRequest(http_protocol.WebRequest):  # type: ignore[misc]
    received = 0
    refused = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        # Twisted would parse every form too, in memory and in the event loop, and only Django's reading is used.
        super().__init__(*args, **kwargs, parsePOSTFormSubmission=False)

    def gotLength(self, length: int | None) -> None:
        self.limit = limits.BODY if length is not None and length <= limits.BODY else self._body_limit()
        # A small body stays in memory, so that the request still reaches Django when the disk is full.
        self.content = TemporaryFile() if self.limit > limits.BODY else BytesIO()  # noqa: SIM115
        if length and length > self.limit:
            self._refuse()

    def _body_limit(self) -> int:
        session = session_from_cookie((self.getCookie(settings.SESSION_COOKIE_NAME.encode()) or b"").decode("latin-1"))
        if is_host(session):
            return limits.HOST_BODY
        # Twisted tells a request its path only once the body is in.
        path, slugs = self.channel._path.decode("latin-1").partition("?")[0], session.get("seats", {})
        if any(path.startswith(f"{reverse('table', args=[slug])}uploads/") for slug in slugs):
            return limits.PICTURE_BYTES + FORM_OVERHEAD
        larger = {reverse("import_character", args=[slug]): limits.VISITOR_IMPORT for slug in slugs}
        larger |= {reverse("import_rules", args=[slug]): limits.VISITOR_MODULE + FORM_OVERHEAD for slug in slugs}
        for name in ("house_rules", "adopt_rules"):
            larger |= {reverse(name, args=[slug]): limits.GAME_FORM for slug in slugs}
        if settings.OPEN_HOSTING:
            larger |= dict.fromkeys([reverse("build"), reverse("new_campaign")], limits.GAME_FORM)
            larger[reverse("import_campaign")] = limits.VISITOR_IMPORT
            larger[reverse("import_game")] = limits.VISITOR_MODULE + FORM_OVERHEAD
        return larger.get(path, limits.BODY)

    def handleContentChunk(self, data: bytes) -> None:
        self.received += len(data)
        if self.received > self.limit and not self.refused:
            self._refuse()
        if not self.refused:
            super().handleContentChunk(data)

    def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:
        if self.refused:
            self.transport.loseConnection()
        else:
            super().requestReceived(command, path, version)

    def _refuse(self) -> None:
        self.refused = True
        page = render_to_string("413.html", {"megabytes": self.limit // 1_000_000}).encode()
        head = f"HTTP/1.1 413 Content Too Large\r\nContent-Length: {len(page)}\r\nConnection: close\r\n"
        self.transport.write(f"{head}Content-Type: text/html; charset=utf-8\r\n\r\n".encode() + page)
        asyncio.get_event_loop().call_later(LINGER, self.transport.abortConnection)


def install() -> None:
    # daphne's factory has no setting for this, and looks the class up by name for each connection.
    http_protocol.WebRequest = BoundedRequest
