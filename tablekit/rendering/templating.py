"""The Jinja environment, with its globals and filters.

Every roll renders several templates, and Jinja is faster than Django's own language.
"""

import re
import secrets
from collections.abc import Callable, ItemsView, Iterable, Iterator
from datetime import datetime, timedelta
from functools import cache
from itertools import groupby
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

from moves.engine.dice.model import Die
from moves.engine.tables import link_table_references
from sheets.domain import describing, formatting, limits
from sheets.domain.gauges import row_of_boxes
from sheets.domain.parts import effect_of
from sheets.domain.safety import SIGNALS
from sheets.domain.state import bound_to
from sheets.models import Campaign
from tablekit.rendering import shapes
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
    env.globals.update(
        signals=SIGNALS, bound_to=bound_to, picture_url=picture_url, limits=limits, describing=describing
    )
    env.filters |= {name: getattr(defaultfilters, name) for name in DJANGOS_FILTERS.split()}
    env.filters |= _filters()
    return env


def _filters() -> dict[str, Callable[..., Any]]:
    text = (formatting.signed, formatting.plain, formatting.counted, ago, initial, markdown, link_table_references)
    drawing = (ink_on, palette, shapes.marking, shapes.outline, shapes.pips, shapes.strokes, shapes.wedges)
    return {
        **{function.__name__: function for function in (*text, *drawing, runs_of)},
        "linebreaks": defaultfilters.linebreaks_filter,
        "as_die": Die.from_json,
        "die_of": Die,
        "effect": effect_of,
        "boxes": lambda track: row_of_boxes(track.value, track.boxes),
    }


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
    """Return the letter for an avatar. Many names start with "The", which would give them all the same one."""
    name = re.sub(r"(?i)^the\s+(?=\S)", "", name)
    return next((letter for letter in name if letter.isalnum()), name[:1]).upper()
