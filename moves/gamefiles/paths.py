"""Every step of a game, with the path that it has in the file."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from moves.engine.dice.formula_dice import WrittenDice
from moves.engine.schema.game import Game, Move
from moves.engine.schema.rolls import Outcomes
from moves.engine.schema.steps import Option, Options, Pick, RollDice, Row, Step
from sheets.domain.formulas import Formula
from sheets.domain.spec import Spec

StepsWithPaths = list[tuple[str, Step]]
DEEPEST = 4


class NestingError(Exception):
    pass


def every_step(game: Game) -> StepsWithPaths:
    found = list(walk_steps(game, "creation", game.creation))
    for key, roll in game.rolls.items():
        found += in_outcomes(game, f"rolls.{key}", roll.outcomes)
    for key, move in game.moves.items():
        found += in_move(game, key, move)
    for key, book in game.playbooks.items():
        found += walk_steps(game, f"playbooks.{key}.steps", book.steps)
    return found


def in_move(game: Game, key: str, move: Move) -> StepsWithPaths:
    own = [*walk_steps(game, f"moves.{key}.before", move.before), *walk_steps(game, f"moves.{key}.steps", move.steps)]
    return own + in_outcomes(game, f"moves.{key}", move.outcomes)


def in_outcomes(game: Game, path: str, outcomes: Outcomes) -> StepsWithPaths:
    return [p for key, each in outcomes.items() for p in walk_steps(game, f"{path}.outcomes.{key}.steps", each.steps)]


def walk_steps(game: Game, path: str, steps: Sequence[Step]) -> Iterator[tuple[str, Step]]:
    return _walk_steps(game, path, steps, (), {})


def _walk_steps(
    game: Game, path: str, steps: Sequence[Step], within: Sequence[str], seen: dict[str, int]
) -> Iterator[tuple[str, Step]]:
    """Yield the steps and those nested in them.

    Many steps can name the same list, so `seen` holds the greatest depth at which each list has been visited.
    """
    for index, step in enumerate(steps):
        yield (here := f"{path}[{index}]"), step
        for where, branches in _branches_of(game, here, step):
            if where in within:
                raise NestingError(f"{here}: a list cannot pick from itself, nor a table roll on itself")
            if len(within) >= DEEPEST:
                raise NestingError(f"{here}: expected picks and tables within each other to go {DEEPEST} deep at most")
            if seen.get(where, -1) < len(within):
                seen[where] = len(within)
                for key, branch in branches.items():
                    yield from _walk_steps(game, f"{where}.{key}.steps", branch.steps, [*within, where], seen)


def _branches_of(game: Game, path: str, step: Step) -> Sequence[tuple[str, Mapping[str, Option | Row]]]:
    if isinstance(step, RollDice) and (table := game.table_of(step)) and any(row.steps for row in table.rows.values()):
        return [(f"tables.{step.table}.rows" if isinstance(step.table, str) else f"{path}.table.rows", table.rows)]
    return lists_of(game, path, step) if isinstance(step, Pick) else []


def lists_of(game: Game, path: str, pick: Pick) -> list[tuple[str, Options]]:
    """Return a pick's own options, and every list that its `from` can mean, each with its path."""
    lists_by_prefix = {"": game.lists} | {f"playbooks.{key}.": book.lists for key, book in game.playbooks.items()}
    named = [
        (f"{at}lists.{pick.source}", lists[pick.source])
        for at, lists in lists_by_prefix.items()
        if pick.source in lists
    ]
    return [(f"{path}.options", pick.options), *named]


def formulas_in(value: Any, path: str = "") -> Iterator[tuple[str, Formula]]:
    """Yield each formula in a part of the file with its path. Nested steps are skipped: callers visit those."""
    if isinstance(value, Formula):
        yield path, value
    elif isinstance(value, WrittenDice):
        yield from ((path, formula) for formula in value.formulas)
    elif isinstance(value, Spec):
        for name, field in type(value).model_fields.items():
            if name not in ("steps", "before"):
                yield from formulas_in(getattr(value, name), f"{path}.{field.alias or name}")
    elif isinstance(value, dict):
        for key, each in value.items():
            yield from formulas_in(each, f"{path}.{key}")
    elif isinstance(value, list):
        for n, each in enumerate(value):
            yield from formulas_in(each, f"{path}[{n}]")
