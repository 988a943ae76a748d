"""Kinds of roll: their dice, and the tiers that a total can reach."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from moves.engine.schema.steps import Step
from sheets.domain.formatting import plain
from sheets.domain.spec import (
    Key,
    Keys,
    Name,
    Shorthand,
    Spec,
    Whole,
)


class Outcome(Spec):
    text: str = ""
    steps: list[Step] = []


Outcomes = dict[Key, Annotated[Outcome, Shorthand("text")]]


class Tier(Spec):
    key: Key
    name: Name
    # Only a lower bound, so that a gap between tiers cannot be written. The lowest tier has none.
    start: Whole | None = Field(None, alias="from")
    tone: Literal["bad", "mixed", "good", "great"]
    also: Keys = []  # further outcome keys that this tier brings, such as "hit"
    advanced: bool = False  # counts only with the move's box ticked, and otherwise as the tier below


class RollSpec(Spec):
    # "stat" is the one die on the stat's rung of the sheet's ladder.
    dice: Annotated[str, Field(pattern=r"^(stat|([1-9]|10)?d([2-9]|[1-9]\d|100))$")]
    keep: Annotated[int, Field(ge=1, le=10)] | None = None
    keep_worst: bool = False
    least: Whole | None = None  # what the bonuses may add up to
    most: Whole | None = None
    opposed: bool = False  # the opponent rolls the same dice, and the tiers are of the difference
    tiers: Annotated[list[Tier], Field(min_length=1, max_length=10)]
    outcomes: Outcomes = {}  # shared by every move on this roll: text as a fallback, steps always

    @model_validator(mode="after")
    def _tiers_rise(self) -> Self:
        lowest, *rest = self.tiers
        starts = [tier.start for tier in rest if tier.start is not None]
        if lowest.start is not None or lowest.advanced:
            raise ValueError("the first tier takes everything below the second, so it has no 'from' or 'advanced'")
        if len(starts) < len(rest) or starts != sorted(set(starts)):
            raise ValueError("each tier after the first needs a 'from' higher than the one before")
        if len({tier.key for tier in self.tiers}) < len(self.tiers):
            raise ValueError("each tier needs a key of its own")
        return self

    @property
    def adds(self) -> bool:
        """Whether numbers are added to the dice. Where a stat is a die, they never are."""
        return self.dice != "stat"

    @property
    def lowest(self) -> int | None:
        """The lowest total, where nothing can be added to the dice."""
        if not self.adds:
            return 1
        count = int(self.dice.partition("d")[0] or 1)
        return min(count, self.keep or count) if self.least == self.most == 0 else None

    def tier(self, key: str) -> Tier:
        return next(tier for tier in self.tiers if tier.key == key)

    def reachable(self, advanced: bool) -> list[Tier]:
        return [tier for tier in self.tiers if advanced or not tier.advanced]

    def span(self, tier: Tier, advanced: bool) -> str:
        """The totals of a tier as players write them: 6−, 7–9, 10+."""
        if self.opposed:
            return ""
        tiers = self.reachable(advanced)
        above = next((each.start for each in tiers[tiers.index(tier) + 1 :]), None)
        if tier.start is None:
            if above is None:
                return ""
            return f"{plain(above - 1)}−" if self.lowest is None else _between(self.lowest, above - 1)
        if above is None:
            return f"{plain(tier.start)}+"
        return _between(tier.start, above - 1)


def _between(low: int, high: int) -> str:
    return plain(high) if low >= high else f"{plain(low)}–{plain(high)}"
