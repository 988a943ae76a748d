"""The fields that a move's dialog, a card and the list of moves send."""

from django.http import QueryDict

from moves.engine.dice import Dice, RandomDice, RealDice
from moves.engine.dice.sources import MOST_THROWN
from moves.engine.draft import Plan
from moves.engine.questions import Replies
from moves.selectors import rolls_real_dice
from sheets.fields import Form, Secrecy, Switch, Text, Texts, WholeNumber
from sheets.models import Seat

MOST_EXTRA = 20
# The value of `real` in a dialog that shows faces only because the last roll was made with real dice.
LIKE_LAST_TIME = "last"


class PlanForm(Form):
    extra = WholeNumber("The other modifier", -MOST_EXTRA, MOST_EXTRA, blank=0)
    # An unticked box sends nothing, so the dialog also lists the modifiers that it showed.
    shown = Texts()
    secret = Switch()
    turn = Text()


class MoveForm(Form):
    offer = Text()
    on = Text()
    gather = Switch()
    instant = Switch()  # sent by a button, with no dialog


class RealDiceForm(Form):
    dice = WholeNumber("The number of dice", 0, MOST_THROWN, blank=0)


class CallForm(Form):
    stat = Text()


class FreeDiceForm(Form):
    text = Text()
    secret = Secrecy()


class NewTableForm(Form):
    name = Text()
    text = Text()


class TableRollForm(Form):
    secret = Secrecy()


class SignalForm(Form):
    kind = Text()


class SessionForm(Form):
    end = Switch()


class ClosingForm(Form):
    closed = Switch()


class RulingForm(Form):
    tier = Text()


class CounterForm(Form):
    by = WholeNumber("The step", -99, 99)


class CustomMoveForm(Form):
    name = Text()
    text = Text()
    stat = Text()
    counter = Text()
    boxes = WholeNumber("The number of boxes", 1, 10, blank=3)


class CharacterForm(Form):
    name = Text()
    playbook = Texts()


# `with` and `pass` are Python keywords, so these fields cannot be declared as class attributes.
SwitchesForm: type[Form] = type("SwitchesForm", (PlanForm,), {"with": Texts()})
AnswerForm: type[Form] = type("AnswerForm", (Form,), {"pass": Switch()})


def replies_in(data: QueryDict) -> Replies:
    return {name.removeprefix("a."): values for name, values in data.lists() if name.startswith("a.")}


def plan_in(data: QueryDict) -> Plan:
    plan = SwitchesForm.read(data)
    # Modifiers that are alike share one checkbox, whose value lists them with commas.
    switched = {name: box in plan["with"] for box in plan["shown"] for name in box.split(",")}
    return Plan(replies_in(data), switched, plan["extra"], secret=plan["secret"], turn=plan["turn"])


def dice_in(data: QueryDict) -> Dice:
    """Return the real dice that were entered, or random ones.

    If the dialog offered real dice only because the last roll used them, entering no faces means random dice.
    """
    real = any(faces_in(data)) if data.get("real") == LIKE_LAST_TIME else data.get("real")
    return RealDice(faces_in(data)) if real else RandomDice()


def real_in(data: QueryDict, seat: Seat, sheet_id: int) -> str:
    """Return the value of a dialog's `real` field. When the dialog opens, it follows the sheet's last roll."""
    if "real" in data:
        return str(data["real"])
    return LIKE_LAST_TIME if rolls_real_dice(seat, sheet_id) else ""


def faces_in(data: QueryDict) -> list[str]:
    """Return the faces that were entered for real dice, with "" for each that is still blank."""
    return [data.get(f"die{number}", "") for number in range(1, RealDiceForm.read(data)["dice"] + 1)]
