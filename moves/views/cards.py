"""The buttons on a card: answering, undoing and closing."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from moves import selectors
from moves.models import Prompt
from moves.services import prompts, undoing
from moves.views.forms import replies_in
from sheets.journal import Tap
from sheets.models import Event, Seat
from sheets.refusal import Refusal
from sheets.web import action, open_sheet, seated


@seated
def question(request: HttpRequest, seat: Seat, prompt: str) -> HttpResponse:
    waiting = get_object_or_404(Prompt, slug=prompt, moves=[], roll__in=selectors.rolls_visible_to(seat))
    _, sheets = open_sheet(seat, waiting.character_id, to_edit=True)
    if not waiting.present:
        raise Refusal("That has been settled already.")
    scene = selectors.scene_of(waiting.roll, sheets, waiting.roll.prompts.all())
    context = {
        "campaign": seat.campaign,
        "prompt": waiting,
        "question": selectors.question_of(waiting, scene, {}),
    }
    return render(request, "moves/question_dialog.html", context)


@action
def answer(request: HttpRequest, tap: Tap, prompt: str) -> Event:
    return prompts.answer(tap, prompt=prompt, replies=None if request.POST.get("pass") else replies_in(request.POST))


@action
def undo(request: HttpRequest, tap: Tap, event: str) -> Event:
    return undoing.take_back(tap, event=event)


@action
def close(request: HttpRequest, tap: Tap, roll: str) -> Event:
    return undoing.close_roll(tap, roll=roll, closed=bool(request.POST.get("closed")))
