"""The dice of a roll as its card shows them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from moves.engine.dice import outcome
from moves.engine.dice.model import Die
from moves.engine.schema.rolls import RollSpec
from sheets.domain.formatting import name_from

Helped = tuple[outcome.Adjustment, list[str]]  # an adjustment, and the names of those who gave it


@dataclass(frozen=True)
class ShownDie:
    die: Die
    face: int | None  # None until the die is thrown
    dropped: bool
    group: str = ""  # the name of its group of dice, if the roll has several
    colour: str | None = None
    first: int | None = None  # the face that it showed before it was rolled again

    @classmethod
    def of(cls, roll: RollSpec, die: Die, face: int | None = None, dropped: bool = False) -> "ShownDie":
        key = die.group if die.group in roll.dice else next(iter(roll.dice))
        name = roll.dice[key].name or (name_from(key) if len(roll.dice) > 1 else "")
        return cls(die, face, dropped, name, roll.dice[key].colour)


@dataclass(frozen=True)
class Hand:
    dice: list[ShownDie]
    bonuses: list[dict[str, Any]]
    total: int
    amendments: Sequence[Helped] = ()

    @property
    def named_bonuses(self) -> list[tuple[str, int]]:
        """Each bonus's label and amount. Bonuses with the same label are added up."""
        amounts: dict[str, list[int]] = {}
        for bonus in self.bonuses:
            amounts.setdefault(bonus["label"], []).append(bonus["amount"])
        return [(f"{label} ×{len(each)}" if each[1:] else label, sum(each)) for label, each in amounts.items()]

    @property
    def groups(self) -> dict[str, list[ShownDie]]:
        """The dice by the name of their group. If there is only one group, its name is left blank."""
        named = {name: [each for each in self.dice if each.group == name] for name in (d.group for d in self.dice)}
        return {"": self.dice} if len(named) == 1 else named
