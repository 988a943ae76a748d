"""Read a campaign's sheets into frozen state, once for each change to them."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from functools import lru_cache
from typing import Any

from django.db.models import Model, QuerySet

from sheets import models
from sheets.compiled import compiled
from sheets.domain import parts
from sheets.domain.schema import SheetSpec, TextSpec
from sheets.domain.state import Sheet
from sheets.domain.turns import turn_of, with_derived_tracks

NAME_FIELD = "name"
CAMPAIGNS_KEPT = 1000
_GONE = SheetSpec(name="Purged", run_by="gm")

Reader = Callable[[int], dict[int, list[Any]]]


@dataclass
class _Kept:
    stamped: tuple[str, dict[int, Sheet]] | None = None


@lru_cache(maxsize=CAMPAIGNS_KEPT)
def _kept_for(campaign_id: int) -> _Kept:
    return _Kept()


def load_sheets(campaign: models.Campaign) -> dict[int, Sheet]:
    """The sheets, at least as new as this row of the campaign. Threads share them, so nobody may change them.

    A read that crosses a commit can mix two states. It is kept under the older stamp, which no writer will see again.
    """
    kept = _kept_for(campaign.id)
    stamped = kept.stamped
    if stamped is None or stamped[0] != campaign.stamp:
        stamped = kept.stamped = campaign.stamp, _read_sheets(campaign)
    return stamped[1]


def _reader(model: type[Model], shape: Callable[..., Any], names: list[str], **filters: Any) -> Reader:
    """Reads one kind of row for a whole campaign, and groups it by sheet."""

    @compiled
    def rows(campaign_id: int) -> QuerySet[Any, tuple[Any, ...]]:
        found = model._default_manager.filter(character__campaign_id=campaign_id, **filters)
        return found.order_by("id").values_list("character_id", *names)

    def read(campaign_id: int) -> dict[int, list[Any]]:
        grouped = defaultdict(list)
        for sheet_id, *values in rows(campaign_id):
            grouped[sheet_id].append(shape(**dict(zip(names, values, strict=True))))
        return grouped

    return read


def _entries(model: type[Model], shape: Any) -> Reader:
    return _reader(model, shape, [field.name for field in fields(shape)], present=True)


_NUMBERS_AND_TEXTS = [
    _reader(models.Stat, dict, ["key", "name", "value", "maximum"]),
    _reader(models.Track, dict, ["key", "value", "maximum", "faced"]),
    _reader(models.Text, dict, ["key", "text", "revision"]),
    _reader(models.Mark, dict, ["key", "value"], value__gt=0),
]
_ENTRIES = [
    _entries(models.Gear, parts.GearState),
    _entries(models.Bond, parts.BondState),
    _entries(models.Debility, parts.DebilityState),
    _entries(models.Modifier, parts.ModifierState),
    _entries(models.Clock, parts.ClockState),
    _entries(models.CustomMove, parts.CustomMoveState),
]


@compiled
def _characters(campaign_id: int) -> QuerySet[models.Character]:
    return models.Character.objects.filter(campaign_id=campaign_id)


def _read_sheets(campaign: models.Campaign) -> dict[int, Sheet]:
    characters = _characters(campaign.id)
    stats, tracks, texts, marks = (read(campaign.id) for read in _NUMBERS_AND_TEXTS)
    gear, bonds, debilities, modifiers, clocks, custom_moves = (read(campaign.id) for read in _ENTRIES)
    sheets = {}
    for each in characters:
        # New rules may have dropped the kind of a sheet that was purged.
        spec = campaign.rules.sheets.get(each.kind, _GONE) if each.purged else campaign.rules.sheets[each.kind]
        sheets[each.id] = Sheet(
            id=each.id,
            kind=each.kind,
            spec=spec,
            name=each.name,
            colour=each.colour,
            seat_id=each.seat_id,
            hidden=each.hidden,
            deleted=each.deleted,
            purged=each.purged,
            reserved=each.reserved,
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
    return {sheet.id: with_derived_tracks(sheet, turn) for sheet in sheets.values()}


def _in(wanted: Mapping[str, Any], rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """In the game's order. A row whose key the rules have dropped is archived: kept, but not shown."""
    by_key = {row["key"]: row for row in rows}
    return [by_key[key] for key in wanted if key in by_key]


def _stat(spec: SheetSpec, key: str, name: str, value: int, maximum: int) -> parts.StatState:
    return parts.StatState(key, name or spec.stats[key], value, maximum, spec.ladder)


def _texts(character: models.Character, spec: SheetSpec, rows: list[dict[str, Any]]) -> dict[str, parts.TextState]:
    name = parts.TextState(NAME_FIELD, TextSpec(name="Name"), character.name, character.name_revision)
    return {NAME_FIELD: name} | {row["key"]: parts.TextState(spec=spec.texts[row["key"]], **row) for row in rows}
