"""Polling, for networks that block WebSockets. The page asks for its snapshot again and again."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from sheets.access.auth import campaign_by, proof_of
from sheets.models import Seat
from sheets.views.base import seated
from tablekit.live import broadcast
from tablekit.live.regions import digest
from tablekit.live.screen import Screen
from tablekit.live.snapshot import Snapshot
from tablekit.table.regions.invitation import address_of


@seated
def table(request: HttpRequest, seat: Seat) -> HttpResponse:
    return _snapshot(request, seat, proof_of(request.session, seat))


@never_cache
def display(request: HttpRequest, token: str) -> HttpResponse:
    return _snapshot(request, Seat.for_display(campaign_by("display_token", token)), token)


def _snapshot(request: HttpRequest, seat: Seat, proof: str) -> HttpResponse:
    page = Screen.from_query(seat, proof, request.GET, address_of(request))
    html = page.update(Snapshot(seat.campaign))
    if html is None:
        return HttpResponse(status=403)
    broadcast.report_polling(seat)
    # The version is a hash of what this page shows. The event counter would give away secret events.
    version = digest(html)
    unchanged = version == request.GET.get("version")
    return HttpResponse("" if unchanged else html, headers={"X-Version": version})


@seated
def signal_bar(request: HttpRequest, seat: Seat) -> HttpResponse:
    if request.GET.get("shown") == seat.campaign.signal:
        return HttpResponse(status=204)
    return render(request, "table/signal.html", {"campaign": seat.campaign, "seated": True, "polled": True})
