"""Reading the text of a formula into a tree, with errors that say how to write it."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from sheets.domain.formula_tree import Node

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
_EXAMPLES = {
    **{"min": "min(10, a)", "max": "max(0, a)", "abs": "abs(a)", "if": "if(a > 0, a, 2)"},
    **{"lookup": "lookup(a_table, a)", "sum": "sum(gear.slots)", "count": "count(pool = 6)"},
    **{"highest": "highest(pool)", "lowest": "lowest(pool)"},
}
_ARGUMENTS = {"min": range(2, LONGEST), "max": range(2, LONGEST), "if": range(2, 4), "lookup": range(2, 3)}


def parse(text: str, tables: Tables | None) -> Node:
    if not text:
        return _number(0)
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
