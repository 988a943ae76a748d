"""What dice are, and what they come to. Free dice, game files and importers all use this."""

import operator
import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, NamedTuple

from sheets.domain.formatting import name_from, plain

# How many more dice one exploding die can bring. Without a bound, odds could not be exact.
MOST_EXPLOSIONS = 9
FATE = (-1, 0, 1)
_COMPARISONS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt, "=": operator.eq}


@dataclass(frozen=True)
class Die:
    sides: int
    label: str = ""
    group: str = ""  # the named group of a roll that it is in. An empty name means the first
    listed: tuple[int, ...] = ()  # its faces, where they do not run from 1 up
    explodes: bool = False
    again: int = 0  # how many explosions in a row have led to this die

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Die":
        fields: dict[str, Any] = stored | {"listed": tuple(stored.get("listed", ()))}
        return cls(**fields)

    def as_json(self) -> dict[str, Any]:
        """Leave out the fields that have their defaults, so that a plain die is stored as release 0.1.0 stored it."""
        return {key: value for key, value in asdict(self).items() if value or key == "label"}

    @property
    def faces(self) -> Sequence[int]:
        return self.listed or range(1, self.sides + 1)

    @property
    def name(self) -> str:
        if not self.listed:
            return f"d{self.sides}"
        return "dF" if self.listed == FATE else f"d[{', '.join(map(plain, self.listed))}]"

    @property
    def caption(self) -> str:
        return self.label or name_from(self.group)

    def explosion_for(self, face: int) -> "Die | None":
        """Return the extra die that this face brings by exploding, if any."""
        goes_on = self.explodes and self.again < MOST_EXPLOSIONS and face == max(self.faces)
        return replace(self, label="", again=self.again + 1) if goes_on else None


class Cut(NamedTuple):
    """Keeping or dropping some of the highest or lowest."""

    keeps: bool
    highest: bool
    size: int

    def removes(self, count: int) -> tuple[int, bool]:
        """Return how many of `count` dice it removes, and whether those are the highest."""
        return max(0, count - self.size) if self.keeps else min(count, self.size), self.highest != self.keeps


class Target(NamedTuple):
    """What a die has to show in order to count as a success."""

    comparison: str
    number: int

    def is_met(self, face: int) -> bool:
        return bool(_COMPARISONS[self.comparison](face, self.number))


class Sum(NamedTuple):
    total: int
    kept: list[int]  # the positions of the dice that count


@dataclass(frozen=True)
class Term:
    """A number, a group of like dice, or a pool of sums."""

    times: int = 1
    number: int = 0
    count: int = 0
    die: Die | None = None
    members: tuple[tuple["Term", ...], ...] = ()
    cuts: tuple[Cut, ...] = ()
    target: Target | None = None
    label: str = ""
    spelling: str = ""  # shown in place of its parts, as "d66" is

    def dice(self) -> list[Die]:
        own = [self.die] * self.count if self.die else []
        return own + [die for member in self.members for term in member for die in term.dice()]

    def kept(self, values: Sequence[int]) -> list[int]:
        """Return the positions of the values that are kept. Of equal dice, the earlier ones stay."""
        left = list(range(len(values)))
        for cut in self.cuts:
            off, top = cut.removes(len(left))
            left = sorted(sorted(left, key=values.__getitem__, reverse=not top)[: len(left) - off])
        return left

    def worth(self, value: int) -> int:
        return self.target.is_met(value) if self.target else value

    def __str__(self) -> str:
        if self.spelling:
            body = self.spelling
        elif self.members:
            body = ("{%s}" if len(self.members) > 1 else "(%s)") % ", ".join(map(spell, self.members))
        else:
            body = f"{self.count}{self.die.name}" if self.die else plain(self.number)
        notes, left = ["exploding"] if self.die and self.die.explodes else [], len(self.members) or self.count
        for cut in self.cuts:
            off, top = cut.removes(left)
            if self.die and self.die.explodes:
                notes.append(f"{'keep' if cut.keeps else 'drop'} {'highest' if cut.highest else 'lowest'} {cut.size}")
            elif off:
                notes.append(f"drop {'highest' if top else 'lowest'} {off}")
            left -= off
        notes += [f"count {self.target.comparison} {plain(self.target.number)}"] if self.target else []
        words = [body, notes and f"({', '.join(notes)})", abs(self.times) != 1 and f"× {abs(self.times)}"]
        return " ".join(str(each) for each in (*words, self.label and f"[{self.label}]") if each)


@dataclass(frozen=True)
class Expression:
    terms: tuple[Term, ...]
    repeats: int = 1
    comment: str = ""
    secret: bool = False

    @property
    def dice(self) -> list[Die]:
        """The dice to throw, in the order written, without any that explosions add. Each repeat is a group."""
        once = [die for term in self.terms for die in term.dice()]
        return [
            replace(die, group=f"roll_{n + 1}") if self.repeats > 1 else die
            for n in range(self.repeats)
            for die in once
        ]

    def sums(self, faces: Sequence[int]) -> list[Sum]:
        """Return a sum for each repeat. In `faces`, those of an explosion come straight after the die that exploded."""
        numbered = iter(enumerate(faces))
        return [_add(self.terms, numbered) for _ in range(self.repeats)]

    def __str__(self) -> str:
        return f"{self.repeats} times {spell(self.terms)}" if self.repeats > 1 else spell(self.terms)


def _add(terms: Sequence[Term], faces: Iterator[tuple[int, int]]) -> Sum:
    total, kept = 0, []
    for term in terms:
        parts = [part for _ in range(term.count) for part in _chain(term.die, faces)]
        parts += [_add(member, faces) for member in term.members]
        left = [parts[n] for n in term.kept([part.total for part in parts])]
        total += term.times * (term.number + sum(term.worth(part.total) for part in left))
        kept += [n for part in left if not term.target or term.worth(part.total) for n in part.kept]
    return Sum(total, sorted(kept))


def _chain(die: Die | None, faces: Iterator[tuple[int, int]]) -> Iterator[Sum]:
    while die:
        position, face = next(faces)
        yield Sum(face, [position])
        die = die.explosion_for(face)


def spell(terms: Sequence[Term]) -> str:
    words = []
    for term in terms:
        minus = (term.times < 0) != (term.number < 0)
        words += ["−" if minus else "+", str(replace(term, number=abs(term.number)))]
    return re.sub(r"^(\+ |(−) )", r"\2", " ".join(words))
