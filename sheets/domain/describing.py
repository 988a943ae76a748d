"""A sheet's items and records, put into the game's words for a list, a tile or a tag."""

from sheets.domain.formatting import amount
from sheets.domain.gauges import Gauge
from sheets.domain.parts import GearState, RecordState
from sheets.domain.schema import ItemSpec
from sheets.domain.state import Sheet


def item_state(sheet: Sheet, item: GearState) -> str:
    """Why an item does nothing just now, in the game's words."""
    gear = sheet.spec.gear
    if gear and (item.broken or item.spent):
        return gear.fields.get("broken", "Broken") if item.broken else gear.spent
    return "Ready next turn" if item.readying else ""


def item_details(sheet: Sheet, item: GearState | ItemSpec) -> str:
    """An item's numbers and tags in one line, in the game's words."""
    fields = sheet.spec.gear.fields if sheet.spec.gear else {}
    numbers = [(item.harm, fields.get("harm")), (item.armor, fields.get("armor"))]
    parts = [f"{label} {n}" for n, label in numbers if n and label]
    for key, extra in sheet.spec.gear.extras.items() if sheet.spec.gear else []:
        if value := item.extras.get(key):
            words = extra.name if extra.tick else extra.options.get(str(value), f"{extra.name} {value}")
            parts.append(words)
    usual = sheet.spec.gear.uses if sheet.spec.gear else 0
    if item.uses and "uses" in fields and (item.capacity if isinstance(item, GearState) else item.uses) != usual:
        parts.append(f"{fields['uses']} {item.uses}")
    return " · ".join([*parts, *item.tags])


def record_summary(sheet: Sheet, record: RecordState) -> str:
    """Return a record's choices and ticks as one line. Its numbers are left out, because they are drawn."""
    fields = [(spec, record.values.get(key)) for key, spec in sheet.spec_of(record).fields.items()]
    words = [
        spec.name if spec.tick else spec.options.get(str(value)) for spec, value in fields if value and not spec.text
    ]
    return " · ".join(filter(None, words))


def record_tag(sheet: Sheet, record: RecordState) -> str:
    """Return a record's name with its first choice, as in "Broken ribs · Level 3".

    What follows a colon in the choice's name explains it, and is left out.
    """
    chosen = (spec.options.get(str(record.values.get(key))) for key, spec in sheet.spec_of(record).fields.items())
    choice = next(filter(None, chosen), "").partition(":")[0]
    return f"{record.name} · {choice}" if choice else record.name


def record_numbers(sheet: Sheet, record: RecordState) -> str:
    """Return a record's numbers other than 0 as one line, for places with no room to draw them."""
    gauges = record_gauges(sheet, record).values()
    return ", ".join(f"{each.name} {amount(each.value, each.way)}" for each in gauges if each.value)


def record_gauges(sheet: Sheet, record: RecordState) -> dict[str, Gauge]:
    numbers = {key: spec for key, spec in sheet.spec_of(record).fields.items() if not (spec.tick or spec.options)}
    return {key: Gauge.of_field(spec, record.number(key)) for key, spec in numbers.items()}
