from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from sheets.models import Campaign
from tablekit import database
from tablekit.archive.exporting import export_campaign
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
        text = export_campaign(found[0])
        if file is None:
            self.stdout.write(text)
            return
        with output_file(
            file, lambda old: old.read_bytes().startswith(b'{\n"tablekit": "campaign"'), self.stdout
        ) as draft:
            draft.write_text(text, "utf-8")
