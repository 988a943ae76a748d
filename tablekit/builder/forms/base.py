"""A form over one table of a game file, and the rows of further forms inside it.

A form writes only the fields that were changed, so whatever else its table holds stays as it is.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar

from django import forms
from django.utils.datastructures import MultiValueDict

from moves.engine.schema.game import Game
from moves.gamefiles.converting import Doc, key_of
from moves.gamefiles.editing.rewriting import inline
from sheets.domain.schema import CHARACTER
from tablekit.builder.forms.fields import Field

_AS_WRITTEN: Any = object()


@dataclass
class Scope:
    """What the forms of one page share."""

    source: str
    game: Game
    document: Doc  # This is the same game as plain data, spelt as its file spells it.
    posted: MultiValueDict[str, str]
    actors: list[str] = field(default_factory=lambda: [CHARACTER])  # These kinds of sheet take the steps.
    # A later effect can go to a sheet that an earlier step picked. This holds each such pick's label and kinds, by key.
    picked: dict[str, tuple[str, list[str]]] = field(default_factory=dict)
    fresh_keys: set[str] = field(default_factory=set)  # These keys have been given to new steps.


class TableForm(forms.Form):
    shorthand: ClassVar[str] = ""  # If the file has a bare string in place of the table, it is this key's value.
    named_by: ClassVar[str] = "name"
    blank: ClassVar[Doc] = {}  # A new table starts with these values.
    # The form also deals with these keys, besides those of its fields and sections. Spaces separate them.
    handled_keys = ""
    caption = ""
    removable = True

    def __init__(self, scope: Scope, prefix: str, written: Any = None, key: str = "") -> None:
        super().__init__(MultiValueDict(), prefix=prefix)
        self.scope, self.key, self.is_new = scope, key, written is None
        self.is_short = self.is_new or isinstance(written, str)
        self.written: Doc = dict(self.blank) if written is None else self.table_of(written)
        self.own_keys: list[str] = []  # These fields are written to the key of the same name.
        self.sections: list[Section] = []
        # This has runs of fields, and the sections between them.
        self.layout: list[list[forms.BoundField] | Section] = []
        self.prepare()

    def table_of(self, written: Any) -> Doc:
        return dict(written) if isinstance(written, dict) else {self.shorthand: written}

    def prepare(self) -> None:
        """Add the fields and the sections. They are not declared, since most depend on the game or on each other."""

    def add(self, name: str, added: Field, value: Any = _AS_WRITTEN) -> Any:
        """Add a field, and return what it holds now, or None if that is invalid or the field cannot show it.

        Without `value`, the field reads and writes the key called `name`. With it, the subclass's `write` has to.
        """
        sent_as = self.add_prefix(name)
        if value is _AS_WRITTEN:
            value = self.written.get(name, added.default)
            # A field that was on the page stays there, even if another field has changed what it offers.
            if not (added.can_show(value) or sent_as in self.scope.posted):
                return None
            self.own_keys.append(name)
        self.fields[name], self.initial[name] = added, value
        assert isinstance(self.data, MultiValueDict)
        self.data.setlist(sent_as, self.scope.posted.getlist(sent_as) or added.as_typed(value))
        run = self.layout.pop() if self.layout and isinstance(self.layout[-1], list) else []
        assert isinstance(run, list)
        self.layout.append([*run, self[name]])
        try:
            return added.clean(self[name].data)
        except forms.ValidationError:
            return None

    @property
    def name(self) -> str:
        return str(self[self.named_by].data if self.named_by in self.fields else self.written.get(self.named_by, ""))

    @property
    def label_of_row(self) -> str:
        return self.name or str(next(iter(self)).label)

    @property
    def unshown_keys(self) -> dict[str, str]:
        """Return the keys of the table that the form does not show, with their values as TOML."""
        shown = {*self.own_keys, *self.handled_keys.split(), *(section.key for section in self.sections)}
        return {key: inline(value) for key, value in self.written.items() if key not in shown}

    def all_forms(self) -> Iterator["TableForm"]:
        """Yield this form and every form inside it."""
        yield self
        for section in self.sections:
            for form in section.forms.values():
                yield from form.all_forms()

    def check(self) -> bool:
        """Validate this form and every form inside it, and return whether all are valid."""
        self.full_clean()
        for section in self.sections:
            section.check()
        return not any(form.errors for form in self.all_forms())

    def is_changed(self, *names: str) -> bool:
        return self.is_new or bool({*names} & {*self.changed_data})

    def key_among(self, taken: Collection[str]) -> str:
        return self.key or key_of(self.name, taken)

    def value(self) -> Any:
        """Return the value to write to the file in this form's place."""
        table = dict(self.written)
        for name in filter(self.is_changed, self.own_keys):
            own = self.fields[name]
            assert isinstance(own, Field)
            put(table, name, self.cleaned_data[name], own.default)
        for section in self.sections:
            section.write(table)
        self.write(table)
        return table[self.shorthand] if self.is_short and [*table] == [self.shorthand] else table

    def write(self, table: Doc) -> None:
        """Write the fields that were added with a value."""


