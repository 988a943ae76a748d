"""The Jinja environment, with its globals and filters.

Every roll renders several templates, and Jinja is faster than Django's own language.
"""

import secrets
from collections.abc import ItemsView, Iterable, Iterator
from datetime import datetime, timedelta
from functools import cache
from itertools import groupby, pairwise
from math import cos, sin, tau
from operator import attrgetter
from typing import Any

from django.template import defaultfilters
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone
from django.utils.timesince import timesince
from django_htmx.jinja import htmx_script
from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from moves.engine.dice.model import FATE, Die
from moves.engine.tables import naming
from sheets.domain import formatting, limits
from sheets.domain.gauges import row_of_boxes
from sheets.domain.links import without_links
from sheets.domain.parts import effect_of
from sheets.domain.safety import SIGNALS
from sheets.domain.state import bound_to
from sheets.models import Campaign
from tablekit.rendering.markdown import markdown
from tablekit.rendering.palette import ink_on, palette

DJANGOS_FILTERS = "capfirst date linebreaksbr pluralize slugify truncatechars"


class _Environment(Environment):
    def make_globals(self, d: Any) -> dict[str, Any]:
        # Jinja would return a ChainMap, which it then copies for every include. A plain dict is faster to copy.
        return {**self.globals, **(d or {})}


def environment(**options: Any) -> Environment:
    options.update(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    env = _Environment(**options)
    env.globals.update(url=url, icon=icon, request_key=request_key, static=static, htmx_script=htmx_script)
    env.globals.update(signals=SIGNALS, bound_to=bound_to, picture_url=picture_url, limits=limits)
    env.filters |= {name: getattr(defaultfilters, name) for name in DJANGOS_FILTERS.split()}
    env.filters["linebreaks"] = defaultfilters.linebreaks_filter
    env.filters |= {
        f.__name__: f
        for f in (
            formatting.signed,
            formatting.plain,
            formatting.counted,
            ago,
            initial,
            ink_on,
            markdown,
            naming,
            without_links,
            marking,
            outline,
            palette,
            pips,
            strokes,
            wedges,
            runs_of,
        )
    }
    env.filters |= {
        "as_die": Die.from_json,
        "die_of": Die,
        "effect": effect_of,
        "boxes": lambda track: row_of_boxes(track.value, track.boxes),
    }
    return env


def url(name: str, *args: str | int) -> str:
    return reverse(name, args=args)


def picture_url(campaign: Campaign, slug: str, size: str, on_display: bool = False) -> str:
    """Return a picture's URL. The display has no seat, so its URLs hold the display's token."""
    if on_display:
        return url("display_picture", campaign.display_token, slug, size)
    return url("picture", campaign.slug, slug, size)


@cache
def icon(name: str) -> Markup:
    return Markup('<svg class="icon" aria-hidden="true"><use href="#icon-{}"/></svg>').format(name)


def request_key() -> Markup:
    """Return a hidden field with a new request key, so that a form sent without htmx acts once on a double tap."""
    return Markup('<input type="hidden" name="request_key" value="{}">').format(secrets.token_hex(16))


def runs_of(things: Iterable[Any], attribute: str) -> Iterator[tuple[Any, Iterator[Any]]]:
    """Group neighbours that have the same attribute. For a dictionary's items, the attribute is read from the value.

    Jinja's own `groupby` sorts first, which would lose the order of the game file.
    """
    if isinstance(things, ItemsView):
        return groupby(things, lambda item: getattr(item[1], attribute))
    return groupby(things, attrgetter(attribute))


def ago(moment: datetime) -> str:
    return "just now" if timezone.now() - moment < timedelta(minutes=1) else f"{timesince(moment, depth=1)} ago"


def initial(name: str) -> str:
    return next((letter for letter in name if letter.isalnum()), name[:1]).upper()


def outline(die: Die) -> str:
    return "d6" if die.listed else f"d{die.sides if die.sides in (4, 6, 8, 10, 12) else 20}"


def marking(die: Die, face: int | None) -> str:
    """Return the text on a drawn die: its face, or its name if it has not been rolled."""
    if face is None:
        return "d?" if die.listed and die.listed != FATE else die.name
    return ("−", "", "+")[face + 1] if die.listed == FATE else formatting.plain(face)


def pips(face: int) -> str:
    """Return the SVG path of a d6's pips. Each is a line of no length, which a round line cap draws as a dot."""
    pairs = ["M12 28h0M28 12h0", "M12 12h0M28 28h0", "M12 20h0M28 20h0"]
    return "".join(pairs[: face // 2]) + "M20 20h0" * (face % 2)


def strokes(count: int) -> str:
    """Return the SVG path of up to four ticks in a box."""
    return "".join(["M2 2l8 8", "M10 2l-8 8", "M6 1v10", "M1 6h10"][:count])


def wedges(count: int) -> list[str]:
    """Return the SVG paths of a clock's segments, clockwise from the top."""
    points = [f"{20 * sin(tau * n / count):.1f} {-20 * cos(tau * n / count):.1f}" for n in range(count + 1)]
    return [f"M0 0L{start}A20 20 0 0 1 {end}z" for start, end in pairwise(points)]
