from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from moves.gamefiles import gamefile
from sheets.domain.schema import TABLE
from tablekit.table.management.games import source_of


class Command(BaseCommand):
    help = "Check a game file, play its examples, and list its stats, tracks and moves."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game", metavar="NAME_OR_FILE", help="a bundled game's name, or a game file")

    def handle(self, *args: Any, game: str, **options: Any) -> None:
        with source_of(game) as source:
            checked = gamefile.parse(source)
        try:
            examples = gamefile.play_examples(source)
        except gamefile.BadGame as error:
            raise CommandError(
                "\n  ".join([f"{game} can be played, but these examples fail:", *error.problems])
            ) from None

        self.stdout.write(f"{checked.title} is a valid game.")
        if examples:
            self.stdout.write("Its example holds." if examples == 1 else f"Its {examples} examples hold.")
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
