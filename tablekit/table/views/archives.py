"""Exporting and importing in the browser."""

import json
from tempfile import TemporaryFile

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect, trigger_client_event

from moves.gamefiles.converting import Doc, Report
from moves.gamefiles.encoding import decode
from moves.gamefiles.foundry.actors import ActorReader, without_art
from moves.gamefiles.foundry.files import documents, is_actor
from moves.rulesets import game_of
from moves.services.foundry_import import import_actor
from sheets.access.permissions import permissions, require_gm, require_may_add
from sheets.domain.refusal import Refusal
from sheets.domain.schema import TABLE
from sheets.journal import Tap
from sheets.models import Note, Seat
from sheets.services.characters import created_by
from sheets.views.base import action, open_sheet, seated
from sheets.views.downloads import download, download_file
from tablekit.archive import characters, exporting, progress
from tablekit.table.views.progress import progress_callback
from tablekit.table.views.uploads import uploaded_export


@seated
def export_campaign(request: HttpRequest, seat: Seat) -> HttpResponse:
    require_gm(seat, "export the campaign")
    key = request.GET.get("progress", "")
    with TemporaryFile() as file:
        file.writelines(piece.encode() for piece in exporting.campaign_in_pieces(seat.campaign, progress_callback(key)))
        file.seek(0)
        response = download_file(request, file, seat.campaign.name, ".json", "application/json; charset=utf-8")
    progress.publish(key, 100)
    return response


@seated
def export_character(request: HttpRequest, seat: Seat, sheet_id: int) -> HttpResponse:
    sheet, sheets = open_sheet(seat, sheet_id)
    if sheet.kind == TABLE:
        raise Http404
    text = exporting.export_character(seat.campaign, sheet, sheets, private=permissions(seat, sheet).edits)
    return download(text, sheet.name, ".json", "application/json")


@action
def import_character(request: HttpRequest, tap: Tap) -> HttpResponse:
    """Add a character from an export or a Foundry actor.

    With `?preview`, an actor is only described in a dialog, which posts it back in the field `actor` to confirm.
    """
    confirmed, slug = request.POST.get("actor", ""), tap.seat.campaign.slug
    data = confirmed.encode() or uploaded_export(request).read()
    actors = [doc for doc in documents("This file", decode(data)) if is_actor(doc)]
    if len(actors) > 1:
        raise Refusal(f"This file holds {len(actors)} actors. Export the one that you want from Foundry.")
    if actors and "preview" in request.GET:
        return _preview(request, tap.seat, actors[0])
    sheet_id = created_by(import_actor(tap, actor=actors[0]) if actors else characters.import_character(tap, data=data))
    unread = not confirmed and (actors or _report_lines(sheet_id))
    return HttpResponseClientRedirect(reverse("import_report" if unread else "play", args=[slug, sheet_id]))


def _preview(request: HttpRequest, seat: Seat, actor: Doc) -> HttpResponse:
    game, report = game_of(seat.campaign.ruleset_id), Report()
    reader = ActorReader(actor, game, report)
    require_may_add(seat, reader.spec)
    context = {
        "campaign": seat.campaign,
        "imported": reader.imported,
        "spec": reader.spec,
        "role": ", ".join(game.playbooks[key].name for key in reader.imported.playbooks) or reader.spec.name,
        "report": report,
        "actor": json.dumps(without_art(actor)),
    }
    return trigger_client_event(render(request, "creating/actor.html", context), "dialog")


@seated
def import_report(request: HttpRequest, seat: Seat, sheet_id: int) -> HttpResponse:
    sheet, _ = open_sheet(seat, sheet_id, to_edit=True)
    context = {"campaign": seat.campaign, "sheet": sheet, "report": _report_lines(sheet.id)}
    return render(request, "creating/import_report.html", context)


def _report_lines(sheet_id: int) -> list[str]:
    """Return the notes on what the sheet's import guessed, left out or fitted to this table's rules."""
    notes = Note.objects.filter(character_id=sheet_id)
    found = notes.filter(event__in=notes.values("event")[:1], style=Note.Style.PRIVATE)
    return list(found.values_list("text", flat=True))
