"""Drawing from a random table, whose rows can draw from others."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from moves.engine.dice import RandomDice
from moves.engine.dice.model import Expression
from moves.engine.dice.outcome import RollValues
from moves.engine.dice.sources import Cup, Throw
from moves.engine.schema.game import Game
from moves.engine.schema.steps import RandomTable
from sheets.domain.formatting import as_text
from sheets.domain.formula_tree import Values
from sheets.domain.limits import NAME
from sheets.domain.schema import SheetSpec

# In a row's text, the key of another table.
LINK = re.compile(r"\{([a-z][a-z0-9_]*)\}")
NAMES_DRAWN = 30
MOST_DRAWS = 30


@dataclass
class Drawing:
    tables: Mapping[str, RandomTable]  # the tables that a row can name
    cup: Cup
    values: Values = field(default_factory=lambda: RollValues({}, {}))
    throws: list[tuple[Expression, Throw]] = field(default_factory=list)

    def total(self, dice: Expression, label: str) -> int:
        """Throw dice and return their total. The label tells whoever enters real dice what they are for."""
        self.throws.append((dice, thrown := self.cup.throw([replace(die, label=label) for die in dice.dice])))
        return dice.sums(thrown.faces)[0].total

    def total_on(self, table: RandomTable, label: str = "") -> int:
        """Roll on a table and return the total. A table of one row needs no dice."""
        if len(table.rows) == 1 and not table.dice:
            return table.ranges[0][0]
        return self.total(table.thrown.expression(self.values), label or table.name)

    def as_one(self) -> tuple[Expression, Throw]:
        """Return all the throws so far as one, for a card to show."""
        terms = [term for dice, _ in self.throws for term in dice.terms]
        thrown = [pair for _, throw in self.throws for pair in zip(*throw, strict=True)]
        return Expression(tuple(terms)), Throw(
            [replace(die, label="") for die, _ in thrown], [face for _, face in thrown]
        )

    def text(self, table: RandomTable, total: int | None = None) -> str:
        """Return the text of the row at `total`, or of a rolled row, with the tables that it names drawn from too."""
        _, row = table.row_at(self.total_on(table) if total is None else total)
        return LINK.sub(self._drawn, row.text)

    def _drawn(self, link: re.Match[str]) -> str:
        if not (table := self.tables.get(link[1])):
            return link[0]
        # A row that rolls again on its own table could go on for ever.
        return "…" if len(self.throws) >= MOST_DRAWS else self.text(table)


def link_table_references(text: str, names: Mapping[str, str]) -> str:
    """Return a row's text for listing its table, with a link in place of each reference to another table."""

    def link(found: re.Match[str]) -> str:
        if found[1] not in names:
            return found[0]
        return f"[{as_text(names[found[1]])}](table:{found[1]})" if names[found[1]] else "…"

    return LINK.sub(link, text)


def names_for(game: Game, spec: SheetSpec) -> list[str]:
    """Draw some names for a new sheet's form to suggest."""
    if not isinstance(spec.names, str):
        return spec.names
    table = game.random_tables[spec.names]
    return [Drawing(game.random_tables, Cup(RandomDice())).text(table)[:NAME] for _ in range(NAMES_DRAWN)]
