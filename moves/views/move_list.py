"""Editing a sheet's list of moves."""

from django.http import HttpRequest

from moves.engine.repertoire import MoveBox
from moves.rulesets import game_of
from moves.services import move_list
from moves.views.forms import CounterForm, CustomMoveForm
from sheets.domain.parsing import whole_number
from sheets.forms import SwitchForm
from sheets.journal import Tap
from sheets.models import Event
from sheets.views.base import action


@action
def box(request: HttpRequest, tap: Tap, sheet_id: int, key: str, box: MoveBox) -> Event:
    return move_list.set_box(tap, sheet_id=sheet_id, move=key, box=box, on=SwitchForm.read(request.POST)["value"])


@action
def counter(request: HttpRequest, tap: Tap, sheet_id: int, key: str) -> Event:
    return move_list.adjust_counter(tap, sheet_id=sheet_id, move=key, **CounterForm.read(request.POST))


@action
def add_custom(request: HttpRequest, tap: Tap, sheet_id: int) -> Event:
    data = request.POST
    tiers = game_of(tap.seat.campaign.ruleset_id).usual_roll.reachable(advanced=False)
    return move_list.add_custom_move(
        tap,
        sheet_id=sheet_id,
        outcomes={tier.key: data.get(f"outcome.{tier.key}", "") for tier in tiers},
        holds={tier.key: whole_number(data.get(f"hold.{tier.key}") or 0, "Hold", 0, 9) for tier in tiers},
        **CustomMoveForm.read(data),
    )


@action
def remove_custom(request: HttpRequest, tap: Tap, sheet_id: int, entry_id: int) -> Event:
    return move_list.remove_custom_move(tap, sheet_id=sheet_id, custom_id=entry_id)
