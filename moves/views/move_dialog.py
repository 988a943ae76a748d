"""The dialog that comes before a move."""

from functools import partial

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, render
from django.urls import reverse

from moves import selectors
from moves.engine.actions.making import MakeMove
from moves.engine.known_moves import move_of, moves_of, needs_no_offer, triggered_moves
from moves.engine.resolve import resolve
from moves.engine.state import DICE, Author
from moves.models import Prompt
from moves.presenters.cards import Card, build_cards
from moves.presenters.defaults import default_answers
from moves.presenters.permissions import reactors, steps_in_as
from moves.rulesets import game_of
from moves.services import making
from moves.views.forms import faces_in, plan_in, real_in, replies_in
from sheets.domain.refusal import NotYours, Refusal
from sheets.domain.state import Sheet
from sheets.journal.loading import load_sheets
from sheets.models import Seat
from sheets.views.base import Request, open_sheet, seated


@seated
def dialog(request: HttpRequest, seat: Seat, sheet_id: int, key: str) -> HttpResponse:
    return draw(request, seat, sheet_id, key, request.GET)


@seated
def react(request: Request, seat: Seat, roll: str, key: str) -> HttpResponse:
    """Show a reaction's dialog, for whichever of this seat's characters can step in on the roll."""
    found, sheets = get_object_or_404(selectors.rolls_visible_to(seat), slug=roll), load_sheets(seat.campaign)
    game = game_of(seat.campaign.ruleset_id)
    own = key in game.reactions and game.reactions[key].reacts == "own"
    # If the roll has just closed, nobody can step in. Any fitting character is then used, and the dialog says why.
    mine = [each for each in sheets.values() if steps_in_as(seat, each)]
    fitting = [each for each in mine if (each.id == found.character_id) == own and move_of(game, each, key)]
    able = reactors(seat, build_cards([found], sheets)[0], fitting) or fitting
    if not able:
        raise NotYours("You have no character who can step in on that roll.")
    # A script that was written against release 0.1.0 names the sheet in a header.
    page, named = request.htmx.current_url or "", request.headers.get("X-Sheet")
    on_screen = [
        each for each in able if str(each.id) == named or reverse("play", args=[seat.campaign.slug, each.id]) in page
    ]
    return draw(request, seat, (on_screen or able)[0].id, key, request.GET, roll)


def draw(request: HttpRequest, seat: Seat, sheet_id: int, key: str, query: QueryDict, on: str = "") -> HttpResponse:
    game, on = game_of(seat.campaign.ruleset_id), on or query.get("on", "")
    sheet, sheets = open_sheet(seat, sheet_id, to_edit=True)
    if not (move := moves_of(game, sheet).get(key)):
        raise Http404
    offer, amended = _offer(query, seat, sheet.id, key), None
    if not (seat.is_gm or offer or needs_no_offer(game, sheet, key, move) or key in triggered_moves(game, sheet)):
        raise Refusal(f"{move.name} has not been offered.")
    context = {"campaign": seat.campaign, "game": game, "sheet": sheet, "key": key, "move": move, "gm": seat.is_gm}
    if move.reacts:
        rolls = [
            card.roll
            for card in _open_cards(seat, sheets)
            if card.timing == move.timing and game.fits(move, card.state.move)
        ]
        rolls = [roll for roll in rolls if (roll.character_id == sheet.id) == (move.reacts == "own")]
        if not (amended := next((roll for roll in rolls if roll.slug == on), None)):
            return render(request, "moves/choose_roll.html", {**context, "rolls": rolls, "late": bool(on)})
    if amended:
        # What a reaction can pick depends on what the roll has done, which is in its history.
        table = selectors.load_table(seat.campaign_id, sheets, [amended.id])
    else:
        table = selectors.state_of_cards([offer.roll] if offer else [], sheets)
    planned = MakeMove(sheet.id, key, plan_in(query), making.id_of(offer), making.id_of(amended))
    author, entered = Author(gm=seat.is_gm), faces_in(query)
    preview = resolve(game, table, planned, None, author, entered)
    given = {*planned.plan.replies, *(offer.given if offer else ())}
    if remembered := default_answers(preview, key, given, partial(selectors.past_moves, seat, sheet.id)):
        preview = resolve(game, table, planned.with_replies(remembered), None, author, entered)
    if preview.draft is None:
        raise preview.refusal or Http404
    context |= {"draft": preview.draft, "questions": preview.marked_questions(), "obstacle": preview.obstacle()}
    # The odds of a roll with no stat would look real, and be wrong.
    context["lacks_its_stat"] = any(each.unanswered and move.stat in each.depends_on for each in preview.problems)
    context |= {"offer": offer, "amended": amended, "real": real_in(query, seat, sheet.id)}
    # A one-tap move has nothing left to decide, so its dialog is only there for entering real dice.
    context["asks_first"] = bool(context["questions"] or offer) and "instant" not in query
    context |= {"dice": preview.dice, "entered": entered, "throws": game.throws(move) and move.reacts != "before"}
    return render(request, "moves/dialog.html", context)


def _open_cards(seat: Seat, sheets: dict[int, Sheet]) -> list[Card]:
    """The rolls that can still be changed, newest first."""
    gathering = selectors.waiting_prompts(seat.campaign_id).filter(path=DICE).values_list("roll_id", flat=True)
    rolls = selectors.rolls_by_id([*gathering, *selectors.latest_rolls(seat.campaign_id).values_list("id", flat=True)])
    seen = [roll for roll in rolls if selectors.can_see(seat, roll)]
    return [card for card in build_cards(sorted(seen, key=lambda roll: -roll.id), sheets) if card.open]


def _offer(query: QueryDict, seat: Seat, sheet_id: int, key: str) -> Prompt | None:
    """Return the offer that was tapped. A move that is tapped in the list takes the oldest offer that it fits."""
    if "offer" in query:
        visible = selectors.rolls_visible_to(seat)
        return Prompt.objects.filter(slug=query["offer"], character_id=sheet_id, roll__in=visible).first()
    chosen = replies_in(query)
    waiting = Prompt.objects.filter(character_id=sheet_id, present=True, optional=False).select_related("roll__event")
    offers = [each for each in waiting if key in each.moves and selectors.can_see(seat, each.roll)]
    return next((each for each in offers if all(each.given.get(k, v) == v for k, v in chosen.items())), None)
