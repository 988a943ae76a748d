"""Foundry's loose values, as ours: tables, numbers and text."""

import re
import unicodedata
from typing import Any

from moves.gamefiles.converting import Doc, Report
from sheets.domain.limits import LINE


def one_line(report: Report, html: Any) -> str:
    return report.name(re.sub(r"[*\\]", "", markdown(html)), "", LINE)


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
