"""Changing a sheet's stats, tracks and flags by hand."""

from sheets import bookkeeping
from sheets.journal import Journal, journaled
from sheets.models import Event
from sheets.refusal import Refusal


@journaled
def adjust_number(journal: Journal, *, sheet_id: int, key: str, by: int) -> None:
    sheet = journal.own_sheet(sheet_id)
    journal.begin(Event.Kind.EDIT)
    bookkeeping.adjust(journal, sheet, key, by)


@journaled
def set_number(journal: Journal, *, sheet_id: int, key: str, value: str | int) -> None:
    sheet = journal.own_sheet(sheet_id)
    journal.begin(Event.Kind.EDIT)
    bookkeeping.set_number(journal, sheet, key, value)


@journaled
def set_flag(journal: Journal, *, sheet_id: int, key: str, on: bool) -> None:
    sheet = journal.own_sheet(sheet_id)
    if key not in sheet.spec.flags:
        raise Refusal(f"{sheet.name} has no such box.")
    journal.begin(Event.Kind.EDIT)
    bookkeeping.set_flag(journal, sheet, key, on)
