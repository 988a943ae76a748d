"""Read a campaign's sheets into frozen state, in the same few queries however many there are."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any, TypeVar

from django.db.models import Model

from sheets import models, parts
from sheets.schema import SheetSpec, TextSpec
from sheets.state import Sheet
from sheets.turns import turn_of

NAME_FIELD = "name"
T = TypeVar("T")
Rows = dict[int, list[dict[str, Any]]]


def load_sheets(campaign: models.Campaign) -> dict[int, Sheet]:
    characters = list(campaign.characters.all())
    ids = [character.id for character in characters]
    stats = _rows(models.Stat, ids, "key", "name", "value", "maximum")
    tracks = _rows(models.Track, ids, "key", "value", "maximum", "faced")
    texts = _rows(models.Text, ids, "key", "text", "revision")
    marks = _rows(models.Mark, ids, "key", "value", value__gt=0)
    gear = _entries(models.Gear, parts.GearState, ids)
    bonds = _entries(models.Bond, parts.BondState, ids)
    debilities = _entries(models.Debility, parts.DebilityState, ids)
    modifiers = _entries(models.Modifier, parts.ModifierState, ids)
    clocks = _entries(models.Clock, parts.ClockState, ids)
    custom_moves = _entries(models.CustomMove, parts.CustomMoveState, ids)

    sheets = {}
    for each in characters:
        spec = campaign.rules.sheets[each.kind]
        sheets[each.id] = Sheet(
            id=each.id,
            kind=each.kind,
            spec=spec,
            name=each.name,
            colour=each.colour,
            seat_id=each.seat_id,
            hidden=each.hidden,
            deleted=each.deleted,
            playbooks=[key for key in each.playbooks if key in campaign.rules.playbooks],
            stats={row["key"]: _stat(spec, **row) for row in stats[each.id] if row["name"] or row["key"] in spec.stats},
            tracks={
                row["key"]: parts.TrackState(spec=spec.tracks[row["key"]], **row)
                for row in _in(spec.tracks, tracks[each.id])
            },
            texts=_texts(each, spec, _in(spec.texts, texts[each.id])),
            marks={row["key"]: row["value"] for row in marks[each.id]},
            gear=gear[each.id],
            bonds=bonds[each.id],
            debilities=[debility for debility in debilities[each.id] if debility.stat in spec.stats],
            modifiers=modifiers[each.id],
            clocks=clocks[each.id],
            custom_moves=custom_moves[each.id],
        )
    turn = turn_of(campaign.rules.turns, sheets.values())
    for sheet in sheets.values():
        _derive_tracks(sheet, turns_kept=bool(turn and turn.kept))
    return sheets


def _derive_tracks(sheet: Sheet, *, turns_kept: bool) -> None:
    for key, track in sheet.tracks.items():
        if track.spec.limit or track.spec.resets:
            limit = sheet.value(track.spec.limit) if track.spec.limit else None
            sheet.tracks[key] = replace(track, limit=limit, idle=bool(track.spec.resets) and not turns_kept)


def _in(wanted: Mapping[str, Any], rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """In the game's order. A row whose key the rules have dropped is archived: kept, but not shown."""
    by_key = {row["key"]: row for row in rows}
    return [by_key[key] for key in wanted if key in by_key]


def _stat(spec: SheetSpec, key: str, name: str, value: int, maximum: int) -> parts.StatState:
    return parts.StatState(key, name or spec.stats[key], value, maximum, spec.ladder)


def _texts(character: models.Character, spec: SheetSpec, rows: list[dict[str, Any]]) -> dict[str, parts.TextState]:
    name = parts.TextState(NAME_FIELD, TextSpec(name="Name"), character.name, character.name_revision)
    return {NAME_FIELD: name} | {row["key"]: parts.TextState(spec=spec.texts[row["key"]], **row) for row in rows}


def _rows(model: type[Model], ids: list[int], *names: str, **filters: Any) -> Rows:
    grouped: Rows = defaultdict(list)
    found = model._default_manager.filter(character_id__in=ids, **filters).order_by("id")
    for row in found.values("character_id", *names):
        grouped[row.pop("character_id")].append(row)
    return grouped


def _entries(model: type[Model], shape: type[T], ids: list[int]) -> dict[int, list[T]]:
    names = [field.name for field in fields(shape)]  # type: ignore[arg-type]
    rows = _rows(model, ids, *names, present=True)
    return {sheet_id: [shape(**row) for row in rows[sheet_id]] for sheet_id in ids}
