"""When a prompt stops waiting, so that none is left that nobody can settle, and none pile up."""

from collections import Counter
from collections.abc import Callable, Sequence

from moves.engine import cards
from moves.engine.repertoire import moves_of
from moves.engine.resolution import Problem
from moves.engine.schema.steps import Pick
from moves.engine.state import Play, PromptState
from sheets.domain.refusal import Refusal

# Of the offers, and questions that nothing hangs on, that wait for one sheet.
MOST_WAITING = 12
# The problems that one of an offer's moves would have.
Preview = Callable[[PromptState, str], Sequence[Problem]]


def is_worth_offering(offer: PromptState, obstacle: Refusal | None) -> bool:
    """Nobody is asked whether they want something that a rule denies them. What is owed is offered all the same."""
    merely_asks = offer.passable and not offer.optional and not offer.called
    return obstacle is None or (obstacle.overridable and not merely_asks)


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
    """What is owed, such as harm or pay, is kept through one more session, for a player who had to leave."""
    for prompt in play.waiting():
        owed = bool(prompt.moves) or prompt.for_dice
        if prompt.passable or prompt.optional or (owed and prompt.roll_id < first_card):
            play.lapse(prompt, "the session is over")


def _why_impossible(play: Play, prompt: PromptState, preview: Preview) -> str:
    sheet = play.sheets[prompt.character_id]
    if prompt.moves or prompt.for_dice:
        if sheet.gone:
            return f"{prompt.name} is out of the story"
        return _why_not_on_offer(play, prompt, preview) if prompt.moves else ""
    card = play.cards[prompt.roll_id]
    if play.sheets[card.actor_id].deleted:
        return f"{card.name} is out of the story"
    return "" if cards.question_of(play, prompt, {}) else "the rules have changed"


def _why_not_on_offer(play: Play, offer: PromptState, preview: Preview) -> str:
    known = moves_of(play.game, play.sheets[offer.character_id])
    if not (keys := [key for key in offer.moves if key in known]):
        return f"{offer.name} no longer has that move"

    def has_lost_its_target(key: str) -> bool:
        aimed = any(isinstance(step, Pick) and step.unless_given for step in known[key].before)
        return aimed and any(problem.settled for problem in preview(offer, key))

    if not all(map(has_lost_its_target, keys)):
        return ""
    gone = (sheet.name for sheet in cards.named_in(offer.given, play.sheets) if not sheet.in_scene)
    return f"{next(gone, 'something that it needs')} is out of the scene"
