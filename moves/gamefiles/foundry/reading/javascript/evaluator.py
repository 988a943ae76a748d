"""How the names of one script reach another: by imports, or by being global."""

from __future__ import annotations

import posixpath
import re
from collections import ChainMap
from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from moves.gamefiles.foundry.reading.javascript import syntax
from moves.gamefiles.foundry.reading.javascript.builtins import Builtins
from moves.gamefiles.foundry.reading.javascript.statements import Statements
from moves.gamefiles.foundry.reading.javascript.syntax import part, parts, text
from moves.gamefiles.foundry.reading.javascript.values import Imported, Scope, Unread, resolved

if TYPE_CHECKING:
    from tree_sitter import Node

_IS_MODULE = re.compile(r"^(import|export)\b", re.M)
_DECLARED = re.compile(r"^(?:const|let|var|function) +([\w$]+)", re.M)


class Evaluator(Statements):
    def __init__(self, scripts: Mapping[str, str], builtins: Builtins) -> None:
        super().__init__(builtins.budget)
        self.scripts, self.builtins = scripts, builtins
        self.scopes: dict[str, Scope] = {}
        self.exports: dict[str, dict[Any, Any]] = {}
        # This holds the line of each file's first syntax error.
        self.errors: dict[str, int] = {}
        # Scripts that are not modules share their names.
        plain = {file: source for file, source in scripts.items() if not _IS_MODULE.search(source)}
        shared = {name: file for file, source in plain.items() for name in _DECLARED.findall(source)}
        self.globals = {name: Imported(partial(self._global, file, name)) for name, file in shared.items()}
        self.globals |= builtins.names()

    @property
    def config(self) -> Any:
        return self.builtins.pbta.get("sheetConfig")

    def load(self, file: str) -> dict[Any, Any]:
        """Evaluate a file, unless that has been done, and return its exports."""
        if file not in self.exports:
            self.budget.spend(len(self.scripts[file]) // 20)
            self.exports[file], self.scopes[file] = {}, Scope(file, ChainMap({}, self.globals))
            root = syntax.parse(self.scripts[file])
            if line := syntax.first_error(root):
                self.errors[file] = line
            self.block(parts(root), self.scopes[file])
        return self.exports[file]

    def link(self, node: Node, scope: Scope) -> None:
        if node.type == "import_statement":
            scope.names.update(self._imports(node, scope))
        else:
            self._export(node, scope)

    def _global(self, file: str, name: str) -> Any:
        self.load(file)
        return self.scopes[file].names.maps[0].get(name, Unread(file, 1))

    def _imports(self, node: Node, scope: Scope) -> dict[str, Imported]:
        """Return the names that an `import`, or an `export … from`, takes from its file."""
        names: dict[str, str] = {}
        for each in syntax.within(node):
            if each.type.endswith("_specifier"):
                names[text(part(each, "alias") or part(each, "name"))] = text(part(each, "name"))
            elif each.type in ("import_clause", "namespace_import") and parts(each)[0].type == "identifier":
                names[text(parts(each)[0])] = "default" if each.type == "import_clause" else "*"
        return {own: Imported(partial(self._exported, node, scope, name)) for own, name in names.items()}

    def _exported(self, node: Node, scope: Scope, name: str) -> Any:
        """Return the value that an import names.

        Files that were picked one by one have lost their folders, so if the path matches none, the file is found by its
        base name or by what it exports.
        """
        path = posixpath.normpath(posixpath.join(posixpath.dirname(scope.file), text(part(node, "source"))[1:-1]))
        files = [each for each in (path, f"{path}.js", f"{path}.mjs", f"{path}/index.js") if each in self.scripts]
        if not files:
            self.budget.spend(sum(map(len, self.scripts.values())) // 500)
            declared = re.compile(rf"export\s+(const|let|var|function|class)\s+{re.escape(name)}\b")
            files = [each for each in self.scripts if posixpath.basename(each) == posixpath.basename(path)]
            files = files or [each for each, source in self.scripts.items() if declared.search(source)]
        if len(files) != 1:
            return scope.unread(node)
        value = self.load(files[0]) if name == "*" else self.load(files[0]).get(name, scope.unread(node))
        return resolved(value)

    def _export(self, node: Node, scope: Scope) -> None:
        exports, declaration = self.exports[scope.file], part(node, "declaration")
        if part(node, "source"):
            named = self._imports(node, scope) or self._exported(node, scope, "*")
            exports.update(named if isinstance(named, dict) else {})
        elif any(child.type == "default" for child in node.children):
            exports["default"] = self.value(part(node, "value") or declaration, scope)
        elif declaration:
            self.statement(declaration, scope)
            names = [text(part(each, "name")) for each in [declaration, *parts(declaration)]]
            exports.update({name: scope.names[name] for name in names if name in scope.names})
        else:
            for each in (each for each in syntax.within(node) if each.type == "export_specifier"):
                own = partial(self.value, part(each, "name"), scope)
                exports[text(part(each, "alias") or part(each, "name"))] = Imported(own)
