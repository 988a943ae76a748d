"""Formulas, as in a spreadsheet: whole numbers, references, and a few functions. They have no loops."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cache, cached_property
from typing import NamedTuple, Protocol, Self

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from sheets.domain.limits import LARGEST

LONGEST, DEEPEST = 500, 20
GRAMMAR = r"""
    ?start: either
    ?either: both (_OR both)*
    ?both: denial (_AND denial)*
    ?denial: _NOT denial -> denied | comparison
    ?comparison: total | total COMPARES total
    ?total: product (ADDS product)*
    ?product: signed (MULTIPLIES signed)*
    ?signed: ADDS signed | atom
    ?atom: NUMBER -> number | NAME -> reference | NAME "(" either ("," either)* ")" -> call | "(" either ")"

    _OR.2: /or\b/
    _AND.2: /and\b/
    _NOT.2: /not\b(?=\s*[\w(-])/
    COMPARES: "<=" | ">=" | "!=" | "<>" | "==" | "=" | "<" | ">"
    ADDS: "+" | "-"
    MULTIPLIES: "*" | "/"
    NUMBER: /[0-9]{1,6}(?![\w.])/
    NAME: /[a-z][a-z0-9_]*(\.[a-z0-9_]+){0,3}/
    %ignore /\s+/
"""
_TYPOGRAPHY = str.maketrans({"−": "-", "–": "-", "×": "*", "≤": "<=", "≥": ">=", "≠": "!="})

Tables = Mapping[str, Mapping[str, int]]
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
_EXAMPLES = {
    **{"min": "min(10, a)", "max": "max(0, a)", "abs": "abs(a)", "if": "if(a > 0, a, 2)"},
    **{"lookup": "lookup(a_table, a)", "sum": "sum(gear.slots)", "count": "count(pool = 6)"},
    **{"highest": "highest(pool)", "lowest": "lowest(pool)"},
}
_ARGUMENTS = {"min": range(2, LONGEST), "max": range(2, LONGEST), "if": range(2, 4), "lookup": range(2, 3)}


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


class Formula(str):
    """A formula's text, with its parsed `tree`. An empty formula is 0 as an amount, and true as a condition."""

    tree: Node

    def __new__(cls, text: str = "", tables: Tables | None = None) -> Self:
        formula = super().__new__(cls, text)
        formula.tree = _read(text, tables) if text else _number(0)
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


def _read(text: str, tables: Tables | None) -> Node:
    plain = text.translate(_TYPOGRAPHY)
    try:
        tree: Node = _parser().parse(plain)  # type: ignore[assignment]
    except UnexpectedInput as error:
        if re.search(r"\b\d+d\d", plain):
            raise ValueError('expected a formula without dice: roll them in a step, { do = "roll", ... }') from None
        ended = getattr(getattr(error, "token", None), "type", "") == "$END"
        where = "this one ends too soon" if ended else f"cannot read “{plain[error.pos_in_stream or 0 :][:30]}”"
        raise ValueError(f"expected a formula such as 'max(0, 2 * weapon.harm - target.armor)', but {where}") from None
    return _checked(tree, tables, DEEPEST)


def _checked(node: Node, tables: Tables | None, room: int) -> Node:
    if not room:
        raise ValueError(f"expected a formula that is nested {DEEPEST} deep at most")
    parts = tuple(_checked(part, tables, room - 1) for part in node.parts)
    if node.kind != "call":
        return node._replace(parts=parts)
    [name] = node.words
    if name not in _EXAMPLES:
        examples = [_EXAMPLES[each] for each in get_close_matches(name, _EXAMPLES, 1) or _EXAMPLES]
        raise ValueError(f"expected a function such as {', '.join(examples)}, and there is no '{name}'")
    if len(parts) not in _ARGUMENTS.get(name, [1]):
        raise ValueError(f"expected '{name}' to be written like {_EXAMPLES[name]}")
    if name == "lookup":
        # A custom move is stored on a sheet, and is parsed without a game file, so it has no tables to look in.
        return _number(0) if tables is None else _lookup(parts[0], parts[1], tables)
    return Node(name, (*parts, _number(0))[:3] if name == "if" else parts)


def _lookup(table: Node, key: Node, tables: Tables) -> Node:
    if not (rows := table.kind == "reference" and tables.get(table.words[0])):
        raise ValueError(
            f"expected 'lookup' to start with a table of numbers ({', '.join(tables) or 'there are none'})"
        )
    if all(row.lstrip("-").isdecimal() for row in rows):
        pairs = sorted((int(start), value) for start, value in rows.items())
        return Node("lookup", (key,), numbers=tuple(number for pair in pairs for number in pair))
    if key.kind != "reference":
        raise ValueError(f"expected a choice to look up in '{table.words[0]}', as in lookup({table.words[0]}, tier)")
    chosen = [(Node("reference", words=(f"{key.words[0]}.{row}",)), _number(value)) for row, value in rows.items()]
    return Node("chain", tuple(Node("chain", pair, ("*",)) for pair in chosen), ("+",) * (len(rows) - 1))


def _number(value: int) -> Node:
    return Node("number", numbers=(value,))


@v_args(inline=True)
class _Nodes(Transformer[Token, Node]):
    def number(self, digits: Token) -> Node:
        return _number(int(digits))

    def reference(self, name: Token) -> Node:
        return Node("reference", words=(str(name),))

    def call(self, name: Token, *parts: Node) -> Node:
        return Node("call", parts, (str(name),))

    def signed(self, sign: Token, part: Node) -> Node:
        return Node("chain", (_number(0), part), (str(sign),))

    def total(self, *chain: Node) -> Node:
        return Node("chain", chain[::2], tuple(map(str, chain[1::2])))

    product = comparison = total

    def denied(self, part: Node) -> Node:
        return Node("not", (part,))

    def both(self, *parts: Node) -> Node:
        return Node("and", parts)

    def either(self, *parts: Node) -> Node:
        return Node("or", parts)


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR, parser="lalr", transformer=_Nodes())
