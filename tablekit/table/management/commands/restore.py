import sqlite3
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from tablekit.storage import backups, database, files
from tablekit.table.management.base import DataCommand


class Command(DataCommand):
    help = "Replace the database with a backup, keeping the old one. Stop the server first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        live = database.path()
        with database.exclusive_lock("Stop it, and then restore."):
            try:
                _check(file)
                with files.atomic_write(live) as draft:
                    backups.copy_into(draft, file)
                    self._set_aside(live)
            except backups.Damaged as error:
                raise CommandError(f"{file} is damaged, or is no backup: {error}.") from None
            except (OSError, sqlite3.Error) as error:
                raise CommandError(f"Cannot restore {file}: {getattr(error, 'strerror', error)}.") from None
        self.stdout.write(f"Restored {file}.")

    def _set_aside(self, live: Path) -> None:
        """Move the database and its WAL files to the backups folder. A damaged database could not be opened to copy."""
        kept = backups.new_name("before-restore")
        for suffix in ("", "-wal", "-shm"):
            if (part := Path(f"{live}{suffix}")).exists():
                part.replace(f"{kept}{suffix}")
        if kept.exists():
            self.stdout.write(f"The database that was there is kept as {kept}.")


def _check(file: Path) -> None:
    if not file.is_file():
        raise CommandError(f"There is no file {file}.")
    if not backups.is_backup(file):
        raise CommandError(f"{file} is not a backup of Tablekit.")
    database.unapplied_migrations(backups.migrations_in(file), str(file))
