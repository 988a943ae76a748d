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
    """As in 2 Wounds and 1 Wound, but 1 Stress and 1 Focus."""
    return f"{plain(number)} {re.sub('(?<![suio])s$', '', name) if number == 1 else name}"
