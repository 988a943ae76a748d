"""Previewing, adopting and downloading a campaign's rules. Only adopting changes anything.

The builder posts to these views. The forms `numbers` and `move` remain for programs that use the released routes.
"""

from functools import partial
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from moves.gamefiles import encoding
from moves.gamefiles.editing import editions, house_rules
from moves.gamefiles.game_import import game_in
from moves.rulesets import game_of, ruleset_of
from moves.services.house_rules import adopt_rules
from sheets.access.permissions import require_gm
from sheets.domain.refusal import Refusal
from sheets.fields import fields_under
from sheets.journal import Tap
from sheets.journal.loading import load_sheets
from sheets.models import Seat
from sheets.views.base import action, seated
from sheets.views.downloads import download
from tablekit.table.views.forms import AdoptionForm, PreviewForm
from tablekit.table.views.rules_preview import preview_of
from tablekit.table.views.uploads import texts_in


def _context(seat: Seat) -> dict[str, Any]:
    require_gm(seat, "change the rules")
    return {
        "campaign": seat.campaign,
        "game": game_of(seat.campaign.ruleset_id),
        "source": seat.campaign.ruleset.source,
    }


@seated
def move(request: HttpRequest, seat: Seat) -> HttpResponse:
    context, key = _context(seat), request.GET.get("key", "")
    game = context["game"]
    if key and key not in game.moves:
        raise Http404
    edited = game.moves.get(key)
    roll = (edited and game.roll_of(edited)) or game.usual_roll
    names = {key: f"Any {key}" for tier in roll.tiers for key in tier.also}
    names |= {tier.key: f"{tier.name} {roll.span(tier, tier.advanced)}" for tier in roll.tiers}
    stats = game.sheets[edited.sheets[0] if edited else "character"].stats
    return render(
        request, "house_rules/move.html", context | {"key": key, "move": edited, "tiers": names, "stats": stats}
    )


@seated
def file(request: HttpRequest, seat: Seat) -> HttpResponse:
    context = _context(seat)
    return download(context["source"], context["game"].title, ".toml", "application/toml")


@require_POST
@seated
def preview(request: HttpRequest, seat: Seat) -> HttpResponse:
    context, data = _context(seat), request.POST
    before, fixed = context["source"], PreviewForm.read(data)
    preview = partial(preview_of, request, seat.campaign)
    match fixed["form"]:
        case "numbers":
            return preview(house_rules.edit_numbers(before, fields_under(data, "")))
        case "move":
            return preview(house_rules.edit_move(before, fixed["key"], fields_under(data, "")))
        case "edition":
            upgrade = _upgrade_for(before)
            source, kept, conflicts = editions.merge(before, upgrade)
            return preview(source, edition=upgrade.changes, kept=kept, conflicts=conflicts)
        case "plain_edition":
            upgrade = _upgrade_for(before)
            return preview(upgrade.newest, edition=upgrade.changes)
    source, report = game_in(texts_in(request), context["game"].title)
    return preview(source, report=report)


def _upgrade_for(source: str) -> editions.Upgrade:
    if upgrade := editions.upgrade_for(source):
        return upgrade
    raise Refusal("This game has no newer edition.")


@action
def adopt(request: HttpRequest, tap: Tap) -> HttpResponse:
    data = AdoptionForm.read(request.POST)
    source = encoding.clean(data["source"])
    # Parsing the rules and loading the sheets are slow but cached, so they are done before taking the write lock.
    if tap.seat.is_gm:
        ruleset_of(source)
        editions.is_newer_edition(tap.seat.campaign.ruleset.source, source)
        load_sheets(tap.seat.campaign)
    adopt_rules(tap, source=source, replacing=data["replacing"])
    return HttpResponseClientRedirect(reverse("table", args=[tap.seat.campaign.slug]))
