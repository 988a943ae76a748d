"""The live pages. Their regions are drawn by the same code that pushes them."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache

from moves.engine.known_moves import moves_of
from moves.gamefiles.editing.editions import upgrade_for
from moves.selectors import rolls_visible_to
from sheets.access.auth import campaign_by, gm_link_of
from sheets.models import Seat
from sheets.views.base import seated
from tablekit.live.regions import Region, digest
from tablekit.live.screen import shell_of
from tablekit.live.snapshot import Snapshot
from tablekit.table.regions.feed import feed
from tablekit.table.regions.invitation import address_of, invitation
from tablekit.table.regions.screens import may_open, regions_of


@seated
def table(request: HttpRequest, seat: Seat) -> HttpResponse:
    """Show the GM's dashboard. A player is redirected to their character, or to choosing one."""
    snapshot = Snapshot(seat.campaign)
    if seat.is_gm:
        context = invitation(seat.campaign, address_of(request))
        context |= {"gm_link": gm_link_of(request.session, seat), "founded": request.session.pop("founded", False)}
        context["upgrade"] = upgrade_for(seat.campaign.ruleset.source)
        return _page(request, "table/dashboard.html", snapshot, seat, context)
    mine = [sheet for sheet in snapshot.sheets.values() if sheet.is_played_by(seat.id)]
    return redirect("play", seat.campaign.slug, mine[0].id) if mine else redirect("choose", seat.campaign.slug)


@seated
def play(request: HttpRequest, seat: Seat, sheet_id: int) -> HttpResponse:
    snapshot = Snapshot(seat.campaign)
    if not may_open(snapshot, seat, sheet_id):
        raise Http404
    sheet = snapshot.sheets[sheet_id]
    has_moves = bool(moves_of(snapshot.game, sheet))
    # A sheet with gear and no stats, such as a ship's, opens on its gear.
    first_tab = "gear" if sheet.spec.gear and not sheet.stats else "moves" if has_moves else "sheet"
    context = {"sheet": sheet, "has_moves": has_moves, "first_tab": first_tab}
    return _page(request, "table/play.html", snapshot, seat, context, sheet_id)


@seated
def older(request: HttpRequest, seat: Seat) -> HttpResponse:
    before = get_object_or_404(rolls_visible_to(seat), slug=request.GET.get("before", ""))
    return HttpResponse(Snapshot(seat.campaign).html(Region("older", feed, (seat.id, "", before.id))))


@seated
def invite(request: HttpRequest, seat: Seat) -> HttpResponse:
    if not seat.is_gm:
        raise PermissionDenied
    context = invitation(seat.campaign, address_of(request), request.GET.get("address", ""))
    return render(request, "table/invite.html", {"campaign": seat.campaign, "unfolded": True, **context})


@never_cache
def display(request: HttpRequest, token: str) -> HttpResponse:
    campaign = campaign_by("display_token", token)
    return _page(request, "display/page.html", Snapshot(campaign), Seat.for_display(campaign), {})


def _page(
    request: HttpRequest,
    template: str,
    snapshot: Snapshot,
    seat: Seat,
    context: dict[str, Any],
    sheet_id: int | None = None,
) -> HttpResponse:
    regions = {each.id: snapshot.html(each) for each in regions_of(snapshot, seat, sheet_id, "", address_of(request))}
    shared = {
        "campaign": seat.campaign,
        "seat": seat,
        "game": snapshot.game,
        "regions": regions,
        "drawn": " ".join(map(digest, regions.values())),
        "shell": shell_of(seat),
        "table": snapshot.table_sheet,
    }
    return render(request, template, shared | context)
