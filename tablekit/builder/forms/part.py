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


def remove_at(holder: Any, path: Path) -> None:
    """`*` stands for every key. The last key can also be an item of a list, and a list or table left empty goes."""
    key, *rest = path
    for each in [*holder] if key == "*" else [key] * (key in holder):
        if rest and isinstance(holder[each], dict) and holder[each]:
            remove_at(holder[each], tuple(rest))
        elif rest and isinstance(holder[each], list) and rest[0] in holder[each]:
            holder[each].remove(rest[0])
        elif not rest or rest == [holder[each]]:
            del holder[each]
            continue
        else:
            continue
        if not holder[each]:
            del holder[each]
