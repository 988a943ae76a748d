"""Writing a card that no move of the game makes."""

from typing import Any

from moves.engine.dice.model import Expression
from moves.engine.dice.sources import Throw
from moves.models import Roll
from sheets.domain.state import Sheet
from sheets.journal import Journal


def post(journal: Journal, sheet: Sheet, title: str, **fields: Any) -> None:
    roll = Roll.objects.create(
        campaign_id=journal.campaign.id,
        ruleset_id=journal.campaign.ruleset_id,
        event=journal.event,
        character_id=sheet.id,
        colour=sheet.colour,
        title=title,
        source={"name": "Card"},
        **{"name": sheet.name, **fields},
    )
    journal.inserted.append(roll)
    journal.touch(roll.topic)


def columns_for(expression: Expression, thrown: Throw) -> dict[str, Any]:
    """Return the `Roll` fields for a card that shows dice with no move behind them."""
    sums = expression.sums(thrown.faces)
    facts = {"total": sums[0].total, "kept": [n for each in sums for n in each.kept]}
    repeats = {"totals": [each.total for each in sums]} if len(sums) > 1 else {}
    return {"dice": [die.as_json() for die in thrown.dice], "faces": thrown.faces, "facts": facts | repeats}
