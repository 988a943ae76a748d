"""Changing a sheet's stats, tracks and flags by hand."""

from sheets.domain import bookkeeping
from sheets.domain.limits import NAME
from sheets.domain.parsing import clean_text
from sheets.domain.refusal import Refusal
from sheets.journal import Journal, journaled
from sheets.models import Event


@journaled
def adjust_number(journal: Journal, *, sheet_id: int, key: str, by: int) -> None:
    sheet = journal.own_sheet(sheet_id)
    journal.begin(Event.Kind.EDIT)
    with journal.ledger() as ledger:
        bookkeeping.adjust(ledger, sheet, key, by)
        if by and not ledger.record.lines:
            ledger.note(sheet, f"{sheet.name_of(key)} can go no {'higher' if by > 0 else 'lower'}")


@journaled
def set_number(journal: Journal, *, sheet_id: int, key: str, value: str | int) -> None:
    sheet = journal.own_sheet(sheet_id)
    journal.begin(Event.Kind.EDIT)
    with journal.ledger() as ledger:
        bookkeeping.set_number(ledger, sheet, key, value)


@journaled
def set_flag(journal: Journal, *, sheet_id: int, key: str, on: bool) -> None:
    sheet = journal.own_sheet(sheet_id)
    if key not in sheet.spec.flags:
        raise Refusal(f"{sheet.name} has no such box.")
    journal.begin(Event.Kind.EDIT)
    with journal.ledger() as ledger:
        bookkeeping.set_flag(ledger, sheet, key, on)


@journaled
def learn_stat(journal: Journal, *, sheet_id: int, name: str) -> None:
    """Raise a stat by name, inventing it if the game has none like it."""
    sheet = journal.own_sheet(sheet_id)
    name = clean_text(name, "The name", NAME, required=True)
    if not sheet.spec.invent and sheet.stat_called(name) not in sheet.stats:
        raise Refusal("This game has no such stat.")
    journal.begin(Event.Kind.EDIT)
    with journal.ledger() as ledger:
        bookkeeping.adjust(ledger, sheet, bookkeeping.invent_stat(ledger, sheet, name), 1, "refuse")
