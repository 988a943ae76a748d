"""What the GM can do to a roll that has been made: close or reveal it, correct its stakes, or change its tier."""

from moves import selectors
from moves.engine.actions.corrections import CorrectStakes, RuleTier
from moves.engine.questions import Replies
from moves.models import Roll
from moves.presenters.cards import build_cards
from moves.services.making import carry_out
from moves.services.plain_cards import post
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
    if found.is_message or found.page:
        raise Refusal("Only a roll can be revealed.")
    if journal.sheets[found.character_id].hidden:
        raise Refusal(f"Reveal {found.name} first.")
    Roll.objects.filter(pk=found.pk).update(secret=False)
    journal.touch(FEED)
    [card] = build_cards([found], journal.sheets)
    answers = {"roll": [f"{found.name} · {found.title}", ["Voided" if found.void else card.gist]]}
    post(journal, journal.table, "Reveals a roll", answers=answers, follows=found)


@journaled
def correct_roll(journal: Journal, *, roll: str, replies: Replies) -> None:
    """Change the answers that the move marks as correctable. The dice stand, and the results follow."""
    found = _begin(journal, roll, "correct a roll")
    carry_out(journal, CorrectStakes(found.id, replies=replies), about=[found.id])


@journaled
def rule_tier(journal: Journal, *, roll: str, tier: str) -> None:
    """Move a thrown roll to another tier. Choosing the tier that its dice give removes the ruling."""
    found = _begin(journal, roll, "change a roll’s result")
    carry_out(journal, RuleTier(found.id, tier), about=[found.id])


def _begin(journal: Journal, slug: str, doing: str) -> Roll:
    journal.require_gm(doing)
    roll = selectors.rolls_visible_to(journal.seat).filter(slug=slug).first()
    if roll is None:
        raise Refusal("There is no such roll.")
    journal.begin(Event.Kind.FIXED, f"the GM’s call on {roll.event.title}")
    journal.touch(roll.topic)
    return roll
