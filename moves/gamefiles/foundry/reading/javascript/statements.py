"""Following a script's statements to the table that it gives to `game.pbta.sheetConfig`.

Nothing is run. Constants, imports, plain assignments and small helper functions are worked out from the syntax tree,
within an allowance of steps. Loops are not followed, and one that changes a value is among those `skipped`.
"""

from __future__ import annotations

import re
from abc import abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from moves.gamefiles.foundry.reading.budget import Budget
from moves.gamefiles.foundry.reading.javascript import syntax
from moves.gamefiles.foundry.reading.javascript.expressions import Expressions
from moves.gamefiles.foundry.reading.javascript.syntax import part, parts, text
from moves.gamefiles.foundry.reading.javascript.values import Function, Scope, Unread, is_plain, is_true

if TYPE_CHECKING:
    from tree_sitter import Node

SETS_CONFIG = re.compile(r"""(\.sheetConfig|\[["']sheetConfig["']\])\s*=(?!=)""")
CHANGES_CONFIG = re.compile(r"""\.sheetConfig[\w.\[\]"']*\s*=(?!=)|(mergeObject|assign)\(\s*game\.pbta\.sheetConfig""")
_HOISTED = ("function_declaration", "import_statement")
_CHANGING_CALL = re.compile(r"(.*\.)?(push|unshift|splice|assign|mergeObject|setProperty)", re.S)


@dataclass
class Ended:
    """Says that a block ended early, by a `return` or by the `break` of a switch."""

    value: Any = None
    is_break: bool = False


