"""From faces to a tier. Pure, so that help can work a roll out again and the odds can use the same code."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from moves.engine.dice.model import Die, Term
from moves.engine.schema.rolls import OPPOSING, RollSpec, Tier

# The numbers that a roll reads, by reference. A list's members are stored under `EACH` plus its reference.
Numbers = Mapping[str, int | list[int]]
EACH = "each "


@dataclass(frozen=True)
class Bonus:
    label: str
    amount: int
    opposing: bool = False

    @property
    def net(self) -> int:
        return -self.amount if self.opposing else self.amount


@dataclass(frozen=True)
class Adjustment:
    """What help, interference or the roller's own second effort does to a result."""

    label: str
    bonus: int = 0
    shift: int = 0
    score: int | None = None  # in place of the one that the dice give
    rerolled: tuple[tuple[int, int], ...] = ()  # the positions of dice, each with its new face
    own: int = 0  # the amendment's id if the roller made it, so that `counted` never merges two of theirs
    tier: str = ""  # the lowest tier that the roll may now have


def counted(adjustments: Iterable[Adjustment]) -> list[Adjustment]:
    """Drop the adjustments that are equal, since several helpers give their bonus only once, as do interferers."""
    return list(dict.fromkeys(adjustments))


@dataclass(slots=True)
class RollValues:
    """What a roll's formulas read."""

    numbers: Numbers  # as they stood when the move was made
    own: dict[str, int]  # the bonus, the score, and what each group of dice comes to
    hands: Mapping[str, Sequence[int]] = field(default_factory=dict)  # the kept faces of each group

    def number(self, reference: str) -> int:
        found = self.own.get(reference, self.numbers.get(reference, 0))
        return found if isinstance(found, int) else 0

    def each(self, reference: str) -> Sequence[int] | None:
        found = self.hands.get(reference, self.numbers.get(EACH + reference))
        return None if isinstance(found, int) else found


@dataclass(frozen=True)
class Reading:
    dice: Sequence[Die]
    faces: Sequence[int]  # after any reroll
    positions: Mapping[str, Sequence[int]]  # where each group's dice are in `dice`
    kept: list[int]  # the positions of the dice that count
    values: RollValues
    tier: Tier

    @property
    def score(self) -> int:
        return self.values.own["score"]


class Reader:
    """Turns faces into a score and a tier, for a roll whose numbers and bonus are already known."""

    def __init__(self, roll: RollSpec, numbers: Numbers, bonus: int, advanced: bool = False) -> None:
        self.roll, self.numbers, self.bonus, self.advanced = roll, numbers, bonus, advanced
        values = RollValues(numbers, {"bonus": bonus})
        self.terms: dict[str, Term] = {key: each.dice.expression(values).terms[0] for key, each in roll.groups.items()}

    @property
    def dice(self) -> list[Die]:
        """The roll's own dice, before any modifier adds or swaps one."""
        named = len(self.roll.dice) > 1
        return [replace(die, group=key if named else "") for key, term in self.terms.items() for die in term.dice()]

    def positions(self, dice: Sequence[Die]) -> dict[str, Sequence[int]]:
        first = next(iter(self.terms))
        if self.roll.opposed:
            return {first: range(len(dice) // 2), OPPOSING: range(len(dice) // 2, len(dice))}
        return {key: [n for n, die in enumerate(dice) if (die.group or first) == key] for key in self.terms}

    def read(self, dice: Sequence[Die], faces: Sequence[int], adjustments: Iterable[Adjustment] = ()) -> Reading:
        adjustments = counted(adjustments)
        rerolled = dict(pair for each in adjustments for pair in each.rerolled)
        faces, positions = [rerolled.get(n, face) for n, face in enumerate(faces)], self.positions(dice)
        # When a die is rolled again, the dice that its explosion had added no longer count.
        gone = {n for n, die in enumerate(dice) if die.again and rerolled.keys() & range(n - die.again, n)}
        there = {key: [n for n in own if n not in gone] for key, own in positions.items()}
        left = {key: [own[n] for n in self.terms[key].kept([faces[n] for n in own])] for key, own in there.items()}
        values, tier = self.judge({key: [faces[n] for n in own] for key, own in left.items()}, adjustments)
        kept = [n for key, own in left.items() for n in own if self._counts(key, faces[n], values)]
        return Reading(dice, faces, positions, sorted(kept), values, tier)

    def _counts(self, group: str, face: int, values: RollValues) -> bool:
        term, about_it = self.terms[group], replace(values, own=values.own | {"it": face})
        return (not term.target or bool(term.worth(face))) and self.roll.groups[group].counts.holds(about_it)

    def judge(self, hands: Mapping[str, Sequence[int]], changes: Sequence[Adjustment] = ()) -> tuple[RollValues, Tier]:
        """Work out the score and the tier from `hands`, which holds the faces that each group keeps."""
        roll, own = self.roll, {key: sum(map(self.terms[key].worth, hand)) for key, hand in hands.items()}
        own["bonus"] = self.bonus + sum(each.bonus for each in changes)
        values = RollValues(self.numbers, own, hands)
        own["score"] = roll.scoring.value(values) + (0 if "bonus" in roll.references else own["bonus"])
        for n, change in enumerate(changes):
            if change.score is not None:
                own["score"] = change.score + sum(later.bonus for later in changes[n:])
        for key, formula in roll.values.items():
            own[key] = formula.value(values)
        holding = [
            n
            for n, tier in enumerate(roll.tiers)
            if ((tier.start is None or own["score"] >= tier.start) and tier.when.holds(values))
            or any(each.tier == tier.key for each in changes)
        ]
        shift = sum(by for by, _ in {(each.shift, each.own) for each in changes})
        below = roll.tiers[: max(holding[-1] + shift, 0) + 1]
        return values, next(tier for tier in reversed(below) if self.advanced or not tier.advanced)
