"""Dice as a game file writes them: as free dice are typed, with a formula in brackets wherever a number goes."""

import re
from collections.abc import Iterator
from typing import Self

from moves.engine.dice.model import Expression
from moves.engine.dice.notation import MOST_CHARACTERS, read_bare
from sheets.domain.formula_parser import LONGEST, Tables
from sheets.domain.formula_tree import Values
from sheets.domain.formulas import Formula
from sheets.domain.refusal import Refusal


class WrittenDice(str):
    """A game file's dice, such as "2d6", "(rating + bonus)d6kh1" or "d(weapon.die) + 1"."""

    parts: list[str]  # the text in pieces, each plain notation or a Formula
    sample: Expression  # the dice with 2 in place of each formula, for checking their shape

    def __new__(cls, text: str, tables: Tables | None = None) -> Self:
        dice = super().__new__(cls, text)
        if len(text) > LONGEST:
            raise ValueError(f"expected dice of {LONGEST} characters at most")
        dice.parts = list(_split(text, tables))
        sample = "".join("2" if isinstance(part, Formula) else part for part in dice.parts)
        try:
            dice.sample = read_bare(sample if len(sample) <= MOST_CHARACTERS else "")
        except Refusal as refusal:
            raise ValueError(f"expected dice such as '2d6', '4d6kh3' or '(rating)d6'. {refusal}".rstrip(".")) from None
        return dice

    def __deepcopy__(self, memo: object) -> Self:
        return self

    @property
    def formulas(self) -> list[Formula]:
        return [part for part in self.parts if isinstance(part, Formula)]

    def expression(self, values: Values) -> Expression:
        text = ""
        for part in self.parts:
            if not isinstance(part, Formula):
                text += part
            elif re.search(r"[a-z]$", text, re.I):
                text += str(max(part.value(values), 1 if text[-1] in "dD" else 0))
            else:
                text += str(part.value(values))
        # A negative number of dice becomes 0.
        return read_bare(re.sub(r"(^|[+{,-]\s*)-\d+(?=d)", r"\g<1>0", text.strip(), flags=re.I))


def _split(text: str, tables: Tables | None) -> Iterator[str]:
    depth, start = 0, 0
    for n, letter in enumerate(text):
        depth += (letter == "(") - (letter == ")")
        if (letter, depth) in (("(", 1), (")", 0)):
            yield text[start:n] if depth else Formula(text[start:n] or " ", tables)
            start = n + 1
    if depth:
        raise ValueError("expected a closing bracket for each opening one, as in '(rating + 1)d6'")
    yield text[start:]
