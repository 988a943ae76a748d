"""Whether each open roll has been acted on: as it was stored when writing, and as a replay of the history says."""

from moves.selectors import latest_rolls
from sheets.journal.undo import has_dependant


def stored_openness(table):
    return {roll.id: roll.acted_on for roll in latest_rolls(table.id).filter(amendable=True)}


def replayed_openness(table):
    return {roll.id: has_dependant(roll.results_id) for roll in latest_rolls(table.id).filter(amendable=True)}
