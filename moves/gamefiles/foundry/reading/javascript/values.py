"""What a script's expressions stand for, as far as its text alone can tell.

Tables, lists, texts and numbers are Python's own, and null and undefined are both None.
"""

from __future__ import annotations

import re
from collections import ChainMap
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from moves.gamefiles.foundry.reading.javascript import syntax

if TYPE_CHECKING:
    from tree_sitter import Node


@dataclass(frozen=True)
class Unread:
    """Stands for a value that cannot be known without running the script."""

    file: str
    line: int


@dataclass(frozen=True)
class Scope:
    file: str
    names: ChainMap[str, Any]

    def inner(self) -> Scope:
        return Scope(self.file, self.names.new_child())

    def unread(self, node: Node) -> Unread:
        return Unread(self.file, syntax.line(node))

    def assign(self, name: str, value: Any) -> None:
        next((names for names in self.names.maps if name in names), self.names.maps[-1])[name] = value


@dataclass(eq=False)
class Function:
    node: Node
    scope: Scope


@dataclass(frozen=True)
class Imported:
    """A name from another file, which is parsed only if the name is used."""

    look_up: Callable[[], Any]


class LanguageCode(str):
    """The user's language code. The strings that a script compares it with show which languages the script has."""


def resolved(value: Any) -> Any:
    return value.look_up() if isinstance(value, Imported) else value


def is_plain(value: Any) -> bool:
    return value is None or isinstance(value, str | int | float)


def is_true(value: Any) -> bool:
    return bool(value) if is_plain(value) else True


def as_text(value: Any) -> str:
    return {None: "null", True: "true", False: "false"}[value] if value is None or type(value) is bool else str(value)


def formatted(label: str, values: dict[str, Any]) -> str:
    return re.sub(r"\{(\w+)\}", lambda found: as_text(values.get(found[1], found[0]))[:200], label)


def combined(operator: str, left: Any, right: Any) -> Any:
    """Return the result of an operator on two plain values, or NotImplemented if it is not supported."""
    if operator == "+" and (isinstance(left, str) or isinstance(right, str)):
        return as_text(left) + as_text(right)
    if operator in ("+", "-", "*") and all(isinstance(each, int | float) and abs(each) < 1e9 for each in (left, right)):
        return {"+": left + right, "-": left - right, "*": left * right}[operator]
    return NotImplemented
