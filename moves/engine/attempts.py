"""Describing a refused action to the GM who is asked to allow it."""

from typing import TYPE_CHECKING

from moves.engine import cards
from moves.engine.dice import RealDice
from sheets.domain.formatting import labelled, signed
from sheets.domain.refusal import Attempt

if TYPE_CHECKING:
    from moves.engine.resolve import Run


def attempt_of(run: "Run") -> Attempt:
    doing = next((record.title for record in run.records if record.title), "")
    if not (card := run.cards.get(run.card_id or 0)):
        return Attempt(doing)
    if run.draft:
        choices = [labelled(label, ", ".join(picked)) for label, picked in card.shown.values() if picked]
        choices += [f"{signed(each.net)} {each.label}" for each in card.bonuses]
    else:
        lines = [line for record in run.records for line in record.lines if line.style == "answer"]
        choices = [labelled(line.label, line.text) for line in lines]
    if isinstance(run.dice, RealDice):
        choices.append(f"Real dice: {', '.join(map(str, run.dice.faces))}")
    return Attempt(doing, choices, [card.actor_id, *(each.id for each in cards.named_in(card.answers, run.sheets))])
