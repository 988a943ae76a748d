"""Managing seats, links and deleted sheets."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from sheets import forms
from sheets.access.auth import gm_link_of, sit
from sheets.access.permissions import require_gm
from sheets.domain.refusal import NotYours
from sheets.journal import Tap
from sheets.models import Event, Seat
from sheets.services import deletion, seat_admin
from sheets.views.base import action, seated


@seated
def manage(request: HttpRequest, seat: Seat) -> HttpResponse:
    require_gm(seat, "manage the table")
    campaign = seat.campaign
    deleted = campaign.characters.filter(deleted=True, purged=False)
    context = {"campaign": campaign, "seat": seat, "seats": campaign.seats.all(), "deleted": deleted}
    return render(request, "table/manage.html", context | {"gm_link": gm_link_of(request.session, seat)})


@action
def rename_seat(request: HttpRequest, tap: Tap, seat_id: int) -> Event:
    return seat_admin.rename_seat(tap, seat_id=seat_id, name=forms.ValueForm.read(request.POST)["value"])


@action
def remove_seat(request: HttpRequest, tap: Tap, seat_id: int) -> Event:
    return seat_admin.remove_seat(tap, seat_id=seat_id)


@action
def set_role(request: HttpRequest, tap: Tap, seat_id: int) -> Event:
    role = forms.RoleForm.read(request.POST)["role"]
    event = seat_admin.set_gm(tap, seat_id=seat_id, is_gm=role in ("share", "hand_over"), step_down=role == "hand_over")
    # A host who steps down keeps this seat, instead of being taken for whoever is GM now.
    if role == "hand_over":
        sit(request.session, tap.seat)
    return event


@action
def reset_link(request: HttpRequest, tap: Tap, link: str) -> Event:
    if link == "gm" and not gm_link_of(request.session, tap.seat):
        raise NotYours("Only the GM who holds that link can reset it.")
    event = seat_admin.reset_link(tap, link=link)
    if link == "gm":
        sit(request.session, Seat.objects.get(pk=tap.seat.pk))
    return event


@action
def set_joining(request: HttpRequest, tap: Tap) -> Event:
    return seat_admin.set_joining(tap, is_open=forms.SwitchForm.read(request.POST)["value"])


@action
def delete_sheet(request: HttpRequest, tap: Tap, sheet_id: int) -> Event:
    return deletion.delete_sheet(tap, sheet_id=sheet_id)


@action
def restore_sheet(request: HttpRequest, tap: Tap, sheet_id: int) -> Event:
    return deletion.restore_sheet(tap, sheet_id=sheet_id)


@action
def purge_sheet(request: HttpRequest, tap: Tap, sheet_id: int) -> Event:
    return deletion.purge_sheet(tap, sheet_id=sheet_id)
