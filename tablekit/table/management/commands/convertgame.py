import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from moves.engine import gamefile
from moves.engine.bringing import game_in
from sheets.refusal import Refusal

LARGEST_PACK = 20_000_000


class Command(BaseCommand):
    help = "Write a game file from Foundry VTT's PbtA files. What was guessed or left out goes to standard error."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "files", metavar="FILE", nargs="+", type=Path, help="a sheet config, items, packs or actors"
        )
        parser.add_argument("--title", default="", help="the game's title (default: from the first file's name)")

    def handle(self, *args: Any, files: list[Path], title: str, **options: Any) -> None:
        try:
            source, report = game_in({str(file): gamefile.read(file, LARGEST_PACK) for file in files}, title)
        except OSError as error:
            raise CommandError(f"Cannot read {error.filename}: {error.strerror}.") from None
        except Refusal as refusal:
            raise CommandError(refusal) from None
        for line in report:
            self.stderr.write(line, style_func=str)
        # A game file is UTF-8, whatever the terminal is.
        if reconfigure := getattr(sys.stdout, "reconfigure", None):
            reconfigure(encoding="utf-8")
        self.stdout.write(source)
