import sqlite3
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from tablekit import database
from tablekit.table.management.base import DataCommand


class Command(DataCommand):
    help = "Copy the database to a file. Safe while serving."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if not database.path().exists():
            raise CommandError(f"There is no database at {database.path()}.")
        self.check_target(file)
        try:
            database.copy(database.path(), file)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"Cannot write {file}: {getattr(error, 'strerror', error)}.") from None
        self.stdout.write(f"Backed up to {file}.")
