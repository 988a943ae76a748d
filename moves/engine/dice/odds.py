"""The exact chance of each tier.

Each group is thrown in every way, one die at a time. Hands that the roll's formulas cannot tell apart are merged as
they come up, and the code that reads a real roll then reads one hand of each kind.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from moves.engine.dice.model import MOST_EXPLOSIONS, Die, Term
from moves.engine.dice.outcome import Reader, RollValues
from moves.engine.dice.pool import Pool
from moves.engine.schema.rolls import RollSpec, Tier
from sheets.domain.formula_tree import OVER_A_LIST, members

# The limit on counting, about 50 ms of it. It is in steps and not in time, so a roll always or never has odds.
MOST_WORK = 48_000
Hand = tuple[int, ...]
Hands = list[tuple[Hand, int]]  # each with the number of ways to throw it
Kinds = dict[Hand, tuple[Hand, int]]  # for each kind: one hand of it, and the ways to throw any


class _View(NamedTuple):
    """A way of sorting hands into kinds."""

    of: Callable[[Hand], Hand]
    joined: Callable[[Hand, Hand], Hand]  # gives the kind of two hands together, from the kind of each


class _TooMuch(Exception):
    pass


@dataclass(frozen=True)
class Chance:
    tier: Tier
    span: str
    ways: int
    out_of: int

    @property
    def percent(self) -> str:
        """Rounded, but never to 0 or 100 unless that is certain."""
        rounded = int(100 * self.ways / self.out_of + 0.5)
        if 0 < self.ways < self.out_of and rounded in (0, 100):
            return "<1" if rounded == 0 else ">99"
        return str(rounded)


def odds(roll: RollSpec, pool: Pool, advanced: bool) -> list[Chance]:
    """Return the chance of each tier, or an empty list if counting would take too long."""
    numbers = tuple((key, each if isinstance(each, int) else tuple(each)) for key, each in pool.numbers.items())
    dice = tuple(Die(die.sides, "", die.group, die.listed, die.explodes) for die in pool.dice if not die.again)
    if not (ways := _ways(roll, dice, numbers, pool.bonus, advanced)):
        return []
    return [Chance(tier, roll.span(tier, advanced), ways[tier.key], ways.total()) for tier in roll.reachable(advanced)]


@lru_cache(maxsize=1000)
def _ways(
    roll: RollSpec, dice: Sequence[Die], numbers: Iterable[tuple[str, int | Hand]], bonus: int, advanced: bool
) -> Counter[str]:
    known = {key: each if isinstance(each, int) else list(each) for key, each in numbers}
    try:
        return _Count(Reader(roll, known, bonus, advanced)).tiers(dice)
    except _TooMuch:
        return Counter()


class _Count:
    def __init__(self, reader: Reader) -> None:
        self.reader, self.work = reader, 0

    def tiers(self, dice: Sequence[Die]) -> Counter[str]:
        reader, ways = self.reader, Counter[str]()
        groups = {key: self._hands(key, [dice[n] for n in own]) for key, own in reader.positions(dice).items()}
        lists = [*(hands[0][0] for hands in groups.values()), *reader.numbers.values()]
        longest = max(len(each) for each in lists if not isinstance(each, int))
        nodes = [node for formula in reader.roll.tier_formulas for node in formula.tree.walk()]
        size = sum(
            6 + min(longest, 8) * len(list(node.walk())) // 3 if node.kind in OVER_A_LIST else 1 for node in nodes
        )
        self._spend(prod(map(len, groups.values())) * (10 + size))
        for throw in product(*groups.values()):
            _, tier = reader.judge({key: hand for key, (hand, _) in zip(groups, throw, strict=True)})
            ways[tier.key] += prod(count for _, count in throw)
        return ways

    def _hands(self, key: str, dice: list[Die]) -> Hands:
        """Return one hand of each kind that a group can keep, with the number of ways to get that kind."""
        self._spend(sum(die.sides * (MOST_EXPLOSIONS**2 if die.explodes else 2) for die in set(dice)))
        term, read = self.reader.terms[key], self._as_read(key, sorted({f for die in set(dice) for f in die.faces}))
        view = _kept_dice_view(term, dice) if term.cuts else read
        throws = {die: _merged((view.of(hand), hand, ways) for hand, ways in _throws(die)) for die in set(dice)}
        hands: Kinds = throws[dice[0]] if dice else {(): ((), 1)}
        for die in dice[1:]:
            self._spend(len(hands) * len(throws[die]) * 3 // 2)
            hands = _merged(
                (view.joined(kind, other), hand + more, ways * others)
                for kind, (hand, ways) in hands.items()
                for other, (more, others) in throws[die].items()
            )
        self._spend(len(hands) * (5 + len(dice) // 2))
        kept = [(tuple(hand[n] for n in term.kept(hand)), ways) for hand, ways in hands.values()]
        return list(_merged((read.of(hand), hand, ways) for hand, ways in kept).values())

    def _as_read(self, key: str, faces: list[int]) -> _View:
        """Return a view that tells a group's hands apart only as far as the roll's formulas do.

        They may read just its sum, its highest die or its number of sixes. Otherwise every sorted hand is its own kind.
        """
        roll, figures = self.reader.roll, list[tuple[Callable[[Sequence[int]], int], Sequence[int]]]()
        values = RollValues(self.reader.numbers, {"bonus": self.reader.bonus}, {key: faces})
        for node in {
            node for formula in roll.tier_formulas for node in formula.tree.walk() if node.kind in OVER_A_LIST
        }:
            [inside] = node.parts
            if key not in inside.references(into_lists=False):
                continue
            others = set(inside.references()) - {key}
            nested = any(each.kind in OVER_A_LIST for each in inside.walk())
            if (
                nested
                or others & {*roll.groups, *roll.results}
                or any(values.each(name) is not None for name in others)
            ):
                return _sorted(None, highest_first=False)
            self._spend(len(faces) * len(list(inside.walk())))
            found = members(inside, values)
            figures.append((sum, list(map(bool, found))) if node.kind == "count" else (OVER_A_LIST[node.kind], found))
        if any(key in formula.tree.references(into_lists=False) for formula in roll.tier_formulas):
            figures.append((sum, list(map(self.reader.terms[key].worth, faces))))
        worths = [(figure, dict(zip(faces, found, strict=True))) for figure, found in figures]
        return _View(
            lambda hand: tuple([figure([worth[face] for face in hand]) for figure, worth in worths]),
            lambda one, other: tuple([figure((one[n], other[n])) for n, (figure, _) in enumerate(worths)]),
        )

    def _spend(self, work: int) -> None:
        self.work += work
        if self.work > MOST_WORK:
            raise _TooMuch


def _throws(die: Die) -> Hands:
    """Return every way that one die can fall, explosions included, weighted over a common denominator."""
    best = max(die.faces)
    if not (following := die.explosion_for(best)):
        return [((face,), ways) for face, ways in Counter(die.faces).items()]
    more = _throws(following)
    out_of, tops = sum(ways for _, ways in more), list(die.faces).count(best)
    ends = [((face,), ways * out_of) for face, ways in Counter(die.faces).items() if face != best]
    return ends + [((best, *hand), ways * tops) for hand, ways in more]


def _kept_dice_view(term: Term, dice: list[Die]) -> _View:
    """Return a view for dice that are kept or dropped.

    If one cut decides it, only the dice that would be kept so far can matter, so the others are forgotten.
    """
    off, top = term.cuts[0].removes(len(dice))
    known = len(term.cuts) == 1 and not any(die.explodes for die in dice)
    return _sorted(len(dice) - off if known else None, highest_first=not top)


def _sorted(size: int | None, *, highest_first: bool) -> _View:
    def kind(hand: Hand) -> Hand:
        return tuple(sorted(hand, reverse=highest_first)[:size])

    return _View(kind, lambda one, other: kind(one + other))


def _merged(hands: Iterable[tuple[Hand, Hand, int]]) -> Kinds:
    found: Kinds = {}
    for kind, hand, ways in hands:
        first, so_far = found.get(kind, (hand, 0))
        found[kind] = first, so_far + ways
    return found
