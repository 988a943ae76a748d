"""Text fields, flags, and the modifiers that a sheet can have."""

from typing import Annotated, Literal, Self

from pydantic import (
    Field,
    model_validator,
)

from sheets.domain.limits import LINE, PAGE
from sheets.domain.parsing import clean_text
from sheets.domain.spec import (
    Key,
    Keys,
    Line,
    Name,
    Sides,
    Spec,
    Whole,
)


class TextSpec(Spec):
    name: Name
    long: bool = False
    private: bool = False
    suggest: list[Line] = []
    start: Annotated[str, Field(max_length=PAGE)] = ""
    group: Line = ""  # the checklist that it is in
    about: str = ""  # a hint that is shown with it
    playbooks: Keys = []  # only a character with one of these has it

    since_format_2 = "start group about playbooks"

    @model_validator(mode="after")
    def _start_fits(self) -> Self:
        if not self.holds(self.start):
            raise ValueError(f"a 'start' of more than {LINE} characters needs long = true")
        return self

    def holds(self, text: str) -> bool:
        return len(text) <= (PAGE if self.long else LINE)

    def clean_text(self, typed: str) -> str:
        return clean_text(typed, self.name, PAGE if self.long else LINE, lines=self.long)


TABLE_NOTES = {
    "private_notes": TextSpec(name="Private notes", long=True, private=True),
    "shared_notes": TextSpec(name="Shared notes", long=True),
}


class ModifierSpec(Spec):
    label: Line
    bonus: Whole = 0
    die: Sides | None = None  # the sides of a die that joins the pool
    swap: Sides | None = None  # the sides of a die that replaces the roller's own
    kind: Key | Literal[""] = ""  # the kind of condition that it is, if any
    raises: Key | Literal[""] = ""  # the stat, track or "armor" that gets the bonus; if blank, rolls get it
    moves: Keys = []
    offered: bool = False
    until: Key | Literal[""] = ""


class FlagSpec(Spec):
    name: Annotated[str, Field(min_length=1, max_length=LINE)]
    group: Line = ""  # the checklist that it is in
    tone: Literal["good", "bad", "neutral"] = "bad"
    show: Literal["tag", "box"] | None = None  # outside its checklist: by name while ticked, or as a box among tracks
    modifier: ModifierSpec | None = None  # in force while it is ticked
    sits_out: bool = False  # has no turn, but can still be a target
    out_of_play: bool = False
    replace: bool = False  # its player goes straight to making a new character
    text: str = ""  # the rules that stand under its name
    about: str = ""  # a hint that is shown with it
    playbooks: Keys = []  # only a character with one of these has it

    since_format_2 = "tone show text about playbooks"


class ConditionsSpec(Spec):
    """Named states, such as injuries, that take the place of free-form modifiers on a sheet."""

    name: Name
    kinds: Annotated[dict[Key, ModifierSpec], Field(min_length=1)]
