"""The sheet half of a game file: what kinds of sheet exist, and what is on each."""

from sheets.domain.schema.entries import TABLE_NOTES, ConditionsSpec, FlagSpec, ModifierSpec, TextSpec
from sheets.domain.schema.gear import ExtraSpec, GearField, GearSpec, ItemSpec, LoadSpec
from sheets.domain.schema.numbers import Band, DerivedSpec, Show, TrackSpec, WholeOrFormula
from sheets.domain.schema.records import Fields, FieldSpec, ListedRecord, RecordSpec
from sheets.domain.schema.sheet import (
    CHARACTER,
    TABLE,
    TURN_TRACKS,
    HarmSpec,
    NamesOrTable,
    Preset,
    SheetRules,
    SheetSpec,
    TurnsSpec,
)

__all__ = [
    "CHARACTER",
    "TABLE",
    "TABLE_NOTES",
    "TURN_TRACKS",
    "Band",
    "ConditionsSpec",
    "DerivedSpec",
    "ExtraSpec",
    "FieldSpec",
    "Fields",
    "FlagSpec",
    "GearField",
    "GearSpec",
    "HarmSpec",
    "ItemSpec",
    "ListedRecord",
    "LoadSpec",
    "ModifierSpec",
    "NamesOrTable",
    "Preset",
    "RecordSpec",
    "SheetRules",
    "SheetSpec",
    "Show",
    "TextSpec",
    "TrackSpec",
    "TurnsSpec",
    "WholeOrFormula",
]
