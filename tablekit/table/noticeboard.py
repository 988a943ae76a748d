"""The regions that are about the table as a whole, and not about one sheet."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from django.db.models import QuerySet

from moves.models import Roll
from moves.presenters.menu import menu
from sheets.access.permissions import permissions
from sheets.compiled import compiled
from sheets.domain.topics import NOTICEBOARD, SHEETS, SIGNAL, sheet_topic
from sheets.domain.turns import turn_of
from sheets.models import Seat
from tablekit.live.snapshot import ANYTHING, Region, Snapshot

LATELY = 30


def on_every_screen(snapshot: Snapshot, seat: Seat, sheet_id: int | None) -> Iterator[Region]:
    table, controls = snapshot.table_sheet, seat.is_gm
    signal = {"seated": not seat.is_display}
    yield Region("signal", "table/signal.html", seat.is_display, [SIGNAL], lambda: signal)
    clocks = {"clocks": [clock for clock in table.clocks if controls or not clock.hidden], "gm": controls}
    yield Region("clocks", "table/clocks.html", controls, [sheet_topic(table.id)], lambda: clocks)
    if snapshot.game.turns:
        audience = (controls, sheet_id)
        yield Region("turn", "table/turn.html", audience, [SHEETS], lambda: _turn(snapshot, controls, sheet_id))


def for_a_seat(snapshot: Snapshot, seat: Seat) -> Iterator[Region]:
    table, campaign = snapshot.table_sheet, snapshot.campaign
    notes = {"sheet": table, "permissions": permissions(seat, table)}
    yield Region("notes", "table/notes.html", seat.is_gm, [sheet_topic(table.id)], lambda: notes)

    def board() -> dict[str, Any]:
        return {"gm": seat.is_gm, "agreements": list(campaign.agreements.all()), "sessions": snapshot.sessions}

    yield Region("board", "table/board.html", seat.is_gm, [NOTICEBOARD], board)


def for_the_gm(snapshot: Snapshot) -> Iterator[Region]:
    yield Region("running", "table/running.html", None, [NOTICEBOARD], lambda: {"sessions": snapshot.sessions})
    yield Region("spotlight", "table/spotlight.html", None, [ANYTHING], lambda: {"quiet": _quietest(snapshot)})


def _turn(snapshot: Snapshot, gm: bool, sheet_id: int | None) -> dict[str, Any]:
    sheets, table = snapshot.sheets, snapshot.table_sheet
    turn = turn_of(snapshot.game.turns, sheets.values())
    up = turn.yet_to_act(sheets.values()) if turn and turn.kept else []
    on_dashboard = gm and sheet_id is None
    items = (
        [item for group in menu(snapshot.game, table, sheets, gm=True).values() for item in group]
        if on_dashboard
        else []
    )
    return {
        "turn": turn,
        "up": up,
        "yours": any(sheet.id == sheet_id for sheet in up),
        "controls": [item for item in items if item.passes_turn],
    }


def _quietest(snapshot: Snapshot) -> list[str]:
    """Who has made the fewest of the latest moves, if anyone stands out."""
    party = [sheet for sheet in snapshot.sheets.values() if sheet.in_party]
    made = Counter(sheet_id for (sheet_id,) in _latest_actors(snapshot.campaign.id))
    counts = [made[sheet.id] for sheet in party]
    if not counts or max(counts) - min(counts) < 2:
        return []
    return [sheet.name for sheet in party if made[sheet.id] == min(counts)]


@compiled
def _latest_actors(campaign_id: int) -> QuerySet[Roll, tuple[int]]:
    latest = Roll.objects.filter(campaign_id=campaign_id, event__cancelled_by=None).order_by("-id")
    return latest.values_list("character_id")[:LATELY]
