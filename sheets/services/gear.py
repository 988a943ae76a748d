"""Adding, changing and dropping gear by hand."""

from typing import Any

from sheets.domain import bookkeeping
from sheets.domain.limits import NAME
from sheets.domain.parsing import clean_text, whole_number
from sheets.domain.refusal import Refusal
from sheets.domain.schema import ExtraSpec, ItemSpec
from sheets.journal import Journal, journaled
from sheets.models import Event, Gear
from sheets.models.entries import EXTRA


@journaled
def add_gear(journal: Journal, *, sheet_id: int, name: str) -> None:
    """Add anything by name. A name from the game's list brings its numbers along."""
    sheet = journal.own_sheet(sheet_id)
    name = clean_text(name, "The item’s name", NAME, required=True)
    listed = (item for item in bookkeeping.gear_spec(sheet).items.values() if item.name.casefold() == name.casefold())
    journal.begin(Event.Kind.EDIT)
    with journal.ledger() as ledger:
        bookkeeping.add_gear(ledger, sheet, next(listed, ItemSpec(name=name)))


@journaled
def change_gear(journal: Journal, *, sheet_id: int, gear_id: int, field: str, value: str) -> None:
    sheet = journal.own_sheet(sheet_id)
    gear = journal.entry(Gear, sheet, gear_id)
    spec = bookkeeping.gear_spec(sheet)
    labels = {"name": "Name"} | {str(key): name for key, name in spec.fields.items()}
    if field in labels:
        label, read = labels[field], _read(field, labels[field], value)
    elif extra := spec.extras.get(field):
        field, label, read = EXTRA + field, extra.name, _read_extra(extra, value)
    else:
        raise Refusal("Gear has no such field in this game.")
    journal.begin(Event.Kind.EDIT)
    journal.note(sheet, f"{gear.name}: {_describe(label.lower(), read)}")
    refills = field == "capacity" or (field == "uses" and read > gear.capacity)
    journal.set(gear, **({"uses": read, "capacity": read} if refills else {field: read}))
    journal.enforce_bounds(sheet)


@journaled
def remove_gear(journal: Journal, *, sheet_id: int, gear_id: int) -> None:
    sheet = journal.own_sheet(sheet_id)
    gear = journal.entry(Gear, sheet, gear_id)
    journal.begin(Event.Kind.EDIT)
    journal.remove(gear)
    journal.note(sheet, f"Dropped {gear.name}")
    journal.enforce_bounds(sheet)


@journaled
def renew_gear(journal: Journal, *, sheet_id: int, gear_id: int) -> None:
    sheet = journal.own_sheet(sheet_id)
    if bookkeeping.gear_spec(sheet).gm_renews:
        journal.require_gm("have that renewed or repaired")
    journal.begin(Event.Kind.EDIT)
    with journal.ledger() as ledger:
        bookkeeping.renew_gear(ledger, sheet, gear_id)


def _read(field: str, label: str, typed: str) -> Any:
    match field:
        case "name":
            return clean_text(typed, label, NAME, required=True)
        case "notes":
            return clean_text(typed, label)
        case "tags":
            return [tag.strip() for tag in clean_text(typed, label).split(",") if tag.strip()]
        case "equipped" | "broken":
            return bool(typed)
        case _:
            return whole_number(typed.strip() or 0, label, 0, 999)


def _read_extra(extra: ExtraSpec, typed: str) -> int | str:
    if not extra.options:
        return bool(typed) if extra.tick else whole_number(typed.strip() or 0, extra.name, -99, 99)
    if typed and typed not in extra.options:
        raise Refusal(f"{extra.name} has no such choice.")
    return typed


def _describe(label: str, value: Any) -> str:
    if isinstance(value, bool):
        return label if value else f"not {label}"
    return f"{label} {value}" if isinstance(value, int) else f"{label} changed"
