"""Pages to read, print or keep: a session's recap, the notebook, and a sheet on paper."""

from datetime import timedelta, timezone
from tempfile import TemporaryFile

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from moves.presenters.menu import menu
from moves.presenters.recap import recap_of, story_of
from moves.rulesets import game_of
from sheets.access.permissions import permissions
from sheets.models import Seat
from sheets.views.base import open_sheet, seated
from sheets.views.downloads import download, download_file
from tablekit.notebook import recaps
from tablekit.notebook.reader import markdown_for
from tablekit.notebook.vault import write_vault
from tablekit.table.views.forms import TimeZoneForm


@seated
def recap(request: HttpRequest, seat: Seat, number: int) -> HttpResponse:
    told = recap_of(get_object_or_404(seat.campaign.sessions, number=number), seat)
    widest = max([1, *(abs(each.edge) for each in told.luck)])
    context = {
        "campaign": seat.campaign,
        "recap": told,
        "bars": [(each, round(50 * abs(each.edge) / widest)) for each in told.luck],
        "story": story_of,
        "written": markdown_for(seat, recaps.story_in(told, seat)),
        "revealed": recaps.revealed_in(told, seat),
    }
    return render(request, "reading/recap.html", context)


@seated
def recap_markdown(request: HttpRequest, seat: Seat, number: int) -> HttpResponse:
    text = recaps.as_markdown(get_object_or_404(seat.campaign.sessions, number=number), seat, _zone(request))
    return download(text, f"{seat.campaign.name} session {number}", ".md", "text/markdown")


@seated
def notebook(request: HttpRequest, seat: Seat) -> HttpResponse:
    told = {each.number: recaps.as_markdown(each, seat, _zone(request)) for each in seat.campaign.sessions.all()}
    with TemporaryFile() as file:
        write_vault(file, seat, told)
        file.seek(0)
        return download_file(request, file, f"{seat.campaign.name} notebook", ".zip", "application/zip")


def _zone(request: HttpRequest) -> timezone:
    return timezone(timedelta(minutes=TimeZoneForm.read(request.GET)["utc_offset"]))


@seated
def paper(request: HttpRequest, seat: Seat, sheet_id: int) -> HttpResponse:
    game = game_of(seat.campaign.ruleset_id)
    sheet, sheets = open_sheet(seat, sheet_id)
    context = {
        "campaign": seat.campaign,
        "game": game,
        "sheet": sheet,
        "sheets": sheets,
        "permissions": permissions(seat, sheet),
        "books": [game.playbooks[key].name for key in sheet.playbooks],
        "menu": menu(game, sheet, sheets),
    }
    return render(request, "reading/paper.html", context)
