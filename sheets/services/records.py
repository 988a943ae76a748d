"""Records, such as vows and aspects, written and changed by hand."""

from collections.abc import Mapping

from sheets.domain import records
from sheets.journal import Journal, journaled
from sheets.models import Event


@journaled
def add_record(
    journal: Journal,
    *,
    sheet_id: int,
    kind: str,
    name: str,
    text: str = "",
    values: Mapping[str, int | str] | None = None,
    listed: str = "",
) -> None:
    sheet = journal.own_sheet(sheet_id)
    journal.begin(Event.Kind.EDIT)
    with journal.ledger() as ledger:
        records.add(ledger, sheet, kind, name, text, values, listed)


@journaled
def rewrite_record(
    journal: Journal, *, sheet_id: int, record_id: int, name: str | None = None, text: str | None = None
) -> None:
    sheet = journal.own_sheet(sheet_id)
    journal.begin(Event.Kind.EDIT)
    with journal.ledger() as ledger:
        records.rewrite(ledger, sheet, record_id, name=name, text=text)


@journaled
def set_record_value(journal: Journal, *, sheet_id: int, record_id: int, key: str, value: int | str) -> None:
    sheet = journal.own_sheet(sheet_id)
    journal.begin(Event.Kind.EDIT)
    with journal.ledger() as ledger:
        records.set_value(ledger, sheet, record_id, key, value)


@journaled
def adjust_record(journal: Journal, *, sheet_id: int, record_id: int, key: str, by: int) -> None:
    sheet = journal.own_sheet(sheet_id)
    journal.begin(Event.Kind.EDIT)
    with journal.ledger() as ledger:
        records.adjust(ledger, sheet, record_id, key, by)


@journaled
def remove_record(journal: Journal, *, sheet_id: int, record_id: int) -> None:
    sheet = journal.own_sheet(sheet_id)
    journal.begin(Event.Kind.EDIT)
    with journal.ledger() as ledger:
        records.remove(ledger, sheet, record_id)
