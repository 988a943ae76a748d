"""The buttons on a card: answering, throwing, undoing, and the GM's own."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from moves import selectors
from moves.engine.dice.odds import odds
from moves.engine.script import prepare
from moves.models import Prompt
from moves.services import corrections, prompts, throwing, undoing
from moves.views.forms import dice_in, replies_in
from sheets.domain.refusal import NotYours, Refusal
from sheets.journal import Tap
from sheets.models import Event, Seat
from sheets.views.base import action, open_sheet, seated


@seated
def question(request: HttpRequest, seat: Seat, prompt: str) -> HttpResponse:
    waiting = get_object_or_404(Prompt, slug=prompt, moves=[], roll__in=selectors.rolls_visible_to(seat))
    _, sheets = open_sheet(seat, waiting.character_id, to_edit=True)
    if not waiting.present:
        raise Refusal("That has been settled already.")
    if waiting.for_dice and (spec := selectors.spec_of(waiting.roll)):
        pool = selectors.pool_of(waiting.roll)
        context = {"pool": pool, "odds": odds(spec, pool, waiting.roll.advanced), "real": bool(request.GET.get("real"))}
        return render(request, "moves/throw_dialog.html", {"campaign": seat.campaign, "prompt": waiting, **context})
    scene = selectors.scene_of(waiting.roll, sheets, waiting.roll.prompts.all())
    context = {
        "campaign": seat.campaign,
        "gm": seat.is_gm,
        "prompt": waiting,
        "question": selectors.question_of(waiting, scene, {}),
    }
    return render(request, "moves/question_dialog.html", context)


@action
def answer(request: HttpRequest, tap: Tap, prompt: str) -> Event:
    return prompts.answer(tap, prompt=prompt, replies=None if request.POST.get("pass") else replies_in(request.POST))


@action
def throw(request: HttpRequest, tap: Tap, prompt: str) -> HttpResponse:
    throwing.throw_gathered(tap, prompt=prompt, dice=dice_in(request.POST))
    return HttpResponse(headers={"X-Card": Prompt.objects.get(slug=prompt).roll.slug})


@action
def undo(request: HttpRequest, tap: Tap, event: str) -> Event:
    return undoing.take_back(tap, event=event)


@action
def close(request: HttpRequest, tap: Tap, roll: str) -> Event:
    return corrections.close_roll(tap, roll=roll, closed=bool(request.POST.get("closed")))


@action
def reveal(request: HttpRequest, tap: Tap, roll: str) -> Event:
    return corrections.reveal_roll(tap, roll=roll)


@seated
def correction(request: HttpRequest, seat: Seat, roll: str) -> HttpResponse:
    if not seat.is_gm:
        raise NotYours("Only the GM can correct a roll.")
    found = get_object_or_404(selectors.rolls_visible_to(seat), slug=roll)
    _, sheets = open_sheet(seat, found.character_id)
    questions = prepare(selectors.move_of(found).stakes, selectors.scene_of(found, sheets, []), {}).questions
    return render(request, "moves/correction.html", {"campaign": seat.campaign, "roll": found, "questions": questions})


@action
def correct(request: HttpRequest, tap: Tap, roll: str) -> Event:
    return corrections.correct_roll(tap, roll=roll, replies=replies_in(request.POST))
