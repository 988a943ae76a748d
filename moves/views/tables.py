"""The GM's random tables."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from moves.engine.dice.sources import Cup
from moves.rulesets import game_of
from moves.services import tables
from moves.views.forms import NewTableForm, TableRollForm, dice_in, faces_in, real_in
from moves.views.making import showing_card
from sheets.domain.refusal import NotYours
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
    return showing_card(
        tables.roll_table(tap, table=key, dice=dice_in(request.POST), **TableRollForm.read(request.POST)).roll
    )


@seated
def dialog(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    if not seat.is_gm:
        raise NotYours("Only the GM can roll on a table.")
    sheet, entered = table_among(load_sheets(seat.campaign).values()), faces_in(request.GET)
    table, _, drawing = tables.draw_from(game_of(seat.campaign.ruleset_id), sheet, key, Cup(None, entered))
    context = {"campaign": seat.campaign, "key": key, "table": table, "dice": drawing.cup.thrown, "entered": entered}
    context |= {
        "rows": sorted(zip(table.ranges, table.rows.items(), strict=True)),
        "real": real_in(request.GET, seat, sheet.id),
    }
    return render(request, "dialogs/table.html", context | TableRollForm.read(request.GET))
