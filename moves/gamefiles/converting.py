"""What the importers share: keys and names that a game file allows, the report, and the file's text."""

import re
import unicodedata
import zlib
from collections.abc import Container
from typing import Any

import tomlkit

from sheets.domain.limits import NAME

Doc = dict[str, Any]


class Report(list[str]):
    """What was repaired, guessed or left out."""

    def add(self, line: str) -> None:
        if line not in self:
            self.append(line)

    def name(self, value: Any, fallback: str, limit: int = NAME) -> str:
        text = " ".join(str(value).split()) if isinstance(value, str | int) and value is not False else ""
        if len(text) > limit:
            self.add(f"Shortened to {limit} characters: “{text}”.")
            return f"{text[: limit - 1]}…"
        return text or fallback[:limit]


def key_of(text: Any, taken: Container[str] = ()) -> str:
    plain = unicodedata.normalize("NFKD", str(text)).encode("ascii", "ignore").decode().lower()
    key = re.sub(r"[^a-z0-9]+", "_", plain).strip("_")[:34]
    if not key[:1].isalpha():
        key = f"k{key or format(zlib.crc32(str(text).encode()), 'x')}"
    return next(each for n in range(1, 10_000) if (each := f"{key}_{n}" if n > 1 else key) not in taken)


def as_source(game: Doc, origin: str) -> str:
    return f"# Converted from {origin}.\n{tomlkit.dumps(_pruned(game))}"


def _pruned(value: Any) -> Any:
    """Without what is empty, which is the default anyway."""
    if isinstance(value, dict):
        return {key: inner for key, each in value.items() if (inner := _pruned(each)) not in ({}, [], "")}
    return [_pruned(each) for each in value] if isinstance(value, list) else value
