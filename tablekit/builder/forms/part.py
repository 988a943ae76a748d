"""The form of a whole page of the builder."""

import tomllib
from collections.abc import Collection
from contextlib import suppress
from typing import Any, ClassVar

from moves.gamefiles.converting import Doc
from moves.gamefiles.editing.rewriting import rewritten
from sheets.domain.placeholders import BadPlaceholder, fill_lost_placeholders
from tablekit.builder.forms.base import Scope, TableForm

Path = tuple[str, ...]
NEW = "+"  # This ends the path of a part that is being added.
PREFIX = "f"


class PartForm(TableForm):
    noun: ClassVar[str]
    template: ClassVar[str] = "builder/part.html"
    error_field: ClassVar[str] = ""  # This field shows the game's errors about the part, if they name no other field.

    def __init__(self, scope: Scope, path: Path) -> None:
        self.holder, key = path[:-1], path[-1]
        self.siblings = table_at(scope.document, self.holder)
        super().__init__(scope, PREFIX, self.written_in(scope.document, key), "" if key == NEW else key)

    def written_in(self, document: Doc, key: str) -> Any:
        return self.siblings.get(key)

    @property
    def title(self) -> str:
        return f"A new {self.noun}" if self.is_new and not self.name.strip() else self.name

    @property
    def taken(self) -> Collection[str]:
        """Return the keys that a new part cannot have."""
        return self.siblings

    @property
    def path(self) -> Path:
        return (*self.holder, self.key_among(self.taken))

    def edited(self) -> str:
        """Return the game file with this form's changes. It has not been checked as a whole."""
        document = tomllib.loads(self.scope.source)
        self.apply(document)
        return self._as_source(document)

    def removed(self) -> str:
        document = tomllib.loads(self.scope.source)
        self.remove_mentions(document)
        remove_at(document, self.path)
        return self._as_source(document)

    def _as_source(self, document: Doc) -> str:
        # A mistyped placeholder is reported later, with the game's other checks.
        with suppress(BadPlaceholder):
            document = fill_lost_placeholders(document, self.scope.document)
        return rewritten(self.scope.source, document)

    def apply(self, document: Doc) -> None:
        holder = document
        for key in self.holder:
            holder = holder.setdefault(key, {})
        holder[self.path[-1]] = self.value()

    def remove_mentions(self, document: Doc) -> None:
        """Remove this part's key from the lists that merely mention it. The GM has to change a rule that needs it."""


def table_at(document: Doc, path: Path) -> Doc:
    for key in path:
        document = document.get(key, {})
    return document


def remove_at(table: Doc, path: Path) -> None:
    """Remove what is at the path, if anything, along with each table or list that this leaves empty.

    A `*` in the path matches every key of a table. The path can end in a key, an item of a list, or a string's value.
    """
    first, rest = path[0], path[1:]
    for key in [key for key in table if first in ("*", key)]:
        if not rest or _remove_within(table[key], rest):
            del table[key]


def _remove_within(value: Any, path: Path) -> bool:
    """Remove what is at the path inside a value, and return whether that was all that the value held."""
    if isinstance(value, dict) and value:
        remove_at(value, path)
        return not value
    if isinstance(value, list) and path[0] in value:
        value.remove(path[0])
        return not value
    # A file can write a list of one item as that item alone.
    return path == (value,)
