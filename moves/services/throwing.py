"""The moment that the dice fall, at once or after allies have joined."""

from dataclasses import asdict

from django.db.models import Q

from moves import selectors
from moves.engine.dice import Dice, RandomDice
from moves.models import DICE, Prompt, Roll, card_topic
from moves.services.prompts import own_prompt
from moves.services.results import settle
from sheets.journal import Journal, journaled
from sheets.models import Event
from sheets.refusal import Refusal


def throw(journal: Journal, roll: Roll, dice: Dice) -> None:
    roll.faces, roll.real = dice.throw([die["sides"] for die in roll.dice]), dice.real
    roll.save(update_fields=["dice", "faces", "real"])
    mark_latest(journal, roll.character_id)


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
    allies = list(roll.amendments.filter(present=True).order_by("id"))
    for amendment in allies:
        # An empty change, but one that depends on the ally's: nobody can back out after seeing the dice.
        journal.set(amendment)
    roll.facts["allies"] = [journal.sheets[each.character_id].ref for each in allies]
    throw(journal, roll, dice or RandomDice())
    settle(journal, roll)


def mark_latest(journal: Journal, character_id: int) -> None:
    """Only a character's latest roll of dice stays open, so both the old and the new one are drawn again."""
    rolls = Roll.objects.filter(character_id=character_id).values_list("id", flat=True)
    was = set(rolls.filter(latest=True))
    now = set(
        rolls.filter(event__cancelled_by=None, secret=False).exclude(faces=[]).exclude(move="").order_by("-id")[:1]
    )
    Roll.objects.filter(pk__in=was ^ now).update(latest=Q(pk__in=now) if now else False)
    journal.touch(*map(card_topic, was ^ now))
