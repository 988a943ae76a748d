"""What can be read from a card in play."""

import re
from collections.abc import Mapping
from dataclasses import replace

from moves.engine import known_moves, script
from moves.engine.dice import outcome
from moves.engine.dice.outcome import Bonus, Reader, Reading
from moves.engine.dice.pool import Pool, joining_die
from moves.engine.inputs import texts_in
from moves.engine.questions import Question, Replies
from moves.engine.scene import GM_NUMBERS, JUST_MADE, Scene
from moves.engine.schema.steps import Asking, AskToggle, Step
from moves.engine.state import CardState, Facts, Play, PromptState
from sheets.domain.refusal import Refusal
from sheets.domain.state import Sheet, sheet_ref, table_among


def scene_of(play: Play, card: CardState) -> Scene:
    """What the steps after the dice can see: the answers before and since, and the result."""
    facts = card.answers | result_facts(card)
    for prompt in play.prompts.values():
        if prompt.roll_id == card.id and not prompt.moves and (prompt.present or prompt.answer is not None):
            facts |= prompt.given | (prompt.answer or {})
    return Scene(card.game, play, card.actor_id, facts, reading=dice_in_view(play, card))


def dice_in_view(play: Play, card: CardState) -> Reading | None:
    """Return the dice that a card's formulas can read: its own, or those of the roll that it changes.

    Format 1 has no way to name dice, so its cards get None.
    """
    if card.move.reacts == "own" and not card.faces:
        card = play.cards.get(card.reacts_to or 0, card)
    return reading_of(play, card) if card.game.format > 1 and card.roll and card.faces else None


def result_facts(card: CardState) -> Facts:
    if not (card.roll and card.result) or card.result.total is None:
        return {}
    return {"total": card.result.total, "tier": [card.result.tier, *card.roll.tier(card.result.tier).also]}


def reader_of(card: CardState) -> Reader:
    assert card.roll
    return Reader(card.roll, card.numbers, sum(each.net for each in card.bonuses), card.advanced)


def reading_of(play: Play, card: CardState) -> Reading:
    """A card's dice, with all that has been done to them since."""
    return reader_of(card).read(card.dice, card.faces, (each.adjustment for each in play.amendments_to(card.id)))


def stat_name(card: CardState, actor: Sheet) -> str:
    """Return the name of the stat that was rolled, as the card's own rules have it, or else as the sheet does."""
    spec = card.game.sheets.get(actor.kind, actor.spec)
    other = spec.tracks.get(card.stat) or spec.derived.get(card.stat) or actor.stats.get(card.stat)
    return spec.stats.get(card.stat) or (other.name if other else "")


def rating_of(card: CardState, actor: Sheet) -> tuple[str, int] | None:
    """Return the stat's name and value if the roll compares with it, as roll-under does, and None if it adds it."""
    rating = card.numbers.get("rating")
    return (stat_name(card, actor), rating) if card.stat and isinstance(rating, int) else None


def as_rolled(play: Play, card: CardState) -> tuple[int, str]:
    reading = reading_of(play, card)
    return reading.score, reading.tier.key


def script_of(card: CardState) -> list[Step]:
    tier = card.roll.tier(card.result.tier) if card.roll and card.result and card.result.tier else None
    return script.after_dice(card.move, card.roll, tier, known_moves.origin(card.key, card.game))


def question_of(play: Play, prompt: PromptState, replies: Replies) -> Question | None:
    """Return the question that a prompt asks, or None if its step came from a playbook that the character has lost."""
    card = play.cards[prompt.roll_id]
    scene = scene_of(play, card)
    step = script.step_at(script_of(card), scene, prompt.path)
    return Question(step, scene, replies) if isinstance(step, Asking) else None


def asked(prompt: PromptState, sheets: Mapping[int, Sheet]) -> Sheet:
    """The sheet whose player has to deal with a prompt. The GM stands in for one that has been deleted."""
    sheet = sheets[prompt.character_id]
    return table_among(sheets.values()) if sheet.deleted else sheet


def named_in(facts: Facts, sheets: Mapping[int, Sheet]) -> list[Sheet]:
    picked = {ref for fact in facts.values() if isinstance(fact, list) for ref in fact}
    return [sheet for sheet in sheets.values() if sheet.ref in picked]


