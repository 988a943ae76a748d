"""Following a link in a game's text. The link is relative, so its URL names the sheet on whose page it was tapped."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from moves.engine.known_moves import move_of, needs_no_offer
from moves.engine.schema.game import Game
from moves.presenters.reference import reference
from moves.rulesets import game_of
from moves.services.tables import may_roll
from sheets.access.permissions import permissions
from sheets.domain.state import table_among
from sheets.journal.loading import load_sheets
from sheets.models import Seat
from sheets.views.base import seated


@seated
def follow(request: HttpRequest, seat: Seat, kind: str, key: str, sheet_id: int | None = None) -> HttpResponse:
    """Redirect to the dialog of a move or table if this seat can use it. Otherwise show what the rules say of it."""
    game, slug = game_of(seat.campaign.ruleset_id), seat.campaign.slug
    if kind == "move" and (maker := _maker(seat, game, key, sheet_id)):
        return redirect("move", slug, maker, key)
    if kind == "table" and key in game.named_tables and may_roll(seat, game, key):
        return redirect("random_table", slug, key)
    if kind == "tables":
        return redirect(reverse("table_list", args=[slug], query={"group": key}))
    if not (topic := next((each for each in reference(game) if each.id == f"{kind}:{key}"), None)):
        raise Http404
    return render(request, "dialogs/topic.html", {"campaign": seat.campaign, "topic": topic})


def _maker(seat: Seat, game: Game, key: str, sheet_id: int | None) -> int | None:
    sheets = load_sheets(seat.campaign)
    sheet = table_among(sheets.values()) if sheet_id is None else sheets.get(sheet_id)
    if not sheet or not permissions(seat, sheet).edits or not (move := move_of(game, sheet, key)):
        return None
    return sheet.id if needs_no_offer(game, sheet, key, move) and not move.reacts else None
