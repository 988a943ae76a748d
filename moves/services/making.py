"""Making a move, and the steps that every action shares: load the table, resolve once, and save the result."""

from collections.abc import Collection

from moves import selectors
from moves.engine.actions.making import MakeMove
from moves.engine.actions.prompts import LapsePrompts
from moves.engine.cards import asked
from moves.engine.dice import Dice, RandomDice
from moves.engine.draft import Plan
from moves.engine.resolution import Resolution
from moves.engine.resolve import Action, resolve
from moves.engine.state import Author, CardState, TableState
from moves.models import Prompt, Roll, card_topic, columns_of, rolled_topic
from moves.rulesets import game_of
from moves.services.dependants import naming_the_blocking_card
from moves.services.folding import fold_target
from sheets.access.permissions import permissions
from sheets.domain.refusal import NotYours
from sheets.domain.topics import ROSTER, WAITING, parts_in
from sheets.journal import Journal, journaled, undo
from sheets.models import Event


@journaled
def make_move(
    journal: Journal,
    *,
    sheet_id: int,
    move: str,
    plan: Plan | None = None,
    dice: Dice | None = None,
    offer: str = "",
    reacts_to: str = "",
    ask_for_help: bool = False,
) -> None:
    """`offer` is the prompt that offered this move, and `reacts_to` the roll that it helps or hinders."""
    journal.own_sheet(sheet_id)
    offered = own_prompt(journal, offer) if offer else None
    amended = selectors.rolls_visible_to(journal.seat).filter(slug=reacts_to).first() if reacts_to else None
    action = MakeMove(sheet_id, move, plan or Plan(), id_of(offered), id_of(amended), ask_for_help)
    named = [offered.roll_id if offered else None, id_of(amended)]
    carry_out(journal, action, dice, about=[pk for pk in named if pk])


def id_of(row: Prompt | Roll | None) -> int | None:
    return row.id if row else None


def own_prompt(journal: Journal, slug: str) -> Prompt:
    prompt = Prompt.objects.filter(slug=slug, roll__in=selectors.rolls_visible_to(journal.seat)).first()
    if prompt is None or not permissions(journal.seat, asked(prompt.as_entry(), journal.sheets)).edits:
        raise NotYours("That choice is not yours to make.")
    return prompt


def carry_out(journal: Journal, action: Action, dice: Dice | None = None, about: Collection[int] = ()) -> None:
    """Resolve an action and save the result, or raise its refusal. `about` has the ids of the cards that it names."""
    table = selectors.load_table(journal.campaign.id, journal.sheets, about)
    author = Author(journal.seat.name, journal.seat.is_gm, journal.overrides)
    resolution = resolve(game_of(journal.campaign.ruleset_id), table, action, dice or RandomDice(), author)
    if resolution.refusal:
        raise naming_the_blocking_card(resolution.refusal, journal.seat, journal.sheets)
    _save(journal, table, resolution)
    # The engine ends every action by lapsing prompts, so `lapse_stranded_prompts` need not run as well.
    journal.after_changes = [each for each in journal.after_changes if each is not lapse_stranded_prompts]


def lapse_stranded_prompts(journal: Journal) -> None:
    """Lapse the prompts that nobody can settle after a change that bypassed the engine, such as a deletion."""
    matters = journal.topics & {ROSTER, WAITING} or parts_in(journal.topics)
    if matters and selectors.waiting_prompts(journal.campaign.id).exists():
        journal.reread()
        carry_out(journal, LapsePrompts())


def _save(journal: Journal, before: TableState, resolution: Resolution) -> None:
    """Save the events, then the cards, which point at events, and then the changes, some of which point at cards."""
    ids, after, events = journal.ids, resolution.state, []
    ids.clear()
    for record in resolution.records:
        if record.kind:
            ids[record.event] = journal.begin(record.kind, record.title, thread_id=ids.of(record.thread)).id
        events.append(journal.events[-1] if journal.events else None)
    for sheet_id, pk in after.latest.items():
        if before.latest.get(sheet_id) != pk:
            Roll.objects.filter(character_id=sheet_id, latest=True).update(latest=False)
            journal.touch(rolled_topic(sheet_id))
    changed = [card for card in after.cards.values() if card != before.cards.get(card.id)]
    rolls = [
        _save_card(journal, card, latest=after.latest.get(card.actor_id) == card.id, new=card.id not in before.cards)
        for card in changed
    ]
    for record, event in zip(resolution.records, events, strict=True):
        if event:
            journal.event = event
            if record.cancels:
                undo.cancel(journal, list(Event.objects.filter(id__in=map(ids.of, record.cancels))))
            journal.save(record)
    journal.flush()
    for roll in rolls:
        # An answer can pick an item that the same move gave, which has only now been given its id.
        if (facts := ids.within(roll.facts)) != roll.facts:
            roll.facts = facts
            roll.save(update_fields=["facts"])
    journal.overrode(problem.refusal for problem in resolution.problems)


def _save_card(journal: Journal, card: CardState, *, latest: bool, new: bool) -> Roll:
    ids, columns = journal.ids, columns_of(card) | {"latest": latest}
    roll = Roll(**columns, results_id=ids.of(card.result.event) if card.result else None)
    if new:
        roll.event = next(event for event in journal.events if event.id == ids[card.event])
        roll.campaign_id, roll.ruleset_id = journal.campaign.id, journal.campaign.ruleset_id
        roll.colour = journal.sheets[card.actor_id].colour
        roll.source = None if card.key in card.game.moves else card.move.model_dump(mode="json", exclude_unset=True)
        roll.folded_into_id = fold_target(journal.campaign.id, card)
        journal.touch(*([card_topic(roll.folded_into_id)] if roll.folded_into_id else []))
        roll.save()
        ids[card.id] = roll.id
        journal.inserted.append(roll)
    else:
        roll.pk = card.id
        # Nothing can depend on new results yet, so `acted_on` is reset.
        fresh = ["acted_on"] if card.result and card.result.event in ids else []
        roll.save(update_fields=[*columns, "results", *fresh])
    journal.touch(roll.topic, *([WAITING] if card.gathering else []))
    return roll
