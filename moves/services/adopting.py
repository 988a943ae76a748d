"""Changing a campaign's rules. Old rolls stay pinned to the rules that they were made under."""

from django.db.models import Model

from moves.engine.differences import Difference, difference, rule_changes
from moves.rulesets import game_of, pin
from moves.services.posting import post
from sheets.journal import Journal, journaled
from sheets.models import Campaign, CustomMove, Debility, Event, Mark, Modifier, Stat, Text, Track
from sheets.operations import Operation
from sheets.refusal import Refusal
from sheets.schema import SheetSpec
from sheets.services.characters import fill_sheet
from sheets.state import Sheet
from sheets.topics import ROSTER

ON_A_CARD = 8
MARKS = {"stats": ["debility"], "flags": ["flag"], "moves": ["move", "advanced", "counter"]}


@journaled
def adopt_rules(journal: Journal, *, source: str, replacing: str) -> None:
    """`replacing` is the ruleset that the GM saw the preview against."""
    journal.require_gm("change the rules")
    campaign = journal.campaign
    if replacing != campaign.ruleset_id:
        raise Refusal("The rules have changed since this preview. Start again from the house rules.")
    ruleset = pin(source)
    old, new = game_of(campaign.ruleset_id), game_of(ruleset.pk)
    journal.begin(Event.Kind.FIXED, "the change of rules")
    post(
        journal,
        journal.table,
        "Changes the rules",
        answers={"rules": ["", [line.rstrip(".") for line in rule_changes(old, new)[:ON_A_CARD]]]},
    )
    for character in campaign.characters.filter(purged=False):
        sheet = journal.sheets[character.id]
        change = difference(old, new, sheet)
        _rename(sheet, change)
        character.playbooks = [change.renamed["playbooks"].get(key, key) for key in character.playbooks]
        character.save(update_fields=["playbooks"])
        _resize(journal, sheet, new.sheets[sheet.kind])
        fill_sheet(character, new.sheets[sheet.kind])
        for line in change.lines:
            journal.note(sheet, line)
    Campaign.objects.filter(pk=campaign.pk).update(ruleset=ruleset)
    journal.touch(ROSTER)


def _rename(sheet: Sheet, change: Difference) -> None:
    def move(model: type[Model], field: str, old: str, new: str, *, unique: bool = True) -> None:
        rows = model._default_manager.filter(character_id=sheet.id)
        if unique and rows.filter(**{field: old}).exists():
            # An archived row may hold the new key. It takes the old one, and stays archived.
            rows.filter(**{field: new}).update(**{field: "-"})
        rows.filter(**{field: old}).update(**{field: new})
        rows.filter(**{field: "-"}).update(**{field: old})

    for part, renames in change.renamed.items():
        for old, new in renames.items():
            if model := {"stats": Stat, "tracks": Track, "texts": Text}.get(part):
                move(model, "key", old, new)
                move(Modifier, "raises", old, new, unique=False)
            for kind in MARKS.get(part, []):
                move(Mark, "key", f"{kind}:{old}", f"{kind}:{new}")
    for old, new in change.renamed["stats"].items():
        move(Debility, "stat", old, new, unique=False)
        for custom in CustomMove.objects.filter(character_id=sheet.id, source__stat=old):
            custom.source["stat"] = new
            custom.save()
    for modifier in Modifier.objects.filter(character_id=sheet.id).exclude(moves=[]):
        modifier.moves = [change.renamed["moves"].get(key, key) for key in modifier.moves]
        modifier.save()


def _resize(journal: Journal, sheet: Sheet, spec: SheetSpec) -> None:
    """Journaled, so that undoing an earlier change replays the new maximum and does not bring back the old."""
    for track in Track.objects.filter(character_id=sheet.id, key__in=spec.tracks):
        if track.maximum != spec.tracks[track.key].max:
            journal.set(track, maximum=spec.tracks[track.key].max)
    if by := spec.stat_range[1] - sheet.spec.stat_range[1]:
        for stat in Stat.objects.filter(character_id=sheet.id):
            journal.apply(stat, Operation("adjust", field="maximum", by=by))
