"""Serving, uploading and showing pictures."""

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.utils.cache import get_conditional_response

from sheets.access.auth import campaign_by, seat_in
from sheets.journal import Tap
from sheets.models import Event, Seat
from sheets.views.base import action
from tablekit.notebook import forms, selectors
from tablekit.notebook.models import Picture
from tablekit.notebook.services import pictures, showing

SIZES = ("small", "medium", "full")


def picture(request: HttpRequest, campaign: str, slug: str, size: str) -> HttpResponseBase:
    if not (seat := seat_in(request.session, campaign)):
        raise PermissionDenied
    return _serve(request, seat, slug, size)


def display_picture(request: HttpRequest, token: str, slug: str, size: str) -> HttpResponseBase:
    return _serve(request, Seat.for_display(campaign_by("display_token", token)), slug, size)


def _serve(request: HttpRequest, seat: Seat, slug: str, size: str) -> HttpResponseBase:
    """Serve a picture. A browser may cache it but has to revalidate, so that access is checked each time."""
    if size not in SIZES or not selectors.may_see_picture(seat, slug):
        raise Http404
    headers = {"ETag": f'"{slug}-{size}"', "Cache-Control": "private, no-cache"}
    if unchanged := get_conditional_response(request, headers["ETag"]):
        return unchanged
    for data in Picture.objects.filter(campaign_id=seat.campaign_id, slug=slug).values_list(size, flat=True):
        return HttpResponse(bytes(data), "image/webp", headers=headers)
    raise Http404


@action
def set_picture(request: HttpRequest, tap: Tap, page: str) -> Event:
    return pictures.set_picture(tap, page=page, picture=forms.picture_in(request, required=True))


@action
def remove_picture(request: HttpRequest, tap: Tap, page: str) -> Event:
    return pictures.set_picture(tap, page=page, picture=None)


@action
def set_portrait(request: HttpRequest, tap: Tap, sheet_id: int) -> Event:
    return pictures.set_portrait(tap, sheet_id=sheet_id, picture=forms.picture_in(request, required=True))


@action
def remove_portrait(request: HttpRequest, tap: Tap, sheet_id: int) -> Event:
    return pictures.set_portrait(tap, sheet_id=sheet_id, picture=None)


@action
def show(request: HttpRequest, tap: Tap, page: str) -> Event:
    return showing.show(tap, page=page, to=forms.id_or_word(forms.ShowForm.read(request.POST)["to"]))


@action
def look(request: HttpRequest, tap: Tap, page: str) -> Event:
    return showing.look(tap, page=page)


@action
def put_away(request: HttpRequest, tap: Tap, page: str) -> Event:
    return showing.put_away(tap, page=page, **forms.PutAwayForm.read(request.POST))


@action
def point(request: HttpRequest, tap: Tap, page: str) -> Event:
    return showing.point(tap, page=page, **forms.PointForm.read(request.POST))
