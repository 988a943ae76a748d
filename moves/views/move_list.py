"""Editing a sheet's list of moves."""

from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render

from moves.engine.known_moves import MoveBox
from moves.engine.schema.effects import Hold
from moves.engine.schema.game import Game, Move
from moves.rulesets import game_of
from moves.services import move_list
from moves.views.forms import CounterForm, CustomMoveForm
from sheets.domain.parsing import whole_number
from sheets.domain.parts import CustomMoveState
from sheets.domain.refusal import Refusal
from sheets.forms import SwitchForm
from sheets.journal import Tap
from sheets.models import Event, Seat
from sheets.views.base import action, open_sheet, seated


@action
def box(request: HttpRequest, tap: Tap, sheet_id: int, key: str, box: MoveBox) -> Event:
    return move_list.set_box(tap, sheet_id=sheet_id, move=key, box=box, on=SwitchForm.read(request.POST)["value"])


@action
def counter(request: HttpRequest, tap: Tap, sheet_id: int, key: str) -> Event:
    return move_list.adjust_counter(tap, sheet_id=sheet_id, move=key, **CounterForm.read(request.POST))


@action
def add_custom(request: HttpRequest, tap: Tap, sheet_id: int) -> Event:
    return move_list.add_custom_move(tap, sheet_id=sheet_id, **_parts_in(request.POST, tap.seat))


@action
def rewrite_custom(request: HttpRequest, tap: Tap, sheet_id: int, entry_id: int) -> Event:
    parts = _parts_in(request.POST, tap.seat)
    return move_list.rewrite_custom_move(tap, sheet_id=sheet_id, custom_id=entry_id, **parts)


def _parts_in(data: QueryDict, seat: Seat) -> dict[str, Any]:
    tiers = game_of(seat.campaign.ruleset_id).usual_roll.reachable(advanced=False)
    return CustomMoveForm.read(data) | {
        "outcomes": {tier.key: data.get(f"outcome.{tier.key}", "") for tier in tiers},
        "holds": {tier.key: whole_number(data.get(f"hold.{tier.key}") or 0, "Hold", 0, 9) for tier in tiers},
    }


@seated
def custom_dialog(request: HttpRequest, seat: Seat, sheet_id: int, entry_id: int) -> HttpResponse:
    sheet, _ = open_sheet(seat, sheet_id, to_edit=True)
    if not (custom := next((each for each in sheet.custom_moves if each.id == entry_id), None)):
        raise Refusal("That is no longer on the sheet.")
    context = custom_move_context(game_of(seat.campaign.ruleset_id), custom)
    return render(request, "dialogs/custom_move.html", {"campaign": seat.campaign, "sheet": sheet, **context})


def custom_move_context(game: Game, custom: CustomMoveState | None = None) -> dict[str, Any]:
    """Return the context of the form that adds a custom move, or that edits `custom`."""
    roll, move = game.usual_roll, Move.model_validate(custom.source) if custom else None
    rows = []
    for tier in reversed(roll.reachable(False)):
        outcome = move.outcomes.get(tier.key) if move else None
        hold = next((str(step.by) for step in outcome.steps if isinstance(step, Hold)), 0) if outcome else 0
        rows.append((tier, roll.span(tier, False), outcome.text if outcome else "", hold))
    return {"custom": custom, "move": move, "tiers": rows}


@action
def remove_custom(request: HttpRequest, tap: Tap, sheet_id: int, entry_id: int) -> Event:
    return move_list.remove_custom_move(tap, sheet_id=sheet_id, custom_id=entry_id)
