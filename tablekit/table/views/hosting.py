"""The list of campaigns, the host's and the GM's sign-in links, and the health check."""

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from sheets.access.auth import become_host, by_token, held_seats, is_host, may_create, seat_in, sit
from sheets.models import Campaign, Seat
from sheets.services import deletion
from sheets.views.base import creator_required
from tablekit.guards.middleware import explain_fault
from tablekit.storage import backups, database
from tablekit.storage.health import find_fault
from tablekit.table.regions.invitation import address_of
from tablekit.table.views.forms import DeletionForm


@never_cache
def host_link(request: HttpRequest, token: str) -> HttpResponse:
    if not constant_time_compare(token, settings.READ_HOST_TOKEN()):
        raise PermissionDenied
    become_host(request.session)
    return redirect("home")


@never_cache
def home(request: HttpRequest) -> HttpResponse:
    campaigns = Campaign.objects.select_related("ruleset").defer("ruleset__source").order_by("-created", "-pk")
    if not is_host(request.session):
        campaigns = campaigns.filter(pk__in=[seat.campaign_id for seat in held_seats(request.session)])
    deletable, listed = deletable_campaigns(request), list(campaigns.filter(deleted=False))
    # An import keeps the name and the date of its original, which may be in this list too.
    originals = {(each.name, each.created): each.pk for each in listed}
    context = {
        "creates": may_create(request.session),
        "open": not is_host(request.session) and settings.OPEN_HOSTING,
        "campaigns": listed,
        "copies": {each.pk for each in listed} - set(originals.values()),
        "deletable": set(deletable.values_list("pk", flat=True)),
        "deleted": deletable.filter(deleted=True),
        "backs_up": is_host(request.session) and database.is_sqlite(),
        "last_backup": next(map(backups.made_at, backups.automatic()), None),
    }
    return render(request, "hosting/home.html", context)


@require_POST
@creator_required
def delete_campaign(request: HttpRequest, slug: str) -> HttpResponse:
    campaign, wish = get_object_or_404(deletable_campaigns(request), slug=slug), DeletionForm.read(request.POST)["wish"]
    if wish == "purge":
        deletion.purge_campaign(campaign=campaign)
    else:
        deletion.delete_campaign(campaign=campaign, deleted=wish == "delete", by_the_host=is_host(request.session))
    return HttpResponse()


def deletable_campaigns(request: HttpRequest) -> QuerySet[Campaign]:
    """Return the campaigns that this browser may delete, restore and purge."""
    if is_host(request.session):
        return Campaign.objects.filter(incomplete=False)
    seats = held_seats(request.session) if settings.OPEN_HOSTING else []
    return Campaign.objects.filter(
        pk__in=[seat.campaign_id for seat in seats if seat.is_gm], taken_down=False, incomplete=False
    )


@never_cache
def gm_link(request: HttpRequest, token: str) -> HttpResponse:
    """Sign the browser in as the GM. The view does not redirect, so that the link can be bookmarked."""
    if not (seat := by_token(Seat.objects.filter(is_gm=True, campaign__deleted=False), token)):
        raise Http404
    # Someone who plays at this table would lose that seat, and is asked first.
    held = seat_in(request.session, seat.campaign.slug)
    giving_up = held if held and not held.is_gm and request.method != "POST" else None
    if not giving_up:
        sit(request.session, seat)
    context = {"campaign": seat.campaign, "link": address_of(request) + request.path, "giving_up": giving_up}
    return render(request, "hosting/gm_link.html", context)


@never_cache
def health(request: HttpRequest) -> HttpResponse:
    if fault := find_fault():
        return HttpResponse(f"{explain_fault(request, fault)}\n", "text/plain; charset=utf-8", status=503)
    return HttpResponse("ok\n", "text/plain")
