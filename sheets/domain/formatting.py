"""How numbers and text are written for people."""

import re
from collections.abc import Mapping


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


def plain(number: int) -> str:
    return str(number).replace("-", "−")


def shown(number: int, way: str | Mapping[str, str] | None) -> str:
    """Write a number in the way that its game asks for, such as "+2" or "Good (+3)". Dots and clocks are plain."""
    if not isinstance(way, Mapping) or not way:
        return signed(number) if way == "signed" else plain(number)
    rungs = sorted((int(start), word) for start, word in way.items())
    word = next((word for start, word in reversed(rungs) if start <= number), rungs[0][1])
    return f"{word} ({signed(number) if rungs[0][0] < 0 else plain(number)})"


def name_from(key: str) -> str:
    """Return a name for something that a game file gave only a key: "wounds_taken" becomes "Wounds taken"."""
    return key.replace("_", " ").capitalize()


def labelled(label: str, text: str) -> str:
    """Write a label and its text on one line. A label that is a question needs no colon."""
    return f"{label}{'' if label.endswith(('?', ':')) else ':'} {text}" if label else text


def as_text(words: str) -> str:
    """Escape a user's words so that they are not read as Markdown or HTML."""
    return re.sub(r"([\\`*_\[\]<>#&|~!]|^[-+]|(?<=\d)[.)](?=\s))", r"\\\1", words)


def counted(number: int, name: str) -> str:
    """Write a number with its plural name, made singular for 1: "2 Wounds", "1 Wound", "1 Activity", "1 Stress"."""
    one = re.sub("(?<![suio])s$", "", re.sub(r"(?<=\w\w)ies$", "y", name))
    return f"{plain(number)} {one if number == 1 else name}"


def amount(number: int, way: str | Mapping[str, str] | None) -> str:
    """Write a quantity. One that is drawn as four ticks to a box is counted that way: "1 box and 2 ticks"."""
    if way != "ticks" or number <= 0:
        return plain(number)
    boxes, ticks = divmod(number, 4)
    parts = [(boxes, "box" if boxes == 1 else "boxes"), (ticks, "tick" if ticks == 1 else "ticks")]
    return " and ".join(f"{count} {name}" for count, name in parts if count)
