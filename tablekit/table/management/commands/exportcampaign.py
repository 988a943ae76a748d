from argparse import ArgumentParser
from collections.abc import Iterable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from sheets.models import Campaign
from tablekit.archive.exporting import campaign_in_pieces, is_export_of
from tablekit.storage import database
from tablekit.table.management.base import DataCommand, check_target, output_file


class Command(DataCommand):
    help = "Write a campaign, with its game and its history, as JSON."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("campaign", metavar="CAMPAIGN", help="its name, or the id in its address after /t/")
        parser.add_argument("file", metavar="FILE", type=Path, nargs="?", help="default: standard output")

    def handle(self, *args: Any, campaign: str, file: Path | None, **options: Any) -> None:
        if file:
            check_target(file)
        database.prepare()
        campaigns = list(Campaign.objects.filter(deleted=False))
        found = [each for each in campaigns if campaign.casefold() in (each.slug, each.name.casefold())]
        if len(found) != 1:
            listed = ", ".join(f"{each.name} ({each.slug})" for each in found or campaigns) or "none"
            raise CommandError(
                f"{'Several campaigns are' if found else 'No campaign is'} called that. Found: {listed}."
            )
        with closing(campaign_in_pieces(found[0], self.progress("Exporting"))) as pieces:
            self._write(found[0], pieces, file)

    def _write(self, campaign: Campaign, pieces: Iterable[str], file: Path | None) -> None:
        if file is None:
            for piece in pieces:
                self.stdout.write(piece, ending="")
            return
        with output_file(file, partial(_is_earlier_export, campaign), self.stdout) as draft, draft.open("wb") as out:
            out.writelines(piece.encode() for piece in pieces)


def _is_earlier_export(campaign: Campaign, file: Path) -> bool:
    with file.open("rb") as earlier:
        return is_export_of(campaign, earlier.read(1000))
