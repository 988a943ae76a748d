"""Checking that the parts of an export fit together, before anyone can open what it holds."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from django.db import DataError, IntegrityError, OperationalError

from moves.engine.schema.game import Game, Move
from moves.presenters.cards import build_cards
from moves.rulesets import game_of
from sheets.domain.operations import Operation
from sheets.domain.refusal import Refusal
from sheets.domain.schema import TABLE
from sheets.models import Campaign, Character, Seat, Stat, Text, Track
from tablekit.archive.tables import TABLES
from tablekit.live.snapshot import Snapshot
from tablekit.table.screens import Screen

Row = dict[str, Any]
# More than the largest pool with an ally in every seat. The recap works out the odds of each roll.
MOST_DICE = 300


@contextmanager
def refusing_damage() -> Iterator[None]:
    try:
        yield
    except (Refusal, OperationalError, OSError):
        raise
    except (IntegrityError, DataError) as error:
        raise Refusal(f"This file is damaged: its rows break a rule of the database ({error}).") from None
    except Exception as error:
        # The rows are each well-formed, but using them failed, as it would have at the table.
        raise Refusal(
            f"This file is damaged: its parts do not fit together ({type(error).__name__}: {error})."
        ) from None


def checked(name: str, batches: Iterable[list[Row]], games: list[str]) -> Iterator[list[Row]]:
    """A history is too long to try out by drawing it, so each of its rolls and changes is checked as it goes in."""
    done = 0
    for batch in batches:
        for n, row in enumerate(batch, done):
            if problem := _problem(name, row, games):
                raise Refusal(f"This file is damaged at {name}[{n}]: its parts do not fit together, since {problem}.")
        done += len(batch)
        yield batch


def _problem(name: str, row: Row, games: list[str]) -> str:
    if name == "rolls" and 0 < row["ruleset"] <= len(games):
        return _roll_problem(row, game_of(games[row["ruleset"] - 1]))
    return _change_problem(row) if name == "changes" and row["model"] in TABLES else ""


def _roll_problem(roll: Row, game: Game) -> str:
    move = _move(json.dumps(roll["source"])) if roll["source"] else game.moves.get(roll["move"])
    if move is None or (move.roll and move.roll not in game.rolls):
        return "its game has no such move"
    dice, faces, facts, spec = roll["dice"], roll["faces"], roll["facts"], game.roll_of(move)
    if len(faces) != len(dice) and (faces or spec is None):
        return "it needs one face for each die"
    if spec is None:
        numbers = [] if roll["move"] else [facts.get("total", 0), facts.get("recap", 0), *facts.get("kept", [])]
        return "" if all(type(each) is int for each in numbers) else "its total should be a number"
    if len(dice) > MOST_DICE:
        return f"it has more than {MOST_DICE} dice"
    named = {roll["tier"], roll.get("ruled_tier") or roll["tier"]}
    return "its roll has no such tier" if faces and not named <= {tier.key for tier in spec.tiers} else ""


@lru_cache(maxsize=256)
def _move(source: str) -> Move:
    return Move.model_validate(json.loads(source))


def _change_problem(change: Row) -> str:
    journaled: tuple[str, ...] = getattr(TABLES[change["model"]].model, "journaled", ())
    if not journaled or not set(journaled) <= set(change["before"]):
        return "it lacks the state that it started from"
    after = Operation(**change["operation"]).apply(change["before"])
    values = [state.get("value", 0) for state in (change["before"], after)]
    return "" if all(isinstance(each, int) for each in values) else "its value should be a number"


def check_campaign(campaign: Campaign) -> None:
    gm = campaign.seats.filter(is_gm=True).first()
    if gm is None or campaign.characters.filter(kind=TABLE, deleted=False, purged=False).count() != 1:
        raise Refusal("This file is damaged: it needs a GM’s seat, and exactly one sheet for the table.")
    if campaign.characters.filter(purged=True, deleted=False).exists():
        raise Refusal("This file is damaged: a sheet in it is purged but not deleted.")
    for character in campaign.characters.filter(purged=False):
        check_sheet(character)
    sheets = Snapshot(campaign).sheets
    waiting = list(campaign.rolls.filter(prompts__present=True).distinct().select_related("event"))
    for start in range(0, len(waiting), 200):
        build_cards(waiting[start : start + 200], sheets)
    check_screens(campaign, [None, *(each.id for each in sheets.values() if each.kind != TABLE and not each.deleted)])


def check_sheet(character: Character) -> None:
    game = game_of(character.campaign.ruleset_id)
    if not (spec := game.sheets.get(character.kind)):
        raise Refusal(f"{character.name} is of a kind that {game.title} does not have.")
    parts: dict[str, tuple[Iterable[Stat | Track | Text], Iterable[str]]] = {
        "stat": (character.stat_set.filter(name=""), spec.stats),
        "track": (character.track_set.all(), spec.tracks),
        "text field": (character.text_set.all(), spec.texts),
    }
    for what, (rows, wanted) in parts.items():
        # Rows beyond those are archived ones.
        if odd := set(wanted) - {row.key for row in rows}:
            raise Refusal(f"{character.name} and {game.title} disagree about the {what} “{min(odd)}”.")
    if spec.ladder and character.stat_set.exclude(value__range=(0, len(spec.ladder) - 1), maximum__lt=len(spec.ladder)):
        raise Refusal(f"{character.name} has a die that {game.title} does not.")


def check_screens(campaign: Campaign, sheet_ids: Iterable[int | None]) -> None:
    snapshot, gm = Snapshot(campaign), Seat(id=0, campaign=campaign, is_gm=True)
    for sheet_id in sheet_ids:
        for region in Screen(snapshot, gm, sheet_id).regions():
            snapshot.draw(region)
