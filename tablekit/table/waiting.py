"""What a seat has to deal with."""

from typing import Any

from moves.cards import offer_buttons, reaction_buttons, reactors
from moves.engine.repertoire import pressing
from moves.models import Prompt
from moves.selectors import can_see
from sheets.audience import minds
from sheets.models import Seat
from sheets.schema import TABLE
from tablekit.table.snapshot import Snapshot


def waiting_for(snapshot: Snapshot, seat: Seat) -> dict[str, Any]:
    visible = [
        prompt
        for prompt in snapshot.prompts
        if can_see(seat, prompt.roll) and not snapshot.sheets[prompt.character_id].deleted
    ]
    return {
        "gm": seat.is_gm,
        "requests": snapshot.requests if seat.is_gm else [],
        "pressing": [
            (sheet, key, move)
            for sheet in snapshot.sheets.values()
            for key, move in pressing(snapshot.game, sheet).items()
            if (seat.is_gm if move.gm else minds(seat, sheet))
        ],
        "prompts": [item for prompt in visible if (item := _prompt(snapshot, seat, prompt))],
        "calls_for_help": [item for prompt in visible if prompt.for_dice and (item := _call(snapshot, seat, prompt))],
    }


def _prompt(snapshot: Snapshot, seat: Seat, prompt: Prompt) -> dict[str, Any] | None:
    sheet = snapshot.sheets[prompt.character_id]
    own, offers = minds(seat, sheet), offer_buttons(snapshot.game, prompt, sheet)
    if not own and not (seat.is_gm and any(offer.gm for offer in offers)):
        return None
    only_sheet = own and sum(each.seat_id == seat.id for each in snapshot.sheets.values()) == 1 and sheet.seat_id
    return {
        "prompt": prompt,
        "whose": "" if only_sheet or sheet.kind == TABLE else sheet.name,
        "offers": [offer for offer in offers if own or offer.gm],
        "can_pass": not prompt.for_dice and (seat.is_gm or prompt.passable),
    }


def _call(snapshot: Snapshot, seat: Seat, prompt: Prompt) -> dict[str, Any] | None:
    cards = snapshot.cards([prompt.roll_id])
    able = reactors(seat, prompt.roll, snapshot.sheets, cards[0].reactors) if cards else []
    return {"roll": prompt.roll, "ways": reaction_buttons(snapshot.game, able[0], "before")} if able else None
