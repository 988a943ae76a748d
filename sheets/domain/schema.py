"""The sheet half of a game file: what kinds of sheet exist, and what is on each."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import (
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    Tag,
    ValidationInfo,
    WithJsonSchema,
    field_validator,
    model_validator,
)

from sheets.domain import older
from sheets.domain.formulas import Formula
from sheets.domain.limits import LARGEST, LINE, PAGE
from sheets.domain.parsing import tidy
from sheets.domain.quoting import with_quotes_filled
from sheets.domain.spec import (
    NONE,
    Amount,
    Colour,
    Count,
    File,
    Key,
    Keys,
    Line,
    Name,
    Shorthand,
    Sides,
    Spec,
    Whole,
    listed,
)

CHARACTER = "character"
TABLE = "table"
TURN_TRACKS = ("mode", "side", "round")

WholeOrFormula = Annotated[
    Annotated[Whole, Tag("<whole>")] | Annotated[Amount, Tag("<formula>")],
    Discriminator(lambda value: "<formula>" if isinstance(value, str) else "<whole>"),
    WithJsonSchema({"type": ["integer", "string"]}),
]


NamesOrTable = Annotated[
    Annotated[list[Name], Tag("<names>")] | Annotated[Key, Tag("<table>")],
    Discriminator(lambda value: "<table>" if isinstance(value, str) else "<names>"),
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
    below_min: Key | None = None  # a move, offered with whatever a step could not take off it as `amount`
    limit: Amount = NONE  # says when it is full, without capping it
    resets: Literal["turn", "round"] | None = None  # a budget: it counts only while turns are kept
    quiet: bool = False  # shown with the stats, not at the top of the screen
    shared: bool = False  # on a sheet of the party's: it is also at the top of every character's screen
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
        """Its maximum, where that follows the rest of the sheet."""
        return self.max if isinstance(self.max, Formula) else NONE

    @property
    def length(self) -> tuple[str, int] | None:
        """The key that makes it longer or shorter, with its value."""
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
    max: Amount = NONE  # a change that takes it past this is refused
    over: Line = ""  # what is said then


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


class ItemSpec(Spec):
    name: Name
    harm: Count = 0
    armor: Count = 0
    quantity: Count = 1
    tags: Annotated[list[Name], BeforeValidator(listed, str | list[str])] = []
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


class FieldSpec(ExtraSpec):
    """A field of a record."""

    start: Whole = 0
    min: Whole = 0
    max: Whole = LARGEST
    show: Show = "plain"
    text: str = ""  # beside a tick, such as the rules of an ability
    modifier: ModifierSpec | None = None  # in force while it is ticked


Fields = dict[Key, Annotated[FieldSpec, Shorthand("name")]]


class ListedRecord(Spec):
    """A record that the game has ready. Its fields and moves are added to those of its kind."""

    name: Name
    group: Line = ""
    about: str = ""
    text: Line = ""  # in place of its kind's
    fields: Fields = {}
    moves: Keys = []
    modifier: ModifierSpec | None = None  # in place of its kind's


class RecordSpec(Spec):
    """A kind of entry that a sheet holds several of, such as a vow, an aspect or a spell."""

    name: Name
    heading: Line = ""  # above the list of them
    text: Line = ""  # the label of its text, if it has one
    fields: Fields = {}
    most: Count | None = None
    tone: Literal["good", "bad", "neutral"] = "neutral"
    moves: Keys = []  # the buttons on each
    modifier: ModifierSpec | None = None  # that each gives
    listed: dict[Key, ListedRecord] = {}

    @cached_property
    def variants(self) -> "dict[str, RecordSpec]":
        """The kind as each listed record has it."""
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
    start: Keys = []
    uses: Count = 0  # of a new item; 0 is no limit
    spent: Name = "Used up"
    renew: Name = "Renew"
    gm_renews: bool = False
    currency: Line = ""
    load: LoadSpec | None = None


class HarmSpec(Spec):
    tracks: Annotated[Keys, Field(min_length=1)]


class Preset(Spec):
    name: Name
    numbers: dict[Key, Whole] = {}
    texts: dict[Key, Annotated[str, Field(max_length=PAGE)]] = {}


class TurnsSpec(Spec):
    """Turns by side. The table's sheet keeps the mode, the side and the round as tracks of its own."""

    modes: Annotated[dict[Key, Name], Field(min_length=1)]
    during: Key  # the one mode in which turns are kept
    sides: Annotated[dict[Key, Name], Field(min_length=1)]  # by kind of sheet, in order
    actions: Key  # whoever has some of this track left has yet to act


