"""Choosing or making a character."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect

from moves.engine.actions.creation import CreateCharacter
from moves.engine.creation import preview_sheet
from moves.engine.resolve import resolve
from moves.engine.state import Author, TableState
from moves.engine.tables import names_for
from moves.rulesets import game_of
from moves.services import creation
from moves.views.forms import CharacterForm, dice_in, faces_in, replies_in
from sheets.domain.ledger import UNSAVED
from sheets.domain.schema import CHARACTER
from sheets.fields import fields_under
from sheets.journal import Tap
from sheets.journal.loading import load_sheets
from sheets.models import Event, Seat
from sheets.services.characters import created_by, hand_over
from sheets.views.base import Request, action, seated


@seated
def choose(request: Request, seat: Seat) -> HttpResponse:
    sheets = [sheet for sheet in load_sheets(seat.campaign).values() if sheet.kind == CHARACTER and not sheet.deleted]
    mine = [sheet for sheet in sheets if sheet.seat_id == seat.id]
    playing = any(sheet.in_party for sheet in mine)
    if request.htmx:
        # The page of a player with nobody to play asks whether the GM has changed that.
        table = reverse("table", args=[seat.campaign.slug])
        return HttpResponseClientRedirect(table) if playing else HttpResponse(status=204)
    game = game_of(seat.campaign.ruleset_id)
    plays = not (seat.is_gm and game.needs_gm)
    taken = set(seat.campaign.characters.filter(deleted=False).values_list("ready_made", flat=True))
    free = [
        (key, ready, [game.playbooks[book].name for book in ready.playbooks])
        for key, ready in game.ready_made.items()
        if key not in taken
    ]
    unplayed = [sheet for sheet in sheets if sheet.seat_id is None and not sheet.out_of_play and plays]
    context = {
        "campaign": seat.campaign,
        "seat": seat,
        "free": free,
        "mine": mine,
        "playing": playing,
        "plays": plays,
        "prepared": [sheet for sheet in unplayed if not sheet.reserved],
        "reserved": [sheet.name for sheet in unplayed if sheet.reserved],
    }
    return render(request, "creating/choose.html", context)


@seated
def form(request: HttpRequest, seat: Seat) -> HttpResponse:
    """Asks for one playbook from each group in turn, and then for the rest on one page."""
    game = game_of(seat.campaign.ruleset_id)
    chosen = [key for key in dict.fromkeys(request.GET.getlist("playbook")) if key in game.playbooks]
    context = {"campaign": seat.campaign, "chosen": chosen, "spec": game.sheets[CHARACTER]}
    for group, books in game.playbook_groups.items():
        if not set(chosen) & set(books):
            return render(request, "creating/playbooks.html", {**context, "group": group, "books": books})
    new = preview_sheet(game, CHARACTER, UNSAVED, playbooks=chosen)
    table = TableState({**load_sheets(seat.campaign), new.id: new})
    making, entered = CreateCharacter(new.id, chosen, replies=replies_in(request.GET)), faces_in(request.GET)
    preview = resolve(game, table, making, None, Author(), entered)
    playbooks = [game.playbooks[key] for key in chosen]
    context |= {
        "spec": new.spec,
        "books": playbooks,
        "gear": [item for book in playbooks for key in book.gear if (item := game.shop.get(f"{CHARACTER}:{key}"))],
        "fixed": [game.moves[key] for book in playbooks for key in book.moves],
        "suggest": {key: text.suggest for key, text in new.spec.texts.items()}
        | {key: lines for book in playbooks for key, lines in book.suggest.items()},
        "questions": preview.marked_questions(),
        "names": names_for(game, new.spec),
        "dice": preview.dice,
        "entered": entered,
        "real": bool(request.GET.get("real")),
    }
    return render(request, "creating/form.html", context)


@action
def create(request: HttpRequest, tap: Tap) -> HttpResponse:
    data, fixed = request.POST, CharacterForm.read(request.POST)
    event = creation.create_character(
        tap,
        name=fixed["name"],
        playbooks=fixed["playbook"],
        texts=fields_under(data, "text."),
        replies=replies_in(data),
        dice=dice_in(data),
    )
    return _to_sheet(tap, event)


@action
def take(request: HttpRequest, tap: Tap, key: str) -> HttpResponse:
    return _to_sheet(tap, creation.take_ready_made(tap, key=key))


@action
def claim(request: HttpRequest, tap: Tap, sheet_id: int) -> HttpResponse:
    return _to_sheet(tap, hand_over(tap, sheet_id=sheet_id, seat_id=tap.seat.id))


def _to_sheet(tap: Tap, event: Event) -> HttpResponse:
    return HttpResponseClientRedirect(reverse("play", args=[tap.seat.campaign.slug, created_by(event)]))
