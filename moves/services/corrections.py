"""What the GM can do to a roll that has been made: close it, reveal it, or correct what was at stake."""

from moves import selectors
from moves.engine.questions import Replies
from moves.engine.script import prepare
from moves.models import Roll
from moves.presenters.cards import build_cards
from moves.services.posting import post
from moves.services.results import settle
from sheets.domain.refusal import Refusal
from sheets.domain.topics import FEED
from sheets.journal import Journal, journaled
from sheets.models import Event


@journaled
def close_roll(journal: Journal, *, roll: str, closed: bool = True) -> None:
    found = _begin(journal, roll, "close a roll")
    Roll.objects.filter(pk=found.pk).update(closed=closed)


@journaled
def reveal_roll(journal: Journal, *, roll: str) -> None:
    found = _begin(journal, roll, "reveal a roll")
    if not found.secret:
        raise Refusal("That roll is no secret.")
    if journal.sheets[found.character_id].hidden:
        raise Refusal(f"Reveal {found.name} first.")
    Roll.objects.filter(pk=found.pk).update(secret=False)
    journal.touch(FEED)
    [card] = build_cards([found], journal.sheets)
    result = f"{card.total}, {card.tier.name}" if card.tier else str(card.total)
    post(journal, journal.table, "Reveals a roll", answers={"roll": [f"{found.name} · {found.title}", [result]]})


@journaled
def correct_roll(journal: Journal, *, roll: str, replies: Replies) -> None:
    """Change the answers that the move marks as correctable. The dice stand, and the results follow."""
    found = _begin(journal, roll, "correct a roll")
    scene = selectors.scene_of(found, journal.sheets, [])
    preparation = prepare(selectors.move_of(found).stakes, scene, replies)
    if found.void or not preparation.questions:
        raise Refusal("There is nothing to correct on that roll.")
    preparation.insist()
    # Mere wording changes no result, so it can be corrected even after they have been acted on.
    matters = any(fact != found.facts.get(key) and not isinstance(fact, str) for key, fact in scene.facts.items())
    found.facts, found.answers = scene.facts, found.answers | preparation.shown()
    found.save(update_fields=["facts", "answers"])
    settle(journal, found, afresh=matters)


def _begin(journal: Journal, slug: str, doing: str) -> Roll:
    journal.require_gm(doing)
    roll = selectors.rolls_visible_to(journal.seat).filter(slug=slug).first()
    if roll is None:
        raise Refusal("There is no such roll.")
    journal.begin(Event.Kind.FIXED, f"the GM’s call on {roll.event.title}")
    journal.touch(roll.topic)
    return roll
