"""The spellings of format 1 that general words have replaced. Each is rewritten as it is read.

A step becomes exactly one step, because a question that waits on a card is stored by its position.
"""

import re
from typing import Any

Table = dict[str, Any]

# The key of the move that tapping a stat opens, unless a game names another. URLs and stored cards contain it, so it
# cannot change.
STAT_ROLL = "roll_a_stat"
# The keys that are rewritten, by the class that reads their table. The JSON Schema lists them as deprecated.
RETIRED = {
    "Grant": ["amount"],
    "Harm": ["extra"],
    "HarmSpec": ["armor"],
    "Let": ["rating", "piercing", "to"],
    "Need": ["at_least"],
    "RollSpec": ["keep", "keep_worst"],
}
_TERM = re.compile(r"-?\d{1,6}|(-|not )?[a-z][a-z0-9_]*(\.[a-z0-9_-]+){0,2}")
_HYPHEN = re.compile(r"(?<=[\w.-])-")
_TAG = re.compile(r"\.(tag|wields)\.[a-z0-9_-]+")


class RewrittenTable(dict[str, Any]):
    """A table that may use new words although its file is in format 1."""


class RewrittenFormula(str):
    """A formula that may use new syntax although its file is in format 1."""


def add_deprecated_keys(schema: Table, model: type) -> None:
    """Let an editor that follows the JSON Schema accept the older spellings too."""
    keys, name = schema["properties"], model.__name__
    keys |= {key: {"deprecated": True} for key in RETIRED.get(name, [])}
    if name == "Let":
        keys["do"], schema["required"] = {"enum": ["let", "establish"]}, ["do", "key"]
    if name == "Say":
        keys["say"] = {"anyOf": [keys["say"], {"type": "array", "deprecated": True}]}


def formula(value: Any, joined_by: str, *, format_1: bool = False) -> str:
    """Return a formula's text. In format 1 an amount is a list of terms to add, and a condition a list of tests."""
    terms = [str(int(each)) if isinstance(each, int) else each for each in (value if type(value) is list else [value])]
    if not all(isinstance(term, str) for term in terms):
        raise ValueError("expected a whole number, or a formula in quotes such as 'actor.cool + 1'")
    if format_1 and not isinstance(value, RewrittenFormula):
        if not all(map(_TERM.fullmatch, terms)):
            raise ValueError("expected a number or a reference such as 'target.armor'. A formula needs format = 2")
        terms = [_HYPHEN.sub("_", term) for term in terms]
    # A hyphen in a tag would be read as a minus. Tags are matched by their letters, so "_" can replace it.
    terms = [_TAG.sub(lambda found: found[0].replace("-", "_"), term) for term in terms]
    if isinstance(value, str) and not isinstance(value, RewrittenFormula):
        return str(terms[0])
    return RewrittenFormula(terms[0] if len(terms) == 1 else f" {joined_by} ".join(f"({term})" for term in terms))


def _sum(value: Any) -> str:
    return f"({formula(value, '+') or 0})"


def _without(table: Table, /, *keys: str, **new: Any) -> RewrittenTable:
    return RewrittenTable({key: value for key, value in table.items() if key not in keys} | new)


def game(table: Table) -> Table:
    named = isinstance(moves := table.get("moves"), dict) and STAT_ROLL in moves
    return {"stat_roll": STAT_ROLL} | table if named else table


def sheet(table: Table) -> Table:
    """Rewrite format 1's armor as a formula.

    A track called "armor" counts as armor there, and `harm.armor` says whether worn items add up or the best counts.
    """
    harm, tracks = (each if isinstance(each := table.get(key), dict) else {} for key in ("harm", "tracks"))
    if "armor" in table or not ("armor" in harm or "armor" in tracks):
        return table
    if (way := harm.get("armor", "best")) not in ("best", "total"):
        raise ValueError("expected harm.armor to be 'best' or 'total'")
    own = "armor" if "armor" in tracks else "0"
    armor = RewrittenFormula(f"{own} + sum(worn.armor)" if way == "total" else f"max(0, {own}, highest(worn.armor))")
    return table | {"armor": armor} | ({"harm": _without(harm, "armor")} if harm else {})


def roll(table: Table) -> Table:
    """Rewrite format 1's `keep`, which says how many dice count, and "stat", which means the stat's own die."""
    dice, keep = table.get("dice"), table.get("keep")
    if not isinstance(dice, str) or not (dice == "stat" or table.keys() & {"keep", "keep_worst"}):
        return table
    if keep is not None and (type(keep) is not int or keep < 1):
        raise ValueError("expected 'keep' to be a number of dice, such as 1")
    kept = f"{'kl' if table.get('keep_worst') else 'kh'}{keep}" if keep else ""
    return _without(table, "keep", "keep_worst", dice=f"{'d(die)' if dice == 'stat' else dice}{kept}")


def sixty_six(dice: str) -> str:
    """In format 1 a d66 has 66 sides. Spelling it d066 keeps it from being read as tens and units."""
    return re.sub(r"d66(?!\d)", "d066", dice)


def need(table: Table) -> Table:
    if "at_least" not in table:
        return table
    return _without(
        table, "at_least", that=RewrittenFormula(f"{_sum(table.get('that', []))} >= {_sum(table['at_least'])}")
    )


def step(table: Any) -> Any:
    match table:
        case {"do": "establish", "rating": rating}:
            pierced = formula(table.get("piercing", []), "and") or 0
            value = f"max(0, {_sum(rating)} - if({pierced}, 0, highest({table.get('to', 'actor')}.armor)))"
            return _without(table, "rating", "piercing", "to", do="let", value=RewrittenFormula(value))
        case {"say": [_, *_] as lines}:
            return _without(table, "say", do="roll", table=RewrittenTable(rows=lines), at="total")
        case {"do": "harm", "armor": []}:
            return step(table | {"armor": True})
        case {"do": "modifier", "amount": amount}:
            return _without(table, "amount", bonus=RewrittenFormula(f"{_sum(table.get('bonus', 0))} + {_sum(amount)}"))
        case {"do": "harm", "amount": amount, "extra": extra}:
            return _without(
                table, "extra", amount=RewrittenFormula(f"{_sum(amount)} + if({_sum(amount)} > 0, {_sum(extra)}, 0)")
            )
    return table
