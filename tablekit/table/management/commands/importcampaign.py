from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from sheets import limits
from sheets.refusal import Refusal
from tablekit import database
from tablekit.archive.importing import import_campaign
from tablekit.table.management.base import DataCommand


class Command(DataCommand):
    help = "Add a campaign from an export. Nothing that is here already changes."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            if file.stat().st_size > limits.HOST_BODY:
                raise Refusal(f"An export can be {limits.HOST_BODY:,} bytes at most.")
            data = file.read_bytes()
            database.prepare()
            campaign = import_campaign(data)
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        except Refusal as refusal:
            raise CommandError(refusal) from None
        self.stdout.write(f"Imported {campaign.name} ({campaign.slug}).")
