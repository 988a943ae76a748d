"""Check the formulas on a kind of sheet, which read that sheet alone."""

import re
from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter

from moves.engine.schema.game import Game
from moves.gamefiles.errors import unknown
from moves.gamefiles.paths import formulas_in
from sheets.domain.schema import SheetSpec
from sheets.domain.values import BUILT_IN, GEAR_NUMBERS

# A derived value or a kind of record cannot have one of these keys, because formulas already use them.
RESERVED = {*BUILT_IN, "bonds", "mode"}
LONGEST_CHAIN, MOST_CHARACTERS = 8, 5000


def names_on(spec: SheetSpec) -> set[str]:
    checklists = {re.sub(r"\W+", "_", group.lower()) for group in spec.checklists if group}
    return {*BUILT_IN, *spec.stats, *spec.tracks, *spec.flags, *spec.derived, *spec.records, *checklists}


def sheet_formula_problems(path: str, spec: SheetSpec) -> Iterator[str]:
    for part in ("derived", "records"):
        for key in getattr(spec, part).keys() & RESERVED:
            yield f"{path}.{part}.{key}: expected another key, since '{key}' already means something on every sheet"
    # A sheet's formulas are worked out again at every change to it, so their total length is limited.
    if sum(len(formula) for _, formula in formulas_in(spec) if not formula.lone_reference) > MOST_CHARACTERS:
        yield f"{path}: expected its formulas to have {MOST_CHARACTERS:,} characters at most between them"
    for where, formula in formulas_in(spec):
        for name in formula.references:
            hint = f"; here it is just '{name[6:]}'" if name.startswith("actor.") else ""
            yield from reference_problems(f"{path}{where}", name, [spec], hint)
    # Inside the formula for armor, that word means the sheet's own number.
    reads = {name: {*formula.references} & spec.formulas.keys() for name, formula in spec.formulas.items()}
    reads["armor"].discard("armor")
    try:
        depths: dict[str, int] = {}
        for name in TopologicalSorter(reads).static_order():
            depths[name] = 1 + max(map(depths.__getitem__, reads[name]), default=0)
            if depths[name] == LONGEST_CHAIN + 1:
                yield f"{path}.{_place_of(name)}: expected values to build on each other {LONGEST_CHAIN} deep at most"
    except CycleError as error:
        loop = error.args[1]
        yield f"{path}.{_place_of(loop[0])}: these values are worked out from each other: {', '.join(loop)}"


def reference_problems(path: str, reference: str, specs: list[SheetSpec], hint: str = "") -> Iterator[str]:
    """Yield an error if the reference names nothing on any of these kinds of sheet."""
    name, *rest = reference.split(".")
    if name not in (names := {each for spec in specs for each in names_on(spec)}):
        yield unknown(path, name, names, "something on the sheet", hint)
    elif rest and name != "wields" and rest[0] not in (parts := {each for s in specs for each in _parts(s, name)}):
        yield unknown(path, rest[0], parts, f"a part of '{name}'")


def _parts(spec: SheetSpec, name: str) -> set[str]:
    if name in ("gear", "worn"):
        return {*GEAR_NUMBERS, "tag", *(spec.gear.extras if spec.gear else ())}
    if name in spec.records:
        return {"has", *spec.records[name].listed, *dict(spec.records[name].every_field)}
    if name in spec.derived and spec.derived[name].max:
        return {"max"}
    return {"full", "max"} if name in spec.tracks else set()


def _place_of(name: str) -> str:
    return name if name == "armor" else f"tracks.{name.partition('.')[0]}" if "." in name else f"derived.{name}"


def repeated_name(names: Iterable[str]) -> str:
    """Return the first name that appears twice, ignoring case, or "" if there is none."""
    seen = set()
    for name in names:
        if name.casefold() in seen:
            return name
        seen.add(name.casefold())
    return ""


def stats_of_one_name(game: Game) -> Iterator[str]:
    """Yield an error for each sheet with two stats of one name. Format 1 was released without this check."""
    for kind, spec in game.sheets.items() if game.format > 1 else ():
        if name := repeated_name(spec.stats.values()):
            yield f"sheets.{kind}.stats: two stats cannot share the name '{name}'"
