"""When a prompt stops waiting, so that none is left that nobody can settle, and none pile up."""

from collections import Counter
from collections.abc import Callable, Sequence

from moves.engine import cards
from moves.engine.known_moves import moves_of
from moves.engine.resolution import Problem
from moves.engine.schema.steps import Pick
from moves.engine.state import Facts, Play, PromptState
from sheets.domain.state import Sheet

# The most offers and passable questions that can wait for one sheet. The oldest lapse past that.
MOST_WAITING = 12
# A function that returns the problems which one of an offer's moves would have.
Preview = Callable[[PromptState, str], Sequence[Problem]]


def lapse_the_impossible(play: Play, preview: Preview) -> None:
    counts: Counter[int] = Counter()
    for prompt in reversed(play.waiting()):
        dispensable = bool(prompt.moves) or prompt.passable
        if dispensable and counts[prompt.character_id] >= MOST_WAITING:
            play.lapse(prompt, "the story has moved on")
        elif reason := _why_impossible(play, prompt, preview):
            play.lapse(prompt, reason)
        else:
            counts[prompt.character_id] += dispensable


def lapse_with_the_session(play: Play, first_card: int) -> None:
    """Lapse what waits at the end of a session.

    What is owed, such as harm or pay, is kept through one more session, for a player who had to leave.
    """
    for prompt in play.waiting():
        owed = bool(prompt.moves) or prompt.for_dice
        if prompt.passable or prompt.optional or (owed and prompt.roll_id < first_card):
            play.lapse(prompt, "the session is over")


def _why_impossible(play: Play, prompt: PromptState, preview: Preview) -> str:
    sheet = play.sheets[prompt.character_id]
    if (prompt.moves or prompt.for_dice) and sheet.gone:
        return _has_left(prompt.name, sheet)
    if prompt.moves:
        return _why_not_on_offer(play, prompt, preview)
    card = play.cards[prompt.roll_id]
    if prompt.for_dice:
        picks = {step.key: card.answers.get(step.key, 0) for step in card.move.before if isinstance(step, Pick)}
        return _who_has_left(play, picks)
    if (actor := play.sheets[card.actor_id]).deleted or actor.hidden:
        return _has_left(card.name, actor)
    if prompt.optional and play.latest.get(card.actor_id, 0) > card.id:
        return f"{card.name} has rolled again"
    return "" if cards.question_of(play, prompt, {}) else "the rules have changed"


def _has_left(name: str, sheet: Sheet) -> str:
    """Word the reason for a lapse. `name` is the name that the players last knew the sheet by."""
    return f"{name} is out of the {'story' if sheet.out_of_play else 'scene'}"


def _who_has_left(play: Play, facts: Facts) -> str:
    gone = [sheet for sheet in cards.named_in(facts, play.sheets) if not sheet.in_scene]
    return f"{gone[0].public_name} is out of the scene" if gone else ""


def _why_not_on_offer(play: Play, offer: PromptState, preview: Preview) -> str:
    known = moves_of(play.game, play.sheets[offer.character_id])
    if not (keys := [key for key in offer.moves if key in known]):
        return f"{offer.name} no longer has that move"

    def has_lost_its_target(key: str) -> bool:
        aimed = any(isinstance(step, Pick) and step.unless_given for step in known[key].before)
        return aimed and any(problem.by_offer for problem in preview(offer, key))

    if not all(map(has_lost_its_target, keys)):
        return ""
    return _who_has_left(play, offer.given) or "something that it needs is out of the scene"
