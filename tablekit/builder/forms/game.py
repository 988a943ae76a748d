"""The game as a whole: its title and look, and its file as text."""

from typing import Any, get_args

from moves.engine.schema.game import Game
from moves.gamefiles import encoding
from moves.gamefiles.converting import Doc
from tablekit.builder.forms.fields import Choice, Colour, Field, Line, Name, Tick
from tablekit.builder.forms.part import PartForm


def _choice_for_setting(label: str, key: str) -> Choice:
    about = Game.model_fields[key]
    return Choice(label, {each: each.capitalize() for each in get_args(about.annotation)}, default=about.default)


class GameForm(PartForm):
    noun, named_by, removable = "game", "title", False
    unshown_keys: dict[str, str] = {}

    def prepare(self) -> None:
        self.add("title", Name("Title", needed=True))
        self.add("summary", Line("In one line"))
        self.add("accent", Colour("Colour", default=Game.model_fields["accent"].default))
        self.add("headings", _choice_for_setting("Lettering", "headings"))
        self.add("backdrop", _choice_for_setting("Backdrop", "backdrop"))
        self.add("needs_gm", Tick("It has a GM", default=True))

    def written_in(self, document: Doc, key: str) -> Any:
        return document

    def apply(self, document: Doc) -> None:
        value = self.value()
        document.clear()
        document.update(value)


class FileForm(PartForm):
    noun, template, removable, title = "game file", "builder/file.html", False, "The game file"

    def prepare(self) -> None:
        self.add("text", Field("Game file"), self.scope.source)

    def written_in(self, document: Doc, key: str) -> Any:
        return {}

    def edited(self) -> str:
        return encoding.clean(self.cleaned_data["text"]) if self.changed_data else self.scope.source
