"""Kinds of roll: their dice, the score that those give, and the tiers that it can reach."""

import re
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from moves.engine.schema.dice import Written
from moves.engine.schema.steps import Step
from sheets.domain import old_spellings
from sheets.domain.formatting import plain
from sheets.domain.formulas import Formula
from sheets.domain.links import slug_of
from sheets.domain.schema import Show
from sheets.domain.spec import NONE, Amount, Colour, Condition, Key, Keys, Line, Name, Shorthand, Spec, Whole

# In a roll's `shown`: a reference, and perhaps the word to follow it for one and for any other number.
PLACEHOLDER = re.compile(r"\{([a-z][a-z0-9_.]*)(?::([^|{}]*)\|([^|{}]*))?\}")
# What a roll's formulas can read besides its groups of dice and what its move can.
OWN_WORDS = ("bonus", "rating", "die", "score")
OPPOSING = "opposing"


class Outcome(Spec):
    text: str = ""
    steps: list[Step] = []


Outcomes = dict[Key, Annotated[Outcome, Shorthand("text")]]


class Tier(Spec):
    key: Key = ""
    name: Name
    # A roll reaches the last tier whose `from` and `when` both hold. The first has neither, so every score has a tier.
    start: Whole | None = Field(None, alias="from")
    when: Condition = NONE
    tone: Literal["bad", "mixed", "good", "great"] = "good"
    also: Keys = []  # further outcome keys that this tier brings, such as "hit"
    advanced: bool = False  # counts only with the move's box ticked, and otherwise as the tier below

    since_format_2 = "when"


def with_keys_and_tones(tiers: Any) -> Any:
    """Fill in each tier's missing `key` from its name, and its missing `tone` from its position in the list."""
    if not isinstance(tiers, list):
        return tiers
    tones = {1: ["good"], 2: ["bad", "good"], 3: ["bad", "mixed", "good"]}.get(len(tiers))
    filled = []
    for n, tone in enumerate(tones or ["bad", *["mixed"] * (len(tiers) - 3), "good", "great"][: len(tiers)]):
        if isinstance(tier := {"name": tiers[n]} if isinstance(tiers[n], str) else tiers[n], dict):
            key = slug_of(str(tier.get("name")))[:40]
            tier = {"key": key if key[:1].isalpha() else f"tier_{n + 1}", "tone": tone} | tier
        filled.append(tier)
    return filled


class Group(Spec):
    dice: Written
    name: Line = ""
    colour: Colour | None = None
    counts: Condition = NONE  # a die whose face, `it`, lacks this is dimmed on the card

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        first, *others = self.dice.sample.terms
        if others or first.die is None or first.times != 1:
            raise ValueError(
                "expected dice of one kind, such as '2d6'. Give others a group, and add numbers in 'score'"
            )
        return self


Groups = Annotated[dict[Key, Annotated[Group, Shorthand("dice")]], Field(min_length=1, max_length=6)]


