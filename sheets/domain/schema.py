"""The sheet half of a game file: what kinds of sheet exist, and what is on each."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_core import core_schema

from sheets.domain.limits import LARGEST, LINE, NAME, PAGE
from sheets.domain.parsing import tidy

CHARACTER = "character"
TABLE = "table"
TURN_TRACKS = ("mode", "side", "round")

Key = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]*$", max_length=40)]
Name = Annotated[str, Field(min_length=1, max_length=NAME)]
Line = Annotated[str, Field(max_length=LINE)]
Whole = Annotated[int, Field(ge=-LARGEST, le=LARGEST, strict=True)]
Count = Annotated[int, Field(ge=0, le=LARGEST, strict=True)]
Sides = Annotated[int, Field(ge=2, le=100, strict=True)]


@dataclass(frozen=True)
class Shorthand:
    """Lets a bare string stand for a table with only this field."""

    field: str

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        table = handler(source)
        return core_schema.no_info_before_validator_function(
            lambda value: {self.field: value} if isinstance(value, str) else value,
            table,
            json_schema_input_schema=core_schema.union_schema([core_schema.str_schema(), table]),
        )


class Spec(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", validate_by_name=True)


class Band(Spec):
    start: Whole = Field(alias="from")
    text: str


class TrackSpec(Spec):
    name: Name
    start: Whole = 0
    min: Whole = 0
    max: Whole | None = None
    boxes: Annotated[int, Field(ge=1, le=20)] | None = None
    tone: Literal["good", "bad", "neutral"] = "neutral"
    bands: list[Band] = []
    when_full: Key | None = None
    limit: Key | None = None  # another track, whose value says when this one is full
    resets: Literal["turn", "round"] | None = None  # a budget: it counts only while turns are kept
    quiet: bool = False  # shown with the stats, not at the top of the screen

    @property
    def length(self) -> tuple[str, int] | None:
        """The key that makes it longer or shorter, with its value."""
        return ("boxes", self.boxes) if self.boxes else ("max", self.max) if self.max else None

    @model_validator(mode="after")
    def _starts_in_range(self) -> Self:
        if not self.min <= self.start <= (LARGEST if self.max is None else self.max):
            raise ValueError("start must lie between min and max")
        return self


class TextSpec(Spec):
    name: Name
    long: bool = False
    private: bool = False
    suggest: list[Line] = []

    def tidy(self, typed: str) -> str:
        return tidy(typed, self.name, PAGE if self.long else LINE, lines=self.long)


TABLE_NOTES = {
    "private_notes": TextSpec(name="Private notes", long=True, private=True),
    "shared_notes": TextSpec(name="Shared notes", long=True),
}


class ModifierSpec(Spec):
    label: Line
    bonus: Whole = 0
    die: Sides | None = None  # joins the pool
    swap: Sides | None = None  # replaces the roller's own die
    kind: Key | Literal[""] = ""  # of condition
    raises: Key | Literal[""] = ""  # the bonus goes to this stat or track, or to "armor", and not to every roll
    moves: list[Key] = []
    offered: bool = False
    until: Key | Literal[""] = ""


class FlagSpec(Spec):
    name: Annotated[str, Field(min_length=1, max_length=LINE)]
    group: Line = ""  # the checklist that it is in
    modifier: ModifierSpec | None = None  # in force while it is ticked
    sits_out: bool = False  # has no turn, but can still be a target
    out_of_play: bool = False
    replace: bool = False  # its player goes straight to making a new character


class ConditionsSpec(Spec):
    """Named states, such as injuries, that take the place of free-form modifiers on a sheet."""

    name: Name
    kinds: Annotated[dict[Key, ModifierSpec], Field(min_length=1)]


class ItemSpec(Spec):
    name: Name
    harm: Count = 0
    armor: Count = 0
    quantity: Count = 1
    tags: list[Name] = []
    equipped: bool = False
    notes: Line = ""
    uses: Count | None = None  # as the gear's, unless given
    price: Count | None = None  # without one it is not for sale
    extras: dict[Key, Whole | bool | Key] = {}


class ExtraSpec(Spec):
    """A field of gear that only this game has: a number, a tick or a choice."""

    name: Name
    tick: bool = False
    options: dict[Key, Name] = {}


class LoadSpec(Spec):
    tag: Name
    most: Count
    warning: Line
    modifier: ModifierSpec


GearField = Literal["harm", "armor", "quantity", "tags", "equipped", "notes", "uses", "capacity", "broken"]


class GearSpec(Spec):
    name: Name = "Gear"
    fields: dict[GearField, Name] = {}
    extras: dict[Key, Annotated[ExtraSpec, Shorthand("name")]] = {}
    items: dict[Key, ItemSpec] = {}
    start: list[Key] = []
    uses: Count = 0  # of a new item; 0 is no limit
    spent: Name = "Used up"
    renew: Name = "Renew"
    gm_renews: bool = False
    currency: Line = ""
    load: LoadSpec | None = None


class HarmSpec(Spec):
    tracks: Annotated[list[Key], Field(min_length=1)]
    armor: Literal["best", "total"] = "best"


class Preset(Spec):
    name: Name
    numbers: dict[Key, Whole] = {}
    texts: dict[Key, Line] = {}


class TurnsSpec(Spec):
    """Turns by side. The table's sheet keeps the mode, the side and the round as tracks of its own."""

    modes: Annotated[dict[Key, Name], Field(min_length=1)]
    during: Key  # the one mode in which turns are kept
    sides: Annotated[dict[Key, Name], Field(min_length=1)]  # by kind of sheet, in order
    actions: Key  # whoever has some of this track left has yet to act


