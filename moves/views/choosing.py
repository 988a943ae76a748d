"""Taking a character that is ready: one of the game's, or one that the GM has prepared."""

from collections.abc import Iterator
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect

from moves.engine.schema.game import Game
from moves.rulesets import game_of
from moves.services import creation
from moves.views.creation import to_sheet
from sheets.domain.schema import CHARACTER
from sheets.domain.state import Sheet
from sheets.journal import Tap
from sheets.journal.loading import load_sheets
from sheets.models import Seat
from sheets.services.characters import hand_over
from sheets.views.base import Request, action, seated


class Option(NamedTuple):
    id: str
    name: str
    url: str
    hue: int
    about: str
    playbooks: list[str]
    free: bool


@seated
def choose(request: Request, seat: Seat) -> HttpResponse:
    sheets = [sheet for sheet in load_sheets(seat.campaign).values() if sheet.kind == CHARACTER and not sheet.deleted]
    mine = [sheet for sheet in sheets if sheet.seat_id == seat.id]
    playing = any(sheet.in_party for sheet in mine)
    game = game_of(seat.campaign.ruleset_id)
    plays = not (seat.is_gm and game.needs_gm)
    available = [sheet for sheet in sheets if plays and not sheet.out_of_play]
    options = [*_prepared(seat, available), *_ready_made(seat, game)]
    if request.htmx:
        return _news(request, seat, options, playing)
    untouched = seat.campaign.characters.filter(rolls=None).exclude(ready_made="").values_list("id", flat=True)
    context = {
        "campaign": seat.campaign,
        "seat": seat,
        "options": [option for option in options if option.free],
        "mine": mine,
        "returnable": [sheet for sheet in mine if sheet.id in untouched],
        "playing": playing,
        "plays": plays,
        "reserved": [sheet.name for sheet in available if sheet.seat_id is None and sheet.reserved],
    }
    return render(request, "creating/choose.html", context)


def _prepared(seat: Seat, sheets: list[Sheet]) -> Iterator[Option]:
    for sheet in sheets:
        url, free = reverse("claim", args=[seat.campaign.slug, sheet.id]), sheet.seat_id is None and not sheet.reserved
        yield Option(f"sheet-{sheet.id}", sheet.name, url, sheet.colour, "Prepared by your GM.", [], free)


def _ready_made(seat: Seat, game: Game) -> Iterator[Option]:
    taken = set(seat.campaign.characters.filter(deleted=False).values_list("ready_made", flat=True))
    for hue, (key, ready) in enumerate(game.ready_made.items()):
        url = reverse("take", args=[seat.campaign.slug, key])
        playbooks = [game.playbooks[book].name for book in ready.playbooks]
        yield Option(f"ready-{key}", ready.name, url, hue, ready.text, playbooks, key not in taken)


def _news(request: Request, seat: Seat, options: list[Option], playing: bool) -> HttpResponse:
    """Answer the poll of a player who has nobody to play: the GM has given them someone, or options have gone."""
    if playing:
        return HttpResponseClientRedirect(reverse("table", args=[seat.campaign.slug]))
    taken = [option for option in options if not option.free and option.id in request.GET.getlist("shown")]
    return render(request, "creating/taken.html", {"options": taken}) if taken else HttpResponse(status=204)


@action
def take(request: HttpRequest, tap: Tap, key: str) -> HttpResponse:
    return to_sheet(tap, creation.take_ready_made(tap, key=key))


@action
def claim(request: HttpRequest, tap: Tap, sheet_id: int) -> HttpResponse:
    return to_sheet(tap, hand_over(tap, sheet_id=sheet_id, seat_id=tap.seat.id))
