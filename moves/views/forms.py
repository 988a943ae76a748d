"""Reading the fields that a move's dialog and a card's prompts send."""

from django.http import QueryDict

from moves.engine.dice import Dice, RandomDice, RealDice
from moves.engine.draft import Plan
from moves.engine.questions import Replies
from sheets.domain.parsing import whole_number

MOST_EXTRA = 20


def replies_in(data: QueryDict) -> Replies:
    return {name.removeprefix("a."): values for name, values in data.lists() if name.startswith("a.")}


def plan_in(data: QueryDict) -> Plan:
    # An unticked box sends nothing, so the dialog also lists the modifiers that it showed.
    switched = {name: name in data.getlist("with") for name in data.getlist("shown")}
    extra = whole_number(data.get("extra", "").strip() or 0, "The other modifier", -MOST_EXTRA, MOST_EXTRA)
    return Plan(replies_in(data), switched, extra, secret=bool(data.get("secret")), turn=data.get("turn", ""))


def dice_in(data: QueryDict) -> Dice:
    if not data.get("real"):
        return RandomDice()
    count = whole_number(data.get("dice", 0), "The number of dice", 0, 100)
    return RealDice([data.get(f"die{number}", "") for number in range(1, count + 1)])