class SheetSpec(Spec):
    name: Name
    run_by: Literal["player", "party", "gm", "table"] = "player"
    always: bool = False  # of a kind that the party runs: a campaign has one from the start
    stats: dict[Key, Name] = {}
    stat_min: Whole = -3
    stat_max: Whole = 3
    stat_start: Whole = 0
    stats_name: Name = "Stats"
    stat_groups: dict[Name, Keys] = {}
    show: Show = "signed"  # of its stats
    ladder: list[Sides] = []  # a stat is then a rung: 0 is untrained, and the first die
    invent: bool = False  # players may name stats of their own
    names: NamesOrTable = []
    renamed: dict[Key, Key] = {}  # old key to new, for a campaign that adopts this file
    presets: dict[Key, Preset] = {}
    tracks: dict[Key, Annotated[TrackSpec, Shorthand("name")]] = {}
    derived: dict[Key, DerivedSpec] = {}
    texts: dict[Key, Annotated[TextSpec, Shorthand("name")]] = {}
    flags: dict[Key, Annotated[FlagSpec, Shorthand("name")]] = {}
    gear: GearSpec | None = None
    harm: HarmSpec | None = None
    armor: Amount = Formula("highest(worn.armor)")
    conditions: ConditionsSpec | None = None
    records: dict[Key, Annotated[RecordSpec, Shorthand("name")]] = {}
    bonds: bool = False
    debilities: bool = False

    since_format_2 = "derived armor records show stat_groups always stat_start"
    rewritten: ClassVar = older.sheet

    @model_validator(mode="after")
    def _keys_are_distinct(self) -> Self:
        keys = [*self.stats, *self.tracks, *self.flags, *self.derived, *self.records]
        if twice := {key for key in keys if keys.count(key) > 1}:
            raise ValueError(f"'{min(twice)}' names more than one stat, track, flag, derived value or kind of record")
        if self.run_by != "party" and (self.always or any(track.shared for track in self.tracks.values())):
            raise ValueError("'always' and a 'shared' track need run_by = \"party\"")
        if self.invent and not self.stat_min <= 0 <= self.stat_max:
            raise ValueError("a stat that a player invents starts at 0, so stat_min to stat_max must include that")
        if not self.stat_range[0] <= self.stat_start <= self.stat_range[1]:
            raise ValueError("stat_start, which is 0 by default, must lie between stat_min and stat_max")
        return self

    def for_playbooks(self, playbooks: Iterable[str]) -> "SheetSpec":
        """As a character with these has it: without the tracks, text fields and flags of the others."""
        if not self.playbooks_named:
            return self
        if (books := self.playbooks_named.intersection(playbooks)) not in self._narrowed:
            fields = {name: getattr(self, name) for name in type(self).model_fields}
            for part in ("tracks", "texts", "flags"):
                pairs = fields[part].items()
                fields[part] = {key: each for key, each in pairs if not each.playbooks or books & {*each.playbooks}}
            # A copy would bring along the cached properties of the whole.
            self._narrowed[books] = SheetSpec.model_construct(**fields)
        return self._narrowed[books]

    @cached_property
    def _narrowed(self) -> "dict[frozenset[str], SheetSpec]":
        return {}

    @cached_property
    def playbooks_named(self) -> frozenset[str]:
        parts: list[TrackSpec | TextSpec | FlagSpec] = [
            *self.tracks.values(),
            *self.texts.values(),
            *self.flags.values(),
        ]
        return frozenset(key for part in parts for key in part.playbooks)

    @cached_property
    def formulas(self) -> dict[str, Formula]:
        """By the name that other formulas read each under."""
        tops = {key: track.limit or track.cap for key, track in self.tracks.items() if track.limit or track.cap}
        named = {f"{key}.{part}": formula for key, formula in tops.items() for part in ("max", "full")}
        named |= {f"{key}.max": each.max for key, each in self.derived.items() if each.max}
        return named | {key: each.value for key, each in self.derived.items()} | {"armor": self.armor}

    @cached_property
    def has_bounds(self) -> bool:
        """Whether a change to one part of the sheet can take another past its maximum."""
        return any(track.cap for track in self.tracks.values()) or any(each.max for each in self.derived.values())

    @cached_property
    def formula_length(self) -> int:
        return sum(map(len, self.formulas.values()))

    @cached_property
    def checklists(self) -> dict[str, dict[str, FlagSpec]]:
        groups: dict[str, dict[str, FlagSpec]] = {}
        for key, flag in self.flags.items():
            groups.setdefault(flag.group, {})[key] = flag
        return groups

    @cached_property
    def groups(self) -> list[str]:
        """The headings of its checklists, which can hold text fields and tracks as well as flags."""
        parts: list[TrackSpec | TextSpec] = [*self.tracks.values(), *self.texts.values()]
        return list(dict.fromkeys([*(part.group for part in parts if part.group), *self.checklists]))

    @cached_property
    def group_values(self) -> dict[str, str]:
        """The key of the derived value that has the name of a group of stats, and stands in its heading."""
        return {each.name: key for key, each in self.derived.items() if each.name in self.stat_groups}

    @property
    def stat_range(self) -> tuple[int, int]:
        return (0, len(self.ladder) - 1) if self.ladder else (self.stat_min, self.stat_max)


