import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from moves.gamefiles import gamefile
from moves.gamefiles.game_import import game_in
from sheets.domain.refusal import Refusal
from tablekit.table.management.base import check_target, output_file

LARGEST_PACK = 20_000_000


class Command(BaseCommand):
    help = "Write a game file from Datasworn or Foundry PbtA files. What was left out goes to standard error."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "files",
            metavar="FILE",
            nargs="+",
            type=Path,
            help="a Datasworn ruleset and its expansions, or Foundry's sheet config, items, packs or actors",
        )
        parser.add_argument("--title", default="", help="the game's title (default: from the files)")
        parser.add_argument("--output", "-o", metavar="FILE", type=Path, help="default: standard output")

    def handle(self, *args: Any, files: list[Path], title: str, output: Path | None, **options: Any) -> None:
        if output:
            check_target(output)
        try:
            source, report = game_in({str(file): gamefile.read(file, LARGEST_PACK) for file in files}, title)
        except OSError as error:
            raise CommandError(f"Cannot read {error.filename}: {error.strerror}.") from None
        except Refusal as refusal:
            raise CommandError(refusal) from None
        for line in report:
            self.stderr.write(line, style_func=str)
        if output:
            # A game file may have been edited since it was converted, so only an identical one is written over.
            with output_file(output, lambda old: old.read_bytes() == source.encode(), self.stdout) as draft:
                draft.write_bytes(source.encode())
            self.stdout.write(f"Wrote {output}.")
            return
        # A game file is UTF-8, whatever the terminal is.
        if reconfigure := getattr(sys.stdout, "reconfigure", None):
            reconfigure(encoding="utf-8")
        self.stdout.write(source)
