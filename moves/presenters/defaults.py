"""What a move's dialog fills in, so that nobody is asked again for what they said a moment ago."""

from collections.abc import Callable, Collection, Sequence

from moves.engine.questions import Question, Replies
from moves.engine.resolution import Resolution
from moves.engine.schema.steps import Pick
from moves.selectors import PastMove


def default_answers(
    preview: Resolution, key: str, given: Collection[str], read_past: Callable[[], list[PastMove]]
) -> Replies:
    """Return default answers for the move's picks of one sheet or one item, except those that are in `given`."""
    picks = [
        each
        for each in preview.questions
        if isinstance(each.step, Pick) and each.step.source in ("sheets", "gear") and each.most == 1
        if each.key not in given
    ]
    if not picks:
        return {}
    preview.marked_questions()
    past = read_past()
    return {each.key: answer for each in picks if (answer := _default_answer(each, key, past)) is not None}


def _default_answer(question: Question, key: str, past: Sequence[PastMove]) -> list[str] | None:
    """Return the default answer to one pick, or None to keep the game's own.

    The last answer in this move comes first, then the game's default, then the last answer in any move, and then the
    only NPC in the scene.
    """
    assert isinstance(question.step, Pick)
    possible = [[choice.id] for choice in question.choices if not choice.refused]
    # An empty answer is reused for gear, where it means unarmed. For sheets, it only meant that there was no target.
    possible += [[]] if question.step.source == "gear" and not question.fewest else []
    answers = [(each.key, each.answers[question.key]) for each in past if question.key in each.answers]
    in_this_move = [answer for move, answer in answers if move == key][:1]
    npcs = [[sheet.ref] for sheet in question.scene.sheets.values() if sheet.spec.run_by == "gm" and sheet.in_scene]
    means_an_npc = question.scene.actor.in_party or [[choice.id] for choice in question.choices] == npcs
    lone_npc = npcs if len(npcs) == 1 and means_an_npc else []
    fallbacks = [] if question.values else [*(answer for _, answer in answers[:1]), *lone_npc]
    return next((each for each in (*in_this_move, *fallbacks) if each in possible), None)