class SheetSpec(Spec):
    name: Name
    run_by: Literal["player", "party", "gm", "table"] = "player"
    stats: dict[Key, Name] = {}
    stat_min: Whole = -3
    stat_max: Whole = 3
    stats_name: Name = "Stats"
    ladder: list[Sides] = []  # a stat is then a rung: 0 is untrained, and the first die
    invent: bool = False  # players may name stats of their own
    names: list[Name] = []
    renamed: dict[Key, Key] = {}  # old key to new, for a campaign that adopts this file
    presets: dict[Key, Preset] = {}
    tracks: dict[Key, Annotated[TrackSpec, Shorthand("name")]] = {}
    texts: dict[Key, Annotated[TextSpec, Shorthand("name")]] = {}
    flags: dict[Key, Annotated[FlagSpec, Shorthand("name")]] = {}
    gear: GearSpec | None = None
    harm: HarmSpec | None = None
    conditions: ConditionsSpec | None = None
    bonds: bool = False
    debilities: bool = False

    @model_validator(mode="after")
    def _keys_are_distinct(self) -> Self:
        keys = [*self.stats, *self.tracks, *self.flags]
        if twice := {key for key in keys if keys.count(key) > 1}:
            raise ValueError(f"'{min(twice)}' names more than one stat, track or flag")
        if not self.stat_min <= 0 <= self.stat_max:
            raise ValueError("stat_min to stat_max must include 0")
        return self

    @property
    def checklists(self) -> dict[str, dict[str, FlagSpec]]:
        groups: dict[str, dict[str, FlagSpec]] = {}
        for key, flag in self.flags.items():
            groups.setdefault(flag.group, {})[key] = flag
        return groups

    @property
    def stat_range(self) -> tuple[int, int]:
        return (0, len(self.ladder) - 1) if self.ladder else (self.stat_min, self.stat_max)


class SheetRules(Spec):
    """All that the sheets app knows of a game. It ignores the half about moves."""

    model_config = ConfigDict(extra="ignore")

    title: Name
    accent: Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")] = "#6d5bd0"
    periods: dict[Key, Name] = {}
    playbooks: dict[Key, Any] = {}
    turns: TurnsSpec | None = None
    sheets: dict[Key, SheetSpec]

    @field_validator("sheets")
    @classmethod
    def _has_characters_and_a_table(cls, sheets: dict[str, SheetSpec], info: ValidationInfo) -> dict[str, SheetSpec]:
        if CHARACTER not in sheets:
            raise ValueError(f"expected a sheet called '{CHARACTER}'")
        table = sheets.get(TABLE, SheetSpec(name="GM"))
        kept = {key: TrackSpec(name=key.title()) for key in TURN_TRACKS} if info.data.get("turns") else {}
        own = {"run_by": "table", "tracks": table.tracks | kept, "texts": TABLE_NOTES | table.texts}
        return {**sheets, TABLE: table.model_copy(update=own)}
