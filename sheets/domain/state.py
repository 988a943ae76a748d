"""A sheet as it stands, frozen. The rules and the templates read these, never the database."""

import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from sheets.domain.formatting import shown
from sheets.domain.gauges import Gauge
from sheets.domain.limits import LARGEST, LINE
from sheets.domain.parts import (
    BondState,
    ClockState,
    CustomMoveState,
    DebilityState,
    GearState,
    ModifierState,
    RecordState,
    RollTableState,
    StatState,
    TextState,
    TrackState,
    group_alike,
    letters,
)
from sheets.domain.schema import (
    TABLE,
    TURN_TRACKS,
    FlagSpec,
    ListedRecord,
    LoadSpec,
    ModifierSpec,
    RecordSpec,
    SheetSpec,
)
from sheets.domain.values import SheetValues

Number = TypeVar("Number", StatState, TrackState)


@dataclass(frozen=True, slots=True)
class Sheet:
    id: int
    kind: str
    spec: SheetSpec
    name: str
    colour: int = 0
    portrait: str = ""
    seat_id: int | None = None
    hidden: bool = False
    deleted: bool = False
    purged: bool = False
    reserved: bool = False
    playbooks: list[str] = field(default_factory=list)
    stats: dict[str, StatState] = field(default_factory=dict)
    tracks: dict[str, TrackState] = field(default_factory=dict)
    texts: dict[str, TextState] = field(default_factory=dict)
    marks: dict[str, int] = field(default_factory=dict)
    gear: list[GearState] = field(default_factory=list)
    bonds: list[BondState] = field(default_factory=list)
    debilities: list[DebilityState] = field(default_factory=list)
    modifiers: list[ModifierState] = field(default_factory=list)
    records: list[RecordState] = field(default_factory=list)
    clocks: list[ClockState] = field(default_factory=list)
    roll_tables: list[RollTableState] = field(default_factory=list)
    custom_moves: list[CustomMoveState] = field(default_factory=list)

    @property
    def ref(self) -> str:
        return sheet_ref(self.id)

    def mark(self, kind: str, key: str) -> int:
        return self.marks.get(f"{kind}:{key}", 0)

    @property
    def flags(self) -> dict[str, FlagSpec]:
        """The ticked flags that are shown as tags.

        One in a checklist is included only if it has `show = "tag"`, or a modifier that applies to rolls.
        """
        ticked = {key: flag for key, flag in self.spec.flags.items() if self.mark("flag", key)}
        return {
            key: flag
            for key, flag in ticked.items()
            if flag.show == "tag" or not flag.group or (flag.modifier and not flag.modifier.raises)
        }

    @property
    def boxed_flags(self) -> dict[str, dict[str, FlagSpec]]:
        """The flags that are shown as boxes among the tracks, by checklist."""
        lists = self.spec.checklists.items()
        boxed = {group: {key: flag for key, flag in flags.items() if flag.show == "box"} for group, flags in lists}
        return {group: flags for group, flags in boxed.items() if flags}

    @property
    def sits_out(self) -> bool:
        return any(flag.sits_out and self.mark("flag", key) for key, flag in self.spec.flags.items())

    @property
    def out_of_play(self) -> bool:
        return self.deleted or any(flag.out_of_play and self.mark("flag", key) for key, flag in self.spec.flags.items())

    @property
    def gone(self) -> bool:
        """Whether it is hidden or out of the story. No offer and no dice can wait for such a sheet."""
        return self.hidden or self.out_of_play

    @property
    def public_name(self) -> str:
        """The name to put in text that players can read. A hidden sheet's name is secret, as it may have changed."""
        return "someone" if self.hidden else self.name

    def leaves_play_by(self, mark: object) -> bool:
        return any(flag.out_of_play and mark == f"flag:{key}" for key, flag in self.spec.flags.items())

    @property
    def in_scene(self) -> bool:
        """Whether it can be a target and have a turn."""
        return not self.gone and (self.spec.run_by != "player" or self.in_party)

    @property
    def in_party(self) -> bool:
        """Whether it is a character that someone is playing, and not one that is dead or waits to be taken."""
        return self.spec.run_by == "player" and self.seat_id is not None and not self.out_of_play

    def is_played_by(self, seat_id: int) -> bool:
        return self.seat_id == seat_id and self.in_party

    def value(self, key: str) -> int:
        """Return a stat's or a track's value, including the modifiers that raise it."""
        return (self.stats.get(key) or self.tracks[key]).value + self.boost(key)

    def with_modifiers(self, number: Number) -> Number:
        """Return a stat or track with the modifiers that raise it added.

        A stat that is a die is returned unchanged, because its modifiers are a bonus to the roll.
        """
        is_a_die = isinstance(number, StatState) and number.ladder
        return number if is_a_die else replace(number, value=number.value + self.boost(number.key))

    @property
    def modifier_piles(self) -> list[list[ModifierState]]:
        return group_alike(self.modifiers, lambda modifier: modifier)

    def rating(self, key: str) -> StatState | None:
        """Return what a roll with this key uses: a stat, or a track or derived value wrapped as a stat."""
        if key in self.stats or not (key in self.tracks or key in self.spec.derived):
            return self.stats.get(key)
        return StatState(
            key, self.name_of(key), SheetValues(self).number(key) - self.boost(key), LARGEST, way=self.spec.show
        )

    def floor_of(self, stat: str) -> int:
        """Return a stat's minimum. A debility lowers it, so that one can be taken at any value. Dice stop at 0."""
        return 0 if self.spec.ladder else self.spec.stat_min - self.mark("debility", stat)

    def name_of(self, key: str) -> str:
        if number := self.stats.get(key) or self.tracks.get(key) or self.spec.derived.get(key):
            return number.name
        return self.spec.gear.fields.get("armor", "Armor") if self.spec.gear else "Armor"

    def boost(self, key: str) -> int:
        return sum(modifier.bonus for modifier in self.modifiers if modifier.raises == key)

    @property
    def worn(self) -> list[GearState]:
        return [item for item in self.gear if item.equipped and item.usable]

    @property
    def weapon(self) -> GearState | None:
        """The equipped item that does the most harm."""
        return max((item for item in self.worn if item.harm), key=lambda item: item.harm, default=None)

    @property
    def vitals(self) -> list[TrackState]:
        shown = [track for track in self.tracks.values() if track.spec.on_top and not track.idle]
        return [track for track in shown if self.kind != TABLE or track.key not in TURN_TRACKS]

    @property
    def quiet_tracks(self) -> list[TrackState]:
        """The tracks that are shown with the stats."""
        return [track for track in self.tracks.values() if track.spec.quiet and not track.spec.group]

    def rows_in(self, group: str) -> list[TextState | TrackState]:
        """A checklist's text fields, each followed by the track that has its key, and then its other tracks."""
        texts = {key: text for key, text in self.texts.items() if group and text.spec.group == group}
        tracks = {key: track for key, track in self.tracks.items() if group and track.spec.group == group}
        return [row for key in {**texts, **tracks} for row in (texts.get(key), tracks.get(key)) if row]

    @property
    def shown_stats(self) -> list[StatState]:
        """The stats to list. Where stats are dice, one at 0 is a skill that the character lacks, and is left out."""
        return [stat for stat in self.stats.values() if stat.value or not stat.ladder]

    def stat_called(self, name: str) -> str:
        """Return the key of the stat with this name. A new name gets a checksum, which works for any alphabet."""
        known = (key for key, stat in self.stats.items() if letters(stat.name) == letters(name))
        return next(known, f"own_{zlib.crc32((letters(name) or name).encode()):x}")

    @property
    def to_replace(self) -> bool:
        return any(flag.replace and self.mark("flag", key) for key, flag in self.spec.flags.items())

    @property
    def overload(self) -> LoadSpec | None:
        load = self.spec.gear.load if self.spec.gear else None
        carried = sum(item.quantity for item in self.gear if load and item.has_tag(load.tag))
        return load if load and carried > load.most else None

    @property
    def armor(self) -> int:
        return SheetValues(self).number("armor")

    @property
    def derived(self) -> dict[str, Gauge]:
        values, gauges = SheetValues(self), {}
        for key, spec in self.spec.derived.items():
            value = values.number(key)
            top = values.number(f"{key}.max") if spec.max else value
            gauges[key] = Gauge(
                spec.name, value, top, spec.show, shown(value, spec.show) + f" of {top}" * bool(spec.max)
            )
        return gauges

    @property
    def stat_groups(self) -> dict[str, list[StatState]]:
        """The shown stats by group. Those in no group come first, under an empty name."""
        stats, groups = {stat.key: stat for stat in self.shown_stats}, self.spec.stat_groups
        grouped = {name: [stats[key] for key in keys if key in stats] for name, keys in groups.items()}
        loose = [stat for key, stat in stats.items() if not any(key in keys for keys in groups.values())]
        return {name: group for name, group in ({"": loose} | grouped).items() if group}

    @property
    def weight(self) -> int:
        """An estimate of the most work that one of its formulas can take, for `Ledger.spend`."""
        return (1 + len(self.gear) + len(self.records)) * self.spec.formula_length // 20

    def records_of(self, kind: str) -> list[RecordState]:
        return [record for record in self.records if record.kind == kind]

    def spec_of(self, record: RecordState) -> RecordSpec:
        spec = self.spec.records[record.kind]
        return spec.variants.get(record.listed, spec)

    def listing_of(self, record: RecordState) -> ListedRecord | None:
        return self.spec.records[record.kind].listed.get(record.listed)

    @property
    def record_moves(self) -> set[str]:
        """The keys of the moves that are buttons on its records."""
        return {key for record in self.records for key in self.spec_of(record).moves}

    @property
    def record_modifiers(self) -> dict[str, ModifierSpec]:
        """The modifiers that its records and their ticked fields give, each under an id that a dialog can send."""
        found = {}
        for record in self.records:
            spec = self.spec_of(record)
            given = {"": spec.modifier} | {k: each.modifier for k, each in spec.fields.items() if record.values.get(k)}
            for key, modifier in given.items():
                if modifier:
                    label = modifier.label.replace("{name}", record.name)[:LINE]
                    found[f"record.{record.id}.{key}"] = modifier.model_copy(update={"label": label})
        return found

    @property
    def tagged_records(self) -> list[RecordState]:
        """The good and bad records, such as injuries, which are shown as tags wherever the sheet is summed up."""
        return [record for record in self.records if self.spec_of(record).tone != "neutral"]


