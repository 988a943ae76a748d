"""Saving what the engine returns: its events, cards and changes."""

from moves.engine.resolution import Resolution
from moves.engine.state import CardState, TableState
from moves.models import Roll, card_topic, columns_of, rolled_topic
from moves.services.folding import fold_target
from sheets.domain.topics import WAITING
from sheets.journal import Journal, undo
from sheets.models import Event


def save_resolution(journal: Journal, before: TableState, resolution: Resolution) -> None:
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
