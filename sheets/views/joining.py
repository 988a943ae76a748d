"""The join link: taking a new seat, or asking for an old one back."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from sheets import forms
from sheets.access.auth import by_token, campaign_by, seat_in, sit
from sheets.domain.refusal import Refusal
from sheets.journal import Tap
from sheets.models import Event, SeatRequest
from sheets.services import seats
from sheets.views.base import Request, action, request_key


@never_cache
def join(request: HttpRequest, token: str) -> HttpResponse:
    campaign = campaign_by("join_token", token)
    seat = seat_in(request.session, campaign.slug)
    if seat and not seat.is_gm:
        return redirect("table", campaign.slug)
    name, problem = forms.NameForm.read(request.POST)["name"], None
    if request.method == "POST" and not seat:
        try:
            sit(request.session, seats.join(campaign=campaign, name=name, key=request_key(request)))
            return redirect("table", campaign.slug)
        except Refusal as refusal:
            problem = refusal
    context = {
        "campaign": campaign,
        "seat": seat,
        "players": campaign.seats.filter(is_gm=False),
        "name": name,
        "refusal": problem,
    }
    return render(request, "joining/join.html", context, status=422 if problem else 200)


@require_POST
def ask_for_seat(request: HttpRequest, token: str, seat_id: int) -> HttpResponse:
    campaign = campaign_by("join_token", token)
    seat = get_object_or_404(campaign.seats, pk=seat_id, is_gm=False)
    if not by_token(seat.requests.filter(approved=None), request.session.get("asking", "")):
        request.session["asking"] = seats.ask_for_seat(seat=seat).token
    return redirect("await_seat", token)


@never_cache
def await_seat(request: Request, token: str) -> HttpResponse:
    """Show whether the GM has approved a request. The page polls, because a browser with no seat has no socket."""
    requests = SeatRequest.objects.filter(seat__campaign=campaign_by("join_token", token))
    asked = by_token(requests, request.session.get("asking", ""))
    polling = bool(request.htmx)
    if asked is None or asked.approved:
        if asked:
            sit(request.session, asked.seat)
            del request.session["asking"]
        onward = reverse("join", args=[token])
        return HttpResponseClientRedirect(onward) if polling else redirect(onward)
    if polling:
        return HttpResponse(status=204) if asked.approved is None else HttpResponseClientRedirect(request.path)
    return render(request, "joining/await_seat.html", {"campaign": asked.seat.campaign, "asked": asked})


@action
def decide(request: HttpRequest, tap: Tap, request_id: int) -> Event:
    return seats.decide_request(tap, request_id=request_id, **forms.ApprovalForm.read(request.POST))
