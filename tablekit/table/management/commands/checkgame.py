from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from moves.gamefiles import gamefile
from sheets.domain.schema import TABLE


class Command(BaseCommand):
    help = "Check a game file, and list its stats, tracks and moves."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game", metavar="NAME_OR_FILE", help="a bundled game's name, or a game file")

    def handle(self, *args: Any, game: str, **options: Any) -> None:
        bundled = gamefile.bundled()
        try:
            checked = gamefile.parse(gamefile.read(bundled.get(game, Path(game))))
        except OSError as error:
            raise CommandError(f"Cannot read {game}: {error.strerror}. Bundled games: {', '.join(bundled)}.") from None
        except gamefile.BadGame as error:
            raise CommandError("\n  ".join([f"{game} is not a valid game:", *error.problems])) from None

        self.stdout.write(f"{checked.title} is a valid game.")
        for kind, sheet in sorted(checked.sheets.items(), key=lambda pair: pair[0] == TABLE):
            lines = {
                "Stats": list(sheet.stats.values()),
                "Tracks": [track.name for track in sheet.tracks.values()],
                "Moves": [move.name for move in checked.moves.values() if kind in move.sheets],
            }
            if any(lines.values()):
                self.stdout.write(f"\n{sheet.name}")
            for heading, names in lines.items():
                if names:
                    self.stdout.write(f"  {heading}: {', '.join(names)}")
