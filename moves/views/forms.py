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


# Python keeps these two words for itself, so they cannot be written as attributes.
SwitchesForm: type[Form] = type("SwitchesForm", (PlanForm,), {"with": Texts()})
AnswerForm: type[Form] = type("AnswerForm", (Form,), {"pass": Switch()})


def replies_in(data: QueryDict) -> Replies:
    return {name.removeprefix("a."): values for name, values in data.lists() if name.startswith("a.")}


def plan_in(data: QueryDict) -> Plan:
    plan = SwitchesForm.read(data)
    # One box stands for all of the modifiers that are alike.
    switched = {name: box in plan["with"] for box in plan["shown"] for name in box.split(",")}
    return Plan(replies_in(data), switched, plan["extra"], secret=plan["secret"], turn=plan["turn"])


def dice_in(data: QueryDict) -> Dice:
    """Nobody has to switch real dice off again: where they were not asked for this time, no faces means none."""
    real = any(faces_in(data)) if data.get("real") == LIKE_LAST_TIME else data.get("real")
    return RealDice(faces_in(data)) if real else RandomDice()


def real_in(data: QueryDict, seat: Seat, sheet_id: int) -> str:
    """A dialog's `real`, which on opening follows the last roll."""
    if "real" in data:
        return str(data["real"])
    return LIKE_LAST_TIME if rolls_real_dice(seat, sheet_id) else ""


def faces_in(data: QueryDict) -> list[str]:
    """Of real dice, with a blank for each that has not been entered yet."""
    return [data.get(f"die{number}", "") for number in range(1, RealDiceForm.read(data)["dice"] + 1)]
