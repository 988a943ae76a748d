"""Working out a script's expressions from their syntax. Whatever is not listed here is `Unread`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any

from moves.gamefiles.foundry.reading.budget import Budget
from moves.gamefiles.foundry.reading.javascript import syntax
from moves.gamefiles.foundry.reading.javascript.syntax import part, parts, text
from moves.gamefiles.foundry.reading.javascript.values import (
    LanguageCode,
    Scope,
    Unread,
    as_text,
    combined,
    is_plain,
    is_true,
    resolved,
)

if TYPE_CHECKING:
    from tree_sitter import Node

_CONSTANTS = {"true": True, "false": False, "null": None, "undefined": None}


class Expressions(ABC):
    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.languages: list[str] = []
        self.names_used: set[str] = set()

    @abstractmethod
    def effect(self, node: Node, scope: Scope) -> Any:
        """Return the value of an expression that involves statements: a function, a call or an assignment."""

    def value(self, node: Node | None, scope: Scope) -> Any:
        self.budget.spend(1)
        if node is None or node.type in _CONSTANTS:
            return _CONSTANTS[node.type] if node else None
        match node.type:
            case "number":
                return scope.unread(node) if (number := syntax.number(text(node))) is None else number
            case "string" | "template_string":
                return self._text(node, scope)
            case "identifier" | "shorthand_property_identifier" | "this":
                self.names_used.add(text(node))
                return resolved(scope.names.get(text(node), scope.unread(node)))
            case "object":
                return self._table(node, scope)
            case "array":
                return self.listed(node, scope)
            case "member_expression" | "subscript_expression":
                return self._member(node, scope)
            case "parenthesized_expression" | "await_expression" | "sequence_expression" | "computed_property_name":
                return [None, *(self.value(each, scope) for each in parts(node))][-1]
            case "unary_expression":
                return self._unary(node, scope)
            case "binary_expression":
                return self._binary(node, scope)
            case "ternary_expression":
                if isinstance(test := self.value(part(node, "condition"), scope), Unread):
                    return test
                return self.value(part(node, "consequence" if is_true(test) else "alternative"), scope)
        return self.effect(node, scope)

    def listed(self, node: Node | None, scope: Scope) -> list[Any]:
        """Return the values of a list's members, or of a call's arguments."""
        values: list[Any] = []
        for each in parts(node):
            if each.type != "spread_element":
                values.append(self.value(each, scope))
            elif isinstance(spread := self.value(parts(each)[0], scope), list):
                self.budget.spend(len(spread))
                values += spread
            else:
                values.append(scope.unread(each))
        return values

    def key(self, node: Node | None, scope: Scope) -> str | None:
        if node and node.type.endswith(("property_identifier", "identifier_pattern")):
            return text(node)
        key = self.value(node, scope)
        return key if isinstance(key, str) else as_text(key) if is_plain(key) else None

    def equal(self, left: Any, right: Any) -> bool:
        for one, other in [(left, right), (right, left)]:
            if isinstance(one, LanguageCode) and isinstance(other, str):
                self.languages.append(str(other))
        return bool(left == right)

    def _text(self, node: Node, scope: Scope) -> str | Unread:
        written, pieces, at = node.text or b"", [], 1
        for hole in (each for each in node.named_children if each.type == "template_substitution"):
            if not is_plain(value := self.value(next(iter(parts(hole)), None), scope)):
                return scope.unread(node)
            pieces += [syntax.unescaped(written[at : hole.start_byte - node.start_byte].decode()), as_text(value)]
            at = hole.end_byte - node.start_byte
        pieces.append(syntax.unescaped(written[at:-1].decode(errors="replace")))
        self.budget.spend(sum(map(len, pieces)) // 20)
        return "".join(pieces)

    def _table(self, node: Node, scope: Scope) -> dict[Any, Any]:
        """Return an object literal as a dict. An entry with an unknown key gets an `Unread` key, so it is reported."""
        table: dict[Any, Any] = {}
        for each in parts(node):
            if each.type == "spread_element":
                spread = self.value(parts(each)[0], scope)
                spread = dict(enumerate(spread)) if isinstance(spread, list) else spread
                if isinstance(spread, dict):
                    self.budget.spend(len(spread))
                    table |= {str(key) if isinstance(key, int) else key: value for key, value in spread.items()}
                elif not is_plain(spread):
                    table[scope.unread(each)] = None
            elif (key := self.key(part(each, "key") or part(each, "name") or each, scope)) is None:
                table[scope.unread(each)] = None
            else:
                table[key] = self.value(part(each, "value") or each, scope)
        return table

    def place(self, node: Node, scope: Scope) -> tuple[Any, str | None]:
        """Return the values of `owner` and `key` in `owner.key` or `owner[key]`."""
        return self.value(part(node, "object"), scope), self.key(part(node, "property") or part(node, "index"), scope)

    def _member(self, node: Node, scope: Scope) -> Any:
        owner, key = self.place(node, scope)
        if isinstance(owner, list):
            self.budget.spend(len(owner))
            owner = {str(n): each for n, each in enumerate(owner)} | {"length": len(owner), Unread: None}
        if not isinstance(owner, dict) or key is None:
            return scope.unread(node)
        if isinstance(key, LanguageCode):
            self.languages += [each for each in owner if isinstance(each, str)]
        if key in owner:
            return resolved(owner[key])
        # A table with entries that are unknown may have this one among them.
        return None if all(isinstance(each, str) for each in owner) else scope.unread(node)

    def _unary(self, node: Node, scope: Scope) -> Any:
        operator, value = text(part(node, "operator")), self.value(part(node, "argument"), scope)
        if operator == "!" and not isinstance(value, Unread):
            return not is_true(value)
        if operator in ("-", "+") and isinstance(value, int | float):
            return -value if operator == "-" else value
        return None if operator == "void" else scope.unread(node)

    def _binary(self, node: Node, scope: Scope) -> Any:
        operator, left = text(part(node, "operator")), self.value(part(node, "left"), scope)
        if isinstance(left, Unread):
            return left
        settled = {"&&": not is_true(left), "||": is_true(left), "??": left is not None}
        if settled.get(operator):
            return left
        right = self.value(part(node, "right"), scope)
        if operator in settled:
            return right
        if not is_plain(left) or not is_plain(right):
            return scope.unread(node)
        if operator in ("==", "===", "!=", "!=="):
            return self.equal(left, right) == operator.startswith("=")
        value = combined(operator, left, right)
        self.budget.spend(len(value) // 20 if isinstance(value, str) else 0)
        return scope.unread(node) if value is NotImplemented else value
