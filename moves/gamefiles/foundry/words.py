"""Foundry's loose values, as ours: keys, names, numbers and text."""

import re
import unicodedata
import zlib
from collections.abc import Container
from typing import Any

from sheets.domain.limits import LINE, NAME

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

    def line(self, html: Any) -> str:
        return self.name(re.sub(r"[*\\]", "", markdown(html)), "", LINE)


def table(value: Any) -> Doc:
    return value if isinstance(value, dict) else {}


def tables(value: Any) -> list[Doc]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []


def system_of(doc: Doc) -> Doc:
    return table(doc.get("system") or doc.get("data"))


def number(value: Any, default: int = 0) -> int:
    """The first number in a value, whichever dash was typed for its minus."""
    if isinstance(value, dict):
        value = value.get("value")
    found = re.search(r"([+\-−–—]?)\s*(\d{1,6})", str(value)) if not isinstance(value, bool) else None
    return int(found[2]) * (-1 if found[1] not in "+" else 1) if found else default


def key_of(text: Any, taken: Container[str] = ()) -> str:
    plain = unicodedata.normalize("NFKD", str(text)).encode("ascii", "ignore").decode().lower()
    key = re.sub(r"[^a-z0-9]+", "_", plain).strip("_")[:34]
    if not key[:1].isalpha():
        key = f"k{key or format(zlib.crc32(str(text).encode()), 'x')}"
    return next(each for n in range(1, 10_000) if (each := f"{key}_{n}" if n > 1 else key) not in taken)


def same(text: Any) -> str:
    """For matching names, as Foundry matches stat keys: by letters and digits alone."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", str(text)).casefold()))


def markdown(html: Any) -> str:
    if not isinstance(html, str):
        return ""
    html = re.sub(r"@\w+\[[^\]]*\]\{([^}]*)\}", r"\1", html)
    html = re.sub(r"\[\[/?\w*\s+([^\]]*)\]\]", r"\1", html)
    # Here, because its parsers take 6 MB that a server would otherwise hold for good, and seldom need.
    from markdownify import markdownify  # noqa: PLC0415

    text = markdownify(html, heading_style="ATX", bullets="-", strip=["a", "img"], escape_underscores=False)
    return re.sub(r"\n{3,}", "\n\n", text.replace("\xa0", " ")).strip()