class SheetRules(Spec):
    """All that the sheets app knows of a game. It ignores the half about moves."""

    model_config = ConfigDict(extra="ignore")

    title: Name
    accent: Colour = "#6d5bd0"
    headings: Literal["plain", "wide", "mono", "heavy", "serif", "slab", "carved", "round"] = "plain"
    backdrop: Literal["none", "stars", "grid", "hexes", "roofs", "peaks", "signs", "trees"] = "none"
    periods: dict[Key, Name] = {}
    playbooks: dict[Key, Any] = {}
    turns: TurnsSpec | None = None
    sheets: dict[Key, SheetSpec]

    @classmethod
    def read(cls, document: dict[str, Any]) -> Self:
        format_1, tables = document.get("format") == 1, document.get("tables")
        numbers = {
            key: table
            for key, table in (tables.items() if isinstance(tables, dict) else ())
            if isinstance(table, dict) and all(type(each) is int for each in table.values())
        }
        return cls.model_validate(
            document if format_1 else with_quotes_filled(document), context=File(format_1, numbers)
        )

    @field_validator("sheets")
    @classmethod
    def _has_characters_and_a_table(cls, sheets: dict[str, SheetSpec], info: ValidationInfo) -> dict[str, SheetSpec]:
        if CHARACTER not in sheets:
            raise ValueError(f"expected a sheet called '{CHARACTER}'")
        table = sheets.get(TABLE, SheetSpec(name="GM"))
        kept = {key: TrackSpec(name=key.title()) for key in TURN_TRACKS} if info.data.get("turns") else {}
        own = {"run_by": "table", "tracks": table.tracks | kept, "texts": TABLE_NOTES | table.texts}
        return {**sheets, TABLE: table.model_copy(update=own)}
