"""The buttons on a card: answering, throwing, undoing, and the GM's own."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from moves import selectors
from moves.engine import cards
from moves.engine.actions.corrections import CorrectStakes, RuleTier
from moves.engine.actions.prompts import AnswerPrompt, ThrowGathered
from moves.engine.dice.odds import odds
from moves.engine.resolution import Resolution
from moves.engine.resolve import Action, resolve
from moves.engine.state import Author, Play
from moves.models import Prompt, Roll
from moves.rulesets import game_of
from moves.services import corrections, prompts
from moves.services.dependants import naming_the_blocking_card
from moves.services.undo import take_back
from moves.views.forms import AnswerForm, ClosingForm, RulingForm, dice_in, faces_in, real_in, replies_in
from moves.views.making import card_response
from sheets.access.permissions import require_gm
from sheets.domain.refusal import Refusal
from sheets.journal import Tap
from sheets.journal.loading import load_sheets
from sheets.models import Event, Seat
from sheets.views.base import action, open_sheet, seated


@seated
def question(request: HttpRequest, seat: Seat, prompt: str) -> HttpResponse:
    found = get_object_or_404(Prompt, slug=prompt, moves=[], roll__in=selectors.rolls_visible_to(seat))
    game, sheets = game_of(seat.campaign.ruleset_id), load_sheets(seat.campaign)
    open_sheet(seat, cards.asked(found.as_entry(), sheets).id, to_edit=True)
    if not found.present:
        raise Refusal("That has been settled already.")
    table, author = selectors.state_of_cards([found.roll], sheets), Author(gm=seat.is_gm)
    context = {"campaign": seat.campaign, "gm": seat.is_gm, "prompt": found}
    if found.for_dice:
        card = table.cards[found.roll_id]
        pool = cards.gathered_pool(Play(game, table, author), card) if card.gathering else None
        shown = seat.is_gm or not cards.reads_secrets(Play(game, table, author), card)
        context |= {"pool": pool, "odds": odds(card.roll, pool, card.advanced) if pool and card.roll and shown else []}
        context["real"] = request.GET.get("real", "1") if card.real else real_in(request.GET, seat, card.actor_id)
        dice = resolve(game, table, ThrowGathered(found.id), None, author, entered := faces_in(request.GET)).dice
        return render(request, "moves/throw_dialog.html", context | {"dice": dice, "entered": entered})
    questions = resolve(game, table, AnswerPrompt(found.id), None, author).marked_questions()
    return render(request, "moves/question_dialog.html", context | {"question": questions[0] if questions else None})


@action
def answer(request: HttpRequest, tap: Tap, prompt: str) -> Event:
    passes = AnswerForm.read(request.POST)["pass"]
    return prompts.answer(tap, prompt=prompt, replies=None if passes else replies_in(request.POST))


@action
def throw(request: HttpRequest, tap: Tap, prompt: str) -> HttpResponse:
    prompts.throw_gathered(tap, prompt=prompt, dice=dice_in(request.POST))
    return card_response(Prompt.objects.get(slug=prompt).roll)


@action
def undo(request: HttpRequest, tap: Tap, event: str) -> Event:
    return take_back(tap, event=event)


@action
def close(request: HttpRequest, tap: Tap, roll: str) -> Event:
    return corrections.close_roll(tap, roll=roll, **ClosingForm.read(request.POST))


@action
def reveal(request: HttpRequest, tap: Tap, roll: str) -> Event:
    return corrections.reveal_roll(tap, roll=roll)


@seated
def correction(request: HttpRequest, seat: Seat, roll: str) -> HttpResponse:
    found, preview = _previews_of(seat, roll)
    questions = preview(CorrectStakes(found.id)).questions
    return render(request, "moves/correction.html", {"campaign": seat.campaign, "roll": found, "questions": questions})


@seated
def ruling(request: HttpRequest, seat: Seat, roll: str) -> HttpResponse:
    found, preview = _previews_of(seat, roll)
    spec = found.as_card().roll
    tiers = reversed(spec.reachable(found.advanced)) if spec and found.faces else []
    refusals = [(tier, preview(RuleTier(found.id, tier.key)).refusal) for tier in tiers]
    sheets = load_sheets(seat.campaign)
    choices = [(tier, refusal and naming_the_blocking_card(refusal, seat, sheets)) for tier, refusal in refusals]
    return render(request, "moves/ruling.html", {"campaign": seat.campaign, "roll": found, "choices": choices})


def _previews_of(seat: Seat, slug: str) -> tuple[Roll, Callable[[Action], Resolution]]:
    require_gm(seat, "correct a roll")
    roll = get_object_or_404(selectors.rolls_visible_to(seat), slug=slug)
    game = game_of(seat.campaign.ruleset_id)
    table = selectors.load_table(seat.campaign_id, load_sheets(seat.campaign), [roll.id])
    return roll, lambda action: resolve(game, table, action, None, Author(gm=True))


@action
def rule(request: HttpRequest, tap: Tap, roll: str) -> Event:
    return corrections.rule_tier(tap, roll=roll, **RulingForm.read(request.POST))


@action
def correct(request: HttpRequest, tap: Tap, roll: str) -> Event:
    return corrections.correct_roll(tap, roll=roll, replies=replies_in(request.POST))
