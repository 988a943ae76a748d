"""Moving a seat to another device, by a link that works once."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from sheets.access.auth import sit
from sheets.journal import Tap
from sheets.services import seat_admin
from sheets.views.base import action
from tablekit.table.regions.invitation import address_of, invitation, qr_code


@action
def offer(request: HttpRequest, tap: Tap) -> HttpResponse:
    origin = invitation(tap.seat.campaign, address_of(request))["origin"]
    link = origin + reverse("move_seat", args=[seat_admin.offer_seat(seat=tap.seat).token])
    return render(request, "dialogs/move_seat.html", {"seat": tap.seat, "link": link, "qr": qr_code(link)})


@never_cache
def accept(request: HttpRequest, token: str) -> HttpResponse:
    """Move the seat to this browser on a POST. A GET only asks, because scanners and chat apps open links unasked."""
    if request.method == "POST" and (seat := seat_admin.accept_seat(token=token)):
        sit(request.session, seat)
        return redirect("table", seat.campaign.slug)
    link = seat_admin.live_link(token)
    context = {"seat": link.seat, "campaign": link.seat.campaign} if link else {"seat": None}
    return render(request, "joining/move_seat.html", context, status=200 if link else 404)