class Statements(Expressions):
    def __init__(self, budget: Budget) -> None:
        super().__init__(budget)
        # These functions change the config, and nothing has called them yet.
        self._uncalled: list[Function] = []
        # These names are changed by code that was skipped. Each comes with the place of that code.
        self._changed: list[tuple[str, Unread]] = []

    @abstractmethod
    def link(self, node: Node, scope: Scope) -> None:
        """Follow an `import` or an `export`."""

    def skipped(self) -> list[Unread]:
        """Return the places of skipped code that changes a name which was read."""
        return [place for name, place in self._changed if name in self.names_used]

    def next_uncalled(self, mentioning: re.Pattern[str]) -> Function | None:
        function = next((each for each in self._uncalled if self._mentions(mentioning, each.node)), None)
        self._uncalled = [each for each in self._uncalled if each is not function]
        return function

    def call(self, function: Function) -> None:
        """Call a function as Foundry calls a hook, with arguments whose values are unknown."""
        unknown = function.scope.unread(function.node)
        self._call(function, [unknown, *(unknown for _ in parts(part(function.node, "parameters")))])

    def effect(self, node: Node, scope: Scope) -> Any:
        if node.type in syntax.FUNCTIONS:
            function = Function(node, scope)
            self._uncalled += [function] if self._mentions(CHANGES_CONFIG, node) else []
            return function
        if node.type in ("class", "class_declaration"):
            members = {text(part(each, "name") or part(each, "property")): each for each in parts(part(node, "body"))}
            return {name: self.value(part(each, "value") or each, scope) for name, each in members.items()}
        if node.type == "assignment_expression" and (target := part(node, "left")):
            self._assign(target, value := self.value(part(node, "right"), scope), scope)
            return value
        if node.type == "call_expression":
            function, arguments = self.value(part(node, "function"), scope), self.listed(part(node, "arguments"), scope)
            if isinstance(function, Function):
                return self._call(function, arguments)
            if callable(function) and (value := function(arguments)) is not NotImplemented:
                return value
        self._skip(node, scope)
        return scope.unread(node)

    def _call(self, function: Function, arguments: list[Any]) -> Any:
        self.budget.spend(len(self._uncalled))
        self._uncalled = [each for each in self._uncalled if each is not function]
        node, scope = function.node, function.scope.inner()
        names = [one] if (one := part(node, "parameter")) else parts(part(node, "parameters"))
        for n, name in enumerate(names):
            self._bind(name, arguments[n] if n < len(arguments) else None, scope)
        if (body := part(node, "body")) and body.type == "statement_block":
            return (self.block(parts(body), scope) or Ended()).value
        return self.value(body, scope)

    def block(self, statements: list[Node], scope: Scope) -> Ended | None:
        self.budget.spend(len(statements))
        # A function can be called above its declaration.
        for node in sorted(statements, key=lambda each: (part(each, "declaration") or each).type not in _HOISTED):
            if ended := self.statement(node, scope):
                return ended
        return None

    def statement(self, node: Node | None, scope: Scope) -> Ended | None:
        self.budget.spend(1)
        if node is None:
            return None
        match node.type:
            case "statement_block" | "else_clause":
                return self.block(parts(node), scope.inner())
            case "try_statement":
                return self.statement(part(node, "body"), scope)
            case "if_statement":
                return self._if(node, scope)
            case "switch_statement":
                return self._switch(node, scope)
            case "return_statement" | "break_statement":
                return Ended(self.value(next(iter(parts(node)), None), scope), node.type == "break_statement")
            case "lexical_declaration" | "variable_declaration":
                for each in parts(node):
                    self._bind(part(each, "name"), self.value(part(each, "value"), scope), scope)
            case "function_declaration" | "class_declaration":
                self._bind(part(node, "name"), self.value(node, scope), scope)
            case "import_statement" | "export_statement":
                self.link(node, scope)
            case _:
                self.value(parts(node)[0] if node.type == "expression_statement" else node, scope)
        return None

    def _if(self, node: Node, scope: Scope) -> Ended | None:
        """A test that cannot be read counts as false, unless the config is set only when it is true."""
        yes, no = part(node, "consequence"), part(node, "alternative")
        if isinstance(test := self.value(part(node, "condition"), scope), Unread):
            test = self._mentions(SETS_CONFIG, yes) and not self._mentions(SETS_CONFIG, no)
            if no or not test:
                self._skip(node, scope)
            if no and any(each.type == "return_statement" for each in syntax.within(node)):
                return Ended(scope.unread(node))
        return self.statement(yes if is_true(test) else no, scope)

    def _switch(self, node: Node, scope: Scope) -> Ended | None:
        subject, cases = self.value(part(node, "value"), scope), parts(part(node, "body"))
        if not is_plain(subject):
            self._skip(node, scope)
        tests = {n: self.value(test, scope) for n, case in enumerate(cases) if (test := part(case, "value"))}
        starts = [n for n, test in tests.items() if is_plain(test) and self.equal(subject, test)]
        start = next(iter(starts + [n for n in range(len(cases)) if n not in tests]), len(cases))
        ended = self.block([each for case in cases[start:] for each in case.children_by_field_name("body")], scope)
        return None if ended and ended.is_break else ended

    def _bind(self, name: Node | None, value: Any, scope: Scope) -> None:
        """Declare a name, or those in a pattern such as `{ label, max = 3 }`."""
        if name is None:
            return
        if name.type in ("identifier", "shorthand_property_identifier_pattern"):
            scope.names[text(name)] = value
        elif name.type.endswith("assignment_pattern"):
            self._bind(part(name, "left"), self.value(part(name, "right"), scope) if value is None else value, scope)
        elif name.type == "object_pattern" and isinstance(value, dict):
            for each in parts(name):
                key = self.key(part(each, "key") or part(each, "left") or each, scope)
                self._bind(part(each, "value") or each, value.get(key), scope)
        else:
            inner = [each for each in syntax.within(name) if each.type.endswith(("identifier", "identifier_pattern"))]
            scope.names.update(dict.fromkeys(map(text, inner), scope.unread(name)))

    def _assign(self, target: Node, value: Any, scope: Scope) -> None:
        if target.type == "identifier":
            scope.assign(text(target), value)
            return
        owner, key = self.place(target, scope)
        if isinstance(owner, dict):
            owner[scope.unread(target) if key is None else key] = value
        elif isinstance(owner, list):
            owner.append(scope.unread(target))

    def _mentions(self, pattern: re.Pattern[str], node: Node | None) -> bool:
        self.budget.spend(1 + len(written := text(node)) // 500)
        return bool(pattern.search(written))

    def _skip(self, node: Node, scope: Scope) -> None:
        """Note a piece that is not followed, if it changes something that has been read."""
        if any(each.node.start_byte >= node.start_byte for each in self._uncalled if each.scope is scope):
            return
        for each in syntax.within(node):
            self.budget.spend(1)
            changed = [part(each, "left")] if each.type.endswith("assignment_expression") else []
            if each.type == "call_expression" and _CHANGING_CALL.fullmatch(text(part(each, "function"))):
                changed = [part(each, "function"), *parts(part(each, "arguments"))[:1]]
            for written in map(text, changed):
                name = re.split(r"[^\w$]", written)[0]
                if ".sheetConfig" in written or any(name in names for names in scope.names.maps[:-1]):
                    self._changed.append((name, scope.unread(node)))
