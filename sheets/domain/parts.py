"""The things on a sheet as they stand, frozen."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from sheets.domain.formatting import shown, signed
from sheets.domain.gauges import Gauge
from sheets.domain.schema import ModifierSpec, SheetSpec, Show, TextSpec, TrackSpec

T = TypeVar("T")
# A record that was taken from its game's list keeps its key there under this name, which no field can have.
LISTED = "_listed"


@dataclass(frozen=True, slots=True)
class StatState:
    key: str
    name: str
    value: int
    maximum: int
    ladder: list[int] = field(default_factory=list)
    way: Show = "signed"

    @classmethod
    def of(cls, spec: SheetSpec, key: str, name: str = "", value: int = 0, maximum: int | None = None) -> "StatState":
        top = spec.stat_range[1] if maximum is None else maximum
        return cls(key, name or spec.stats[key], value, top, spec.ladder, spec.show)

    @property
    def ceiling(self) -> int:
        return self.maximum

    @property
    def shown(self) -> str:
        return self.show(self.value)

    def show(self, value: int) -> str:
        return f"d{self.ladder[value]}" if self.ladder else shown(value, self.way)

    @property
    def gauge(self) -> "Gauge":
        return Gauge(self.name, self.value, self.maximum, self.way, self.shown)


@dataclass(frozen=True, slots=True)
class TrackState:
    key: str
    spec: TrackSpec
    value: int
    maximum: int | None
    faced: bool = False
    limit: int | None = None
    cap: int | None = None  # its maximum, where a formula gives that
    idle: bool = False  # true for a budget, such as actions, while no turns are kept

    @property
    def name(self) -> str:
        return self.spec.name

    @property
    def boxes(self) -> int:
        """How many boxes to draw; none for a track that is shown as a number."""
        if self.spec.show is not None:
            return (self.top or 0) if self.gauge.drawn in ("boxes", "dots") else 0
        return self.spec.boxes or (self.top if self.top and 0 < self.top <= 12 and self.spec.min >= 0 else 0)

    @property
    def gauge(self) -> Gauge:
        return Gauge(self.name, self.value, self.top, self.spec.show, shown(self.value, self.spec.show))

    @property
    def ceiling(self) -> int | None:
        return self.maximum if self.cap is None else self.cap

    @property
    def top(self) -> int | None:
        return self.spec.boxes or (self.ceiling if self.limit is None else self.limit)

    @property
    def full(self) -> bool:
        return self.top is not None and self.value >= self.top

    @property
    def offers(self) -> str | None:
        """The key of the move that it offers because it is full or empty, if any."""
        return self.spec.when_full if self.full else self.spec.when_empty if self.value <= self.spec.min else None

    def is_moved_towards_a_move(self, by: int) -> bool:
        return by > 0 or (by < 0 and self.spec.when_empty is not None)

    @property
    def band(self) -> str:
        reached = [band for band in self.spec.bands if band.start <= self.value]
        return max(reached, key=lambda band: band.start).text if reached else ""


@dataclass(frozen=True, slots=True)
class TextState:
    key: str
    spec: TextSpec
    text: str
    revision: int


@dataclass(frozen=True, slots=True)
class GearState:
    id: int
    name: str
    harm: int
    armor: int
    quantity: int
    tags: list[str]
    equipped: bool
    notes: str
    uses: int
    capacity: int
    broken: bool
    readying: bool
    extras: dict[str, int | str]

    @property
    def spent(self) -> bool:
        return bool(self.capacity) and not self.uses

    @property
    def worn_down(self) -> bool:
        return self.broken or self.uses < self.capacity

    @property
    def usable(self) -> bool:
        return bool(self.quantity) and not (self.spent or self.broken or self.readying)

    @property
    def ref(self) -> str:
        return f"gear:{self.id}"

    def has_tag(self, tag: str) -> bool:
        """Tags are typed by hand, so "Armor piercing" counts as "armor-piercing"."""
        return letters(tag) in map(letters, self.tags)


@dataclass(frozen=True, slots=True)
class BondState:
    id: int
    other_id: int
    text: str
    resolved: bool
    name: str = ""  # set when the bond is with someone who has no sheet

    @property
    def ref(self) -> str:
        return f"bond:{self.id}"


@dataclass(frozen=True, slots=True)
class DebilityState:
    id: int
    stat: str
    name: str


@dataclass(frozen=True, slots=True)
class ModifierState:
    id: int
    label: str
    bonus: int
    die: int | None
    swap: int | None
    kind: str
    raises: str
    moves: list[str]
    offered: bool
    until: str


def effect_of(modifier: ModifierState | ModifierSpec, unit: str = "") -> str:
    """What a modifier does, in a few characters: +1, +d6, d4. `unit` follows the bonus, as in +1d."""
    parts = [
        signed(modifier.bonus) + unit if modifier.bonus else "",
        f"+d{modifier.die}" if modifier.die else "",
        f"d{modifier.swap}" if modifier.swap else "",
    ]
    return " ".join(filter(None, parts))


def group_alike(things: Iterable[T], modifier_of: Callable[[T], ModifierState | ModifierSpec]) -> list[list[T]]:
    """Group the things whose modifiers would look the same to a player."""
    found: dict[Hashable, list[T]] = {}
    for thing in things:
        each = modifier_of(thing)
        likeness = each.label, effect_of(each), each.kind, each.raises, each.offered, each.until, tuple(each.moves)
        found.setdefault(likeness, []).append(thing)
    return list(found.values())


@dataclass(frozen=True, slots=True)
class ClockState:
    id: int
    name: str
    value: int
    maximum: int
    hidden: bool


@dataclass(frozen=True, slots=True)
class CustomMoveState:
    id: int
    source: dict[str, Any]

    @property
    def key(self) -> str:
        return f"custom_{self.id}"


@dataclass(frozen=True, slots=True)
class RecordState:
    id: int
    kind: str
    name: str
    text: str
    values: dict[str, int | str]

    @property
    def ref(self) -> str:
        return f"record:{self.id}"

    @property
    def listed(self) -> str:
        return str(self.values.get(LISTED, ""))

    def number(self, key: str) -> int:
        """Return a field's number. It is 0 if the stored value is a choice, which a change of rules can cause."""
        return value if isinstance(value := self.values.get(key, 0), int) else 0


@dataclass(frozen=True, slots=True)
class RollTableState:
    id: int
    name: str
    rows: dict[str, str]

    @property
    def key(self) -> str:
        """A pasted table's key is its id. That cannot clash with a game's table, whose key starts with a letter."""
        return str(self.id)


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
