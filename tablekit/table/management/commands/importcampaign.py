from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.db import OperationalError

from sheets.domain.refusal import Refusal
from tablekit.archive.importing import import_campaign
from tablekit.serving import process
from tablekit.storage import database
from tablekit.table.management.base import DataCommand


class Command(DataCommand):
    help = "Add a campaign from an export. Nothing that is here already changes."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        process.tune_garbage_collector()
        try:
            with file.open("rb") as export:
                database.prepare()
                # The importer has to seek, so a pipe is read into memory first.
                campaign = import_campaign(
                    export if export.seekable() else export.read(), None, self.progress("Importing")
                )
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        except OperationalError as error:
            raise CommandError(f"Cannot write to the database, so nothing was imported: {error}.") from None
        except Refusal as refusal:
            raise CommandError(refusal) from None
        self.stdout.write(f"Imported {campaign.name} ({campaign.slug}).")
