"""The host's automatic backups."""

import sqlite3

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from sheets.access.auth import is_host
from sheets.domain.refusal import Refusal
from sheets.views.base import creator_required
from sheets.views.downloads import download_file
from tablekit.storage import backups, database, health


@creator_required
def download(request: HttpRequest) -> HttpResponse:
    _require_host(request)
    if not (made := backups.automatic()):
        raise Http404
    with made[0].open("rb") as file:
        return download_file(request, file, f"tablekit {made[0].stem[:10]}", ".sqlite3", "application/vnd.sqlite3")


@require_POST
@creator_required
def make(request: HttpRequest) -> HttpResponse:
    _require_host(request)
    try:
        backups.back_up_if_changed(database.path())
    except (backups.Damaged, sqlite3.Error, OSError) as error:
        fault = health.fault_from_error(error)
        raise Refusal(fault.for_the_host() if fault else f"Cannot make a backup: {error}.") from None
    return HttpResponse()


def _require_host(request: HttpRequest) -> None:
    if not is_host(request.session):
        raise PermissionDenied
    if not (database.is_sqlite() and database.path().exists()):
        raise Http404
