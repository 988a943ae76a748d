"""One request to the builder.

The server keeps nothing. The page sends the game file as it was when the open form was opened, that form's fields, and
what was tapped. The changes of a form go into the file for good only when it is left.
"""

import re
import tomllib
from dataclasses import dataclass

from django.utils.datastructures import MultiValueDict

from moves.gamefiles import gamefile
from sheets.domain.refusal import Refusal
from tablekit.builder import outline
from tablekit.builder.forms.base import Scope
from tablekit.builder.forms.game import FileForm
from tablekit.builder.forms.part import NEW, PREFIX, PartForm, Path
from tablekit.builder.problems import Checked, Problem, checked, place_of, still_needed

Posted = MultiValueDict[str, str]


@dataclass
class Editing:
    source: str
    path: Path
    posted: Posted
    # The GM has tried to leave the form, so even the fields that were never touched show their errors.
    show_all_errors: bool = False
    notice: str = ""
    focus: str = ""  # This is the prefix of a row that has just been added.
    came_from: Path = ()
    refusal: str = ""  # This says why the open part cannot be removed.

    def __post_init__(self) -> None:
        game = gamefile.load(self.source)
        self.scope = Scope(self.source, game, tomllib.loads(self.source), self.posted)
        self.form = outline.form_at(self.scope, self.path)
        self.path = self.path if self.form else ()
        self.unchanged = Checked(self.source, game, [])
        self.problems: list[Problem] = []  # These come from checking the whole file.
        self.result = self._result_of(self.form) if self.form else self.unchanged

    def _result_of(self, form: PartForm) -> Checked | None:
        if not form.check():
            return None
        source = form.edited()
        try:
            if source == self.source:
                return self.unchanged
            # Only a form's output is mended automatically. A file that the GM has typed is checked as it stands.
            return Checked(source, gamefile.parse(source), []) if isinstance(form, FileForm) else checked(source)
        except gamefile.BadGame as bad:
            self.problems = [Problem.of(each) for each in bad.problems]
        if not isinstance(form, FileForm):
            self._place_problems(form)
        return None

    def _place_problems(self, form: PartForm) -> None:
        for problem in self.problems:
            if problem.path[: len(form.path)] == form.path:
                key = next(iter(problem.path[len(form.path) :]), "")
                form.add_error(
                    next((each for each in (key, form.error_field) if each in form.fields), None), problem.message
                )
        if not form.errors:
            form.add_error(None, self._needed_by(self.problems))

    def _needed_by(self, problems: list[Problem]) -> str:
        by_part = {each.path[:2]: each.path for each in problems}
        return still_needed([place_of(self.scope.game, self.source, path) for path in by_part.values()])

    @property
    def latest(self) -> Checked:
        """Return the game with the open form's changes, or without them while they have errors."""
        return self.result or self.unchanged

    @property
    def hidden_fields(self) -> list[tuple[str, str]]:
        """Return what was typed into fields that are now hidden. The page keeps sending it, in case they come back."""
        shown = set()
        for form in self.form.all_forms() if self.form else []:
            shown |= {*map(form.add_prefix, form.fields), *(section.name for section in form.sections)}
        hidden = [name for name in self.posted if name.startswith(f"{PREFIX}-") and name not in shown]
        return [(name, value) for name in hidden for value in self.posted.getlist(name)]

    def after(self, act: str) -> "Editing":
        verb, _, what = act.partition(" ")
        match verb:
            case "open":
                return self._open(tuple(filter(None, what.split("/"))))
            case "discard":
                lost = self.form and any(form.changed_data for form in self.form.all_forms())
                return self._leave(self.unchanged, self.path[:-2], "The changes are discarded." if lost else "")
            case "remove" if self.form and self.form.removable and not self.form.is_new:
                return self._remove(self.form)
            case "finish" | "download" | "try" | "send" | "again" | "set":
                self.show_all_errors = not self.result
            case "add":
                return self._add_row(*what.partition(" ")[::2])
            case "drop":
                return self._drop_row(*what.partition(" ")[::2])
        return self

    def _open(self, path: Path) -> "Editing":
        if not self.result:
            self.show_all_errors = True
            return self
        # What is added to a sheet that is itself new goes under the key that the sheet has just been given.
        if self.form and self.path[-1] == NEW and path[:-2] == self.path:
            path = (*self.form.path, *path[len(self.path) :])
        return self._leave(self.result, path)

    def _leave(self, result: Checked, path: Path, notice: str = "") -> "Editing":
        if result.left_out:
            notice += f" These ready-made characters no longer fit, and are gone: {', '.join(result.left_out)}."
        came_from = self.form.path if self.form else ()
        return Editing(result.source, path, MultiValueDict(), notice=notice.strip(), came_from=came_from)

    def _remove(self, form: PartForm) -> "Editing":
        try:
            return self._leave(checked(form.removed()), self.path[:-2], f"{form.title} is removed.")
        except gamefile.BadGame as bad:
            self.refusal = self._needed_by([Problem.of(each) for each in bad.problems])
        except Refusal as refusal:
            self.refusal = str(refusal)
        return self

    def _with_rows(self, name: str, rows: list[str], focus: str = "") -> "Editing":
        posted = self.posted.copy()
        posted.setlist(name, rows)
        return Editing(self.source, self.path, posted, focus=focus)

    def _add_row(self, name: str, kind: str) -> "Editing":
        numbers = [int(each) for field in self.posted for each in re.findall(r"-new(\d{1,6})_", field)]
        row = f"new{max(numbers, default=0) + 1}_{kind}"
        return self._with_rows(name, [*self.posted.getlist(name), row], f"{name}-{row}")

    def _drop_row(self, name: str, row: str) -> "Editing":
        """Remove a row, unless the rest of the game needs it. In that case it stays, with an error that says so."""
        without = self._with_rows(name, [each for each in self.posted.getlist(name) if each != row])
        for form in self.form.all_forms() if self.form else []:
            if form.prefix == f"{name}-{row}" and without.problems and not self.problems:
                form.add_error(None, self._needed_by(without.problems))
                return self
        without.notice = "That is removed."
        return without
