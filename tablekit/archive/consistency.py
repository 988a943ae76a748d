"""Checking that an import's rows fit together once they are inserted, before anyone can open the result."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.db import DataError, IntegrityError

from moves.rulesets import game_of
from sheets.domain.refusal import Refusal
from sheets.domain.schema import TABLE
from sheets.models import Campaign, Character, Event, Stat, Text, Track


@contextmanager
def refusing_database_errors() -> Iterator[None]:
    try:
        yield
    except (IntegrityError, DataError) as error:
        raise Refusal(f"This file is damaged: its rows break a rule of the database ({error}).") from None


def check_campaign(campaign: Campaign) -> None:
    gm = campaign.seats.filter(is_gm=True).first()
    if gm is None or campaign.characters.filter(kind=TABLE, deleted=False, purged=False).count() != 1:
        raise Refusal("This file is damaged: it needs a GM’s seat, and exactly one sheet for the table.")
    if campaign.characters.filter(purged=True, deleted=False).exists():
        raise Refusal("This file is damaged: a sheet in it is purged but not deleted.")
    if campaign.events.filter(kind=Event.Kind.MOVE, roll=None).exists():
        raise Refusal("This file is damaged: a move in its events has no card among its rolls.")
    for character in campaign.characters.filter(purged=False):
        check_sheet(character)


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
        # Extra rows are allowed, because a sheet keeps the parts that a change of rules has archived.
        if missing := set(wanted) - {row.key for row in rows}:
            raise Refusal(f"{character.name} and {game.title} disagree about the {what} “{min(missing)}”.")
    if spec.ladder and character.stat_set.exclude(value__range=(0, len(spec.ladder) - 1), maximum__lt=len(spec.ladder)):
        raise Refusal(f"{character.name} has a die that {game.title} does not.")
