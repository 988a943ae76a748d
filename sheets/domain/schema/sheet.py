"""A kind of sheet as a whole, and all that the sheets app knows of a game."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import (
    ConfigDict,
    Discriminator,
    Field,
    Tag,
    ValidationInfo,
    field_validator,
    model_validator,
)

from sheets.domain import old_spellings
from sheets.domain.formulas import Formula
from sheets.domain.limits import PAGE
from sheets.domain.placeholders import fill_placeholders
from sheets.domain.schema.entries import TABLE_NOTES, ConditionsSpec, FlagSpec, TextSpec
from sheets.domain.schema.gear import GearSpec
from sheets.domain.schema.numbers import DerivedSpec, Show, TrackSpec
from sheets.domain.schema.records import RecordSpec
from sheets.domain.spec import (
    Amount,
    Colour,
    File,
    Key,
    Keys,
    Name,
    Shorthand,
    Sides,
    Spec,
    Whole,
)

CHARACTER = "character"
TABLE = "table"
TURN_TRACKS = ("mode", "side", "round")


NamesOrTable = Annotated[
    Annotated[list[Name], Tag("<names>")] | Annotated[Key, Tag("<table>")],
    Discriminator(lambda value: "<table>" if isinstance(value, str) else "<names>"),
]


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
    always: bool = False  # for a kind that the party runs: a campaign has one from the start
    stats: dict[Key, Name] = {}
    stat_min: Whole = -3
    stat_max: Whole = 3
    stat_start: Whole = 0
    stats_name: Name = "Stats"
    stat_groups: dict[Name, Keys] = {}
    show: Show = "signed"  # how its stats are shown
    ladder: list[Sides] = []  # the die for each value of a stat, starting at 0 for untrained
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
    rewritten: ClassVar = old_spellings.sheet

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
        """Return this spec without the tracks, text fields and flags that belong to other playbooks."""
        if not self.playbooks_named:
            return self
        if (books := self.playbooks_named.intersection(playbooks)) not in self._narrowed:
            fields = {name: getattr(self, name) for name in type(self).model_fields}
            for part in ("tracks", "texts", "flags"):
                pairs = fields[part].items()
                fields[part] = {key: each for key, each in pairs if not each.playbooks or books & {*each.playbooks}}
            # `model_copy` would also copy the cached properties, which describe the whole spec.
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
        """The sheet's own formulas, each under the reference by which other formulas read it."""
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
        """For each group of stats, the key of the derived value with the same name, which its heading shows."""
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
            document if format_1 else fill_placeholders(document), context=File(format_1, numbers)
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
