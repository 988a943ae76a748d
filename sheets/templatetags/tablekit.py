import secrets
from collections.abc import Iterable, Mapping
from itertools import pairwise
from math import cos, sin, tau
from typing import Any

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt

from sheets import wording
from sheets.parts import Box, TrackState, effect_of, row_of_boxes
from sheets.signals import SIGNALS
from sheets.state import Sheet

STYLES = [
    "tokens",
    "base",
    "controls",
    "notices",
    "dialog",
    "dice",
    "cards",
    "sheet",
    "party",
    "table",
    "play",
    "dashboard",
    "display",
    "paper",
]

_MARKDOWN = MarkdownIt("js-default", {"breaks": True}).disable("image")

register = template.Library()
register.filter(wording.signed)
register.filter(wording.plain)
register.filter("signal_words", lambda kind: SIGNALS.get(kind))
register.filter(Sheet.name_of)
register.filter(Sheet.describe)
register.filter("effect", effect_of)


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#icon-{}"/></svg>', name)


@register.filter
def lookup(source: Any, key: str) -> Any:
    return source.get(key, "") if isinstance(source, Mapping) else getattr(source, key, "")


@register.filter
def initial(name: str) -> str:
    return next((letter for letter in name if letter.isalnum()), name[:1]).upper()


@register.filter
def upto(count: int) -> range:
    return range(1, count + 1)


@register.filter
def boxes(track: TrackState) -> list[Box]:
    return row_of_boxes(track.value, track.boxes)


@register.filter
def flagged(sheet: Sheet, key: str) -> bool:
    return bool(sheet.mark("flag", key))


@register.filter
def outline(sides: int) -> str:
    return f"d{sides if sides in (4, 6, 8, 10, 12) else 20}"


@register.filter
def pips(face: int) -> str:
    """The path of a d6's pips, each a dot drawn by a round line cap."""
    pairs = ["M12 28h0M28 12h0", "M12 12h0M28 28h0", "M12 20h0M28 20h0"]
    return "".join(pairs[: face // 2]) + "M20 20h0" * (face % 2)


@register.filter
def wedges(count: int) -> list[str]:
    """The paths of a clock's segments, clockwise from the top."""
    points = [f"{20 * sin(tau * n / count):.1f} {-20 * cos(tau * n / count):.1f}" for n in range(count + 1)]
    return [f"M0 0L{start}A20 20 0 0 1 {end}z" for start, end in pairwise(points)]


@register.filter
def of_kind(things: Iterable[Any], kind: str) -> list[Any]:
    return [thing for thing in things if thing.kind == kind]


@register.filter
def spaced(key: str) -> str:
    return key.replace("_", " ")


@register.filter
def markdown(text: str) -> SafeString:
    """With no raw HTML, and no images, which would load from other hosts. Headings sit below the page's own."""
    tokens = _MARKDOWN.parse(text)
    for token in tokens:
        if token.type.startswith("heading"):
            token.tag = "h3"
    return SafeString(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))


@register.simple_tag
def request_key() -> SafeString:
    """For a form that is sent without htmx, so that a double tap on it still acts once."""
    return format_html('<input type="hidden" name="request_key" value="{}">', secrets.token_hex(16))


@register.simple_tag
def signals() -> dict[str, tuple[str, str]]:
    return SIGNALS


@register.simple_tag
def stylesheets() -> SafeString:
    return format_html_join("\n", '<link rel="stylesheet" href="{}">', ([static(f"css/{n}.css")] for n in STYLES))
