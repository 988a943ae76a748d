"""What a seat has to deal with."""

from typing import Any

from moves.engine.draft import Plan, draft_move
from moves.engine.questions import Question
from moves.engine.repertoire import triggered_moves
from moves.engine.scene import Scene
from moves.models import Prompt
from moves.presenters.cards import offer_buttons
from moves.presenters.permissions import reaction_buttons, reactors
from moves.selectors import can_see, reaction_facts
from sheets.access.permissions import is_responsible_for
from sheets.domain.schema import TABLE
from sheets.models import Seat
from tablekit.table.snapshot import Snapshot

# So many short choices fit in a row, and so need no dialog.
IN_A_ROW = 3


def waiting_for(snapshot: Snapshot, seat: Seat) -> dict[str, Any]:
    visible = [
        prompt
        for prompt in snapshot.prompts
        if can_see(seat, prompt.roll) and not snapshot.sheets[prompt.character_id].deleted
    ]
    return {
        "gm": seat.is_gm,
        "requests": snapshot.requests if seat.is_gm else [],
        "triggered": [
            (
                sheet,
                key,
                move,
                next(track for track in sheet.tracks.values() if track.spec.when_full == key and track.full),
            )
            for sheet in snapshot.sheets.values()
            for key, move in triggered_moves(snapshot.game, sheet).items()
            if (seat.is_gm if move.gm else is_responsible_for(seat, sheet))
        ],
        "prompts": [item for prompt in visible if (item := _prompt(snapshot, seat, prompt))],
        "calls_for_help": [item for prompt in visible if prompt.for_dice and (item := _call(snapshot, seat, prompt))],
    }


def _prompt(snapshot: Snapshot, seat: Seat, prompt: Prompt) -> dict[str, Any] | None:
    sheet = snapshot.sheets[prompt.character_id]
    own, offers = is_responsible_for(seat, sheet), offer_buttons(snapshot.game, prompt, sheet)
    if not own and not (seat.is_gm and any(offer.gm for offer in offers)):
        return None
    only_sheet = own and sum(each.seat_id == seat.id for each in snapshot.sheets.values()) == 1 and sheet.seat_id
    return {
        "prompt": prompt,
        "whose": "" if only_sheet or sheet.kind == TABLE else sheet.name,
        "offers": [offer for offer in offers if own or offer.gm],
        "question": None if prompt.moves else _short_question(snapshot, prompt),
        "can_pass": not prompt.for_dice and (seat.is_gm or prompt.passable),
    }


def _short_question(snapshot: Snapshot, prompt: Prompt) -> Question | None:
    on_card = [
        each.question for card in snapshot.cards([prompt.roll_id]) for each in card.waiting if each.prompt == prompt
    ]
    return next((q for q in on_card if q and q.fewest and q.one_tap and q.brief and len(q.choices) <= IN_A_ROW), None)


def _call(snapshot: Snapshot, seat: Seat, prompt: Prompt) -> dict[str, Any] | None:
    """Only those who could join the roll are asked to."""
    game, roll = snapshot.game, prompt.roll
    for card in snapshot.cards([roll.id]):
        for sheet in reactors(seat, roll, snapshot.sheets, card.reactors)[:1]:
            scene = Scene(game, snapshot.sheets, sheet, reaction_facts(roll, sheet))
            ways = reaction_buttons(game, sheet, "before")
            if able := [
                way for way in ways if not draft_move(scene.knowing(), way.key, game.moves[way.key], Plan()).unmet
            ]:
                return {"roll": roll, "ways": able}
    return None
