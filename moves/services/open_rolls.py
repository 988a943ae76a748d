"""Deciding, when something is written, which rolls can no longer be helped because their results were acted on.

That takes a replay of the history, which drawing a card then never has to do.
"""

from django.db.models import QuerySet

from moves.models import Roll, card_topic
from moves.selectors import latest_rolls
from sheets.journal import Journal, undo


def update_acted_on(rolls: QuerySet[Roll]) -> list[int]:
    """Recompute `acted_on` for these rolls, and return the ids of those for which it changed."""
    changed = []
    for pk, results, acted_on in set(rolls.filter(amendable=True).values_list("id", "results", "acted_on")):
        if results and undo.has_dependant(results) != acted_on:
            Roll.objects.filter(pk=pk).update(acted_on=not acted_on)
            changed.append(pk)
    return changed


def recheck_open_rolls(journal: Journal) -> None:
    """Recompute `acted_on` for the latest rolls whose results changed a row in `journal.dependencies`."""
    if journal.dependencies:
        rolls = latest_rolls(journal.campaign.id).filter(results__changes__row__in=journal.dependencies)
        journal.touch(*map(card_topic, update_acted_on(rolls)))