class RollSpec(Spec):
    dice: Annotated[Groups, Shorthand("dice")]
    score: Amount = NONE
    values: dict[Key, Amount] = {}  # worked out after the score, each from those before it
    shown: Line = ""  # how the card says the score
    show: Show = "plain"
    least: Whole | None = None  # `least` and `most` bound the sum of the bonuses
    most: Whole | None = None
    opposed: bool = False  # the opponent rolls the same dice, and the tiers are of the difference
    tiers: Annotated[
        list[Annotated[Tier, Shorthand("name")]],
        Field(min_length=1, max_length=10),
        BeforeValidator(with_keys_and_tones),
    ]
    outcomes: Outcomes = {}  # shared by every move on this roll. Their steps always run, and their text is a fallback

    since_format_2 = "score values shown show"
    rewritten: ClassVar = old_spellings.roll

    def __hash__(self) -> int:
        return hash(self.scoring)

    @model_validator(mode="after")
    def _tiers_rise(self) -> Self:
        lowest, *rest = self.tiers
        starts = [tier.start for tier in rest if not tier.when]
        if lowest.start is not None or lowest.when or lowest.advanced:
            raise ValueError("the first tier takes all that no other does, so it has no 'from', 'when' or 'advanced'")
        if None in starts or starts != sorted(set(starts), key=lambda start: start or 0):
            raise ValueError("each tier after the first needs a 'from' higher than the one before, or a 'when'")
        if len({tier.key for tier in self.tiers}) < len(self.tiers):
            raise ValueError("each tier needs a key of its own")
        return self

    @model_validator(mode="after")
    def _dice_can_be_read(self) -> Self:
        if self.opposed and (self.score or len(self.dice) > 1 or any(d.explodes for d in self.first.dice.sample.dice)):
            raise ValueError("an opposed roll has one group that does not explode, and no 'score'. Use two groups")
        if taken := self.dice.keys() & {*OWN_WORDS, OPPOSING}:
            raise ValueError(f"a group of dice cannot be called '{min(taken)}'")
        if taken := self.values.keys() & {*OWN_WORDS, *self.groups}:
            raise ValueError(f"a value cannot be called '{min(taken)}'")
        for n, (key, formula) in enumerate(self.values.items()):
            if later := {*formula.references} & {*list(self.values)[n:]}:
                raise ValueError(f"'{min(later)}' is not known until after '{key}'")
        early = {name for group in self.dice.values() for each in group.dice.formulas for name in each.references}
        if late := early & {*self.dice, *self.results} or self.results & {*self.score.references}:
            raise ValueError(f"'{min(late)}' is not known until the dice have been thrown and scored")
        return self

    @property
    def first(self) -> Group:
        return next(iter(self.dice.values()))

    @property
    def results(self) -> set[str]:
        """The names of what is worked out from the dice."""
        return {"score", *self.values}

    @cached_property
    def groups(self) -> dict[str, Group]:
        return self.dice | {OPPOSING: self.first} if self.opposed else self.dice

    @cached_property
    def scoring(self) -> Formula:
        """The formula for the score. By default it adds the bonus, unless the dice or the tiers have used that."""
        others = [
            *(tier.when for tier in self.tiers),
            *(each for group in self.dice.values() for each in group.dice.formulas),
        ]
        bonus = [] if any("bonus" in formula.references for formula in others) else ["bonus"]
        return self.score or Formula(" + ".join([*self.dice, *bonus]) + f" - {OPPOSING}" * self.opposed)

    @cached_property
    def tier_formulas(self) -> list[Formula]:
        """The formulas that read the dice."""
        return [self.scoring, *self.values.values(), *(tier.when for tier in self.tiers if tier.when)]

    @cached_property
    def references(self) -> set[str]:
        formulas = [
            *self.tier_formulas,
            *(each for group in self.dice.values() for each in (*group.dice.formulas, group.counts)),
        ]
        return {name for formula in formulas for name in formula.references}

    @cached_property
    def inputs(self) -> set[str]:
        """What it reads of the sheets and the answers. A card keeps those numbers as they stood."""
        shown = {found[0] for found in PLACEHOLDER.findall(self.shown)} - {"stat"}
        return (self.references | shown) - {*self.groups, *self.results, "bonus", "it"}

    @property
    def adds_the_stat(self) -> bool:
        """Whether the stat is added as a bonus. It is not if the roll's formulas read it as `rating` or `die`."""
        return not self.references & {"rating", "die"}

    @property
    def adds(self) -> bool:
        """Whether the roller can state a bonus. Where a stat is a die, numbers are never added."""
        return "bonus" in self.references and "die" not in self.references

    @cached_property
    def bonus_unit(self) -> str:
        """A bonus that goes into the number of dice is written as +1d."""
        in_dice = any("bonus" in each.references for group in self.dice.values() for each in group.dice.formulas)
        return "d" if in_dice else ""

    @property
    def is_a_plain_sum(self) -> bool:
        return self.adds and not (self.score or len(self.dice) > 1 or self.first.dice.formulas)

    @property
    def lowest(self) -> int | None:
        """The lowest score, where nothing can be added to the dice."""
        if "die" in self.references and not self.score:
            return 1
        if re.fullmatch(r"count\([^()]*\)", self.score):
            return 0
        dice = self.first.dice.sample
        fixed = self.is_a_plain_sum and self.least == self.most == 0
        return dice.sums([min(die.faces) for die in dice.dice])[0].total if fixed else None

    def tier(self, key: str) -> Tier:
        return next(tier for tier in self.tiers if tier.key == key)

    def reachable(self, advanced: bool) -> list[Tier]:
        return [tier for tier in self.tiers if advanced or not tier.advanced]

    def span(self, tier: Tier, advanced: bool) -> str:
        """The scores of a tier as players write them: 6−, 7–9, 10+."""
        if self.opposed or any(each.when for each in self.tiers):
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
