"""Where each connection goes: HTTP to Django, and sockets to the table's consumer."""

from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from channels.sessions import CookieMiddleware
from django.urls import path

from tablekit.guards.proxies import behind_proxy
from tablekit.live import broadcast
from tablekit.live.consumer import TableConsumer
from tablekit.serving.handler import PooledHandler

consumer: Any = TableConsumer.as_asgi()
sockets: Any = [path("t/<slug:campaign>/live", consumer), path("display/<slug:token>/live", consumer)]
router: Any = ProtocolTypeRouter({"http": PooledHandler(), "websocket": CookieMiddleware(URLRouter(sockets))})


async def application(scope: Any, receive: Any, send: Any) -> None:
    broadcast.get_or_start()
    await router(behind_proxy(scope), receive, send)
