"""Check each reference in a move against what its first word stands for. Files in format 1 skip this check."""

import re
from collections.abc import Iterator, Mapping

from moves.engine.schema.effects import Let
from moves.engine.schema.game import Game, Move
from moves.engine.schema.steps import Ask, AskSpread, Find, Pick, RollDice, Step
from moves.gamefiles.checks.sheets import reference_problems
from moves.gamefiles.errors import unknown
from moves.gamefiles.paths import formulas_in, in_move, lists_of
from sheets.domain.schema import TABLE
from sheets.domain.values import GEAR_NUMBERS

# This matches the paths of the keys whose formula is an amount and not a condition.
_AMOUNT = re.compile(r"\.(amount|bonus|by|set|value|score|dice|default|at|costs\.\w+)$")


def misread_references(game: Game) -> Iterator[str]:
    for key, move in game.moves.items() if game.format > 1 else ():
        steps = in_move(game, key, move)
        named: dict[str, list[Step]] = {}
        for _, step in steps:
            if isinstance(step, Ask | Find | Let | RollDice) and step.key:
                named.setdefault(step.key, []).append(step.pick if isinstance(step, Find) else step)
        # A list or a table serves several moves, and its step may be meant for another.
        own = [(path, step) for path, step in steps if path.startswith(f"moves.{key}.")]
        for path, part in [(f"moves.{key}", move), *own]:
            for where, formula in formulas_in(part, path):
                # A look-up reads a name for each row of its table, and one table can serve several picks.
                for name in (each for each in formula.references if each in formula):
                    yield from _problems(game, move, named, where, name, counts=formula.is_counted_with(name))


def _problems(
    game: Game, move: Move, named: Mapping[str, list[Step]], path: str, name: str, *, counts: bool
) -> Iterator[str]:
    head, _, rest = name.partition(".")
    if len(steps := named.get(head, [])) > 1:
        return
    step = steps[0] if steps else None
    kinds = _kinds_of_sheet(game, move, head, step)
    if not rest:
        if isinstance(step, Pick) and step.source == "stats" and counts and _AMOUNT.search(path):
            yield f"{path}: '{head}' is how many stats were picked. For the stat's own number, write '{head}.value'"
    elif kinds and rest.partition(".")[0] not in ("bonds", "mode", *game.sheets):
        yield from reference_problems(path, rest, [game.sheets[kind] for kind in kinds])
    elif step and not kinds and (parts := _parts(game, step)) is not None and rest.partition(".")[0] not in parts:
        yield unknown(path, rest, parts, f"a part of '{head}'")


def _kinds_of_sheet(game: Game, move: Move, head: str, step: Step | None) -> list[str]:
    if isinstance(step, Pick) and step.source in ("sheets", "bonds"):
        return [kind for kind in step.only if kind in game.sheets] or list(game.sheets)
    fixed = {"actor": move.sheets, "table": [TABLE], "gm": [TABLE], **{kind: [kind] for kind in game.shared}}
    return [] if step else fixed.get(head, [])


def _parts(game: Game, step: Step) -> set[str] | None:
    """Return the words that can follow a step's key in a reference, or None if they are not known."""
    specs = game.sheets.values()
    if not isinstance(step, Pick):
        return None if isinstance(step, AskSpread) else set()
    if step.source == "stats":
        return {"value", *step.only, *(key for spec in specs for key in spec.stats)}
    if step.source == "gear":
        return {"tag", *GEAR_NUMBERS, *(key for spec in specs if spec.gear for key in spec.gear.extras)}
    if step.records:
        kinds = {each.rpartition(".")[2] for each in step.records}
        records = [spec.records[kind] for spec in specs for kind in kinds & spec.records.keys()]
        return {"has", *kinds}.union(*({*each.listed, *dict(each.every_field)} for each in records))
    options = {key for _, listed in lists_of(game, "", step) for key in listed}
    numbers = {key for spec in specs for key in (*spec.stats, *spec.tracks, *spec.derived)}
    return options | ({"value"} if options & numbers else set()) if options else None
