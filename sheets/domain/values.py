"""What a formula can read on one sheet."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from sheets.domain.formulas import Formula
from sheets.domain.parts import GearState, RecordState, letters
from sheets.domain.schema import ItemSpec, SheetSpec
from sheets.domain.topics import BESIDES_TRACKS, track_part

if TYPE_CHECKING:
    from sheets.domain.state import Sheet

GEAR_NUMBERS = ("harm", "armor", "quantity", "equipped", "uses", "capacity", "usable", "broken", "worn_down")
# What every sheet has, besides what its game gives it.
BUILT_IN = ("armor", "harm", "wields", "gear", "worn", "debilities")


class SheetValues:
    """The `Values` of one sheet. Each of its formulas is worked out once, however many others read it."""

    def __init__(self, sheet: "Sheet") -> None:
        self.sheet = sheet
        self._known: dict[str, int] = {}

    def number(self, reference: str) -> int:
        """Return a reference's value. Whatever is not on the sheet counts as 0."""
        sheet, (name, _, part) = self.sheet, reference.partition(".")
        if name == "armor":
            return self._once(name, sheet.spec.armor)
        if name == "worn":
            return sum(self.each(reference) or ())
        if name in sheet.tracks and part in ("full", "max"):
            top = self.top(name)
            return (top or 0) if part == "max" else top is not None and sheet.tracks[name].value >= top
        if name in sheet.tracks or name in sheet.stats:
            return sheet.value(name)
        if name in sheet.spec.derived and part == "max":
            return self._once(reference, sheet.spec.derived[name].max)
        if name in sheet.spec.derived:
            return self._once(name, sheet.spec.derived[name].value)
        if name == "harm":
            return sheet.weapon.harm if sheet.weapon else 0
        if name == "wields" and part:
            return bool(sheet.weapon and sheet.weapon.has_tag(part))
        return sheet.mark("flag", name) or sheet.kind == name or sum(self.each(reference) or ())

    def each(self, reference: str) -> Sequence[int] | None:
        sheet, (name, _, part) = self.sheet, reference.partition(".")
        if name in ("gear", "worn"):
            return [on_gear(item, part) if part else 1 for item in (sheet.worn if name == "worn" else sheet.gear)]
        if name in sheet.spec.records:
            return [on_record(record, part) if part else 1 for record in sheet.records_of(name)]
        for group, flags in sheet.spec.checklists.items():
            if group and letters(group) == letters(name):
                return [sheet.mark("flag", key) for key in flags]
        return [1] * len(sheet.debilities) if name == "debilities" else None

    def top(self, key: str) -> int | None:
        """The value at which a track is full."""
        track = self.sheet.tracks[key]
        formula = track.spec.limit or track.spec.cap
        return track.spec.boxes or (self._once(f"{key}.max", formula) if formula else track.maximum)

    def _once(self, name: str, formula: Formula) -> int:
        if name not in self._known:
            # A formula that reads its own name, as armor's does, gets the track with that key, or 0.
            self._known[name] = self.sheet.tracks[name].value if name in self.sheet.tracks else 0
            self._known[name] = formula.value(self) + self.sheet.boost(name)
        return self._known[name]


def on_gear(item: GearState, field: str) -> int:
    name, _, part = field.partition(".")
    if name == "tag":
        return item.has_tag(part)
    return as_number(getattr(item, name) if name in GEAR_NUMBERS else item.extras.get(name, 0), part)


def on_listed_item(item: ItemSpec, field: str) -> int:
    name, _, part = field.partition(".")
    if name == "tag":
        return letters(part) in map(letters, item.tags)
    numbers = {"price": item.price or 0, "harm": item.harm, "armor": item.armor, "quantity": item.quantity}
    return as_number(numbers.get(name, item.extras.get(name, 0)), part)


def on_record(record: RecordState, field: str) -> int:
    name, _, option = field.partition(".")
    if name == "has" and option:
        return option in record.values
    return as_number(record.values.get(name, int(name in (record.kind, record.listed))), option)


def as_number(value: int | str, option: str) -> int:
    """Return a field's value as a number.

    A choice is 1 if it equals `option`, and with no `option` it is 1 if anything has been chosen.
    """
    return int(value) if not isinstance(value, str) else value == option if option else bool(value)


def names_read(spec: SheetSpec, formulas: Iterable[Formula]) -> set[str]:
    """The references of these formulas, and of the sheet's own formulas that they read."""
    found, waiting = set[str](), [name for formula in formulas for name in formula.references]
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting += spec.formulas[name].references if name in spec.formulas else []
    return found


def parts_read(spec: SheetSpec, formulas: Iterable[Formula]) -> list[str]:
    """The parts of a sheet that can change these formulas' values. Only its tracks are told apart."""
    names = {name.partition(".")[0] for name in names_read(spec, formulas)}
    return sorted([*map(track_part, names & spec.tracks.keys()), *(BESIDES_TRACKS if names else ())])
