"""The four ways to a new campaign: a bundled game, a game of one's own, the demo, and an export."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from moves.gamefiles import encoding
from moves.rulesets import bundled_games, bundled_sources, ruleset_of, save_ruleset
from sheets.access.auth import is_host, sit
from sheets.domain import limits
from sheets.domain.refusal import Refusal
from sheets.journal.locks import writing
from sheets.models import Seat
from sheets.services.seats import open_campaign
from sheets.views.base import Request, creator_required, request_key
from tablekit.archive import importing
from tablekit.guards import rates
from tablekit.table.demo import NAME as DEMO
from tablekit.table.demo import open_demo
from tablekit.table.views.forms import CampaignForm
from tablekit.table.views.hosting import deletable_campaigns
from tablekit.table.views.progress import progress_callback
from tablekit.table.views.uploads import uploaded_export

DAY = 24 * 60 * 60


@creator_required
def new_campaign(request: Request) -> HttpResponse:
    games, problem = bundled_games(), None
    data = CampaignForm.read(request.POST)
    name, game = data["name"], data["game"] or next(iter(games))

    def open_with(source: str) -> HttpResponse:
        return _create_and_redirect(request, lambda: _open_campaign(name, source, request_key(request)))

    if source := data["source"]:
        return open_with(encoding.clean(source))
    if request.method == "POST":
        try:
            if game not in games:
                raise Refusal("Choose a game.")
            return open_with(bundled_sources()[game])
        except Refusal as refusal:
            problem = refusal
    context = {"games": games, "name": name, "game": game, "refusal": problem}
    return render(request, "hosting/new_campaign.html", context, status=422 if problem else 200)


@require_POST
@creator_required
def demo(request: Request) -> HttpResponse:
    """Create the demo campaign, or redirect to the one that this browser already has."""
    if earlier := deletable_campaigns(request).filter(name=DEMO, deleted=False).first():
        return redirect("table", earlier.slug)
    return _create_and_redirect(request, lambda: open_demo(request_key(request)))


@require_POST
@creator_required
def import_campaign(request: Request) -> HttpResponse:
    file = uploaded_export(request)
    editions = None if is_host(request.session) else limits.VISITOR_EDITIONS
    progress = progress_callback(request_key(request))
    return _create_and_redirect(
        request, lambda: importing.import_campaign(file, editions, progress).seats.filter(is_gm=True)[0]
    )


def _open_campaign(name: str, source: str, key: str) -> Seat:
    rules = ruleset_of(source)
    with writing():
        return open_campaign(name=name, ruleset=save_ruleset(rules), key=key)


def _create_and_redirect(request: Request, create: Callable[[], Seat]) -> HttpResponse:
    """Call `create`, and redirect to the new campaign.

    The host is the GM of every campaign already. A visitor is given the GM's seat, and may create only so many
    campaigns in a day.
    """
    visitor, most = not is_host(request.session), settings.CAMPAIGNS_PER_DAY
    if visitor and most and not rates.allow(most, DAY, rates.client_address(request)):
        raise Refusal(f"Your network has tried to create {most} campaigns today, which is the limit.")
    gm = create()
    if visitor:
        sit(request.session, gm)
        request.session["founded"] = True
    table = reverse("table", args=[gm.campaign.slug])
    return HttpResponseClientRedirect(table) if request.htmx else redirect(table)
