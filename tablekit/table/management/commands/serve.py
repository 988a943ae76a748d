import os
import socket
import sys
import threading
import webbrowser
from argparse import ArgumentParser
from contextlib import nullcontext, suppress
from typing import Any

from daphne.server import Server
from django.conf import settings
from django.urls import reverse
from django.utils.module_loading import import_string

from tablekit import data_folder, database
from tablekit.table.addresses import EVERYWHERE
from tablekit.table.management.base import DataCommand


class Command(DataCommand):
    help = "Start Tablekit, and print the link that makes a browser its host."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--host", default="0.0.0.0", help="the address to listen on (default: all of them)")
        parser.add_argument("--port", type=int, default=8000, help="the port to listen on (default: 8000)")
        parser.add_argument("--no-browser", action="store_true", help="do not open the host link")

    def handle(self, *args: Any, host: str, port: int, no_browser: bool, **options: Any) -> None:
        address = _free_address(host, port)
        alone = database.sole_use("Stop that one, or choose another folder with --data-dir.")
        with alone if database.is_a_file() else nullcontext():
            database.migrate()
            self._serve(address, port, no_browser)

    def _serve(self, address: str, port: int, no_browser: bool) -> None:
        os.environ["TABLEKIT_BOUND_HOST"] = address
        if address not in EVERYWHERE:
            settings.ALLOWED_HOSTS.append(address)
        escaped = address.replace(":", r"\:")
        server: Server = Server(
            import_string("tablekit.asgi.application"),
            endpoints=[f"tcp:port={port}:interface={escaped}:backlog=1024"],
            # daphne would otherwise close every socket after a day.
            websocket_timeout=-1,
            ready_callable=lambda: self._announce(address, server.listening_addresses[0][1], no_browser),
        )
        server.run()
        if server.abort_start:
            sys.exit(1)

    def _announce(self, address: str, port: int, no_browser: bool) -> None:
        name = "localhost" if address in EVERYWHERE else f"[{address}]" if ":" in address else address
        origin = settings.PUBLIC_URL or f"http://{name}:{port}"
        link = f"{origin}{reverse('host', args=[settings.READ_HOST_TOKEN()])}"
        with suppress(OSError):  # only `tablekit link` reads it, and a full disk should not stop the server
            data_folder.store(settings.DATA_DIR, "address", origin)
        self.stdout.write(f"Tablekit is running, with its data in {database.whereabouts()}. Ctrl+C stops it.")
        self.stdout.write(f"Host link: {link}")
        self.stdout.flush()
        if not no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()


def _free_address(host: str, port: int) -> str:
    """Try the port before touching the database, which a server already running there may be using."""
    if not 0 <= port <= 65535:
        sys.exit(f"Cannot use port {port}: ports go from 1 to 65535.")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.create_server((host, port), family=family) as probe:
            return str(probe.getsockname()[0])
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        sys.exit(f"Cannot listen on {host}, port {port}: {reason}. Choose another with --port or --host.")
