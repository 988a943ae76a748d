"""The list of prompts, offers and requests that wait for a seat. The GM's list also has the players'."""

from typing import NamedTuple

from moves.engine.known_moves import triggered_moves
from moves.engine.questions import Question
from moves.presenters.buttons import Button, offer_buttons, reaction_buttons, trigger_button
from moves.presenters.cards import Card
from moves.presenters.permissions import reactors
from moves.presenters.prompts import Waiting
from moves.presenters.topics import card_topics, move_topics
from moves.selectors import can_see
from sheets.access.permissions import is_responsible_for
from sheets.domain.formatting import labelled
from sheets.domain.parts import TrackState
from sheets.domain.schema import TABLE
from sheets.domain.state import Sheet
from sheets.domain.topics import ANY_SHEET, FEED, ROSTER, WAITING, sheet_topics, track_part
from sheets.domain.values import parts_read
from sheets.models import Seat
from tablekit.live.regions import Fragment
from tablekit.live.snapshot import Snapshot
from tablekit.table.regions.feed import own_characters

# Up to this many short choices fit in a row, and so need no dialog.
IN_A_ROW = 3


class Item(NamedTuple):
    waiting: Waiting
    card: Card
    mine: bool  # If this is false, the prompt waits for a player and the GM is only being told of it.
    whose: str  # This names the character, and is empty for the seat's only sheet and for the table's.
    offers: tuple[Button, ...]
    short: bool  # The question's choices fit in the row.

    @property
    def why(self) -> str:
        """Return the name and title of the prompt's card. For a call for a roll, return what is at stake."""
        roll = self.card.roll
        if not roll.is_call:
            return roll.title if roll.name == self.whose else f"{roll.name} · {roll.title}"
        return " · ".join(labelled(label, ", ".join(lines)) for label, lines in roll.answers.values() if lines)


class Trigger(NamedTuple):
    """A move that a full or an empty track offers."""

    sheet: Sheet
    button: Button
    track: TrackState
    mine: bool


def waiting(snapshot: Snapshot, seat_id: int) -> Fragment:
    seat, game, sheets, ruleset = snapshot.seats[seat_id], snapshot.game, snapshot.sheets, snapshot.campaign.ruleset_id
    visible = {each.roll_id for each in snapshot.prompts if not each.optional and can_see(seat, each.roll)}
    cards, own = snapshot.cards(sorted(visible)), own_characters(snapshot, seat)
    prompts = [(card, each) for card in cards for each in card.waiting if not each.prompt.optional]
    prompts.sort(key=lambda pair: -pair[1].prompt.id)
    appeals = [(each, each.outcome(sheets)) for each in snapshot.appeals]
    run = [each for each in sheets.values() if seat.is_gm or each.seat_id == seat.id or each.spec.run_by == "party"]
    triggered = _triggered(snapshot, seat, run)
    items = [item for card, each in prompts if (item := _item(snapshot, seat, card, each))]
    topics = {WAITING, ROSTER, FEED, *_trigger_topics(snapshot, seat, run)}.union(
        *(card_topics(ruleset, card, own) for card in cards),
        *(move_topics(ruleset, sheets, sheet, button.key) for sheet, button, _, mine in triggered if mine),
    )
    return snapshot.render(
        "table/waiting.html",
        tuple(topics),
        requests=snapshot.requests if seat.is_gm else [],
        appeals=[each for each, outcome in appeals if seat.is_gm and not outcome],
        own_appeals=[(each, outcome) for each, outcome in appeals if each.seat_id == seat.id and not seat.is_gm],
        triggered=triggered,
        gm=seat.is_gm,
        items=items,
        calls_for_help=[
            {"roll": card.roll, "ways": reaction_buttons(game, card, able[0])}
            for card, each in prompts
            if each.prompt.gathers and (able := reactors(seat, card, own))
        ],
    )


def _triggered(snapshot: Snapshot, seat: Seat, sheets: list[Sheet]) -> list[Trigger]:
    game, found = snapshot.game, []
    for sheet in (each for each in sheets if not each.hidden):
        for key, move in triggered_moves(game, sheet).items():
            track = next(track for track in sheet.tracks.values() if track.offers == key)
            if seat.is_gm if move.gm else is_responsible_for(seat, sheet):
                button = trigger_button(game, snapshot.sheets, sheet, key, move, gm=seat.is_gm)
                found.append(Trigger(sheet, button, track, mine=True))
            elif seat.is_gm:
                found.append(Trigger(sheet, Button(key, move.name), track, mine=False))
    return found


def _trigger_topics(snapshot: Snapshot, seat: Seat, sheets: list[Sheet]) -> set[str]:
    """Return the topics of the tracks that offer a move when full or empty, and of what their maximums read."""
    parts = [
        part
        for spec in snapshot.game.sheets.values()
        for key, track in spec.tracks.items()
        for part in (
            [track_part(key), *parts_read(spec, [track.limit, track.cap])]
            if track.when_full or track.when_empty
            else []
        )
    ]
    whose: list[int | str] = [ANY_SHEET] if seat.is_gm else [sheet.id for sheet in sheets]
    return {topic for pk in whose for topic in sheet_topics(pk, "stat", "modifier", *parts)}


def _item(snapshot: Snapshot, seat: Seat, card: Card, waiting: Waiting) -> Item | None:
    prompt, sheet, game = waiting.prompt, waiting.sheet, snapshot.game
    mine = seat.is_gm if waiting.for_the_gm else is_responsible_for(seat, sheet)
    if not (mine or seat.is_gm):
        return None
    offers = offer_buttons(game, card, prompt, gm=seat.is_gm)
    if not mine:
        # The moves that the GM could make in a player's place stay on the card.
        offers = tuple(each for each in offers if each.for_the_gm)
        theirs = offer_buttons(game, card, prompt, gm=False)
        mine = bool(prompt.moves) and not prompt.passable and all(each.disabled for each in theirs)
    only_sheet = sheet.seat_id == seat.id and sum(each.seat_id == seat.id for each in snapshot.sheets.values()) == 1
    whose = "" if only_sheet or snapshot.sheets[prompt.character_id].kind == TABLE else prompt.name
    return Item(waiting, card, mine, whose, offers, _is_short(waiting.question))


def _is_short(question: Question | None) -> bool:
    if not (question and question.fewest and question.one_tap and question.fits_inline):
        return False
    return 0 < len(question.choices) <= IN_A_ROW and not any(each.refused for each in question.choices)
