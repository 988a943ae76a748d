"""Looking at a script's syntax tree. tree-sitter is loaded only once there is a script to parse."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tree_sitter import Node

FUNCTIONS = ("arrow_function", "function_expression", "function_declaration", "method_definition")
_ESCAPE = re.compile(r"\\(?:u\{([0-9a-fA-F]{1,5})\}|u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))", re.S)
_LETTERS = {"n": "\n", "t": "\t", "r": "", "b": "", "f": "", "v": "", "0": "", "\n": ""}


def parse(source: str) -> Node:
    import tree_sitter_javascript  # noqa: PLC0415
    from tree_sitter import Language, Parser  # noqa: PLC0415

    return Parser(Language(tree_sitter_javascript.language())).parse(source.encode()).root_node


def text(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def line(node: Node) -> int:
    return node.start_point[0] + 1


def parts(node: Node | None) -> list[Node]:
    return [child for child in node.named_children if child.type != "comment"] if node else []


def part(node: Node, name: str) -> Node | None:
    return node.child_by_field_name(name)


def within(node: Node) -> Iterator[Node]:
    """Yield the node and all of its named descendants, in the order of the text."""
    waiting = [node]
    while waiting:
        yield (each := waiting.pop())
        waiting += reversed(each.named_children)


def first_error(root: Node) -> int | None:
    """Return the line of the first syntax error, or None."""
    node = root
    while inner := next((child for child in node.children if child.has_error), None):
        node = inner
    return line(node) if root.has_error else None


def unescaped(written: str) -> str:
    def character(found: re.Match[str]) -> str:
        code = found[1] or found[2] or found[3]
        return chr(int(code, 16)).strip("\0") if code else _LETTERS.get(found[4], found[4])

    # Two escapes can be the halves of one character.
    return _ESCAPE.sub(character, written).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def number(written: str) -> int | float | None:
    try:
        value = float(int(written, 0)) if written[:2].lower() in ("0x", "0o", "0b") else float(written)
    except (ValueError, OverflowError):
        return None
    return int(value) if value.is_integer() else value
