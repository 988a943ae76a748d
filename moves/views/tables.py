"""Random tables."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from moves.engine.dice.sources import Cup
from moves.rulesets import game_of
from moves.services import tables
from moves.views.forms import NewTableForm, TableRollForm, dice_in, faces_in, real_in
from moves.views.making import card_response
from sheets.domain.links import slug_of
from sheets.domain.state import table_among
from sheets.journal import Tap
from sheets.journal.loading import load_sheets
from sheets.models import Event, Seat
from sheets.views.base import action, seated


@action
def add(request: HttpRequest, tap: Tap) -> Event:
    return tables.add_table(tap, **NewTableForm.read(request.POST))


@action
def remove(request: HttpRequest, tap: Tap, table_id: int) -> Event:
    return tables.remove_table(tap, table_id=table_id)


@action
def roll(request: HttpRequest, tap: Tap, key: str) -> HttpResponse:
    return card_response(
        tables.roll_table(tap, table=key, dice=dice_in(request.POST), **TableRollForm.read(request.POST)).roll
    )


@seated
def dialog(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    game = game_of(seat.campaign.ruleset_id)
    tables.require_may_roll(seat, game, key)
    sheet, entered = table_among(load_sheets(seat.campaign).values()), faces_in(request.GET)
    table, _, drawing = tables.draw_from(game, sheet, key, Cup(None, entered))
    context = {"campaign": seat.campaign, "key": key, "table": table, "dice": drawing.cup.thrown, "entered": entered}
    context |= {
        "rows": sorted(zip(table.ranges, table.rows.items(), strict=True)),
        "names": {key: each.name for key, each in drawing.tables.items()},
        "gm": seat.is_gm,
        "real": real_in(request.GET, seat, sheet.id),
    }
    return render(request, "dialogs/table.html", context | TableRollForm.read(request.GET))


@seated
def listing(request: HttpRequest, seat: Seat) -> HttpResponse:
    """List the game's tables that this seat can roll on. `group` keeps those whose group's slug starts with it."""
    game, group = game_of(seat.campaign.ruleset_id), request.GET.get("group", "")
    shown = {
        key: table
        for key, table in game.named_tables.items()
        if tables.may_roll(seat, game, key) and slug_of(table.group).startswith(group)
    }
    return render(request, "dialogs/tables.html", {"campaign": seat.campaign, "game": game, "tables": shown})
