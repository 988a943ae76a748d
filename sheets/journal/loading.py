"""Read a campaign's sheets into frozen state. They are cached, and only the parts that change are read again."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from copy import copy
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from typing import Any

from sheets import models
from sheets.domain import parts
from sheets.domain.schema import TABLE, SheetRules, SheetSpec, TextSpec
from sheets.domain.state import Sheet
from sheets.domain.topics import PARTS, ROSTER, parts_in
from sheets.domain.turns import turn_of, with_derived_tracks

NAME_FIELD = "name"
CACHED_CAMPAIGNS = 1000
_NAME = TextSpec(name="Name")
_PURGED_SPEC = SheetSpec(name="Purged", run_by="gm")

Sheets = dict[int, Sheet]
Rows = list[dict[str, Any]]


@dataclass
class _Cached:
    # The campaign and its sheets share one attribute, so that a thread never sees one without the matching other.
    version: tuple[models.Campaign, Sheets] | None = None


@lru_cache(maxsize=CACHED_CAMPAIGNS)
def _cache_for(campaign_id: int) -> _Cached:
    return _Cached()


def load_sheets(campaign: models.Campaign) -> Sheets:
    """The sheets, at least as new as this row of the campaign. Threads share them, so nobody may change them.

    A read that crosses a commit can mix two states. It is cached under the older version, so whoever holds the newer
    one reads that commit's parts again.
    """
    cached = _cache_for(campaign.id)
    version = cached.version
    if version and version[0].stamp == campaign.stamp:
        return version[1]
    topics = campaign.topics_between(version[0]) if version else None
    sheets = updated(campaign, version[1], topics) if version and topics is not None else read_sheets(campaign)
    cached.version = copy(campaign), sheets
    return sheets


def read_sheets(campaign: models.Campaign) -> Sheets:
    return updated(campaign, {}, [ROSTER])


def updated(campaign: models.Campaign, before: Sheets, topics: Collection[str]) -> Sheets:
    """Return the sheets with the parts that the topics name read again, at one query for each part.

    A sheet that has not changed stays the same object.
    """
    stale, rules = parts_in(topics), campaign.rules
    if not stale and ROSTER not in topics:
        return before
    sheets = dict(before)
    if ROSTER in topics:
        sheets = {each.id: _with_character(before.get(each.id), each, rules) for each in campaign.characters.all()}
    new, changed = sheets.keys() - before.keys(), set[int]()
    for part in PARTS:
        if ids := new | (stale[part] & sheets.keys()):
            rows = _rows_of(part, ids)
            sheets |= {pk: _with_part(sheets[pk], part, rows[pk]) for pk in ids}
            changed |= ids
    turn = turn_of(rules.turns, sheets.values())
    # The table's sheet says whether turns are kept, which decides whether anyone's budgets count.
    everyone = turn and any(sheets[pk].kind == TABLE for pk in changed)
    return sheets | {pk: with_derived_tracks(sheets[pk], turn) for pk in (sheets if everyone else changed)}


def _with_character(sheet: Sheet | None, character: models.Character, rules: SheetRules) -> Sheet:
    # New rules may have dropped the kind of a sheet that was purged.
    spec = rules.sheets.get(character.kind, _PURGED_SPEC) if character.purged else rules.sheets[character.kind]
    sheet = sheet or Sheet(character.id, character.kind, spec, character.name)
    return replace(
        sheet,
        kind=character.kind,
        spec=spec.for_playbooks(character.playbooks),
        name=character.name,
        colour=character.colour,
        portrait=character.portrait,
        seat_id=character.seat_id,
        hidden=character.hidden,
        deleted=character.deleted,
        purged=character.purged,
        reserved=character.reserved,
        playbooks=[key for key in character.playbooks if key in rules.playbooks],
        texts=sheet.texts | {NAME_FIELD: parts.TextState(NAME_FIELD, _NAME, character.name, character.name_revision)},
    )


# These are the parts whose rows can be added and removed, each with its model, `Sheet` attribute and state class.
_ENTRIES: dict[str, tuple[type[models.Entry], str, Any]] = {
    "gear": (models.Gear, "gear", parts.GearState),
    "bond": (models.Bond, "bonds", parts.BondState),
    "debility": (models.Debility, "debilities", parts.DebilityState),
    "modifier": (models.Modifier, "modifiers", parts.ModifierState),
    "record": (models.Record, "records", parts.RecordState),
    "clock": (models.Clock, "clocks", parts.ClockState),
    "rolltable": (models.RollTable, "roll_tables", parts.RollTableState),
    "custommove": (models.CustomMove, "custom_moves", parts.CustomMoveState),
}
_QUERIES: dict[str, Any] = {
    "stat": models.Stat.objects.values("character_id", "key", "name", "value", "maximum"),
    "track": models.Track.objects.values("character_id", "key", "value", "maximum", "faced"),
    "text": models.Text.objects.values("character_id", "key", "text", "revision"),
    "mark": models.Mark.objects.filter(value__gt=0).values("character_id", "key", "value"),
} | {
    part: model.objects.filter(present=True).values("character_id", *(field.name for field in fields(shape)))
    for part, (model, _, shape) in _ENTRIES.items()
}


def _rows_of(part: str, sheet_ids: Collection[int]) -> dict[int, Rows]:
    grouped = defaultdict(list)
    for row in _QUERIES[part].filter(character_id__in=sheet_ids).order_by("id"):
        grouped[row.pop("character_id")].append(row)
    return grouped


def _with_part(sheet: Sheet, part: str, rows: Rows) -> Sheet:
    """Return the sheet with one part replaced. Rows that the rules no longer define stay stored, but are left out."""
    spec = sheet.spec
    match part:
        case "stat":
            return replace(
                sheet,
                stats={r["key"]: parts.StatState.of(spec, **r) for r in rows if r["name"] or r["key"] in spec.stats},
            )
        case "track":
            tracks = {
                key: parts.TrackState(spec=spec.tracks[key], **row) for key, row in _in_game_order(spec.tracks, rows)
            }
            return replace(sheet, tracks=tracks)
        case "text":
            texts = {key: parts.TextState(spec=spec.texts[key], **row) for key, row in _in_game_order(spec.texts, rows)}
            return replace(sheet, texts={NAME_FIELD: sheet.texts[NAME_FIELD]} | texts)
        case "mark":
            return replace(sheet, marks={row["key"]: row["value"] for row in rows})
        case "debility":
            rows = [row for row in rows if row["stat"] in spec.stats]
        case "record":
            rows = [row for row in rows if row["kind"] in spec.records]
    _, attribute, shape = _ENTRIES[part]
    entries: dict[str, Any] = {attribute: [shape(**row) for row in rows]}
    return replace(sheet, **entries)


def _in_game_order(wanted: Mapping[str, Any], rows: Rows) -> list[tuple[str, dict[str, Any]]]:
    by_key = {row["key"]: row for row in rows}
    return [(key, by_key[key]) for key in wanted if key in by_key]
