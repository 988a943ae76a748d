"""What the importers and editors share: keys and names that a game file allows, the report, and the file's text."""

import re
import unicodedata
import zlib
from collections.abc import Container, Iterable, Mapping
from typing import Any

import tomlkit

from sheets.domain.limits import LINE, NAME

Doc = dict[str, Any]
NAMED = 3


class Report(list[str]):
    """The lines that tell the GM what an import repaired, guessed or left out.

    A line can sum up a group of names. `groups` has all of those names, by the line's heading.
    """

    def __init__(self, lines: Iterable[str] = ()) -> None:
        super().__init__(lines)
        self.groups: dict[str, list[str]] = {}
        self._noted: set[tuple[str, str]] = set()
        self._places: dict[str, int] = {}

    def add(self, line: str) -> None:
        if line not in self:
            self.append(line)

    def note(self, heading: str, name: object) -> None:
        """Add a name to the one line with this heading, which reads like "Left out scenes (9): A, B, C and 6 more"."""
        if (heading, said := " ".join(str(name).split())[:LINE]) in self._noted:
            return
        self._noted.add((heading, said))
        if heading not in self.groups:
            self.groups[heading], self._places[heading] = [], len(self)
            self.append("")
        self.groups[heading].append(said)
        self[self._places[heading]] = _summary(heading, self.groups[heading])

    def in_full(self) -> list[str]:
        """Return the lines with every name spelt out, for places that cannot show an expandable list."""
        whole = {self._places[heading]: f"{heading}: {_quoted(names, LINE)}." for heading, names in self.groups.items()}
        return [whole.get(n, line) for n, line in enumerate(self)]

    @property
    def folded(self) -> dict[str, list[str]]:
        """Return the groups that have more names than their line shows."""
        return {heading: names for heading, names in self.groups.items() if len(names) > NAMED}

    def include(self, other: "Report", about: str, heading: str) -> None:
        """Add another report's names to this one's groups, each after `about`. Its other lines go under `heading`."""
        for group, names in other.groups.items():
            for name in names:
                self.note(group, f"{about}: {name}")
        for line in other.ungrouped:
            self.note(heading, f"{about}: {line.rstrip('.')}")

    @property
    def ungrouped(self) -> list[str]:
        return [line for n, line in enumerate(self) if n not in self._places.values()]

    def name(self, value: Any, fallback: str, limit: int = NAME) -> str:
        text = " ".join(str(value).split()) if isinstance(value, str | int) and value is not False else ""
        if len(text) > limit:
            self.note("Shortened what was too long", text)
        return shorten(text, limit) or fallback[:limit]


def _summary(heading: str, names: list[str]) -> str:
    first = _quoted(names[:NAMED], NAME)
    if len(names) <= NAMED:
        return f"{heading}: {first}."
    return f"{heading} ({len(names)}): {first} and {len(names) - NAMED} more."


def _quoted(names: list[str], limit: int) -> str:
    return ", ".join(f"“{shorten(name, limit)}”" for name in names)


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1]}…"


def key_of(text: Any, taken: Container[str] = ()) -> str:
    plain = unicodedata.normalize("NFKD", str(text)).encode("ascii", "ignore").decode().lower()
    key = re.sub(r"[^a-z0-9]+", "_", plain).strip("_")[:34]
    if not key[:1].isalpha():
        key = f"k{key or format(zlib.crc32(str(text).encode()), 'x')}"
    return next(each for n in range(1, 10_000) if (each := f"{key}_{n}" if n > 1 else key) not in taken)


def names_of(things: Mapping[str, Any]) -> dict[str, str]:
    """Return each thing's name by its key. A stat is a bare name, and everything else has a `name`."""
    return {key: getattr(each, "name", each) for key, each in things.items()}


def as_source(game: Doc, origin: str) -> str:
    return f"# Converted from {origin}.\n{tomlkit.dumps(pruned(game))}"


def pruned(value: Any) -> Any:
    """Return a copy without empty tables, lists and strings, which are the defaults in a game file anyway."""
    if isinstance(value, dict):
        return {key: inner for key, each in value.items() if (inner := pruned(each)) not in ({}, [], "")}
    return [pruned(each) for each in value] if isinstance(value, list) else value
