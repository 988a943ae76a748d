"""The ranges of a random table's rows, and the dice that they imply."""

import re
from collections.abc import Sequence
from itertools import pairwise

from moves.engine.dice.notation import MOST_SIDES

Range = tuple[int, int]
RANGE = r"(-?\d{1,4})(?:\s*[-–—−]\s*(-?\d{1,4}))?"
_D66 = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]


def range_of(text: str) -> Range:
    if not (found := re.fullmatch(RANGE, text.strip())):
        raise ValueError(f"expected a number or a range such as 1-3, not “{text}”")
    # Percentile dice show 00 for a hundred.
    low, high = (100 if each == "00" else int(each) for each in (found[1], found[2] or found[1]))
    if low > high:
        raise ValueError(f"the range {text} runs backwards")
    return low, high


def check(ranges: Sequence[Range]) -> None:
    for (_, before), (low, _) in pairwise(sorted(ranges)):
        if low <= before:
            raise ValueError(f"two rows have the number {low}")
        if low > before + 1 and not _is_d66(ranges):
            raise ValueError(f"no row has the number {before + 1}")


def dice_for(ranges: Sequence[Range]) -> str:
    """Return the dice that the ranges imply: d20 for 1 to 20, 2d6 for 2 to 12, or d66 for tens and units."""
    low, high = min(ranges)[0], max(ranges)[1]
    if _is_d66(ranges):
        return "d66"
    if high - low >= MOST_SIDES:
        raise ValueError(f"a table can go up to {MOST_SIDES:,} at most")
    if 1 < low <= 10 and high / low in (4, 6, 8, 10, 12, 20):
        return f"{low}d{high // low}"
    # "d66" would be read as two dice.
    die = "d066" if high - low == 65 else f"d{high - low + 1}"
    return die if low == 1 else f"{die}{low - 1:+d}"


def _is_d66(ranges: Sequence[Range]) -> bool:
    ends = {end for each in ranges for end in each}
    return ends <= set(_D66) and all(any(low <= n <= high for low, high in ranges) for n in _D66)


def row_at(ranges: Sequence[Range], total: int) -> int:
    """The position of the row with this total. One that is past either end takes the row at that end."""
    order = sorted(range(len(ranges)), key=ranges.__getitem__)
    return next((n for n in reversed(order) if ranges[n][0] <= total), order[0])
