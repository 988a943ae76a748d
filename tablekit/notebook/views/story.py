"""Messages, lines on a card, bonds with someone in the notebook, and a session's story."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from moves.selectors import rolls_visible_to
from sheets.forms import TextForm
from sheets.journal import Tap
from sheets.models import Event, Seat
from sheets.services import entries
from sheets.views.base import action, seated
from tablekit.notebook import forms
from tablekit.notebook.models import Page
from tablekit.notebook.services import attachments, story
from tablekit.notebook.views.pages import open_in_browser

PAGE = "page:"


@action
def say(request: HttpRequest, tap: Tap) -> Event:
    data = forms.MessageForm.read(request.POST)
    return story.say(tap, text=data["text"], to=forms.id_or_word(data["to"] or story.EVERYONE))


@seated
def line_dialog(request: HttpRequest, seat: Seat, roll: str) -> HttpResponse:
    found = get_object_or_404(rolls_visible_to(seat), slug=roll)
    return render(request, "notebook/dialogs/line.html", {"campaign": seat.campaign, "roll": found})


@action
def add_line(request: HttpRequest, tap: Tap, roll: str) -> HttpResponse:
    # The line has its Undo beside it on the card, and needs no receipt.
    story.add_line(tap, roll=roll, **TextForm.read(request.POST))
    return HttpResponse()


@action
def add_bond(request: HttpRequest, tap: Tap, sheet_id: int) -> Event:
    """Add a bond. The field `other` holds a sheet's id, or "page:" and the slug of a notebook page."""
    data = forms.BondForm.read(request.POST)
    if isinstance(other := forms.id_or_word(data["other"]), str) and other.startswith(PAGE):
        return attachments.add_bond(tap, sheet_id=sheet_id, page=other.removeprefix(PAGE), text=data["text"])
    return entries.add_bond(tap, sheet_id=sheet_id, other_id=other if isinstance(other, int) else 0, text=data["text"])


@action
def begin(request: HttpRequest, tap: Tap, number: int) -> HttpResponse:
    story.begin_story(tap, number=number)
    return open_in_browser(get_object_or_404(Page, campaign_id=tap.seat.campaign_id, session__number=number).slug)
