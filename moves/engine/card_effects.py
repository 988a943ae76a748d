"""The effects that change other cards: amending a roll, and withdrawing offers."""

from dataclasses import replace
from typing import Any

from moves.engine import step_dice
from moves.engine.cards import is_withdrawn
from moves.engine.schema import effects as fx
from moves.engine.stage import Stage
from moves.engine.state import AmendmentState, CardState
from sheets.domain import bookkeeping
from sheets.domain.formatting import as_text


def amend(effect: fx.Amend, stage: Stage) -> None:
    play, scene = stage.play, stage.scene
    if not (card_id := stage.card.reacts_to):
        return
    move = stage.card.move
    label, own = scene.line("{die_name}" if effect.lend else effect.label) or move.name, move.reacts == "own"
    if (own or move.again) and not effect.again:
        first = all(each.label != label for each in play.amendments_to(card_id) if each.own or move.again)
        play.require_or_override(first, f"{label} has been used on that roll already.")
    changes: dict[str, Any] = {
        "bonus": scene.amount(effect.bonus),
        "die": scene.number("die") if effect.lend else None,
        "score": scene.amount(effect.score) if effect.score else None,
        "tier": effect.tier or "",
        "rerolled": step_dice.reroll(effect, play, scene),
    }
    play.add(
        "amendment", scene.actor.id, replace(_amendment(stage, card_id, label), shift=effect.shift, own=own, **changes)
    )


def withdraw(effect: fx.Withdraw, stage: Stage) -> None:
    play, offered_on = stage.play, stage.card.follows
    for offer in play.waiting():
        if set(offer.moves) & set(effect.moves) and (effect.everywhere or offer.roll_id == offered_on):
            play.lapse(offer, "the moment has passed")
    # A move that was already made from such an offer is taken back, so it does not matter who tapped first.
    for card in list(play.cards.values()) if offered_on and not effect.everywhere else []:
        if card.follows == offered_on and card.key in effect.moves and card.id != stage.card_id:
            _take_back(stage, card)


def _take_back(stage: Stage, card: CardState) -> None:
    play = stage.play
    if card.void or is_withdrawn(play, card):
        return
    play.add("amendment", stage.scene.actor.id, replace(_amendment(stage, card.id, "Withdrawn"), withdraws=True))
    play.note(None, f"{as_text(card.title)} is withdrawn, and its cost is returned.", "rule")
    for change in list(play.history):
        _, sheet_id, key = change.row
        if change.event == card.event and key in card.move.costs and key in play.sheets[sheet_id].tracks:
            paid = change.before["value"] - change.operation.apply(change.before)["value"]
            bookkeeping.adjust(play, play.sheets[sheet_id], str(key), paid)


def _amendment(stage: Stage, card_id: int, label: str) -> AmendmentState:
    return AmendmentState(stage.play.new_id(), card_id, stage.scene.actor.id, stage.scene.actor.name, label)
