"""Reads tables, numbers and names from Foundry's JSON, where any value may be missing or of the wrong type."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any

from moves.gamefiles.converting import Doc

_COUNTS = {word: n for n, word in enumerate(["one", "two", "three", "four", "five", "six"], 1)}


def table(value: Any) -> Doc:
    return value if isinstance(value, dict) else {}


def tables(value: Any) -> list[Doc]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []


def system_of(doc: Doc) -> Doc:
    return table(doc.get("system") or doc.get("data"))


def short_type(actor_type: str) -> str:
    """Return an actor type without its prefix. A module's own types are written as "module.type"."""
    return actor_type.rsplit(".", 1)[-1]


def number(value: Any, default: int = 0) -> int:
    """Return the first number in a value, whichever dash was typed for its minus."""
    if isinstance(value, dict):
        value = value.get("value")
    found = re.search(r"([+\-−–—]?)\s*(\d{1,6})", str(value)) if not isinstance(value, bool) else None
    return int(found[2]) * (-1 if found[1] not in "+" else 1) if found else default


def normalized(text: Any) -> str:
    """Return only the letters and digits of a name, in lower case. Foundry matches stat keys in the same way."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", str(text)).casefold()))


def key_named(names: Mapping[str, str], *wanted: object) -> str | None:
    """Return the key in `names` that matches the first possible of `wanted`, by its name or by the key itself."""
    by = {normalized(key): key for key in names} | {normalized(name): key for key, name in reversed([*names.items()])}
    return next((by[normalized(each)] for each in wanted if each and normalized(each) and normalized(each) in by), None)


def count_in(advice: str) -> int | None:
    """Return how many things advice such as "Choose two" asks for, or None unless it names exactly one number."""
    words = re.findall(rf"(?<![\w+-])({'|'.join(_COUNTS)}|[1-9])(?![\w-])", advice.lower())
    words = words or ["one" for _ in re.findall(r"\b(?:choose|pick) an? ", advice.lower())]
    return (_COUNTS.get(words[0]) or int(words[0])) if len(words) == 1 else None


def asks_to_choose(advice: str) -> bool:
    return bool(re.search(r"\b(choose|pick)\b", advice.lower()))
