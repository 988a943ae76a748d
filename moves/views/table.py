"""Taps that put a card on the table without a move: free dice, signals and sessions."""

from django.http import HttpRequest, HttpResponse

from moves.services import posting, sessions
from moves.views.making import showing_card
from sheets.journal import Tap
from sheets.models import Event
from sheets.views.base import action


@action
def dice(request: HttpRequest, tap: Tap, sheet_id: int) -> HttpResponse:
    data = request.POST
    return showing_card(posting.roll_dice(tap, sheet_id=sheet_id, text=data.get("text", ""), secret="secret" in data))


@action
def signal(request: HttpRequest, tap: Tap) -> Event:
    return posting.signal(tap, kind=request.POST.get("kind", ""))


@action
def session(request: HttpRequest, tap: Tap) -> Event:
    return sessions.end_session(tap) if request.POST.get("end") else sessions.start_session(tap)