def gathered_pool(play: Play, card: CardState) -> Pool:
    """Return the pool of a roll that is waiting for help, with what allies have added so far."""
    amendments = play.amendments_to(card.id)
    lent = [joining_die(card.dice, each.die, f"{each.name}: {each.label}") for each in amendments if each.die]
    added = [Bonus(each.label, each.bonus) for each in outcome.counted(a.adjustment for a in amendments) if each.bonus]
    pool = Pool([*card.dice, *lent], [*card.bonuses, *added], numbers=card.numbers)
    # Where the bonus says how many dice there are, help changes that.
    alone = reader_of(card).dice
    try:
        helped = reader_of(replace(card, bonuses=pool.bonuses)).dice
    except Refusal:
        # The help would pass the limit on dice. It adds none then, so that the card can still be drawn and thrown.
        return pool
    return pool if alone == helped else replace(pool, own=[*helped, *pool.own[len(alone) :]])


def reads_secrets(play: Play, card: CardState) -> bool:
    """Whether its roll's formulas read an NPC's numbers, which its odds would give away."""
    scene = scene_of(play, card)
    for name in card.roll.inputs if card.roll else ():
        scene.number(name)
    return GM_NUMBERS in scene.reads


def reads_its_dice(card: CardState) -> bool:
    """Whether the card's steps read its dice or score, and so must run again even if a change leaves the tier alone.

    In format 1 only a new tier runs them again.
    """
    words = {"score", "total", *((*card.roll.groups, *card.roll.values) if card.roll else ())}
    texts = (text for step in script_of(card) for text in texts_in(step.model_dump()))
    return card.game.format > 1 and any(words.intersection(re.findall(r"\w+", text)) for text in texts)


def place_of(card: CardState, path: str) -> str:
    """Return an id for the step at `path`: its position among the steps of all tiers.

    A step's path changes with the tier but this id does not, so its stored faces can be found again.
    """
    index, _, inside = path.partition(".")
    step, outcomes = script_of(card)[int(index)], [card.roll.outcomes if card.roll else {}, card.move.outcomes]
    every = [*card.move.steps, *(each for table in outcomes for outcome in table.values() for each in outcome.steps)]
    return f"{next(n for n, each in enumerate(every) if each is step)}.{inside}"


def reaction_facts(play: Play, card: CardState, actor: Sheet) -> Facts:
    """What a move knows of the roll that it reacts to."""
    own = card.actor_id == actor.id
    rolls = [key for key, roll in card.game.rolls.items() if roll is card.roll]
    picked = [key for fact in card.answers.values() if isinstance(fact, list) for key in fact if key.isidentifier()]
    picked += [step.key for step in card.move.before if isinstance(step, AskToggle) and card.answers.get(step.key)]
    on: Facts = {"on": [card.key, *rolls, *picked]} if own or card.game.format > 1 else {}
    changes = (each for each in play.history if card.result and each.event == card.result.event)
    if made := [each.entry.ref for each in changes if (each.row.part, each.operation.verb) == ("record", "add")]:
        on[JUST_MADE] = made
    return (
        (result_facts(card) if own else {})
        | on
        | {
            "target": [sheet_ref(card.actor_id)],
            "allies": [sheet_ref(each.character_id) for each in play.amendments_to(card.id) if not each.own],
            "same_stat": actor.value(card.stat) if card.stat in actor.stats else 0,
        }
    )


def is_withdrawn(play: Play, card: CardState) -> bool:
    return any(each.withdraws for each in play.amendments_to(card.id))


def why_closed(play: Play, card: CardState, timing: str, dependant: str) -> str:
    """Return why a roll can no longer be amended, or "" if it can.

    `dependant` names any later event that depends on the roll's results. Answering its prompt and spending what it
    granted are both such events, so undoing them opens the roll again.
    """
    if card.void:
        return "That roll was voided."
    if play.sheets[card.actor_id].deleted:
        return f"{card.name} is gone."
    if timing == "before":
        in_hand = any(prompt.gathers for prompt in play.waiting(card.id))
        return "" if in_hand else "Too late: the dice have fallen."
    if not card.amendable:
        return f"Nobody can step in on {card.title}."
    if card.closed or card.ruled_tier:
        return "The GM has closed that roll."
    if play.latest.get(card.actor_id) != card.id:
        return f"Too late: {card.name} has rolled again."
    return f"Too late: the story has moved on ({dependant})." if dependant else ""
