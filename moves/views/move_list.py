"""Editing a sheet's list of moves."""

from django.http import HttpRequest

from moves.engine.repertoire import MoveBox
from moves.rulesets import game_of
from moves.services import move_list
from sheets.domain.parsing import whole_number
from sheets.journal import Tap
from sheets.models import Event
from sheets.views.base import action


@action
def box(request: HttpRequest, tap: Tap, sheet_id: int, key: str, box: MoveBox) -> Event:
    return move_list.set_box(tap, sheet_id=sheet_id, move=key, box=box, on=bool(request.POST.get("value")))


@action
def counter(request: HttpRequest, tap: Tap, sheet_id: int, key: str) -> Event:
    by = whole_number(request.POST.get("by", ""), "The step", -99, 99)
    return move_list.adjust_counter(tap, sheet_id=sheet_id, move=key, by=by)


@action
def add_custom(request: HttpRequest, tap: Tap, sheet_id: int) -> Event:
    data = request.POST
    tiers = game_of(tap.seat.campaign.ruleset_id).usual_roll.reachable(advanced=False)
    return move_list.add_custom_move(
        tap,
        sheet_id=sheet_id,
        name=data.get("name", ""),
        text=data.get("text", ""),
        stat=data.get("stat", ""),
        outcomes={tier.key: data.get(f"outcome.{tier.key}", "") for tier in tiers},
        holds={tier.key: whole_number(data.get(f"hold.{tier.key}") or 0, "Hold", 0, 9) for tier in tiers},
        counter=data.get("counter", ""),
        boxes=whole_number(data.get("boxes") or 3, "The number of boxes", 1, 10),
    )


@action
def remove_custom(request: HttpRequest, tap: Tap, sheet_id: int, entry_id: int) -> Event:
    return move_list.remove_custom_move(tap, sheet_id=sheet_id, custom_id=entry_id)
