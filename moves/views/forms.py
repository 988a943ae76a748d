"""The fields that a move's dialog, a card and the list of moves send."""

from django.http import QueryDict

from moves.engine.dice import Dice, RandomDice, RealDice
from moves.engine.dice.sources import MOST_THROWN
from moves.engine.draft import Plan
from moves.engine.questions import Replies
from sheets.fields import Form, Secrecy, Switch, Text, Texts, WholeNumber

MOST_EXTRA = 20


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
    switched = {name: name in plan["with"] for name in plan["shown"]}
    return Plan(replies_in(data), switched, plan["extra"], secret=plan["secret"], turn=plan["turn"])


def dice_in(data: QueryDict) -> Dice:
    return RealDice(faces_in(data)) if data.get("real") else RandomDice()


def faces_in(data: QueryDict) -> list[str]:
    """Of real dice, with a blank for each that has not been entered yet."""
    return [data.get(f"die{number}", "") for number in range(1, RealDiceForm.read(data)["dice"] + 1)]
