"""The dice that a move throws besides its own roll: a step's, and those of a reroll."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from moves.engine.dice.model import Die
from moves.engine.dice.sources import Cup, RealDice, Throw
from moves.engine.scene import Scene
from moves.engine.schema.effects import Amend
from moves.engine.schema.steps import RollDice
from moves.engine.stage import Stage
from moves.engine.state import Play
from moves.engine.tables import Drawing
from sheets.domain.formatting import as_text, name_from, plain
from sheets.domain.ledger import Line
from sheets.domain.links import without_links
from sheets.domain.refusal import Refusal
from sheets.domain.state import Sheet


def label_of(step: RollDice, scene: Scene) -> str:
    table = scene.game.table_of(step)
    return scene.line(step.label) or (table and table.name) or name_from(step.key or "roll")


def key_of(step: RollDice, stage: Stage) -> str:
    """Return the key under which a card keeps a step's faces. It names the dice, so other dice are thrown afresh."""
    scene, table = stage.scene, stage.scene.game.table_of(step)
    dice = None if step.at else step.dice or (table and table.thrown)
    return f"{stage.place} {dice.expression(scene) if dice else scene.amount(step.at)}"


def roll(step: RollDice, stage: Stage) -> None:
    """Throw a step's dice. If the step runs again because its roll has changed, it keeps the faces that it had."""
    play, scene, table = stage.play, stage.scene, stage.scene.game.table_of(step)
    play.spend(100 + (len(table.rows) if table else 0))
    key = key_of(step, stage)
    earlier = stage.card.throws.get(key) if stage.place else None
    play.cup.secret |= play.has_read_secrets
    drawing = Drawing(scene.game.random_tables, Cup(RealDice(earlier)) if earlier else play.cup, scene)
    # Making a character has no card, so its dice go in the sheet's history.
    about = None if stage.card_id else scene.actor
    if step.dice:
        total = drawing.total(step.dice.expression(scene), label_of(step, scene))
    else:
        total = drawing.total_on(table, label_of(step, scene)) if table and not step.at else scene.amount(step.at)
    scene.facts[step.fact] = total
    text = drawing.text(table, total) if table else ""
    if stage.place and drawing.throws:
        play.cards[stage.card.id] = replace(stage.card, throws={**stage.card.throws, key: drawing.as_one()[1].faces})
    if drawing.throws:
        shown = [each for dice, throw in drawing.throws for each in _shown(throw, dice.sums(throw.faces)[0].kept)]
        figure = f": {plain(total)}" if step.dice or (table and len(table.rows) > 1) else ""
        _note(play, about, label_of(step, scene) + figure, shown)
    if text:
        scene.facts[f"{step.fact}.text"] = scene.line(without_links(text))
        play.note(about, scene.fill(text, as_text), "rule")


def reroll(effect: Amend, play: Play, scene: Scene) -> list[list[int]]:
    """The positions of the dice that are rolled again, each with its new face. They do not explode."""
    if not (effect.reroll and (reading := scene.reading)):
        return []
    picked = [int(each) for each in scene.picked(effect.reroll) if each.isdecimal()]
    named = range(len(reading.dice)) if effect.reroll == "all" else reading.positions.get(effect.reroll, picked)
    if not (positions := [n for n in named if scene.with_facts(it=reading.faces[n]).holds(effect.having)]):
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
