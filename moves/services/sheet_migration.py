"""Carrying sheets over to other rules, which may have renamed or resized their parts."""

from collections import ChainMap
from collections.abc import Mapping, Sequence
from typing import Any

from moves.engine.schema.game import Game
from moves.gamefiles.editing.compare import difference
from moves.models import Prompt
from sheets.domain.operations import Operation
from sheets.domain.schema import SheetSpec
from sheets.domain.state import Sheet
from sheets.journal import Journal
from sheets.models import Character, CustomMove, Debility, Mark, Modifier, Note, Stat, Text, Track
from sheets.services.characters import fill_sheets

MARKS = {"stats": ["debility"], "flags": ["flag"], "moves": ["move", "advanced", "counter", "begun"]}
Renames = Mapping[str, Mapping[str, str]]


def fit_sheets(
    journal: Journal, sheets: Sequence[Sheet], old: Game, new: Game, style: Note.Style = Note.Style.CHANGE
) -> None:
    """Carry sheets of one kind over to other rules, all together so that the lock is held only briefly."""
    changes, ids = [difference(old, new, sheet) for sheet in sheets], [sheet.id for sheet in sheets]
    after = new.sheets[sheets[0].kind]
    # Each sheet knows only the fields of its own playbooks.
    renamed = {part: dict(ChainMap(*(each.renamed[part] for each in changes))) for part in changes[0].renamed}
    _rename(ids, renamed)
    _rename_periods_and_offers(ids, renamed)
    _resize(journal, sheets, after)
    fill_sheets(ids, after)
    for sheet, change in zip(sheets, changes, strict=True):
        journal.touch_sheet(sheet.id)
        for line in change.lines:
            journal.note(sheet, line, style)


def _rename(ids: list[int], renamed: Renames) -> None:
    def move(model: Any, field: str, old: str, new: str, *, unique: bool = True) -> None:
        rows = model.objects.filter(character_id__in=ids)
        if unique:
            # A row that the rules once dropped may hold the new key. The two swap keys, using "-" as a placeholder.
            rows.filter(**{field: new}, character__in=rows.filter(**{field: old}).values("character")).update(
                **{field: "-"}
            )
        rows.filter(**{field: old}).update(**{field: new})
        rows.filter(**{field: "-"}).update(**{field: old})

    for part, renames in renamed.items():
        for old, new in renames.items():
            if model := {"stats": Stat, "tracks": Track, "texts": Text}.get(part):
                move(model, "key", old, new)
                move(Modifier, "raises", old, new, unique=False)
            for kind in MARKS.get(part, []):
                move(Mark, "key", f"{kind}:{old}", f"{kind}:{new}")
    for old, new in renamed["stats"].items():
        move(Debility, "stat", old, new, unique=False)
        for custom in CustomMove.objects.filter(character_id__in=ids, source__stat=old):
            custom.source["stat"] = new
            custom.save()
    for modifier in Modifier.objects.filter(character_id__in=ids).exclude(moves=[]) if renamed["moves"] else []:
        modifier.moves = [renamed["moves"].get(key, key) for key in modifier.moves]
        modifier.save()
    for character in Character.objects.filter(pk__in=ids).exclude(playbooks=[]) if renamed["playbooks"] else []:
        character.playbooks = [renamed["playbooks"].get(key, key) for key in character.playbooks]
        character.save(update_fields=["playbooks"])


def _rename_periods_and_offers(ids: list[int], renamed: Renames) -> None:
    moves, periods = renamed["moves"], renamed["periods"]
    for old, new in periods.items():
        Modifier.objects.filter(character_id__in=ids, until=old).update(until=new)
    # The use of a limited move is stored as a mark whose key names both the period and the move.
    for mark in Mark.objects.filter(character_id__in=ids, key__startswith="once:") if moves or periods else []:
        period, _, move = mark.key.removeprefix("once:").partition(".")
        if (key := f"once:{periods.get(period, period)}.{moves.get(move, move)}") != mark.key:
            Mark.objects.filter(character_id=mark.character_id, key=key).update(key=f"replaced:{mark.pk}")
            Mark.objects.filter(pk=mark.pk).update(key=key)
    for offer in Prompt.objects.filter(character_id__in=ids, present=True).exclude(moves=[]) if moves else []:
        Prompt.objects.filter(pk=offer.pk).update(moves=[moves.get(key, key) for key in offer.moves])


def _resize(journal: Journal, sheets: Sequence[Sheet], after: SheetSpec) -> None:
    """Set the new maximums through the journal, so that undoing an earlier change does not restore the old ones."""
    specs = {sheet.id: sheet.spec for sheet in sheets}
    for track in Track.objects.filter(character_id__in=specs, key__in=after.tracks):
        before, now = specs[track.character_id].tracks.get(track.key), after.tracks[track.key].fixed_max
        # A sheet keeps a maximum of its own until the rules change theirs.
        if track.maximum != now and not (before and before.fixed_max == now):
            journal.set(track, maximum=now)
    if by := after.stat_range[1] - sheets[0].spec.stat_range[1]:
        for stat in Stat.objects.filter(character_id__in=specs):
            journal.apply(stat, Operation("adjust", field="maximum", by=by))