def shared_tracks(sheet: Sheet, sheets: Iterable[Sheet]) -> list[tuple[Sheet, TrackState]]:
    """Return the party's tracks that are shown on a character's screen, each with the sheet that holds it."""
    parties = (each for each in sheets if each.spec.run_by == "party" and each.in_scene)
    first: dict[str, Sheet] = {}
    for party in parties if sheet.spec.run_by == "player" else ():
        first.setdefault(party.kind, party)
    return [(party, track) for party in first.values() for track in party.tracks.values() if track.spec.shared]


def rating_for(sheet: Sheet, key: str, sheets: Iterable[Sheet]) -> StatState | None:
    """Return what a sheet rolls with for this key: a number of its own, or a track that the party shares."""
    if own := sheet.rating(key):
        return own
    return (
        next((party.rating(key) for party, track in shared_tracks(sheet, sheets) if track.key == key), None)
        if key
        else None
    )


def bound_to(bond: BondState, sheets: Mapping[int, Sheet]) -> str:
    """Return the name of whoever the bond is with."""
    return bond.name or sheets[bond.other_id].public_name


def table_among(sheets: Iterable[Sheet]) -> Sheet:
    """Every campaign has exactly one sheet for the table itself."""
    return next(sheet for sheet in sheets if sheet.kind == TABLE)


def sheet_ref(sheet_id: int) -> str:
    """How an answer to a pick names a sheet."""
    return f"sheet:{sheet_id}"
