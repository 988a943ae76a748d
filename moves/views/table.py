"""Taps that put a card on the table without a move: free dice, signals and sessions."""

from django.http import HttpRequest, HttpResponse

from moves.services import posting, sessions
from moves.views.forms import FreeDiceForm, SessionForm, SignalForm
from moves.views.making import showing_card
from sheets.journal import Tap
from sheets.models import Event
from sheets.views.base import action


@action
def dice(request: HttpRequest, tap: Tap, sheet_id: int) -> HttpResponse:
    return showing_card(posting.roll_dice(tap, sheet_id=sheet_id, **FreeDiceForm.read(request.POST)).roll)


@action
def signal(request: HttpRequest, tap: Tap) -> Event:
    return posting.signal(tap, **SignalForm.read(request.POST))


@action
def session(request: HttpRequest, tap: Tap) -> Event:
    return sessions.end_session(tap) if SessionForm.read(request.POST)["end"] else sessions.start_session(tap)
