"""Dice that someone types, with no move behind them."""

from moves.engine.dice import Dice, RandomDice, notation
from moves.engine.dice.sources import Cup
from moves.services.plain_cards import columns_for, post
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
