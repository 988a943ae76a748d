"""A parsed formula, and working out its value."""

import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from sheets.domain.limits import LARGEST

_OPERATORS: dict[str, Callable[[int, int], int]] = {
    **{"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge},
    **{"=": operator.eq, "==": operator.eq, "!=": operator.ne, "<>": operator.ne},
    **{"+": operator.add, "-": operator.sub, "/": lambda a, b: a // b if b else 0},
    "*": lambda a, b: max(-(LARGEST**2), min(a * b, LARGEST**2)),
}
# Each of these reads a list, such as a group of dice or a sheet's items, one member at a time.
OVER_A_LIST: dict[str, Callable[[Sequence[int]], int]] = {
    "sum": sum,
    "count": lambda values: sum(map(bool, values)),
    "highest": lambda values: max(values, default=0),
    "lowest": lambda values: min(values, default=0),
}


class Values(Protocol):
    """What a formula's references stand for."""

    def number(self, reference: str) -> int: ...

    def each(self, reference: str) -> Sequence[int] | None:
        """Return the reference's value for each member of a list, or None if it names no list."""


class Node(NamedTuple):
    kind: str  # "number", "reference", "chain", "and", "or", "not", or the name of a function
    parts: tuple["Node", ...] = ()
    words: tuple[str, ...] = ()  # a reference's name, or the operators between a chain's parts
    numbers: tuple[int, ...] = ()  # a number's value, or a look-up's bounds and values in turn

    def walk(self, *, into_lists: bool = True) -> Iterator["Node"]:
        yield self
        for part in self.parts if into_lists or self.kind not in OVER_A_LIST else ():
            yield from part.walk(into_lists=into_lists)

    def references(self, *, into_lists: bool = True) -> list[str]:
        return [node.words[0] for node in self.walk(into_lists=into_lists) if node.kind == "reference"]


def evaluate(node: Node, values: Values, known: Mapping[int, int] | None = None) -> int:
    """Work out a node. `known` gives ready values for some nodes, by `id()`, while a list is being read."""
    if known and id(node) in known:
        return known[id(node)]
    kind, parts = node.kind, node.parts
    if kind == "reference":
        return values.number(node.words[0])
    if kind == "number":
        return node.numbers[0]
    if kind in OVER_A_LIST:
        return OVER_A_LIST[kind](members(parts[0], values))
    first = evaluate(parts[0], values, known)
    others = (evaluate(part, values, known) for part in parts[1:])
    match kind:
        case "chain":
            for word, other in zip(node.words, others, strict=True):
                first = _OPERATORS[word](first, other)
            return first
        case "and":
            return bool(first) and all(others)
        case "or":
            return bool(first) or any(others)
        case "if":
            return evaluate(parts[1 if first else 2], values, known)
        case "min" | "max":
            return min(first, *others) if kind == "min" else max(first, *others)
        case "lookup":
            rows = list(zip(node.numbers[::2], node.numbers[1::2], strict=True))
            return next((value for start, value in reversed(rows) if first >= start), rows[0][1])
    return abs(first) if kind == "abs" else not first


def members(node: Node, values: Values) -> list[int]:
    """Work out a node once for each member of the first list that it names.

    The parts that do not read that list are worked out only once.
    """
    if node.kind == "reference" and (whole := values.each(node.words[0])) is not None:
        return list(whole)
    leaves = [each for each in node.walk(into_lists=False) if each.kind == "reference" or each.kind in OVER_A_LIST]
    lists = [(leaf, found) for leaf in leaves if leaf.words and (found := values.each(leaf.words[0])) is not None]
    if not lists:
        return [evaluate(node, values)]
    first, length = lists[0][0].words[0].partition(".")[0], len(lists[0][1])
    own = {id(leaf): found for leaf, found in lists if (leaf.words[0].partition(".")[0], len(found)) == (first, length)}
    known = {id(leaf): evaluate(leaf, values) for leaf in leaves if id(leaf) not in own}
    # Most dice in a pool show the same few faces, so equal members are worked out once.
    rows = list(zip(*own.values(), strict=True))
    results = {row: evaluate(node, values, known | dict(zip(own, row, strict=True))) for row in set(rows)}
    return [results[row] for row in rows]
