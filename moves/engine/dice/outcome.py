"""From faces to a tier. Pure, so that help can work a roll out again and the odds can use the same code."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from moves.engine.schema.rolls import RollSpec, Tier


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
    """What help or interference does to a result."""

    label: str
    bonus: int = 0
    shift: int = 0


def kept(roll: RollSpec, faces: Sequence[int]) -> list[int]:
    """The positions of the dice that count."""
    ranked = [sorted(hand, key=faces.__getitem__, reverse=not roll.keep_worst) for hand in _hands(roll, len(faces))]
    return sorted(index for hand in ranked for index in hand[: roll.keep])


def _hands(roll: RollSpec, count: int) -> list[range]:
    """In an opposed roll, the second half of the dice are the opponent's."""
    return [range(count // 2), range(count // 2, count)] if roll.opposed else [range(count)]


def sums(roll: RollSpec, faces: Sequence[int]) -> tuple[int, int]:
    """What the roller's dice come to, and the opponent's."""
    own, counting = _hands(roll, len(faces))[0], kept(roll, faces)
    return sum(faces[n] for n in counting if n in own), sum(faces[n] for n in counting if n not in own)


def counted(adjustments: Iterable[Adjustment]) -> list[Adjustment]:
    """Several helpers give their bonus once, and so do several interferers."""
    return list(dict.fromkeys(adjustments))


def total_of(roll: RollSpec, faces: Sequence[int], bonus: int, adjustments: Iterable[Adjustment] = ()) -> int:
    own, opposing = sums(roll, faces)
    return own - opposing + bonus + sum(a.bonus for a in counted(adjustments))


def tier_of(roll: RollSpec, total: int, advanced: bool, adjustments: Iterable[Adjustment] = ()) -> Tier:
    reached = sum(tier.start is not None and total >= tier.start for tier in roll.tiers)
    shifted = reached + sum({adjustment.shift for adjustment in adjustments})
    below = roll.tiers[: max(shifted, 0) + 1]
    return next(tier for tier in reversed(below) if advanced or not tier.advanced)
