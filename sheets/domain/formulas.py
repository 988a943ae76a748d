"""Formulas, as in a spreadsheet: whole numbers, references, and a few functions. They have no loops."""

from collections.abc import Sequence
from functools import cached_property
from typing import Self

from sheets.domain.formula_parser import Tables, parse
from sheets.domain.formula_tree import Node, Values, evaluate
from sheets.domain.limits import LARGEST


class Formula(str):
    """A formula's text, with its parsed `tree`. An empty formula is 0 as an amount, and true as a condition."""

    tree: Node

    def __new__(cls, text: str = "", tables: Tables | None = None) -> Self:
        formula = super().__new__(cls, text)
        formula.tree = parse(text, tables)
        return formula

    def __deepcopy__(self, memo: object) -> Self:
        return self

    @cached_property
    def references(self) -> list[str]:
        return self.tree.references()

    @property
    def lone_reference(self) -> str:
        return self.tree.words[0] if self.tree.kind == "reference" else ""

    @property
    def clauses(self) -> Sequence[Node]:
        """The parts that all have to hold."""
        return self.tree.parts if self.tree.kind == "and" else [self.tree] if self else []

    def is_counted_with(self, reference: str) -> bool:
        """Whether the reference is used as a quantity anywhere, as opposed to only in a test such as `a = 1`."""
        nodes = [self.tree]
        while nodes:
            if (node := nodes.pop()).kind == "reference" and node.words[0] == reference:
                return True
            tests = node.kind in ("and", "or", "not", "count") or {*node.words} & {"=", "==", "!=", "<>"}
            nodes += () if tests else node.parts[1:] if node.kind == "if" else node.parts
        return False

    def value(self, values: Values) -> int:
        return max(-LARGEST, min(int(evaluate(self.tree, values)), LARGEST))

    def holds(self, values: Values) -> bool:
        return not self or bool(evaluate(self.tree, values))
