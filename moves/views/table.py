"""Taps that put a card on the table without a move: free dice, signals and sessions."""

from django.http import HttpRequest, HttpResponse

from moves.services import free_dice, safety, sessions
from moves.views.forms import FreeDiceForm, SessionForm, SignalForm, dice_in
from moves.views.making import card_response
from sheets.journal import Tap
from sheets.models import Event
from sheets.views.base import action


@action
def dice(request: HttpRequest, tap: Tap, sheet_id: int) -> HttpResponse:
    event = free_dice.roll_dice(tap, sheet_id=sheet_id, dice=dice_in(request.POST), **FreeDiceForm.read(request.POST))
    return card_response(event.roll)


@action
def signal(request: HttpRequest, tap: Tap) -> Event:
    return safety.signal(tap, **SignalForm.read(request.POST))


@action
def session(request: HttpRequest, tap: Tap) -> Event:
    return sessions.end_session(tap) if SessionForm.read(request.POST)["end"] else sessions.start_session(tap)
