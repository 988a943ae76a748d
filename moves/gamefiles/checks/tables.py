"""Check that drawing from any random table comes to an end, and soon."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from moves.engine.schema.game import Game
from moves.engine.schema.steps import RandomTable, RollDice
from moves.engine.tables import LINK, MOST_DRAWS
from moves.gamefiles.errors import unknown
from moves.gamefiles.paths import StepsWithPaths


def table_problems(game: Game, steps: StepsWithPaths) -> Iterator[str]:
    tables = {f"tables.{key}": table for key, table in game.random_tables.items()}
    rolls = [(path, step) for path, step in steps if isinstance(step, RollDice)]
    own = {f"{path}.table": step.table for path, step in rolls if isinstance(step.table, RandomTable)}
    rolled = {f"{path}.table" for path, step in rolls if not (step.at or step.dice)}
    for path, table in (tables | own).items():
        if path in tables or path in rolled:
            try:
                table.thrown  # noqa: B018  (working it out is the check)
            except ValueError as error:
                yield f"{path}: {error}"
    for kind, spec in game.sheets.items():
        if isinstance(spec.names, str) and spec.names not in game.random_tables:
            yield unknown(f"sheets.{kind}.names", spec.names, game.random_tables, "a list of names or a random table")
    yield from _chain_problems(tables | own)


def _chain_problems(tables: dict[str, RandomTable]) -> Iterator[str]:
    links = {
        path: [
            [f"tables.{key}" for key in LINK.findall(row.text) if f"tables.{key}" in tables]
            for row in table.rows.values()
        ]
        for path, table in tables.items()
    }
    # A table may roll on itself, as in "roll twice", provided that some of its rows do not.
    links = {path: [row for row in rows if path not in row] or rows for path, rows in links.items()}
    draws: dict[str, int] = {}
    try:
        order = TopologicalSorter({path: [key for row in rows for key in row] for path, rows in links.items()})
        for path in order.static_order():
            draws[path] = 1 + max(sum(map(draws.__getitem__, row)) for row in links[path])
            if draws[path] > MOST_DRAWS:
                yield f"{path}: expected one roll on it to lead to {MOST_DRAWS} rolls on tables at most"
                return
    except CycleError as error:
        yield f"{error.args[1][0]}: these tables roll on each other without end: {', '.join(error.args[1])}"