class Section:
    """Forms whose values stand together under one key of their parent's table."""

    heading = ""

    def __init__(self, parent: TableForm, key: str) -> None:
        self.parent, self.key, self.name = parent, key, parent.add_prefix(key)
        self.forms: dict[str, TableForm] = {}
        parent.sections.append(self)
        parent.layout.append(self)

    def check(self) -> None:
        for form in self.forms.values():
            form.check()

    def write(self, table: Doc) -> None:
        raise NotImplementedError

    def put(self, table: Doc, value: Doc | list[Any]) -> None:
        if value != table.get(self.key, type(value)()):
            put(table, self.key, value, type(value)())


RowMaker = Callable[[Scope, str, Any, str], TableForm]


class Rows(Section):
    """Rows that can be added and removed.

    The page sends their ids in order. That of a row in the file is its position, and that of a new one is `new`, a
    number and its kind. Unlike the numbers of a formset's rows, they do not shift when a row is removed.
    """

    def __init__(
        self,
        parent: TableForm,
        key: str,
        heading: str,
        existing: RowMaker,
        adds: Mapping[str, RowMaker],
        *,
        keyed: bool = False,
        twice: str = "",
        menu: str = "",
    ) -> None:
        """Build a form for each row.

        `adds` has a form for each kind of new row, by its label, and `menu` is the label of the menu that offers them.
        `twice` is the error for two rows of one name.
        """
        super().__init__(parent, key)
        self.heading, self.keyed, self.twice, self.menu = heading, keyed, twice, menu
        self.adds = {key_of(label): label for label in adds}
        written = parent.written.get(key, [])
        pairs = written.items() if isinstance(written, dict) else (("", each) for each in written)
        old = {str(n): pair for n, pair in enumerate(pairs)}
        self.old_keys = [key for key, _ in old.values()]
        for row in parent.scope.posted.getlist(self.name) or old:
            prefix, kind = f"{self.name}-{row}", row.partition("_")[2]
            if row in old:
                self.forms[row] = existing(parent.scope, prefix, old[row][1], old[row][0])
            elif kind in self.adds:
                self.forms[row] = adds[self.adds[kind]](parent.scope, prefix, None, "")

    def check(self) -> None:
        super().check()
        names = [" ".join(form.name.casefold().split()) for form in self.forms.values()]
        for form, name in zip(self.forms.values(), names, strict=True):
            if self.twice and name and names.count(name) > 1 and form.is_changed(form.named_by):
                form.add_error(form.named_by, self.twice)

    def write(self, table: Doc) -> None:
        if not self.keyed:
            self.put(table, [form.value() for form in self.forms.values()])
            return
        values: Doc = {}
        for form in self.forms.values():
            values[form.key_among([*self.old_keys, *values])] = form.value()
        self.put(table, values)


def put(table: Doc, key: str, value: Any, default: Any = None) -> None:
    if value == default:
        table.pop(key, None)
    else:
        table[key] = value
