"""Dialogs that open from a sheet or from the GM's tiles."""

from collections.abc import Callable
from typing import Any, NamedTuple

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render

from moves.engine.dice import notation
from moves.engine.dice.model import FATE, Die
from moves.engine.dice.sources import Cup
from moves.engine.known_moves import moves_of
from moves.engine.questions import Question
from moves.engine.scene import Scene
from moves.engine.schema.game import Game, Move
from moves.engine.tables import names_for
from moves.presenters.buttons import move_button
from moves.presenters.reference import reference
from moves.rulesets import game_of
from moves.views.forms import faces_in, real_in
from moves.views.move_list import custom_move_context
from sheets.domain.ledger import Ledger
from sheets.domain.refusal import NotYours, Refusal
from sheets.domain.state import Sheet
from sheets.models import Seat
from sheets.views.base import open_sheet, seated
from tablekit.notebook.models import Page

TRAY = [*map(Die, (4, 6, 8, 10, 12, 20, 100)), Die(len(FATE), listed=FATE)]
Context = dict[str, Any]


class Learnable(NamedTuple):
    key: str
    move: Move
    known: bool
    book: str


def _bond(game: Game, sheet: Sheet, sheets: dict[int, Sheet], query: QueryDict) -> Context:
    return {
        "others": [other for other in sheets.values() if other.in_party and other.id != sheet.id],
        "prompts": [line for key in sheet.playbooks for line in game.playbooks[key].bonds],
    }


def _rolled_moves(game: Game, sheet: Sheet, sheets: dict[int, Sheet], query: QueryDict) -> Context:
    moves = {key: move for key, move in moves_of(game, sheet).items() if move.listed and game.roll_of(move)}
    return {"moves": moves}


def _call(game: Game, sheet: Sheet, sheets: dict[int, Sheet], query: QueryDict) -> Context:
    stakes = game.moves[game.stat_move].stakes if game.stat_move in game.moves else []
    scene, context = Scene(game, Ledger(sheets, game.turns), sheet.id), _rolled_moves(game, sheet, sheets, query)
    buttons = [
        move_button(game, sheets, sheet, key, move, gm=True)
        for key, move in context["moves"].items()
        if not move.reacts
    ]
    return context | {
        "buttons": buttons,
        "stakes": [Question(step, scene, {}) for step in stakes if scene.holds(step.when)],
    }


def _boxes(game: Game, sheet: Sheet, sheets: dict[int, Sheet], query: QueryDict) -> Context:
    learnable = [(key, move) for key, move in game.moves.items() if move.is_learnable and sheet.kind in move.sheets]
    headings = list(dict.fromkeys(game.heading_of(move) for _, move in learnable))
    learnable.sort(key=lambda pair: (pair[1].playbook not in sheet.playbooks, headings.index(game.heading_of(pair[1]))))
    return {
        "boxes": [(k, m, sheet.mark("advanced", k)) for k, m in moves_of(game, sheet).items() if game.has_box(m)],
        "learnable": [
            Learnable(key, move, bool(sheet.mark("move", key)), game.heading_of(move)) for key, move in learnable
        ],
    }


def _custom_move(game: Game, sheet: Sheet, sheets: dict[int, Sheet], query: QueryDict) -> Context:
    return custom_move_context(game)


def _dice(game: Game, sheet: Sheet, sheets: dict[int, Sheet], query: QueryDict) -> Context:
    text, real, entered = query.get("text", ""), query.get("real", ""), faces_in(query)
    try:
        dice, hint = Cup(None, entered).throw(notation.read(text, sheet.stats).dice).dice if real else [], ""
    except Refusal as refusal:
        dice, hint = [], str(refusal) if text.strip() else "Tap or type the dice first."
    sent = {"text": text, "real": real, "entered": entered, "secret": "secret" in query}
    return {"tray": TRAY, "dice": dice, "hint": hint, **sent}


DIALOGS: dict[str, Callable[[Game, Sheet, dict[int, Sheet], QueryDict], Context]] = {
    "bond": _bond,
    "modifier": _rolled_moves,
    "call": _call,
    "boxes": _boxes,
    "custom_move": _custom_move,
    "gear": lambda *_: {},
    "debility": lambda *_: {},
    "condition": lambda *_: {},
    "stat": lambda *_: {},
    "hand_over": lambda *_: {},
    "dice": _dice,
}


@seated
def sheet_dialog(request: HttpRequest, seat: Seat, sheet_id: int, name: str) -> HttpResponse:
    if name not in DIALOGS:
        raise Http404
    game = game_of(seat.campaign.ruleset_id)
    sheet, sheets = open_sheet(seat, sheet_id, to_edit=True)
    if not {"gear": sheet.spec.gear, "condition": sheet.spec.conditions}.get(name, True):
        raise Http404
    query = request.GET.copy()
    if name == "dice":
        query["real"] = real_in(query, seat, sheet.id)
    context = {"campaign": seat.campaign, "game": game, "sheet": sheet, **DIALOGS[name](game, sheet, sheets, query)}
    if name == "bond":
        people = [Page.Kind.PERSON, Page.Kind.FACTION, Page.Kind.THREAT]
        context["pages"] = seat.campaign.pages.filter(shared=True, kind__in=people).order_by("title")
    context |= {"gm": seat.is_gm, "seats": seat.campaign.seats.filter(is_gm=False)}
    return render(request, f"dialogs/{name}.html", context)


@seated
def table_dialog(request: HttpRequest, seat: Seat, name: str) -> HttpResponse:
    if name not in ("clock", "line", "veil", "ruling", "new_table"):
        raise Http404
    return render(request, f"dialogs/{name}.html", {"campaign": seat.campaign})


@seated
def new_sheet(request: HttpRequest, seat: Seat, kind: str) -> HttpResponse:
    if not (spec := seat.campaign.rules.sheets.get(kind)):
        raise Http404
    if spec.run_by != "party" and not seat.is_gm:
        raise NotYours(f"Only the GM can add a new {spec.name}.")
    return render(
        request,
        "dialogs/new_sheet.html",
        {
            "campaign": seat.campaign,
            "kind": kind,
            "spec": spec,
            "names": names_for(game_of(seat.campaign.ruleset_id), spec),
        },
    )


@seated
def rules(request: HttpRequest, seat: Seat) -> HttpResponse:
    game = game_of(seat.campaign.ruleset_id)
    return render(request, "dialogs/rules.html", {"campaign": seat.campaign, "game": game, "entries": reference(game)})
