"""A TOML file as a list of its statements, each with its own text and the path of keys that it defines."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

Path = tuple[str | int, ...]

_STRING = r""""(?:\\.|[^"\\\n])*"|'[^'\n]*'"""
_LONG_STRING = r'"""(?:\\.|[^\\])*?"{3,5}' + r"|'''.*?'{3,5}"
_TOKEN = re.compile(rf"{_LONG_STRING}|{_STRING}|#[^\n]*|[\[\]{{}}\n]", re.DOTALL)
_PART = re.compile(rf"[A-Za-z0-9_-]+|{_STRING}")
_KEY = rf"[ \t]*(?:{_PART.pattern})(?:[ \t]*\.[ \t]*(?:{_PART.pattern}))*[ \t]*"
ASSIGNMENT = re.compile(rf"({_KEY})=[ \t]*")
_HEADER = re.compile(rf"[ \t]*(\[\[?)({_KEY})\]")


@dataclass
class Statement:
    text: str  # This is one or more whole lines.
    kind: Literal["header", "key", "other"]  # Comments and blank lines are "other".
    section: Path  # This is the path of the header above the statement, or a header's own path.
    path: Path = ()

    def is_under(self, path: Path) -> bool:
        return self.kind != "other" and self.path[: len(path)] == path


def statements_of(source: str) -> list[Statement]:
    """Split a file into its statements. The source has to be valid TOML."""
    statements: list[Statement] = []
    section: Path = ()
    lengths: Counter[Path] = Counter()  # This counts the items so far in each list of [[headers]].
    for text in _split(source if source.endswith("\n") else f"{source}\n"):
        if header := _HEADER.match(text):
            *parents, last = _parts(header[2])
            section = ()
            for part in parents:
                section = (*section, part)
                section = (*section, lengths[section] - 1) if section in lengths else section
            section = (*section, last)
            if header[1] == "[[":
                lengths[section] += 1
                section = (*section, lengths[section] - 1)
            statements.append(Statement(text, "header", section, section))
        elif key := ASSIGNMENT.match(text):
            statements.append(Statement(text, "key", section, (*section, *_parts(key[1]))))
        else:
            statements.append(Statement(text, "other", section))
    return statements


def _split(source: str) -> Iterator[str]:
    """A statement ends at the first line break that is outside every string and bracket."""
    start = depth = 0
    for token in _TOKEN.finditer(source):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if token[0] == "\n" and not depth:
            yield source[start : token.end()]
            start = token.end()


def _parts(key: str) -> list[str]:
    return [tomllib.loads(f"key = {part}")["key"] if part[0] in "\"'" else part for part in _PART.findall(key)]
