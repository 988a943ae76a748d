"""The common kinds of roll, and how a game file writes each."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from pydantic import ValidationError

from moves.engine.schema.rolls import Group
from moves.gamefiles.converting import Doc

Kind = Literal["sum", "highest", "successes", "under"]
# These keys say how a roll's dice are thrown and read. Choosing another kind of roll replaces all of them.
ABOUT_DICE = ("dice", "score", "values", "shown", "show", "opposed", "keep", "keep_worst")
_POOL = re.compile(r"\(max\(1, (?:(\d+) \+ )?rating \+ bonus\)\)d(\d+)")
_UNDER = re.compile(r"score <= needed(?: ([-+] \d+))?")


@dataclass(frozen=True)
class CommonRoll:
    kind: Kind
    dice: str = ""  # Only a sum or a roll-under uses this.
    sides: int = 6  # Each die of a pool has this many sides.
    extra: int = 0  # A pool has this many dice, besides one for each point of the stat.
    target: int = 5  # This is the lowest face that is a success.

    def written(self) -> Doc:
        pool = {"pool": f"(max(1, {f'{self.extra} + ' * bool(self.extra)}rating + bonus))d{self.sides}"}
        match self.kind:
            case "sum":
                return {"dice": self.dice}
            case "highest":
                return {"dice": pool, "score": "highest(pool)"}
            case "successes":
                return {"dice": pool, "score": f"count(pool >= {self.target})", "shown": "{score:success|successes}"}
            case "under":
                needed, shown = {"needed": "rating + bonus"}, "{score} against {stat} {needed}"
                return {"dice": self.dice, "score": "dice", "values": needed, "shown": shown}


def are_plain_dice(text: str) -> bool:
    """Return whether the text is dice of one kind, with no formula in them and nothing added."""
    try:
        return not Group.model_validate({"dice": text}).dice.formulas
    except ValidationError:
        return False


def common_roll(roll: Doc) -> CommonRoll | None:
    """Return the common kind that a roll in the file is, or None if it is none of them."""
    dice = roll["dice"]
    if isinstance(dice, str):
        candidates = [CommonRoll("sum", dice), CommonRoll("under", dice)] if are_plain_dice(dice) else []
    elif pool := _POOL.fullmatch(str(dice.get("pool"))):
        highest = CommonRoll("highest", sides=int(pool[2]), extra=int(pool[1] or 0))
        targets = re.findall(r"\d{1,3}", str(roll.get("score")))
        candidates = [highest, *(replace(highest, kind="successes", target=int(each)) for each in targets)]
    else:
        candidates = []
    about_dice = {key: roll[key] for key in ABOUT_DICE if key in roll}
    return next((each for each in candidates if each.written() == about_dice), None)


def threshold(kind: str, start: int) -> Doc:
    """Return the keys that make a tier start at `start`. In a roll-under, that is the margin under the stat."""
    if kind != "under":
        return {"from": start}
    return {"when": "score <= needed" + (f" {'-' if start > 0 else '+'} {abs(start)}" if start else "")}


def start_of(kind: str, tier: Doc) -> int | None:
    if kind != "under":
        return tier.get("from")
    found = _UNDER.fullmatch(str(tier.get("when")))
    return -int((found[1] or "0").replace(" ", "")) if found else None
