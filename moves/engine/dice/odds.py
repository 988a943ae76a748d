"""The exact chance of each tier."""

from dataclasses import dataclass
from functools import lru_cache

import icepool

from moves.engine.dice.outcome import tier_of
from moves.engine.dice.pool import Pool
from moves.engine.schema.rolls import RollSpec, Tier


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
    own = pool.dice[: len(pool.dice) // 2] if roll.opposed else pool.dice
    sums = _sums(tuple(sorted(die.sides for die in own)), roll.keep, roll.keep_worst, roll.opposed)
    bonus = sum(each.net for each in pool.bonuses)
    ways = {tier.key: 0 for tier in roll.tiers}
    for total, count in sums.items():
        ways[tier_of(roll, total + bonus, advanced).key] += count
    out_of = sum(sums.values())
    return [Chance(tier, roll.span(tier, advanced), ways[tier.key], out_of) for tier in roll.reachable(advanced)]


@lru_cache(maxsize=256)
def _sums(sides: tuple[int, ...], keep: int | None, worst: bool, opposed: bool) -> dict[int, int]:
    pool = icepool.Pool([icepool.d(each) for each in sides])
    count = min(keep or len(sides), len(sides))
    total = (pool.lowest(count) if worst else pool.highest(count)).sum()
    return dict((total - total if opposed else total).items())
