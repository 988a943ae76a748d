from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from tablekit.storage import backups, database, health
from tablekit.table.management.base import DataCommand, check_target, output_file


class Command(DataCommand):
    help = "Copy the database to a file, and check the copy. Safe while serving."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if not database.path().exists():
            raise CommandError(f"There is no database at {database.path()}.")
        check_target(file)
        try:
            with output_file(file, _is_backup, self.stdout) as draft:
                backups.copy_into(draft, database.path())
                if not backups.is_backup(draft):
                    raise backups.Damaged("it holds no tables")
        except backups.Damaged as error:
            raise CommandError(f"Nothing was written. {health.damaged(error).for_the_host()}") from None
        self.stdout.write(f"Backed up to {file}.")


def _is_backup(file: Path) -> bool:
    try:
        return backups.is_backup(file)
    except backups.Damaged:
        return False
