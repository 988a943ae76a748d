"""The ASGI handler for HTTP requests."""

import asyncio
from contextlib import closing
from functools import partial
from typing import IO, Any

from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.core.signals import request_started
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse

from tablekit.serving import threads


class PooledHandler(ASGIHandler):
    """Runs a whole request, with all of its middleware, as one job in a thread pool.

    Django's own handler starts a thread, and so a database connection, for each request, and switches to it and back
    for each middleware.
    """

    def __init__(self) -> None:
        self.load_middleware(is_async=False)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(partial(_receive_and_yield, receive))
        except RequestAborted:
            return
        with body:
            response = await threads.run_in(threads.REQUESTS, self._respond, scope, body)
        await self.send_response(response, send)

    def _respond(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        request_started.send(sender=type(self), scope=scope)
        request, refusal = self.create_request(scope, body)
        response = self.get_response(request) if request else refusal
        assert response is not None
        # Only static files stream, and they are small. So all files can be closed before the reply is sent.
        with closing(response):
            if isinstance(response, StreamingHttpResponse):
                return HttpResponse(response.getvalue(), status=response.status_code, headers=response.headers)
            return response


async def _receive_and_yield(receive: Any) -> Any:
    """Receive a message, and let the event loop run other tasks between the chunks of a body.

    daphne queues a whole upload at once, and copying it without a pause would hold up every other request.
    """
    message = await receive()
    if message.get("more_body"):
        await asyncio.sleep(0)
    return message
