"""The live pages. Their regions are drawn by the same code that pushes them."""

from typing import Any

import segno
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.safestring import mark_safe

from moves.engine.repertoire import moves_of
from moves.selectors import rolls_visible_to
from sheets.models import Seat
from sheets.web import seated
from tablekit.table.addresses import reachable_hosts
from tablekit.table.feed import feed_page
from tablekit.table.screens import Screen
from tablekit.table.snapshot import Snapshot


@seated
def table(request: HttpRequest, seat: Seat) -> HttpResponse:
    """The GM's dashboard. A player goes on to their character, or to choosing one."""
    snapshot = Snapshot(seat.campaign)
    if seat.is_gm:
        return _page(request, "table/dashboard.html", Screen(snapshot, seat), _invitation(request, seat))
    mine = [sheet for sheet in snapshot.sheets.values() if sheet.seat_id == seat.id and sheet.in_party]
    return redirect("play", seat.campaign.slug, mine[0].id) if mine else redirect("choose", seat.campaign.slug)


@seated
def play(request: HttpRequest, seat: Seat, sheet_id: int) -> HttpResponse:
    screen = Screen(Snapshot(seat.campaign), seat, sheet_id)
    if not screen.allowed:
        raise Http404
    sheet = screen.snapshot.sheets[sheet_id]
    first_tab = "moves" if moves_of(screen.snapshot.game, sheet) else "sheet"
    return _page(request, "table/play.html", screen, {"sheet": sheet, "first_tab": first_tab})


@seated
def older(request: HttpRequest, seat: Seat) -> HttpResponse:
    before = get_object_or_404(rolls_visible_to(seat), slug=request.GET.get("before", ""))
    return render(request, "table/feed_page.html", feed_page(Snapshot(seat.campaign), seat, before=before))


@seated
def invite(request: HttpRequest, seat: Seat) -> HttpResponse:
    if not seat.is_gm:
        raise PermissionDenied
    return render(request, "table/invite.html", {"campaign": seat.campaign, **_invitation(request, seat)})


def _page(request: HttpRequest, template: str, screen: Screen, context: dict[str, Any]) -> HttpResponse:
    regions = {region.id: screen.snapshot.draw(region) for region in screen.regions()}
    shared = {
        "campaign": screen.seat.campaign,
        "seat": screen.seat,
        "game": screen.snapshot.game,
        "regions": regions,
    }
    return render(request, template, shared | context)


def _invitation(request: HttpRequest, seat: Seat) -> dict[str, Any]:
    hosts = reachable_hosts(request)
    host = next((each for each in hosts if each == request.GET.get("address")), (hosts or [request.get_host()])[0])
    link = f"{request.scheme}://{host}{reverse('join', args=[seat.campaign.join_token])}"
    qr = segno.make(link, error="m").svg_inline(omitsize=True, border=3, light="#fff", dark="#111")
    return {"hosts": hosts, "host": host, "link": link, "qr": mark_safe(qr)}
