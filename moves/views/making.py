"""Making a move, and calling for one."""

from django.http import HttpRequest, HttpResponse
from django_htmx.http import trigger_client_event

from moves.models import Roll
from moves.rulesets import game_of
from moves.selectors import rolls_real_dice
from moves.services import making, roll_calls
from moves.views import move_dialog
from moves.views.forms import CallForm, MoveForm, dice_in, plan_in, replies_in
from sheets.journal import Tap
from sheets.models import Event
from sheets.views.base import action


@action
def make(request: HttpRequest, tap: Tap, sheet_id: int, key: str) -> HttpResponse:
    data, game = MoveForm.read(request.POST), game_of(tap.seat.campaign.ruleset_id)
    if data["instant"] and key in game.moves and game.throws(game.moves[key]) and rolls_real_dice(tap.seat, sheet_id):
        # This player has been rolling real dice, so they get the dialog to enter them and not an instant roll.
        return trigger_client_event(move_dialog.draw(request, tap.seat, sheet_id, key, request.POST), "dialog")
    event = making.make_move(
        tap,
        sheet_id=sheet_id,
        move=key,
        plan=plan_in(request.POST),
        dice=dice_in(request.POST),
        offer=data["offer"],
        reacts_to=data["on"],
        ask_for_help=data["gather"],
    )
    # Someone who has amended their own roll is shown that roll's card, which has the new result.
    changed = event.roll.reacts_to
    return card_response(changed if changed and changed.character_id == sheet_id else event.roll)


def card_response(roll: Roll) -> HttpResponse:
    """Return an empty response that tells the actor's page which card to bring into view."""
    # The header is for scripts that were written against release 0.1.0.
    return trigger_client_event(HttpResponse(headers={"X-Card": roll.slug}), "made", {"slug": roll.slug})


@action
def call(request: HttpRequest, tap: Tap, sheet_id: int, key: str) -> Event:
    return roll_calls.call_for_roll(
        tap, sheet_id=sheet_id, move=key, replies=replies_in(request.POST), **CallForm.read(request.POST)
    )
