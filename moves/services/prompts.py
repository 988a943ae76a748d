"""Answering what waits on a card."""

from moves import selectors
from moves.engine.questions import Replies
from moves.models import Prompt
from moves.services.effects import Stage
from moves.services.results import answer_with, proceed
from sheets.access.permissions import permissions
from sheets.domain.refusal import NotYours, Refusal
from sheets.journal import Journal, journaled
from sheets.models import Event, Note


@journaled
def answer(journal: Journal, *, prompt: str, replies: Replies | None) -> None:
    """Answer a prompt, or with no replies pass on it. Either way the move goes on to its next step."""
    waiting = own_prompt(journal, prompt)
    roll = waiting.roll
    journal.begin(Event.Kind.ANSWER, f"the answer to {roll.event.title}", thread=roll.event)
    if waiting.for_dice:
        raise Refusal("Roll the dice, or undo the move.")
    if replies is None and not waiting.passable:
        journal.require_gm("pass on this")
    if waiting.moves:
        if replies is not None:
            raise Refusal("That is an offer: make the move, or pass.")
        journal.remove(waiting)
        journal.note(None, f"{journal.seat.name} passed", Note.Style.ANSWER, waiting.label)
        return
    stage = Stage(journal, selectors.scene_of(roll, journal.sheets, roll.prompts.all()), roll)
    question = selectors.question_of(waiting, stage.scene, replies or {})
    answer_with(stage, waiting, question, skipped=replies is None)
    proceed(stage, after=waiting.path)


def own_prompt(journal: Journal, slug: str) -> Prompt:
    """A prompt that still waits for this seat. Each belongs to one tier, so help that changed the tier ended it."""
    prompt = Prompt.objects.filter(slug=slug, roll__in=selectors.rolls_visible_to(journal.seat)).first()
    if prompt is None or not permissions(journal.seat, journal.sheets[prompt.character_id]).edits:
        raise NotYours("That choice is not yours to make.")
    if not prompt.present:
        raise Refusal("That has been settled, or the roll has changed. Look at the card again.")
    return prompt
