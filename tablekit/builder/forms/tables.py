"""Random tables, and tables of numbers."""

import re

from moves.gamefiles.converting import Doc
from sheets.domain.formatting import name_from
from tablekit.builder.forms.base import Rows
from tablekit.builder.forms.fields import Lines, Name, Number, Text
from tablekit.builder.forms.part import PartForm, remove_at
from tablekit.builder.forms.picks import OptionForm

_RANGED = re.compile(r"(\d{1,6})\s*(?:[-–—]\s*(\d{1,6}))?\s*([:.]?)\s+(.*)")
HINT = "One to a line. They are equally likely, unless every line starts with its numbers, as in “1-3: Rain”."


class RowForm(OptionForm):
    @property
    def label(self) -> str:  # type: ignore[override]
        return self.key or "Row"

    @property
    def removable(self) -> bool:  # type: ignore[override]
        """Return whether the row can be removed. Removing one that has a range would leave a gap."""
        return not self.key


class RandomTableForm(PartForm):
    noun, handled_keys, error_field = "table", "rows", "lines"

    def prepare(self) -> None:
        self.add("name", Name("Name", needed=self.is_new or "name" in self.written))
        self.add("text", Text("Shown above its rows"))
        rows = self.written.get("rows", [])
        ranged = isinstance(rows, dict)
        lines = Lines("Rows", needed=True, hint=HINT)
        if not lines.can_show([*rows.values()] if ranged else rows):
            Rows(self, "rows", "Rows", RowForm, {} if ranged else {"Add a row": RowForm}, keyed=ranged)
        else:
            self.add("lines", lines, [f"{numbers}: {text}" for numbers, text in rows.items()] if ranged else rows)

    def write(self, table: Doc) -> None:
        if "lines" not in self.changed_data:
            return
        lines = self.cleaned_data["lines"]
        found = [each for each in map(_RANGED.fullmatch, lines) if each]
        ranged = {"-".join(filter(None, each.group(1, 2))): each[4] for each in found}
        # Lines such as "10 coins" are only text. A colon or a range shows that the numbers are those of the dice.
        numbered = len(ranged) == len(lines) and any(each[2] or each[3] for each in found)
        table["rows"] = ranged if numbered else lines

    def remove_mentions(self, document: Doc) -> None:
        remove_at(document, ("sheets", "*", "names", self.key))


class NumberTableForm(PartForm):
    noun = "table"

    def prepare(self) -> None:
        for key in self.written:
            self.add(key, Number(name_from(key), needed=True))

    @property
    def name(self) -> str:
        return name_from(self.key)
