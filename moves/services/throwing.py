"""The moment that the dice fall, at once or after allies have joined."""

from dataclasses import asdict

from moves import selectors
from moves.engine.dice import Dice, RandomDice
from moves.models import DICE, Prompt, Roll, card_topic
from moves.services.prompts import own_prompt
from moves.services.results import settle
from sheets.compiled import update
from sheets.domain.refusal import Refusal
from sheets.journal import Journal, journaled
from sheets.models import Event


def throw(journal: Journal, roll: Roll, dice: Dice) -> None:
    """Settling the roll, which always follows, saves it."""
    roll.faces, roll.real = dice.throw([die["sides"] for die in roll.dice]), dice.real
    # A roll that waited for allies may have been overtaken by a later one.
    earlier = [pk for pk, _ in selectors.latest_rolls([roll.character_id])]
    roll.latest = not roll.secret and all(pk < roll.id for pk in earlier)
    if roll.latest:
        _no_longer_latest(journal, earlier)


def gather(journal: Journal, roll: Roll) -> None:
    label = "Roll when your help is in"
    journal.add(Prompt(roll=roll, character_id=roll.character_id, name=roll.name, label=label, path=DICE))


@journaled
def throw_gathered(journal: Journal, *, prompt: str, dice: Dice | None = None) -> None:
    waiting = own_prompt(journal, prompt)
    if not waiting.for_dice:
        raise Refusal("There is nothing to roll there.")
    roll = waiting.roll
    journal.begin(Event.Kind.RESULT, f"the dice of {roll.event.title}", thread=roll.event)
    journal.remove(waiting)
    roll.dice = [asdict(die) for die in selectors.pool_of(roll).dice]
    allies = selectors.amendments_to([roll.id])
    for amendment in allies:
        # An empty change, but one that depends on the ally's: nobody can back out after seeing the dice.
        journal.set(amendment)
    roll.facts["allies"] = [journal.sheets[each.character_id].ref for each in allies]
    throw(journal, roll, dice or RandomDice())
    settle(journal, roll)


def mark_latest(journal: Journal, character_id: int) -> None:
    """After a roll is voided, the one before it is the character's latest again."""
    standing = Roll.objects.filter(character_id=character_id, event__cancelled_by=None, secret=False)
    now = standing.exclude(faces=[]).exclude(move="").last()
    _no_longer_latest(journal, [pk for pk, _ in selectors.latest_rolls([character_id]) if not now or pk != now.id])
    if now and not now.latest:
        Roll.objects.filter(pk=now.id).update(latest=True)
        journal.touch(now.topic)


def _no_longer_latest(journal: Journal, roll_ids: list[int]) -> None:
    """Only a character's latest roll of dice stays open to help."""
    for pk in roll_ids:
        update(Roll(pk=pk, latest=False), "latest")
        journal.touch(card_topic(pk))
