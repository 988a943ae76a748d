"""The changes that a sheet's records can take, by hand or by a move."""

from collections.abc import Mapping

from sheets.domain.formatting import amount
from sheets.domain.gauges import Gauge
from sheets.domain.history import RowId
from sheets.domain.ledger import Ledger
from sheets.domain.limits import LINE, PAGE
from sheets.domain.operations import VALUE, Operation, Overflow
from sheets.domain.parsing import clean_text, whole_number
from sheets.domain.parts import LISTED, RecordState
from sheets.domain.refusal import Refusal
from sheets.domain.schema import FieldSpec
from sheets.domain.state import Sheet

Values = Mapping[str, int | str]


def add(
    ledger: Ledger, sheet: Sheet, kind: str, name: str, text: str = "", values: Values | None = None, listed: str = ""
) -> RecordState:
    """Add a record of a kind. With `listed`, the key of one of the game's own, it gets that one's name and fields."""
    if not (of_any := sheet.spec.records.get(kind)):
        raise Refusal(f"{sheet.name} has no such list.")
    if not (spec := of_any.variants.get(listed) if listed else of_any):
        raise Refusal(f"This game has no such {of_any.name.lower()}.")
    room = spec.most is None or len(ledger.sheets[sheet.id].records_of(kind)) < spec.most
    ledger.require_or_override(room, f"{sheet.name} has no room for another {spec.name.lower()}.", sheet)
    given = {
        key: _read(field, (values or {}).get(key, "" if field.options else field.start))
        for key, field in spec.fields.items()
    }
    if listed:
        name, given[LISTED] = name or of_any.listed[listed].name, listed
    record = RecordState(ledger.new_id(), kind, _name(name), clean_text(text, "Its text", PAGE, lines=True), given)
    ledger.add("record", sheet.id, record)
    ledger.note(sheet, f"New {spec.name.lower()}: {record.name}")
    return record


def rewrite(ledger: Ledger, sheet: Sheet, record_id: int, *, name: str | None = None, text: str | None = None) -> None:
    row, record = _row(ledger, sheet, record_id)
    if name is not None:
        ledger.set(row, name=_name(name))
        ledger.note(sheet, f"{record.name} is now {_name(name)}")
    if text is not None:
        ledger.set(row, text=clean_text(text, "Its text", PAGE, lines=True))
        ledger.note(sheet, f"Rewrote {record.name}")


def set_value(ledger: Ledger, sheet: Sheet, record_id: int, key: str, typed: int | str) -> None:
    row, record = _row(ledger, sheet, record_id)
    field = field_of(sheet, record, key)
    ledger.set(row, **{VALUE + key: (value := _read(field, typed))})
    if isinstance(value, str) or field.tick:
        words = field.options.get(str(value), "none") if field.options else "yes" if value else "no"
    else:
        words = Gauge.of_field(field, value).text
    ledger.note(sheet, f"{record.name}: {field.name} set to {words}")


def adjust(ledger: Ledger, sheet: Sheet, record_id: int, key: str, by: int, overflow: Overflow = "clamp") -> None:
    """Add to a record's number. For a field that is a choice, move that many places along its options."""
    row, record = _row(ledger, sheet, record_id)
    if (field := field_of(sheet, record, key)).tick:
        raise Refusal(f"{field.name} is not a number.")
    if options := list(field.options):
        place = options.index(str(chosen)) if (chosen := record.values.get(key)) in options else -1
        set_value(ledger, sheet, record_id, key, options[max(0, min(place + by, len(options) - 1))])
        return
    operation = Operation("adjust", field=VALUE + key, by=by, floor=field.min, ceiling=field.max, overflow=overflow)
    excess = operation.excess(ledger.read(row))
    if excess and overflow == "refuse":
        ledger.require_or_override(
            False, f"{record.name}: {field.name} can go no {'higher' if by > 0 else 'lower'}.", sheet
        )
        adjust(ledger, sheet, record_id, key, by)
        return
    ledger.apply(row, operation)
    if by != excess:
        change = f"{'+' if by > excess else '−'}{amount(abs(by - excess), field.show)}"
        ledger.note(sheet, f"{record.name}: {field.name} {change}")


def remove(ledger: Ledger, sheet: Sheet, record_id: int) -> None:
    row, record = _row(ledger, sheet, record_id)
    ledger.apply(row, Operation("remove"))
    ledger.note(sheet, f"Removed the {sheet.spec.records[record.kind].name.lower()} {record.name}")


def field_of(sheet: Sheet, record: RecordState, key: str) -> FieldSpec:
    if not (field := sheet.spec_of(record).fields.get(key)):
        raise Refusal(f"{record.name} has no such field.")
    return field


def _row(ledger: Ledger, sheet: Sheet, record_id: int) -> tuple[RowId, RecordState]:
    row = RowId("record", sheet.id, record_id)
    return row, ledger.entry(row)


def _name(typed: str) -> str:
    return clean_text(typed, "Its name", LINE, required=True)


def _read(field: FieldSpec, typed: int | str) -> int | str:
    if field.options:
        if typed and typed not in field.options:
            raise Refusal(f"{field.name} has no such choice.")
        return typed or ""
    if field.tick:
        return int(typed not in ("", "0", 0))
    return field.start if typed == "" else whole_number(typed, field.name, field.min, field.max)
