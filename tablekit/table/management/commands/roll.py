from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from moves.engine.dice import RandomDice, RealDice, notation
from sheets.domain.refusal import Refusal


class Command(BaseCommand):
    help = "Roll dice, and print the total on the last line."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("expression", metavar="EXPR", help='for example "4d6kh3 + 2"')
        parser.add_argument("--dice", metavar="1,4,6", help="the faces, in the order that the dice are written")

    def handle(self, *args: Any, expression: str, dice: str | None, **options: Any) -> None:
        try:
            roll = notation.read(expression)
            faces = (RandomDice() if dice is None else RealDice(dice.split(","))).throw(roll.dice)
        except Refusal as refusal:
            raise CommandError(refusal) from None
        total, kept = roll.total(faces)
        self.stdout.write(f"{roll}{f'  # {roll.comment}' if roll.comment else ''}".replace("−", "-"))
        self.stdout.write(" ".join(str(face) if n in kept else f"({face})" for n, face in enumerate(faces)))
        self.stdout.write(str(total))
