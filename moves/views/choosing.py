"""Taking a character that is ready: one of the game's, or one that the GM has prepared."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect

from moves.rulesets import game_of
from moves.services import creation
from moves.views.creation import to_sheet
from sheets.domain.schema import CHARACTER
from sheets.journal import Tap
from sheets.journal.loading import load_sheets
from sheets.models import Seat
from sheets.services.characters import hand_over
from sheets.views.base import Request, action, seated


@seated
def choose(request: Request, seat: Seat) -> HttpResponse:
    sheets = [sheet for sheet in load_sheets(seat.campaign).values() if sheet.kind == CHARACTER and not sheet.deleted]
    mine = [sheet for sheet in sheets if sheet.seat_id == seat.id]
    playing = any(sheet.in_party for sheet in mine)
    if request.htmx:
        # The page of a player with nobody to play asks whether the GM has changed that.
        table = reverse("table", args=[seat.campaign.slug])
        return HttpResponseClientRedirect(table) if playing else HttpResponse(status=204)
    game = game_of(seat.campaign.ruleset_id)
    plays = not (seat.is_gm and game.needs_gm)
    taken = set(seat.campaign.characters.filter(deleted=False).values_list("ready_made", flat=True))
    free = [
        (key, ready, [game.playbooks[book].name for book in ready.playbooks])
        for key, ready in game.ready_made.items()
        if key not in taken
    ]
    unplayed = [sheet for sheet in sheets if sheet.seat_id is None and not sheet.out_of_play and plays]
    context = {
        "campaign": seat.campaign,
        "seat": seat,
        "free": free,
        "mine": mine,
        "playing": playing,
        "plays": plays,
        "prepared": [sheet for sheet in unplayed if not sheet.reserved],
        "reserved": [sheet.name for sheet in unplayed if sheet.reserved],
    }
    return render(request, "creating/choose.html", context)


@action
def take(request: HttpRequest, tap: Tap, key: str) -> HttpResponse:
    return to_sheet(tap, creation.take_ready_made(tap, key=key))


@action
def claim(request: HttpRequest, tap: Tap, sheet_id: int) -> HttpResponse:
    return to_sheet(tap, hand_over(tap, sheet_id=sheet_id, seat_id=tap.seat.id))
