"""Importing a game from files, for a new campaign or into a running one. Both views end in a preview."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language_info
from django_htmx.http import trigger_client_event

from moves.gamefiles import gamefile, unpacking
from moves.gamefiles.game_import import Converted, convert_files
from sheets.access.auth import is_host
from sheets.access.permissions import require_gm
from sheets.domain import limits
from sheets.models import Seat
from sheets.views.base import creator_required, request_key, seated
from tablekit.table.views.forms import GameImportForm
from tablekit.table.views.progress import progress_callback
from tablekit.table.views.rules_preview import preview_of
from tablekit.table.views.uploads import files_in


@creator_required
def import_game(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "house_rules/import_game.html", _picker_context(request))
    converted = _convert(request)
    context = {"source": converted.source, "report": converted.report, "game": gamefile.load(converted.source)}
    return _with_languages(render(request, "house_rules/game_preview.html", context), converted)


@seated
def import_rules(request: HttpRequest, seat: Seat) -> HttpResponse:
    require_gm(seat, "change the rules")
    campaign = seat.campaign
    if request.method != "POST":
        return render(request, "house_rules/import.html", {"campaign": campaign} | _picker_context(request))
    replacing = GameImportForm.read(request.POST)["how"] == "replace"
    converted = _convert(request, onto="" if replacing else campaign.ruleset.source)
    return _with_languages(preview_of(request, campaign, converted.source, report=converted.report), converted)


def _upload_limit(request: HttpRequest) -> int:
    return limits.MODULE_BYTES if is_host(request.session) else limits.VISITOR_MODULE


def _picker_context(request: HttpRequest) -> dict[str, Any]:
    return {"most_bytes": _upload_limit(request), "wanted": unpacking.WANTED, "unwanted": unpacking.UNWANTED}


def _convert(request: HttpRequest, onto: str = "") -> Converted:
    data, progress = GameImportForm.read(request.POST), progress_callback(request_key(request))
    files = files_in(request, _upload_limit(request))
    return convert_files(files, title=data["title"], language=data["language"], onto=onto, progress=progress)


def _with_languages(preview: HttpResponse, converted: Converted) -> HttpResponse:
    """Tell the page which languages the files have. It still holds them, so it can offer to convert them again."""
    names = {code: name if name != code else _language_name(code) for code, name in converted.languages.items()}
    return trigger_client_event(preview, "converted", {"languages": names, "used": converted.language})


def _language_name(code: str) -> str:
    try:
        return str(get_language_info(code.lower())["name_local"]).capitalize()
    except KeyError:
        return code
