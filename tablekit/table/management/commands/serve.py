import os
import sqlite3
import sys
import threading
import webbrowser
from argparse import ArgumentParser
from contextlib import nullcontext, suppress
from typing import Any

from daphne.server import Server
from django.conf import settings
from django.core.management import CommandError
from django.urls import reverse
from django.utils.module_loading import import_string

from tablekit.archive.importing import clear_interrupted
from tablekit.serving import ports
from tablekit.storage import backups, data_folder, database, health
from tablekit.table.addresses import EVERYWHERE
from tablekit.table.management.base import DataCommand


class Command(DataCommand):
    help = "Start Tablekit, and print the link that makes a browser its host."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--host", default="0.0.0.0", help="the address to listen on (default: all of them)")
        parser.add_argument(
            "--port", type=int, help="the port to listen on (default: 8000, or a free one, which it keeps)"
        )
        parser.add_argument("--no-browser", action="store_true", help="do not open the host link")

    def handle(self, *args: Any, host: str, port: int | None, no_browser: bool, **options: Any) -> None:
        alone = database.exclusive_lock("Stop that one, or choose another folder with --data-dir.")
        with alone if database.is_sqlite() else nullcontext():
            address, port = ports.choose(host, port)
            database.prepare()
            clear_interrupted()
            if database.is_sqlite():
                self._back_up()
            self._serve(address, port, no_browser)

    def _back_up(self) -> None:
        try:
            backups.back_up_if_changed(database.path())
        except backups.Damaged as error:
            raise CommandError(health.damaged(error).for_the_host()) from None
        except (sqlite3.Error, OSError) as error:
            self.stderr.write(f"Cannot make a backup in {backups.folder()}: {error}. Tablekit starts without one.")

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
            # daphne hands a whole upload over in pieces of this size, and serves nobody else until it has.
            request_buffer_size=256_000,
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
        self.stdout.write(f"Tablekit is running, with its data in {database.location()}. Ctrl+C stops it.")
        self.stdout.write(f"Host link: {link}")
        self.stdout.flush()
        if not no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
