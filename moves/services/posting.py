"""Cards that no move of the game makes: free dice, and signals from the table."""

from typing import Any

from moves.engine.dice import Dice, RandomDice, notation
from moves.engine.dice.model import Expression
from moves.engine.dice.sources import Cup, Throw
from moves.models import Roll
from sheets.domain.refusal import Refusal
from sheets.domain.safety import SIGNALS
from sheets.domain.state import Sheet
from sheets.domain.topics import SIGNAL
from sheets.journal import Journal, journaled
from sheets.models import Event


@journaled
def roll_dice(journal: Journal, *, sheet_id: int, text: str, secret: bool = False, dice: Dice | None = None) -> None:
    """A secret roll is seen by whoever made it, and by the GM."""
    sheet, dice = journal.own_sheet(sheet_id), dice or RandomDice()
    expression = notation.read(text, sheet.stats)
    thrown = Cup(dice).throw_all(expression.dice)
    journal.begin(Event.Kind.MOVE, f"{sheet.name}’s dice")
    post(
        journal,
        sheet,
        expression.comment or "Free dice",
        secret=secret or expression.secret or sheet.hidden,
        real=dice.real,
        **columns_for(expression, thrown),
        answers={"read": ["Read as", [str(expression)]]},
    )


def columns_for(expression: Expression, thrown: Throw) -> dict[str, Any]:
    """Of a card that shows dice with no move behind them."""
    sums = expression.sums(thrown.faces)
    facts = {"total": sums[0].total, "kept": [n for each in sums for n in each.kept]}
    repeats = {"totals": [each.total for each in sums]} if len(sums) > 1 else {}
    return {"dice": [die.as_json() for die in thrown.dice], "faces": thrown.faces, "facts": facts | repeats}


@journaled
def signal(journal: Journal, *, kind: str) -> None:
    """Raise a signal on every screen, or with no kind lower it. Nothing records who did."""
    if kind and kind not in SIGNALS:
        raise Refusal("There is no such signal.")
    journal.begin(Event.Kind.FIXED, anonymous=True)
    if kind and kind != journal.campaign.signal:
        title, meaning = SIGNALS[kind]
        post(journal, journal.table, title, name="Someone at the table", answers={"means": ["", [meaning]]})
    journal.change_campaign(signal=kind)
    journal.touch(SIGNAL)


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
