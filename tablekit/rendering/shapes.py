"""Template filters that draw dice, ticks and clocks as SVG."""

from itertools import pairwise
from math import cos, sin, tau

from moves.engine.dice.model import FATE, Die
from sheets.domain import formatting


def outline(die: Die) -> str:
    return "d6" if die.listed else f"d{die.sides if die.sides in (4, 6, 8, 10, 12) else 20}"


def marking(die: Die, face: int | None) -> str:
    """Return the text on a drawn die: its face, or its name if it has not been rolled."""
    if face is None:
        return "d?" if die.listed and die.listed != FATE else die.name
    return ("−", "", "+")[face + 1] if die.listed == FATE else formatting.plain(face)


def pips(face: int) -> str:
    """Return the SVG path of a d6's pips. Each is a line of no length, which a round line cap draws as a dot."""
    pairs = ["M12 28h0M28 12h0", "M12 12h0M28 28h0", "M12 20h0M28 20h0"]
    return "".join(pairs[: face // 2]) + "M20 20h0" * (face % 2)


def strokes(count: int) -> str:
    """Return the SVG path of up to four ticks in a box."""
    return "".join(["M2 2l8 8", "M10 2l-8 8", "M6 1v10", "M1 6h10"][:count])


def wedges(count: int) -> list[str]:
    """Return the SVG paths of a clock's segments, clockwise from the top."""
    points = [f"{20 * sin(tau * n / count):.1f} {-20 * cos(tau * n / count):.1f}" for n in range(count + 1)]
    return [f"M0 0L{start}A20 20 0 0 1 {end}z" for start, end in pairwise(points)]
