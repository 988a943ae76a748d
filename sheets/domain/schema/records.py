"""The kinds of entry that a sheet holds several of."""

from functools import cached_property
from typing import Annotated, Literal

from sheets.domain.limits import LARGEST
from sheets.domain.schema.entries import ModifierSpec
from sheets.domain.schema.gear import ExtraSpec
from sheets.domain.schema.numbers import Show
from sheets.domain.spec import (
    Count,
    Key,
    Keys,
    Line,
    Name,
    Shorthand,
    Spec,
    Whole,
)


class FieldSpec(ExtraSpec):
    """A field of a record."""

    start: Whole = 0
    min: Whole = 0
    max: Whole = LARGEST
    show: Show = "plain"
    text: str = ""  # shown beside a tick, such as the rules of an ability
    modifier: ModifierSpec | None = None  # in force while it is ticked


Fields = dict[Key, Annotated[FieldSpec, Shorthand("name")]]


class ListedRecord(Spec):
    """A record that the game has ready. Its fields and moves are added to those of its kind."""

    name: Name
    group: Line = ""
    about: str = ""
    text: Line = ""  # replaces RecordSpec.text
    fields: Fields = {}
    moves: Keys = []
    modifier: ModifierSpec | None = None  # replaces RecordSpec.modifier


class RecordSpec(Spec):
    """A kind of entry that a sheet holds several of, such as a vow, an aspect or a spell."""

    name: Name
    heading: Line = ""  # shown above the list of them
    text: Line = ""  # the label of its text, if it has one
    fields: Fields = {}
    most: Count | None = None
    tone: Literal["good", "bad", "neutral"] = "neutral"
    moves: Keys = []  # shown as buttons on each record
    modifier: ModifierSpec | None = None  # given by each record of this kind
    listed: dict[Key, ListedRecord] = {}

    @cached_property
    def variants(self) -> "dict[str, RecordSpec]":
        """For each listed record, this spec with that record's fields and moves merged in."""
        own = {
            key: {
                "text": each.text,
                "fields": self.fields | each.fields,
                "moves": [*each.moves, *self.moves],
                "modifier": each.modifier or self.modifier,
            }
            for key, each in self.listed.items()
        }
        return {key: self.model_copy(update=update) for key, update in own.items()}

    @cached_property
    def every_field(self) -> list[tuple[str, FieldSpec]]:
        return [
            pair for each in (self.fields, *(listed.fields for listed in self.listed.values())) for pair in each.items()
        ]

    @property
    def title(self) -> str:
        return self.heading or f"{self.name}s"
