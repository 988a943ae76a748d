from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

from django.core.management import BaseCommand, CommandError

from moves.engine import cards
from moves.engine.draft import Draft
from moves.gamefiles import gamefile
from moves.gamefiles.trials.play import Trial
from sheets.domain.formatting import labelled, signed
from sheets.domain.refusal import Refusal
from tablekit.table.management.games import source_of


class Command(BaseCommand):
    help = "Play one move of a game for a blank character, or without --dice print its odds."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game", metavar="GAME", help="a bundled game's name, or a game file")
        parser.add_argument("move", metavar="MOVE", help="the move's key")
        parser.add_argument(
            "--set",
            dest="given",
            action="append",
            default=[],
            metavar="KEY=VALUE",
            help="a number, a flag, an item or a record, such as cool=2 or npc.armor=1",
        )
        parser.add_argument("--answer", action="append", default=[], metavar="KEY=VALUE", help="such as stat=cool")
        parser.add_argument("--dice", metavar="6,1,4", help="the faces, in the order of the groups")

    def handle(self, *args: Any, game: str, move: str, dice: str | None, **options: Any) -> None:
        with source_of(game) as source:
            rules = gamefile.parse(source)
        try:
            trial, answers = Trial.of(rules, move, _pairs(options["given"])), _pairs(options["answer"])
            if dice is None and (move not in rules.moves or rules.roll_of(rules.moves[move])):
                lines = list(_odds(trial.draft(move, answers)))
            else:
                trial.make(move, answers, None if dice is None else dice.replace(",", " ").split())
                lines = list(_card(trial))
        except Refusal as refusal:
            raise CommandError(refusal) from None
        self.stdout.write("\n".join(lines).replace("−", "-"))


def _pairs(options: list[str]) -> dict[str, str]:
    if odd := [each for each in options if "=" not in each]:
        raise Refusal(f"Write “{odd[0]}” as KEY=VALUE.")
    return {key.strip(): value.strip() for key, _, value in (each.partition("=") for each in options)}


def _odds(draft: Draft) -> Iterator[str]:
    if not draft.odds:
        raise Refusal("This roll has too many ways to fall for its odds to be counted. Play it with --dice.")
    return (f"{chance.tier.name}: {chance.ways}/{chance.out_of}" for chance in draft.odds)


def _card(trial: Trial) -> Iterator[str]:
    card, play = trial.card, trial.play
    yield card.title
    yield from (labelled(label, ", ".join(lines)) for label, lines in card.shown.values() if lines)
    reading = cards.reading_of(play, card) if card.faces else None
    if reading and card.roll:
        for group, positions in reading.positions.items():
            faces = [str(card.faces[n]) if n in reading.kept else f"({card.faces[n]})" for n in positions]
            yield f"{group.replace('_', ' ').capitalize()}: {' '.join(faces)}"
        yield from (f"{bonus.label}: {signed(bonus.amount)}" for bonus in card.bonuses)
        yield f"Score: {trial.score_of(card)}"
    for line in trial.lines:
        faces = [str(each["face"]) for each in line.thrown]
        yield labelled(line.label, line.text) + (f" ({' '.join(faces)})" if faces else "")
    yield from (f"Waits for {each}" for each in trial.waiting)
    if reading:
        yield reading.tier.name
