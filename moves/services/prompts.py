"""Answering what waits on a card."""

from moves.engine.actions.prompts import AnswerPrompt, ThrowGathered
from moves.engine.dice import Dice
from moves.engine.questions import Replies
from moves.services.making import carry_out, own_prompt
from sheets.journal import Journal, journaled


@journaled
def answer(journal: Journal, *, prompt: str, replies: Replies | None, dice: Dice | None = None) -> None:
    """Answer a prompt, or with no replies pass on it. Either way the move goes on to its next step."""
    waiting = own_prompt(journal, prompt)
    action = AnswerPrompt(waiting.id, passes=replies is None, replies=replies or {})
    carry_out(journal, action, dice, about=[waiting.roll_id])


@journaled
def throw_gathered(journal: Journal, *, prompt: str, dice: Dice | None = None) -> None:
    """Throw the dice of a roll that waited for allies, or those of a step."""
    waiting = own_prompt(journal, prompt)
    carry_out(journal, ThrowGathered(waiting.id), dice, about=[waiting.roll_id])
