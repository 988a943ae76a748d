"""The host's pages."""

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from moves.engine import encoding
from moves.rulesets import bundled_games, bundled_sources, pin
from sheets.models import Campaign
from sheets.passes import become_host, is_host, seat_in
from sheets.refusal import Refusal
from sheets.services import keeping
from sheets.services.seats import open_campaign
from sheets.web import for_the_host, request_key
from tablekit.table.demo import open_demo


@never_cache
def enter(request: HttpRequest, token: str) -> HttpResponse:
    if not constant_time_compare(token, settings.READ_HOST_TOKEN()):
        raise PermissionDenied
    become_host(request.session)
    return redirect("home")


@never_cache
def home(request: HttpRequest) -> HttpResponse:
    host = is_host(request.session)
    campaigns = Campaign.objects.select_related("ruleset").defer("ruleset__source").order_by("-created")
    if not host:
        campaigns = campaigns.filter(
            slug__in=[slug for slug in request.session.get("seats", {}) if seat_in(request.session, slug)]
        )
    return render(
        request,
        "hosting/home.html",
        {
            "host": host,
            "campaigns": campaigns.filter(deleted=False),
            "deleted": campaigns.filter(deleted=True),
        },
    )


@for_the_host
def new_campaign(request: HttpRequest) -> HttpResponse:
    games, problem = bundled_games(), None
    name, game = request.POST.get("name", ""), request.POST.get("game", next(iter(games)))
    if brought := request.POST.get("source"):
        gm = open_campaign(name=name, ruleset=pin(encoding.clean(brought)), key=request_key(request))
        return HttpResponseClientRedirect(reverse("table", args=[gm.campaign.slug]))
    if request.method == "POST":
        try:
            if game not in games:
                raise Refusal("Choose a game.")
            gm = open_campaign(name=name, ruleset=pin(bundled_sources()[game]), key=request_key(request))
            return redirect("table", gm.campaign.slug)
        except Refusal as refusal:
            problem = refusal
    context = {
        "games": games,
        "name": name,
        "game": game,
        "refusal": problem,
    }
    return render(request, "hosting/new_campaign.html", context, status=422 if problem else 200)


@require_POST
@for_the_host
def demo(request: HttpRequest) -> HttpResponse:
    return redirect("table", open_demo(request_key(request)).campaign.slug)


@require_POST
@for_the_host
def keep_campaign(request: HttpRequest, slug: str) -> HttpResponse:
    campaign, wish = get_object_or_404(Campaign, slug=slug), request.POST.get("wish")
    if wish == "purge":
        keeping.purge_campaign(campaign=campaign)
    else:
        keeping.delete_campaign(campaign=campaign, deleted=wish == "delete")
    return HttpResponse()


@never_cache
def health(request: HttpRequest) -> HttpResponse:
    try:
        Campaign.objects.exists()
    except DatabaseError:
        return HttpResponse("The database does not answer.\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")
