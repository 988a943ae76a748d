"""Throwing the dice of a roll that waited for allies."""

from moves.engine.actions import ThrowGathered
from moves.engine.dice import Dice
from moves.services.making import carry_out, own_prompt
from sheets.journal import Journal, journaled


@journaled
def throw_gathered(journal: Journal, *, prompt: str, dice: Dice | None = None) -> None:
    waiting = own_prompt(journal, prompt)
    carry_out(journal, ThrowGathered(waiting.id), dice, about=[waiting.roll_id])
