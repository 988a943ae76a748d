"""Taps and typing on a sheet's records."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from sheets import forms
from sheets.fields import fields_under
from sheets.journal import Tap
from sheets.models import Event, Seat
from sheets.services import records
from sheets.views.base import action, open_sheet, seated


@seated
def dialog(request: HttpRequest, seat: Seat, sheet_id: int, kind: str) -> HttpResponse:
    sheet, _ = open_sheet(seat, sheet_id, to_edit=True)
    if not (spec := sheet.spec.records.get(kind)):
        raise Http404
    return render(
        request, "dialogs/record.html", {"campaign": seat.campaign, "sheet": sheet, "kind": kind, "spec": spec}
    )


@action
def add(request: HttpRequest, tap: Tap, sheet_id: int, kind: str) -> Event:
    values = fields_under(request.POST, "value.")
    return records.add_record(tap, sheet_id=sheet_id, kind=kind, values=values, **forms.RecordForm.read(request.POST))


@action
def rewrite(request: HttpRequest, tap: Tap, sheet_id: int, entry_id: int, part: str) -> Event:
    return records.rewrite_record(
        tap, sheet_id=sheet_id, record_id=entry_id, **{part: forms.ValueForm.read(request.POST)["value"]}
    )


@action
def value(request: HttpRequest, tap: Tap, sheet_id: int, entry_id: int, key: str) -> Event:
    if "by" in request.POST:
        return records.adjust_record(
            tap, sheet_id=sheet_id, record_id=entry_id, key=key, **forms.StepForm.read(request.POST)
        )
    return records.set_record_value(
        tap, sheet_id=sheet_id, record_id=entry_id, key=key, **forms.ValueForm.read(request.POST)
    )


@action
def remove(request: HttpRequest, tap: Tap, sheet_id: int, entry_id: int) -> Event:
    return records.remove_record(tap, sheet_id=sheet_id, record_id=entry_id)
