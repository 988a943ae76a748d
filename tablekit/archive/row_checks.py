"""Checking each row of an export against its game's rules, before the row is inserted."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from pydantic import ValidationError

from moves.engine.dice import ranges
from moves.engine.dice.model import Die
from moves.engine.schema.effects import Hold, Say
from moves.engine.schema.game import Game, Move
from moves.engine.schema.steps import Ask, RollDice
from moves.gamefiles.errors import path_of
from moves.rulesets import game_of
from sheets.domain.operations import VALUE, Impossible, Operation
from sheets.domain.refusal import Refusal
from sheets.models.entries import EXTRA
from tablekit.archive.schema import state_validator
from tablekit.archive.tables import TABLES, Row
from tablekit.notebook.models import Page

# The recap works out the odds of each roll, so its size is limited. This is more than the largest pool has with an ally
# in every seat.
MOST_DICE = 300
# These fields are used in URLs, so each has to match its pattern.
_SLUG_PATTERN, _SLUG_OR_EMPTY = "[a-z0-9]+", "[a-z0-9]*"
_SLUGS = {
    "pictures": {"slug": _SLUG_PATTERN},
    "pages": {"slug": _SLUG_PATTERN, "picture": _SLUG_OR_EMPTY},
    "sheets": {"portrait": _SLUG_OR_EMPTY},
}
# A custom move, which a player wrote or which came with a Foundry actor, may set only these fields.
_CUSTOM_MOVE_FIELDS = {
    "name",
    "text",
    "group",
    "sheets",
    "counter",
    "stat",
    "roll",
    "bonuses",
    "before",
    "outcomes",
    "steps",
}


def checked_batches(name: str, batches: Iterable[list[Row]], games: list[str]) -> Iterator[list[Row]]:
    """Yield each batch after checking its rows against the game's rules. Their types have been checked already.

    `games` lists the ids of the export's rulesets, with the current one first.
    """
    done = 0
    for batch in batches:
        for n, row in enumerate(batch, done):
            if problem := _problem(name, row, games):
                raise Refusal(f"This file is damaged at {name}[{n}]: its parts do not fit together, since {problem}.")
        done += len(batch)
        yield batch


def _problem(name: str, row: Row, games: list[str]) -> str:
    # A reference to a missing row is not reported here, because `Inserter` reports it.
    try:
        if name == "rolls" and 0 < row["ruleset"] <= len(games):
            return _roll_problem(row, game_of(games[row["ruleset"] - 1]))
        if name == "custom_moves":
            return _custom_move_problem(_parse_move(json.dumps(row["source"])), game_of(games[0]))
        if name == "changes" and row["model"] == "custom_moves":
            # An undo can restore the move from either state, so both are checked.
            states = (row["before"], row["operation"].get("values", {}))
            moves = [_parse_move(json.dumps(state["source"])) for state in states if "source" in state]
            if problem := next(filter(None, (_custom_move_problem(move, game_of(games[0])) for move in moves)), ""):
                return problem
    except ValidationError as error:
        return f"its move is wrong at {path_of(error.errors()[0])}: {error.errors()[0]['msg']}"
    if name == "stats" and not re.fullmatch(r"\w+", row["key"], re.ASCII):
        return "a stat’s key has only letters, digits and underscores"
    if name in _SLUGS and not all(re.fullmatch(_SLUGS[name][key], row.get(key, "")) for key in _SLUGS[name]):
        return "the name of a page or a picture has only letters and digits"
    if name == "pages" and (row["kind"] not in Page.Kind.values or not row["title"].strip()):
        return "a page has a title, and one of the notebook’s kinds"
    if name == "roll_tables":
        return _table_problem(row["rows"])
    if name == "clocks" and not 2 <= row["maximum"] <= 12:
        return "a clock has 2 to 12 segments"
    return _change_problem(row) if name == "changes" and row["model"] in TABLES else ""


def _table_problem(rows: dict[str, str]) -> str:
    try:
        ranges.check(spans := list(map(ranges.range_of, rows)))
        ranges.dice_for(spans)
    except ValueError as error:
        return str(error)
    return ""


def _custom_move_problem(move: Move, game: Game) -> str:
    steps = [*move.before, *move.steps, *(step for outcome in move.outcomes.values() for step in outcome.steps)]
    plain = (isinstance(step, Ask | Say | Hold) or (isinstance(step, RollDice) and not step.table) for step in steps)
    if move.model_fields_set - _CUSTOM_MOVE_FIELDS or not all(plain):
        return "its move does more than one that is written on a sheet can"
    return "its game has no such roll" if move.roll and move.roll not in game.rolls else ""


def _roll_problem(roll: Row, game: Game) -> str:
    move = _parse_move(json.dumps(roll["source"])) if roll["source"] else game.moves.get(roll["move"])
    if move is None or (move.roll and move.roll not in game.rolls):
        return "its game has no such move"
    dice, faces, facts, spec = roll["dice"], roll["faces"], roll["facts"], game.roll_of(move)
    if len(faces) != len(dice) and (faces or spec is None):
        return "it needs one face for each die"
    if any(face not in Die.from_json(die).faces for die, face in zip(dice, faces, strict=False)):
        return "a die shows a face that it does not have"
    if spec is None:
        lists = [each if isinstance(each := facts.get(key, []), list) else [None] for key in ("kept", "totals")]
        numbers = [facts.get("total", 0), facts.get("recap", 0), facts.get("previously", 0), *lists[0], *lists[1]]
        whole = roll["move"] or (all(type(each) is int for each in numbers) and min(numbers[1:3]) >= 0)
        return "" if whole else "its total should be a number"
    if len(dice) > MOST_DICE:
        return f"it has more than {MOST_DICE} dice"
    named = {roll["tier"], roll.get("ruled_tier") or roll["tier"]}
    return "its roll has no such tier" if faces and not named <= {tier.key for tier in spec.tiers} else ""


@lru_cache(maxsize=256)
def _parse_move(source: str) -> Move:
    return Move.model_validate(json.loads(source))


def _change_problem(change: Row) -> str:
    journaled: tuple[str, ...] = getattr(TABLES[change["model"]].model, "journaled", ())
    if not journaled or not set(journaled) <= set(change["before"]):
        return "it lacks the state that it started from"
    operation, before = Operation(**change["operation"]), change["before"]
    for state in filter(None, (before, operation.values)):
        try:
            state_validator(change["model"]).validate_python(
                {k: v for k, v in state.items() if not k.startswith((EXTRA, VALUE))}
            )
        except ValidationError as error:
            return f"its state is wrong at {path_of(error.errors()[0])}: {error.errors()[0]['msg']}"
    if not set(operation.expects) <= set(before):
        return "it lacks the state that it started from"
    if operation.verb == "adjust" and not (
        operation.field.startswith(VALUE) or isinstance(before.get(operation.field), int)
    ):
        return "its value should be a number"
    try:
        operation.apply(before)
    except Impossible:
        return "it could not have been made in the state that it started from"
    return ""
