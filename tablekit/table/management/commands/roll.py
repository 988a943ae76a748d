from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from moves.engine.dice import RandomDice, RealDice, notation
from moves.engine.dice.sources import Cup
from sheets.domain.refusal import Refusal


class Command(BaseCommand):
    help = "Roll dice, and print the total on the last line."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("expression", metavar="EXPR", help='for example "4d6kh3 + 2"')
        parser.add_argument(
            "--dice", metavar="1,4,6", help="the faces in the order written, an explosion's straight after it"
        )

    def handle(self, *args: Any, expression: str, dice: str | None, **options: Any) -> None:
        try:
            roll = notation.read(expression)
            faces = Cup(RandomDice() if dice is None else RealDice(dice.split(","))).throw_all(roll.dice).faces
        except Refusal as refusal:
            raise CommandError(refusal) from None
        sums = roll.sums(faces)
        kept = {n for each in sums for n in each.kept}
        self.stdout.write(f"{roll}{f'  # {roll.comment}' if roll.comment else ''}".replace("−", "-"))
        self.stdout.write(" ".join(str(face) if n in kept else f"({face})" for n, face in enumerate(faces)))
        self.stdout.write(" ".join(str(each.total) for each in sums))
