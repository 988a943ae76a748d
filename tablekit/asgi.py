import os
from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from channels.sessions import SessionMiddlewareStack
from django.core.asgi import get_asgi_application
from django.urls import path

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tablekit.settings")
http = get_asgi_application()

from tablekit.table.live.consumer import TableConsumer  # noqa: E402  (models need Django to be set up)

consumer: Any = TableConsumer.as_asgi()
routes: Any = [path("t/<slug:campaign>/live", consumer), path("display/<slug:token>/live", consumer)]
application = ProtocolTypeRouter({"http": http, "websocket": SessionMiddlewareStack(URLRouter(routes))})
