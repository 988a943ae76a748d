"""Tracks and derived values, and how a number is shown."""

from typing import Annotated, Literal, Self

from pydantic import (
    Discriminator,
    Field,
    Tag,
    WithJsonSchema,
    model_validator,
)

from sheets.domain.formulas import Formula
from sheets.domain.limits import LARGEST
from sheets.domain.spec import (
    NONE,
    Amount,
    Key,
    Keys,
    Line,
    Name,
    Spec,
    Whole,
)

WholeOrFormula = Annotated[
    Annotated[Whole, Tag("<whole>")] | Annotated[Amount, Tag("<formula>")],
    Discriminator(lambda value: "<formula>" if isinstance(value, str) else "<whole>"),
    WithJsonSchema({"type": ["integer", "string"]}),
]


Show = Annotated[
    Annotated[Literal["signed", "plain", "dots", "boxes", "ticks", "clock"], Tag("<way>")]
    | Annotated[dict[Annotated[str, Field(pattern=r"^-?[0-9]{1,6}$")], Name], Tag("<words>")],
    Discriminator(lambda value: "<words>" if isinstance(value, dict) else "<way>"),
]


class Band(Spec):
    start: Whole = Field(alias="from")
    text: str = ""


class TrackSpec(Spec):
    name: Name
    start: Whole = 0
    min: Whole = 0
    max: WholeOrFormula | None = None
    boxes: Annotated[int, Field(ge=1, le=20)] | None = None
    tone: Literal["good", "bad", "neutral"] = "neutral"
    bands: list[Band] = []
    when_full: Key | None = None
    when_empty: Key | None = None
    # This move is offered when a step would take the track below `min`. The shortfall is its `amount`.
    below_min: Key | None = None
    limit: Amount = NONE  # says when it is full, without capping it
    resets: Literal["turn", "round"] | None = None  # makes it a budget, which is spent only while turns are kept
    quiet: bool = False  # shown with the stats, not at the top of the screen
    shared: bool = False  # for a party's sheet: the track is also shown at the top of each character's screen
    show: Show | None = None  # by default as boxes if it is short, and otherwise as a number
    empty: Line = ""  # what is said when a move would spend it and there is none
    group: Line = ""  # the checklist that it is in
    about: str = ""  # a hint that is shown with it
    playbooks: Keys = []  # only a character with one of these has it

    since_format_2 = "show empty when_empty below_min shared group about playbooks"

    @property
    def on_top(self) -> bool:
        """Whether it is at the top of the screen, and not further down the sheet."""
        return not (self.quiet or self.group)

    @property
    def fixed_max(self) -> int | None:
        return self.max if isinstance(self.max, int) else None

    def offers_at_an_end(self, move: str) -> bool:
        return move in (self.when_full, self.when_empty)

    @property
    def cap(self) -> Formula:
        """The formula for its maximum, which is empty if the maximum is a fixed number."""
        return self.max if isinstance(self.max, Formula) else NONE

    @property
    def length(self) -> tuple[str, int] | None:
        """The key that sets its length, "boxes" or "max", with that key's value."""
        return ("boxes", self.boxes) if self.boxes else ("max", self.fixed_max) if self.fixed_max else None

    @model_validator(mode="after")
    def _starts_in_range(self) -> Self:
        if not self.min <= self.start <= (LARGEST if self.fixed_max is None else self.fixed_max):
            raise ValueError("start must lie between min and max")
        return self


class DerivedSpec(Spec):
    name: Name
    value: Amount
    show: Show = "plain"
    max: Amount = NONE  # a change that takes the value past this is refused
    over: Line = ""  # the words of that refusal
