"""How numbers and text are written for people."""

import re
from collections.abc import Mapping


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


def plain(number: int) -> str:
    return str(number).replace("-", "−")


def shown(number: int, way: str | Mapping[str, str] | None) -> str:
    """In words. A number that is drawn, as dots or a clock, is read out plain."""
    if not isinstance(way, Mapping) or not way:
        return signed(number) if way == "signed" else plain(number)
    rungs = sorted((int(start), word) for start, word in way.items())
    word = next((word for start, word in reversed(rungs) if start <= number), rungs[0][1])
    return f"{word} ({signed(number) if rungs[0][0] < 0 else plain(number)})"


def as_text(words: str) -> str:
    """Users' words, made safe from being read as Markdown or HTML."""
    return re.sub(r"([\\`*_\[\]<>#&|~!]|^[-+]|(?<=\d)[.)](?=\s))", r"\\\1", words)


def counted(number: int, name: str) -> str:
    """As in 2 Wounds and 1 Wound, or 1 Activity, but 1 Stress and 1 Focus."""
    one = re.sub("(?<![suio])s$", "", re.sub(r"(?<=\w\w)ies$", "y", name))
    return f"{plain(number)} {one if number == 1 else name}"


def amount(number: int, way: str | Mapping[str, str] | None) -> str:
    """Of a number that is drawn four ticks to a box, people count the boxes."""
    if way != "ticks" or number <= 0:
        return plain(number)
    boxes, ticks = divmod(number, 4)
    parts = [(boxes, "box" if boxes == 1 else "boxes"), (ticks, "tick" if ticks == 1 else "ticks")]
    return " and ".join(f"{count} {name}" for count, name in parts if count)
