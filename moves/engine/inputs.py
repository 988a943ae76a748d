"""What a move's preview can depend on, read from its rules, so that its button is worked out again only when needed.

It errs towards too much. Only tracks are told apart, because they are what most rolls change.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from moves.engine.schema.game import Game, Move
from sheets.domain.values import names_read

# Such as "actor.cred", also where it stands inside a text.
_REFERENCE = re.compile(r"([a-z][a-z0-9_]*)\.([a-z0-9_]+)")
_SEVERAL = {"party", "allies", "rollers"}


class Inputs(NamedTuple):
    tracks: frozenset[str]
    any_sheet: bool  # whether it can read sheets other than the actor's, the table's and those given to it
    once: bool  # whether it has a limit per player, which the player's other characters can use up


def inputs_of(game: Game, key: str, move: Move) -> Inputs:
    # A preview stops where the dice would fall.
    stops = game.roll_of(move) is not None and move.reacts != "before"
    tables = list(
        _tables(game, move.model_dump(exclude={"text", "examples", "outcomes", *(["steps"] if stops else [])}), set())
    )
    tables += [{"inputs": sorted(roll.inputs)}] if (roll := game.roll_of(move)) else []
    rated = {move.stat or "", *(name for table in tables for name in table.get("only", ()))}
    references = [found for table in tables for text in texts_in(table) for found in _REFERENCE.findall(text)]
    picks = [table for table in tables if table.get("source") in ("sheets", "bonds")]
    named = {head for head, _ in references} | {table.get(name) for table in tables for name in ("to", "payer")}
    any_sheet = any(pick["having"] or pick["key"] in named for pick in picks) or bool(named & {*_SEVERAL, *game.shared})
    any_sheet |= any({*move.costs, *rated} & game.sheets[kind].tracks.keys() for kind in game.shared)
    return Inputs(
        _tracks(game, key, {*move.costs, *rated, *(name for _, name in references)}, tables), any_sheet, bool(move.once)
    )


def _tracks(game: Game, key: str, names: set[str], tables: list[dict[str, Any]]) -> frozenset[str]:
    specs = [(name, spec) for sheet in game.sheets.values() for name, spec in sheet.tracks.items()]
    tracks = {name for name, _ in specs}
    stats = {name for sheet in game.sheets.values() for name in sheet.stats}
    stats |= {table["key"] for table in tables if table.get("source") == "stats"}
    for step in tables:
        match step.get("do"):
            # An adjustment that is not strict stops at the track's end, so it is never refused.
            case "adjust" if step["strict"]:
                names |= {step["number"]} if step["number"] in tracks | stats else tracks
            case "harm":
                names |= {"armor", *(name for each in game.sheets.values() if each.harm for name in each.harm.tracks)}
            case "turn" | "end":
                names |= {name for name, spec in specs if spec.resets}
    names |= {name for name, spec in specs if spec.offers_at_an_end(key)}
    for sheet in game.sheets.values():
        # Any effect can take a derived value past its maximum.
        names |= {name for name, each in sheet.derived.items() if each.max and any("do" in step for step in tables)}
        read = names_read(sheet, (each for name, each in sheet.formulas.items() if name.partition(".")[0] in names))
        names |= {name.partition(".")[0] for name in read}
    return frozenset(tracks & names)


def _tables(game: Game, value: Any, seen: set[str]) -> Iterator[dict[str, Any]]:
    """Yield every TOML table in a part of the game file, and in the lists and random tables that it names."""
    if isinstance(value, dict):
        yield value
        if isinstance(source := value.get("source"), str) and source not in seen:
            seen.add(source)
            for lists in (game.lists, *(book.lists for book in game.playbooks.values())):
                yield from _tables(game, [option.model_dump() for option in lists.get(source, {}).values()], seen)
        if isinstance(key := value.get("table"), str) and key in game.random_tables and f"table {key}" not in seen:
            seen.add(f"table {key}")
            yield from _tables(game, game.random_tables[key].model_dump(), seen)
        # These are keyed by the game's own words, which could be mistaken for keys of the schema.
        value = [
            list(each.values()) if name in ("options", "costs", "given", "rows", "values") else each
            for name, each in value.items()
        ]
    for each in value if isinstance(value, list) else []:
        yield from _tables(game, each, seen)


def texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from texts_in(each)
