"""Oracles as random tables."""

import re
from collections import defaultdict
from collections.abc import Iterator

from moves.engine.dice import ranges
from moves.engine.dice.formula_dice import WrittenDice
from moves.gamefiles.converting import Doc
from moves.gamefiles.datasworn.catalog import LINK, Catalog, Target
from moves.gamefiles.datasworn.package import Oracle, Package, Row, contents_of, walk
from sheets.domain.limits import LINE
from sheets.domain.links import slug_of

_TEMPLATE = re.compile(r"\{\{text[:>]([^{}]+)\}\}")


class Oracles:
    def __init__(self, catalog: Catalog, tables: Doc) -> None:
        self.catalog, self.tables = catalog, tables
        self.found: dict[str, Oracle] = {}
        self._rolls_on: dict[str, set[str]] = defaultdict(set)

    def register(self, package: Package) -> None:
        """Give each oracle its key. This has to happen before any text is converted, so that links can find them."""
        for path, collection in walk(package.oracles):
            group = self.catalog.report.name(" · ".join(path), "", LINE)
            self.catalog.add(Target("tables", slug_of(group), collection.name, collection.id))
            for oracle in collection.contents.values():
                self._register(oracle, group, path[-1] if path[1:] else "")
        for group, owner, oracle in _embedded_in(package):
            self._register(oracle, group, owner)

    def _register(self, oracle: Oracle, group: str, within: str) -> None:
        name = oracle.name if within in oracle.name else f"{within}: {oracle.name}"
        if problem := _problem_with(oracle):
            self.catalog.report.add(f"Left out the oracle “{name}”: {problem}.")
            return
        key = self.catalog.key_for("table", oracle, name, self.tables)
        self.found[key] = oracle
        self.tables[key] = {"name": self.catalog.report.name(name, "Oracle", LINE), "group": group}

    def convert(self) -> None:
        for key, oracle in self.found.items():
            about = "\n\n".join(filter(None, [oracle.summary, oracle.description, oracle.match.text]))
            rows = {span_of(row): self._row(key, row) or "…" for row in _rollable(oracle)}
            self.tables[key] |= {"text": self.catalog.text(about), "dice": oracle.dice, "rows": rows}

    def _row(self, key: str, row: Row) -> str:
        """Return a row's text, with a `{table}` placeholder for each further roll that the file marks automatic."""
        details = [self.catalog.text(each) for each in (row.text2, row.text3) if each]
        named = [self._roll_on(key, each) for each in _TEMPLATE.findall(row.template.text)]
        if named and all(named):
            return ". ".join([_filled(self.catalog, _TEMPLATE.sub("\0", row.template.text), named), *details])
        wanted = [each for each in row.oracle_rolls if each.auto and not each.dice]
        rolls = {roll: each.number_of_rolls for each in wanted if (roll := self._roll_on(key, each.oracle))}
        in_place: list[str] = []

        def in_place_of(link: re.Match[str]) -> str:
            target = self.catalog.find(link[2])
            if target and rolls.get(roll := f"{{{target.key}}}") == 1:
                in_place.append(roll)
                return "\0"
            return link[0]

        text = _filled(self.catalog, LINK.sub(in_place_of, row.text), in_place)
        more = [roll for roll, times in rolls.items() if roll not in in_place for _ in range(times)]
        return ". ".join([f"{text.rstrip('.')}: {'; '.join(more)}" if more else text, *details])

    def _roll_on(self, key: str, oracle: str) -> str:
        """Return the placeholder with which table `key` rolls on an oracle, or "" if that is missing or would loop."""
        target = self.catalog.find(oracle) if oracle else Target("table", key, "")
        if not target or target.kind != "table" or (target.key != key and self._leads(target.key, key)):
            return ""
        self._rolls_on[key] |= {target.key} - {key}
        return f"{{{target.key}}}"

    def _leads(self, start: str, end: str) -> bool:
        seen, waiting = set[str](), {start}
        while waiting:
            seen |= waiting
            waiting = {following for each in waiting for following in self._rolls_on[each]} - seen
        return end in seen


def span_of(row: Row) -> str:
    return str(row.low) if row.low == row.high else f"{row.low}-{row.high}"


def _filled(catalog: Catalog, text: str, rolls: list[str]) -> str:
    """Convert the text, then replace each NUL in it with the next roll. Converting would strip a roll's braces."""
    remaining = iter(rolls)
    return re.sub("\0", lambda _: next(remaining, ""), catalog.text(text))


def _rollable(oracle: Oracle) -> list[Row]:
    """Return the rows that have numbers. The others are headings, or exist only for another column."""
    return [row for row in oracle.rows if row.low is not None and row.high is not None]


def _problem_with(oracle: Oracle) -> str:
    try:
        WrittenDice(oracle.dice)
        ranges.check([ranges.range_of(span_of(row)) for row in _rollable(oracle)])
    except ValueError as error:
        return str(error).rstrip(".")
    return "" if _rollable(oracle) else "it has no rows to roll"


def _embedded_in(package: Package) -> Iterator[tuple[str, str, Oracle]]:
    for move in contents_of(package.moves):
        if isinstance(move.oracles, dict):
            yield from (("Moves", move.name, oracle) for oracle in move.oracles.values())
    for asset in contents_of(package.assets):
        yield from (("Assets", asset.name, each) for ability in asset.abilities for each in ability.oracles.values())
