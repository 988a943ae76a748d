"""How numbers and text are written for people."""

import re


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


def plain(number: int) -> str:
    return str(number).replace("-", "−")


def as_text(words: str) -> str:
    """Users' words, made safe from being read as Markdown or HTML."""
    return re.sub(r"([\\`*_\[\]<>#&|~!]|^[-+]|(?<=\d)[.)](?=\s))", r"\\\1", words)


def counted(number: int, name: str) -> str:
    """As in 2 Wounds and 1 Wound, but 1 Stress and 1 Focus."""
    return f"{plain(number)} {re.sub('(?<![suio])s$', '', name) if number == 1 else name}"
