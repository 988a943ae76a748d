"""Try out what has just been imported, before anyone can open it."""

from collections.abc import Iterable

from django.apps import apps

from moves.cards import build_cards
from moves.recap import recap_of
from moves.rulesets import game_of
from sheets.models import Campaign, Change, Character, Seat, Stat, Text, Track
from sheets.operations import Operation
from sheets.refusal import Refusal
from sheets.schema import TABLE
from tablekit.table.screens import Screen
from tablekit.table.snapshot import Snapshot


def check_campaign(campaign: Campaign) -> None:
    gm = campaign.seats.filter(is_gm=True).first()
    if gm is None or campaign.characters.filter(kind=TABLE, deleted=False, purged=False).count() != 1:
        raise Refusal("This file is damaged: it needs a GM’s seat, and exactly one sheet for the table.")
    for character in campaign.characters.all():
        check_sheet(character)
    for change in Change.objects.filter(event__campaign=campaign, event__cancelled_by=None).iterator():
        Operation(**change.operation).apply(change.before)
        if not set(apps.get_model(change.model).journaled) <= set(change.before):
            raise Refusal("This file is damaged: a change in its history lacks the state that it started from.")
    sheets, rolls = Snapshot(campaign).sheets, list(campaign.rolls.select_related("event"))
    for start in range(0, len(rolls), 200):
        build_cards(rolls[start : start + 200], sheets)
    for session in campaign.sessions.all():
        recap_of(session, gm)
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
        if not character.purged and (odd := set(wanted) - {row.key for row in rows}):
            raise Refusal(f"{character.name} and {game.title} disagree about the {what} “{min(odd)}”.")
    if spec.ladder and character.stat_set.exclude(value__gte=0, maximum=len(spec.ladder) - 1).exists():
        raise Refusal(f"{character.name} has a die that {game.title} does not.")


def check_screens(campaign: Campaign, sheet_ids: Iterable[int | None]) -> None:
    snapshot, gm = Snapshot(campaign), Seat(id=0, campaign=campaign, is_gm=True)
    for sheet_id in sheet_ids:
        for region in Screen(snapshot, gm, sheet_id).regions():
            snapshot.draw(region)
