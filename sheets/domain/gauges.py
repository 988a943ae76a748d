"""A number as it is drawn: as boxes, dots, ticks or a clock."""

from dataclasses import dataclass

from sheets.domain.formatting import shown
from sheets.domain.schema import FieldSpec, Show

MOST_DRAWN = {"dots": 20, "boxes": 40, "ticks": 80, "clock": 12}


@dataclass(frozen=True, slots=True)
class Box:
    number: int
    marked: bool
    by: int  # what a tap adds to the track, so that it marks up to this box or clears from it on


def row_of_boxes(value: int, count: int) -> list[Box]:
    return [Box(n, n <= value, n - value - (n <= value)) for n in range(1, count + 1)]


@dataclass(frozen=True, slots=True)
class Gauge:
    """A number, with how it is to be shown."""

    name: str
    value: int
    top: int | None
    way: Show | None
    text: str

    @property
    def drawn(self) -> str:
        """How it is drawn: "dots", "boxes", "ticks" or "clock". It is empty if the number is written instead."""
        most = MOST_DRAWN.get(self.way, 0) if isinstance(self.way, str) else 0
        return str(self.way) if self.top and 0 < self.top <= most and self.value >= 0 else ""

    @property
    def ticks(self) -> list[int]:
        """The number of ticks, from 0 to 4, in each box."""
        return [max(0, min(self.value - start, 4)) for start in range(0, self.top or 0, 4)]

    @classmethod
    def of_field(cls, spec: FieldSpec, value: int) -> "Gauge":
        return cls(spec.name, value, spec.max, spec.show, shown(value, spec.show))
