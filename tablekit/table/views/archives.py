"""Exporting and importing in the browser."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect

from moves.engine.encoding import decode
from moves.engine.foundry.files import documents, is_actor
from moves.services.arriving import import_actor
from sheets import limits
from sheets.audience import sight
from sheets.journal import Tap
from sheets.models import Note, Seat
from sheets.refusal import NotYours, Refusal
from sheets.services.characters import created_by
from sheets.web import action, download, open_sheet, seated
from tablekit.archive import exporting, importing
from tablekit.table.views.uploads import one_file


@seated
def export_campaign(request: HttpRequest, seat: Seat) -> HttpResponse:
    if not seat.is_gm:
        raise NotYours("Only the GM can export the campaign.")
    return download(exporting.export_campaign(seat.campaign), seat.campaign.name, ".json", "application/json")


@seated
def export_character(request: HttpRequest, seat: Seat, sheet_id: int) -> HttpResponse:
    sheet, sheets = open_sheet(seat, sheet_id)
    text = exporting.export_character(seat.campaign, sheet, sheets, private=sight(seat, sheet).edits)
    return download(text, sheet.name, ".json", "application/json")


@action
def import_character(request: HttpRequest, tap: Tap) -> HttpResponse:
    data, slug = one_file(request, limits.BODY), tap.seat.campaign.slug
    actors = [doc for doc in documents("This file", decode(data)) if is_actor(doc)]
    if len(actors) > 1:
        raise Refusal(f"This file holds {len(actors)} actors. Export the one that you want from Foundry.")
    if actors:
        return HttpResponseClientRedirect(
            reverse("arrived", args=[slug, created_by(import_actor(tap, actor=actors[0]))])
        )
    return HttpResponseClientRedirect(
        reverse("play", args=[slug, created_by(importing.import_character(tap, data=data))])
    )


@seated
def arrived(request: HttpRequest, seat: Seat, sheet_id: int) -> HttpResponse:
    """What an import from Foundry guessed or left out."""
    sheet, _ = open_sheet(seat, sheet_id, to_edit=True)
    notes = Note.objects.filter(character_id=sheet.id)
    report = notes.filter(event__in=notes.values("event")[:1], style=Note.Style.PRIVATE).values_list("text", flat=True)
    return render(request, "creating/arrived.html", {"campaign": seat.campaign, "sheet": sheet, "report": report})
