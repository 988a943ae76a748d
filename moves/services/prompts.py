"""Answering what waits on a card."""

from moves.engine.actions import AnswerPrompt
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
