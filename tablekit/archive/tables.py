"""Format 1: which tables an export has, which fields, and how rows point at each other.

A row's id is its place in its table, from 1. The fields are listed here and not read from the models,
so that a change to a model cannot change the format unnoticed.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.db.models import Field, Model

from moves import models as moves
from sheets import models as sheets
from tablekit.notebook import models as notebook

Row = dict[str, Any]

FORMAT = 1
# This many rows are read, checked or written together.
BATCH = 1000


@dataclass(frozen=True)
class Table:
    model: type[Model]
    campaign_path: str  # This is the ORM lookup from a row to its campaign.
    names: str
    optional: str = ""  # These fields are newer than the format, so they are written only where they are set.
    batch: int = BATCH  # A table with large rows has smaller batches.

    @property
    def fields(self) -> "list[Field[Any, Any]]":
        own = {field.name: field for field in self.model._meta.fields}
        return [own[name] for name in f"{self.names} {self.optional}".split()]

    @property
    def foreign_keys(self) -> dict[str, str]:
        """Return the name of each foreign key, with the name of the table that it points at."""
        return {field.name: NAMES[field.related_model] for field in self.fields if field.is_relation}


def _on_a_sheet(model: type[Model], names: str, optional: str = "") -> Table:
    return Table(model, "character__campaign", f"character {names}", optional)


SHEET_PARTS = {
    "gear": _on_a_sheet(
        sheets.Gear, "present name harm armor quantity tags equipped notes uses capacity broken readying extras"
    ),
    "custom_moves": _on_a_sheet(sheets.CustomMove, "present source"),
    "texts": _on_a_sheet(sheets.Text, "key text revision"),
    "stats": _on_a_sheet(sheets.Stat, "key name value maximum"),
    "tracks": _on_a_sheet(sheets.Track, "key value maximum faced"),
    "marks": _on_a_sheet(sheets.Mark, "key value"),
    "debilities": _on_a_sheet(sheets.Debility, "present stat name"),
    "records": _on_a_sheet(sheets.Record, "present kind name text values"),
    "modifiers": _on_a_sheet(sheets.Modifier, "present label bonus die swap kind raises moves offered until"),
}
# The tables are in insertion order: each comes after the other tables that it points at.
TABLES = {
    "seats": Table(sheets.Seat, "campaign", "name is_gm"),
    "sheets": Table(
        sheets.Character,
        "campaign",
        "seat kind name name_revision colour playbooks ready_made hidden deleted purged",
        "reserved portrait",
    ),
    **SHEET_PARTS,
    "bonds": _on_a_sheet(sheets.Bond, "present other text resolved", "name"),
    "clocks": _on_a_sheet(sheets.Clock, "present name value maximum hidden"),
    "roll_tables": _on_a_sheet(sheets.RollTable, "present name rows"),
    "agreements": Table(sheets.Agreement, "campaign", "kind text"),
    "sessions": Table(sheets.Session, "campaign", "number first_event started ended"),
    "events": Table(sheets.Event, "campaign", "number seat kind title thread cancelled_by at"),
    "notes": Table(sheets.Note, "event__campaign", "event character style label text", "thrown"),
    "rolls": Table(
        moves.Roll,
        "campaign",
        "ruleset event character name colour secret move stat title source facts answers follows replaces reacts_to "
        "dice faces bonuses real advanced tier results amendable closed latest",
        "ruled_tier numbers throws folded_into addressee",
    ),
    "amendments": _on_a_sheet(
        moves.Amendment, "present roll name label bonus shift die", "withdraws score tier rerolled own"
    ),
    "prompts": _on_a_sheet(moves.Prompt, "present roll name label path answer moves given passable optional", "lapsed"),
    "changes": Table(sheets.Change, "event__campaign", "event model row operation before"),
    # The smaller sizes are made again on import.
    "pictures": Table(notebook.Picture, "campaign", "slug full", batch=4),
    "pages": Table(
        notebook.Page,
        "campaign",
        "slug kind title author shared pinned picture sheet session text text_revision secret secret_revision",
        batch=100,
    ),
    "page_readers": Table(notebook.Reader, "page__campaign", "page seat"),
    "page_clocks": Table(notebook.PageClock, "page__campaign", "page clock"),
}
# These tables are newer than the format, so they are written only if they have rows.
OPTIONAL = {"records", "roll_tables", "pictures", "pages", "page_readers", "page_clocks"}
NAMES: dict[Any, str] = {table.model: name for name, table in TABLES.items()} | {sheets.Ruleset: "games"}
LABELS = {table.model._meta.label_lower: name for name, table in TABLES.items()}

# It takes a table's name, and turns a database id into a place in the export, or a place into an id.
Renumber = Callable[[str, int], int]
_PREFIXES = {"sheet:": "sheets", "gear:": "gear", "bond:": "bonds", "record:": "records", "custom_": "custom_moves"}
_REFERENCE = re.compile(r"(counter:)?(sheet:|gear:|bond:|record:|custom_)(\d{1,18})")
# These fields can hold a reference such as "gear:12", whose id has to be renumbered.
_REFERRING = {
    "marks": ["key"],
    "modifiers": ["moves"],
    "rolls": ["move", "facts", "source"],
    "prompts": ["answer", "moves", "given"],
    "changes": ["operation", "before"],
}


def renumbered(table: str, row: dict[str, Any], renumber: Renumber) -> dict[str, Any]:
    """Return the row with the ids in its references renumbered. Text that players typed is left alone."""
    if table not in _REFERRING or (table == "changes" and row["model"] != "prompts"):
        return row
    return row | {key: _translated(row[key], renumber) for key in _REFERRING[table] if row[key]}


def _translated(value: Any, renumber: Renumber) -> Any:
    """Renumber a reference that is the whole value or an item of a list.

    A string directly under a dictionary's key is text that someone typed, so it is left alone.
    """
    if isinstance(value, dict):
        return {key: _translated(v, renumber) if isinstance(v, dict | list) else v for key, v in value.items()}
    if isinstance(value, list):
        return [_translated(each, renumber) for each in value]
    found = _REFERENCE.fullmatch(value) if isinstance(value, str) else None
    return f"{found[1] or ''}{found[2]}{renumber(_PREFIXES[found[2]], int(found[3]))}" if found else value
