"""The builder's two pages: a new game for whoever may create a campaign, and a campaign's house rules for its GM."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.datastructures import MultiValueDict
from pydantic import ValidationError

from moves.gamefiles import encoding, gamefile
from moves.gamefiles.editing import editions
from moves.presenters.permissions import LinePermissions
from moves.rulesets import bundled_games, bundled_sources, digest_of
from sheets.access.permissions import require_gm
from sheets.fields import Form, Switch, Text
from sheets.models import Seat
from sheets.views.base import creator_required, seated
from sheets.views.downloads import download
from tablekit.builder import outline, preview
from tablekit.builder.editing import Editing
from tablekit.builder.forms.rolls import OWN, RollForm
from tablekit.builder.odds import odds_by_stat
from tablekit.table.views.rules_preview import preview_of

BLANK = Path(__file__).with_name("blank.toml")
SEES_ALL = LinePermissions(unread=frozenset(), undoes=frozenset(), sees_optional=False)


class BuilderForm(Form):
    source = Text()
    began = Text()  # This is the digest of the game that the draft was begun from.
    at = Text()  # This is the path of the part that is open.
    show_all_errors = Switch()
    tried = Text()
    act = Text()


class StartForm(Form):
    game = Text()


@creator_required
def new_game(request: HttpRequest) -> HttpResponse:
    starts = {"blank": gamefile.read(BLANK), **bundled_sources()}
    if not (source := starts.get(StartForm.read(request.GET)["game"])):
        return render(request, "builder/start.html", {"games": bundled_games()})

    def finish(built: str) -> HttpResponse:
        return render(
            request, "house_rules/game_preview.html", {"source": built, "report": [], "game": gamefile.load(built)}
        )

    return _page(request, "builder/new_game.html", {}, source, finish)


@seated
def house_rules(request: HttpRequest, seat: Seat) -> HttpResponse:
    require_gm(seat, "change the rules")
    campaign, source = seat.campaign, seat.campaign.ruleset.source
    context = {"campaign": campaign, "upgrade": None if request.POST else editions.upgrade_for(source)}
    return _page(request, "house_rules/page.html", context, source, lambda built: preview_of(request, campaign, built))


def _page(
    request: HttpRequest, template: str, context: dict[str, Any], original: str, finish: Callable[[str], HttpResponse]
) -> HttpResponse:
    data = BuilderForm.read(request.POST)
    # A browser sends every line break as CR LF, whatever it was given.
    source, original = encoding.clean(data["source"] or original), encoding.clean(original)
    path = tuple(filter(None, data["at"].split("/")))
    before = Editing(source, path, MultiValueDict(dict(request.POST.lists())), data["show_all_errors"])
    editing = before.after(data["act"])
    if editing.result and data["act"] == "download":
        return download(editing.result.source, editing.result.game.title, ".toml", "application/toml")
    if editing.result and data["act"] == "finish":
        return finish(editing.result.source)
    # While a form has errors, the preview goes on showing its last good state.
    shown = _preview(request, data, before, editing) if editing.result or before.path != editing.path else None
    changed = not editing.result or editing.result.source != original
    context |= {
        "editing": editing,
        "form": editing.form,
        "game": editing.latest.game,
        "listings": outline.listings(editing.scope, editing.path),
        "odds_by_stat": _odds(editing),
        "preview": shown,
        "tried": shown.tried.model_dump_json() if shown else data["tried"],
        "permissions": SEES_ALL,
        "changed": changed,
        "began": data["began"] if changed and data["began"] else digest_of(original),
        "digest": digest_of(original),
    }
    return render(request, "builder/builder.html" if request.POST else template, context)


def _odds(editing: Editing) -> dict[int, Any]:
    """Return the odds to show beside a common kind of roll. Any other may read answers and sheets, so it gets none."""
    form = editing.form
    shown = editing.result and isinstance(form, RollForm) and form.kind != OWN
    return odds_by_stat(editing.latest.game, form.path[1]) if form and shown else {}


def _preview(request: HttpRequest, data: dict[str, Any], before: Editing, editing: Editing) -> preview.Preview:
    try:
        tried = preview.Tried.model_validate_json(data["tried"])
    except ValidationError:
        tried = preview.Tried()
    replies = {name.removeprefix("a."): values for name, values in request.POST.lists() if name.startswith("a.")}
    game, path = editing.latest.game, editing.form.path if editing.form else ()
    # The key of a new move follows its name while that is typed.
    if before.path != editing.path or path[:1] == ("moves",):
        tried.move = preview.move_for(game, path)
    if before.path != editing.path:
        tried.sent, replies = [], {}
    return preview.Preview(game, path, preview.after(tried, data["act"], replies), replies)
