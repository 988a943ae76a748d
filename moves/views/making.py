"""The move dialog, and making the move."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from moves import selectors
from moves.engine.draft import draft_move
from moves.engine.reach import mark_out_of_reach
from moves.engine.repertoire import moves_of
from moves.engine.scene import Scene
from moves.models import Prompt
from moves.presenters.permissions import reactors
from moves.rulesets import game_of
from moves.services import calling, making
from moves.views.forms import dice_in, plan_in, replies_in
from sheets.domain.refusal import NotYours, Refusal
from sheets.journal import Tap
from sheets.journal.loading import load_sheets
from sheets.models import Event, Seat
from sheets.views.base import action, open_sheet, seated


@seated
def dialog(request: HttpRequest, seat: Seat, sheet_id: int, key: str) -> HttpResponse:
    return _dialog(request, seat, sheet_id, key, request.GET.get("on", ""))


@seated
def react(request: HttpRequest, seat: Seat, roll: str, key: str) -> HttpResponse:
    """The dialog for a button on a card, for whichever of this seat's characters can step in."""
    found = get_object_or_404(selectors.rolls_visible_to(seat), slug=roll)
    tried = set(found.reactions.filter(event__cancelled_by=None).values_list("character", flat=True))
    able = [sheet.id for sheet in reactors(seat, found, load_sheets(seat.campaign), tried)]
    if not able:
        raise NotYours("You have no character who can step in on that roll.")
    on_screen = [each for each in able if str(each) == request.headers.get("X-Sheet")]
    return _dialog(request, seat, (on_screen or able)[0], key, roll)


def _dialog(request: HttpRequest, seat: Seat, sheet_id: int, key: str, on: str) -> HttpResponse:
    game = game_of(seat.campaign.ruleset_id)
    sheet, sheets = open_sheet(seat, sheet_id, to_edit=True)
    if not (move := moves_of(game, sheet).get(key)):
        raise Http404
    context = {"campaign": seat.campaign, "sheet": sheet, "key": key, "move": move}
    scene = Scene(game, sheets, sheet)
    if offer := _offer(request, seat, sheet.id, key):
        scene.facts |= offer.given
    if move.reacts:
        rolls = [roll for roll in selectors.open_rolls(seat, sheets, move.reacts) if roll.character_id != sheet.id]
        amended = next((roll for roll in rolls if roll.slug == on), None)
        if amended is None:
            return render(request, "moves/choose_roll.html", {**context, "rolls": rolls, "late": bool(on)})
        scene.facts |= selectors.reaction_facts(amended, sheet)
        context["amended"] = amended
    draft = draft_move(scene, key, move, plan_in(request.GET))
    if draft.preparation.lapsed:
        raise Refusal("It is too late for that, since what it was aimed at is gone. Pass on it.")
    mark_out_of_reach(draft.preparation, move.costs)
    context |= {"draft": draft, "offer": offer, "real": bool(request.GET.get("real"))}
    return render(request, "moves/dialog.html", context)


def _offer(request: HttpRequest, seat: Seat, sheet_id: int, key: str) -> Prompt | None:
    """The one that was tapped. The same move, tapped in the list, answers the oldest offer that it fits."""
    if "offer" in request.GET:
        return Prompt.objects.filter(slug=request.GET["offer"], character_id=sheet_id).first()
    chosen = replies_in(request.GET)
    offers = [
        each
        for each in selectors.waiting_prompts([sheet_id])
        if key in each.moves and selectors.can_see(seat, each.roll)
    ]
    return next((each for each in reversed(offers) if all(each.given.get(k) == chosen[k] for k in chosen)), None)


@action
def make(request: HttpRequest, tap: Tap, sheet_id: int, key: str) -> HttpResponse:
    event = making.make_move(
        tap,
        sheet_id=sheet_id,
        move=key,
        plan=plan_in(request.POST),
        dice=dice_in(request.POST),
        offer=request.POST.get("offer", ""),
        reacts_to=request.POST.get("on", ""),
        ask_for_help=bool(request.POST.get("gather")),
    )
    return showing_card(event)


def showing_card(event: Event) -> HttpResponse:
    """Tells the actor's page which card is its own, to bring into view."""
    return HttpResponse(headers={"X-Card": event.roll.slug})


@action
def call(request: HttpRequest, tap: Tap, sheet_id: int, key: str) -> Event:
    return calling.call_for_roll(
        tap, sheet_id=sheet_id, move=key, stat=request.POST.get("stat", ""), replies=replies_in(request.POST)
    )
