"""The dice that a move throws besides its own roll: a step's, and those of a reroll."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from moves.engine.dice.model import Die
from moves.engine.dice.sources import Throw
from moves.engine.scene import Scene
from moves.engine.schema.effects import Amend
from moves.engine.schema.steps import RollDice
from moves.engine.state import Play
from moves.engine.tables import Drawing
from sheets.domain.formatting import as_text, plain
from sheets.domain.ledger import Line
from sheets.domain.refusal import Refusal
from sheets.domain.state import Sheet


def label_of(step: RollDice, scene: Scene) -> str:
    table = scene.game.table_of(step)
    return scene.line(step.label) or (table and table.name) or (step.key or "roll").replace("_", " ").capitalize()


def roll(step: RollDice, play: Play, scene: Scene, about: Sheet | None) -> None:
    """`about` is the sheet whose history shows the dice, where no card does."""
    drawing, table = Drawing(scene.game.random_tables, play.cup, scene), scene.game.table_of(step)
    if step.dice:
        total = drawing.total(step.dice.expression(scene))
    else:
        total = drawing.total_on(table) if table and not step.at else scene.amount(step.at)
    scene.facts[step.fact] = total
    text = drawing.text(table, total) if table else ""
    if drawing.throws:
        shown = [each for dice, throw in drawing.throws for each in _shown(throw, dice.sums(throw.faces)[0].kept)]
        figure = f": {plain(total)}" if step.dice or (table and len(table.rows) > 1) else ""
        _note(play, about, label_of(step, scene) + figure, shown)
    if text:
        scene.facts[f"{step.fact}.text"] = scene.line(text)
        play.note(about, scene.fill(text, as_text), "rule")


def reroll(effect: Amend, play: Play, scene: Scene) -> list[list[int]]:
    """The positions of the dice that are rolled again, each with its new face. They do not explode."""
    if not (effect.reroll and (reading := scene.reading)):
        return []
    picked = [int(each) for each in scene.picked(effect.reroll) if each.isdecimal()]
    named = range(len(reading.dice)) if effect.reroll == "all" else reading.positions.get(effect.reroll, picked)
    if not (positions := [n for n in named if scene.knowing(it=reading.faces[n]).holds(effect.having)]):
        raise Refusal("There are no dice to roll again.", brief="Nothing to roll again")
    throw = play.cup.throw([_plain(reading.dice[n]) for n in positions])
    _note(play, None, "Rolled again", _shown(throw, range(len(positions))))
    return [list(pair) for pair in zip(positions, throw.faces, strict=True)]


def _plain(die: Die) -> Die:
    return replace(die, explodes=False, again=0)


def _shown(throw: Throw, kept: Sequence[int]) -> list[dict[str, Any]]:
    return [
        {"die": die.as_json(), "face": throw.faces[n], "dropped": n not in kept} for n, die in enumerate(throw.dice)
    ]


def _note(play: Play, about: Sheet | None, text: str, thrown: list[dict[str, Any]]) -> None:
    play.record.lines.append(Line(text, about.id if about else None, "dice", about.name if about else "", thrown))
