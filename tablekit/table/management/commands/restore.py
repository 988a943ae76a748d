import sqlite3
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from tablekit import database
from tablekit.table.management.base import DataCommand


class Command(DataCommand):
    help = "Replace the database with a backup, keeping the old one. Stop the server first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        live = database.path()
        incoming = live.with_name("restoring.sqlite3")
        with database.sole_use("Stop it, and then restore."):
            try:
                _check(file)
                database.copy(file, incoming)
                self._set_aside(live)
                incoming.replace(live)
            except (OSError, sqlite3.Error) as error:
                raise CommandError(f"Cannot restore {file}: {getattr(error, 'strerror', error)}.") from None
        self.stdout.write(f"Restored {file}.")

    def _set_aside(self, live: Path) -> None:
        """Moved and not copied, with its log, because a database that needs replacing may not open."""
        kept = database.spare("before-restore")
        for suffix in ("", "-wal", "-shm"):
            if (part := Path(f"{live}{suffix}")).exists():
                part.replace(f"{kept}{suffix}")
        if kept.exists():
            self.stdout.write(f"The database that was there is kept as {kept}.")


def _check(file: Path) -> None:
    if not file.is_file():
        raise CommandError(f"There is no file {file}.")
    if not any(app == "sheets" for app, _ in database.applied_in(file)):
        raise CommandError(f"{file} is not a backup of Tablekit.")
    if not database.is_sound(file):
        raise CommandError(f"{file} is damaged.")
    database.lacking(database.applied_in(file), str(file))
