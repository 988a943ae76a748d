"""Making a character."""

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
from sheets.services.characters import created_by
from sheets.views.base import action, seated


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
        "typed": request.GET,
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
    return to_sheet(tap, event)


def to_sheet(tap: Tap, event: Event) -> HttpResponse:
    return HttpResponseClientRedirect(reverse("play", args=[tap.seat.campaign.slug, created_by(event)]))
