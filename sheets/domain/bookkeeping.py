"""The changes that a sheet can take, each with its line for the history.

The effects of moves and most edits by hand call these functions. Their `sheet` argument only identifies the sheet:
its present values are read from the ledger.
"""

from collections.abc import Sequence
from dataclasses import fields, replace

from sheets.domain import limits
from sheets.domain.formatting import counted, plain, signed
from sheets.domain.history import RowChange, RowId
from sheets.domain.ledger import Ledger
from sheets.domain.limits import LARGEST
from sheets.domain.operations import Operation, Overflow
from sheets.domain.parsing import clean_text, whole_number
from sheets.domain.parts import BondState, DebilityState, GearState, ModifierState, StatState, TrackState, effect_of
from sheets.domain.refusal import Refusal
from sheets.domain.schema import GearSpec, ItemSpec, ModifierSpec
from sheets.domain.state import Sheet


def adjust(ledger: Ledger, sheet: Sheet, key: str, by: int, overflow: Overflow = "clamp") -> int:
    """Add to a stat or a track. With `overflow="spill"`, return the part that did not fit."""
    row, number, floor = _number(ledger, sheet, key)
    unfaced = {"faced": False} if isinstance(number, TrackState) and number.is_moved_towards_a_move(by) else {}
    # A fixed maximum is stored in the row. One that a formula gives is not, so the operation records its value.
    ceiling = number.cap if isinstance(number, TrackState) and number.cap is not None else LARGEST
    operation = Operation("adjust", unfaced, by=by, floor=floor, ceiling=ceiling, overflow=overflow)
    if overflow == "refuse" and operation.excess(ledger.read(row)):
        ledger.require_or_override(False, _past_a_bound(sheet, number, by), sheet)
        return adjust(ledger, sheet, key, by)
    spilled = ledger.apply(row, operation)
    if moved := ledger.read(row)["value"] - number.value:
        ledger.note(sheet, _change_in_words(number, moved))
    return spilled


def _past_a_bound(sheet: Sheet, number: StatState | TrackState, by: int) -> Refusal:
    if by > 0:
        return Refusal(
            f"{sheet.name}’s {number.name} cannot go any higher.", overridable=True, brief="Cannot go higher"
        )
    if not number.value and isinstance(number, TrackState) and number.spec.empty:
        return Refusal(number.spec.empty, overridable=True)
    has = f"only {counted(number.value, number.name)}, and this takes {-by}"
    reason = f"{sheet.name} has {has if number.value else f'no {number.name} to spend'}."
    return Refusal(reason, overridable=True, brief=f"Not enough {number.name}")


def _change_in_words(number: StatState | TrackState, by: int) -> str:
    if isinstance(number, StatState):
        return f"{number.name} {number.show(number.value + by) if number.ladder else signed(by)}"
    # "Vitality +3" would read as healing, when it is three boxes of harm.
    if number.boxes and number.spec.tone != "neutral":
        return f"{'Marked' if by > 0 else 'Cleared'} {counted(abs(by), number.name)}"
    return f"{number.name} {signed(by)}"


def set_number(ledger: Ledger, sheet: Sheet, key: str, typed: str | int) -> None:
    row, number, floor = _number(ledger, sheet, key)
    value = whole_number(typed, number.name, floor, LARGEST if number.ceiling is None else number.ceiling)
    unfaced = isinstance(number, TrackState) and number.is_moved_towards_a_move(value - number.value)
    ledger.set(row, value=value, **({"faced": False} if unfaced else {}))
    ledger.note(sheet, f"{number.name} set to {number.show(value) if isinstance(number, StatState) else plain(value)}")


def mark_harm(ledger: Ledger, sheet: Sheet, harm: int, in_place_of: Sequence[RowChange] = ()) -> None:
    """Fill the sheet's harm tracks in order, each spilling into the next.

    To correct a hit, pass the changes that first marked it as `in_place_of`. The tracks then end as if the hit had been
    for this amount from the start.
    """
    tracks = sheet.spec.harm.tracks if sheet.spec.harm else []
    for key in tracks:
        if earlier := [change for change in in_place_of if change.row == RowId("track", sheet.id, key)]:
            harm = _mark_again(ledger, sheet, key, max(harm, 0), earlier)
        elif harm > 0:
            harm = adjust(ledger, sheet, key, harm, "clamp" if key == tracks[-1] else "spill")


def _mark_again(ledger: Ledger, sheet: Sheet, key: str, harm: int, earlier: Sequence[RowChange]) -> int:
    """Correct the harm that `earlier` marked on one track, and return what spills into the next."""
    first = earlier[0]
    spilled = replace(first.operation, by=harm).excess(first.before)
    marked = sum(change.operation.apply(change.before)["value"] - change.before["value"] for change in earlier)
    if harm - spilled != marked:
        adjust(ledger, sheet, key, harm - spilled - marked)
    if not harm and first.before["faced"]:
        ledger.set(first.row, faced=True)
    return spilled


def face(ledger: Ledger, sheet: Sheet, key: str) -> None:
    """Note that the move which a full or empty track offers has been made.

    It is offered again when the track is next pushed towards that end.
    """
    row = RowId("track", sheet.id, key)
    ledger.apply(row, Operation("set", {"faced": True}, expects=ledger.read(row)))


def set_flag(ledger: Ledger, sheet: Sheet, key: str, on: bool) -> None:
    tick(ledger, sheet, "flag", key, on)
    ledger.note(sheet, f"{'Now' if on else 'No longer'}: {sheet.spec.flags[key].name}")


def tick(ledger: Ledger, sheet: Sheet, kind: str, key: str, on: bool = True) -> None:
    ledger.set(_mark(sheet, kind, key), value=int(on))


def count(ledger: Ledger, sheet: Sheet, kind: str, key: str, by: int, ceiling: int = LARGEST) -> None:
    """Change a counter. Spending is logged with "refuse", so a gain that has been spent cannot be undone."""
    row = _mark(sheet, kind, key)
    if ledger.read(row)["value"] + by < 0:
        raise Refusal("There is none left to spend.")
    ledger.apply(row, Operation("adjust", by=by, floor=0, ceiling=ceiling, overflow="refuse" if by < 0 else "clamp"))


def claim(ledger: Ledger, sheet: Sheet, kind: str, key: str, reason: str) -> None:
    """Mark something that a sheet may have only once, and object with `reason` if it has it already."""
    row = _mark(sheet, kind, key)
    free = ledger.require_or_override(ledger.read(row)["value"] == 0, reason, sheet)
    ledger.apply(row, Operation("adjust", by=1, ceiling=1 if free else None, overflow="refuse"))


def add_gear(ledger: Ledger, sheet: Sheet, item: ItemSpec) -> None:
    uses = item.uses if item.uses is not None else gear_spec(sheet).uses
    listed = item.model_dump(exclude={"uses", "price"})
    gear = GearState(id=ledger.new_id(), uses=uses, capacity=uses, broken=False, readying=False, **listed)
    ledger.add("gear", sheet.id, gear)
    ledger.note(sheet, f"Gained {item.name}")


def add_starting_gear(ledger: Ledger, sheet: Sheet) -> None:
    for key in sheet.spec.gear.start if sheet.spec.gear else []:
        add_gear(ledger, sheet, gear_spec(sheet).items[key])


def use_gear(ledger: Ledger, sheet: Sheet, gear_id: int) -> None:
    row, spec = RowId("gear", sheet.id, gear_id), gear_spec(sheet)
    gear: GearState = ledger.entry(row)
    ledger.require_or_override(not gear.broken, f"{gear.name} is broken.", sheet)
    ledger.require_or_override(not gear.readying, f"{gear.name} is not ready until next turn.", sheet)
    if gear.capacity and ledger.require_or_override(gear.uses > 0, f"{gear.name} is {spec.spent.lower()}.", sheet):
        ledger.apply(row, Operation("adjust", field="uses", by=-1, floor=0, overflow="refuse"))
        left = f"{gear.uses - 1} of {gear.capacity} left" if gear.uses > 1 else spec.spent
        ledger.note(sheet, f"{gear.name}: {left.lower()}")


def renew_gear(ledger: Ledger, sheet: Sheet, gear_id: int, *, slow: bool = False) -> None:
    row = RowId("gear", sheet.id, gear_id)
    gear: GearState = ledger.entry(row)
    ledger.set(row, uses=gear.capacity, broken=False, readying=slow)
    ledger.note(sheet, f"{gear.name} is ready {'next turn' if slow else 'again'}")


def remove_gear(ledger: Ledger, sheet: Sheet, gear_id: int) -> None:
    row = RowId("gear", sheet.id, gear_id)
    ledger.note(sheet, f"Lost {ledger.entry(row).name}")
    ledger.apply(row, Operation("remove"))


def gear_spec(sheet: Sheet) -> GearSpec:
    if sheet.spec.gear is None:
        raise Refusal(f"{sheet.name} carries no gear.")
    return sheet.spec.gear


def invent_stat(ledger: Ledger, sheet: Sheet, name: str) -> str:
    """Add a stat that the player has named, and return its key.

    It starts at 0 and is not shown until it is raised, so adding it is not logged for undo.
    """
    sheet = ledger.sheets[sheet.id]
    key = sheet.stat_called(name)
    if key not in sheet.stats:
        limits.room_for_one_more(len(sheet.stats), limits.ENTRIES, "stats on one sheet")
        ledger.invent(sheet.id, StatState.of(sheet.spec, key, name))
    return key


def add_modifier(ledger: Ledger, sheet: Sheet, spec: ModifierSpec, lasts: str = "") -> None:
    """Add a modifier. `lasts` says how long in the game's words, such as "until a rest"."""
    given = {each.name: getattr(spec, each.name) for each in fields(ModifierState) if each.name != "id"}
    ledger.add("modifier", sheet.id, ModifierState(id=ledger.new_id(), **given))
    if condition := sheet.spec.conditions and sheet.spec.conditions.kinds.get(spec.kind):
        ledger.note(sheet, f"{condition.label}: {spec.label}")
    elif spec.raises:
        ledger.note(sheet, f"{spec.label}: {sheet.name_of(spec.raises)} {signed(spec.bonus)} {lasts}".rstrip())
    else:
        ledger.note(sheet, f"{spec.label} {effect_of(spec)} {'forward' if spec.until == 'used' else 'ongoing'}")


def end_modifier(ledger: Ledger, sheet: Sheet, modifier_id: int, how: str = "Ended") -> None:
    row = RowId("modifier", sheet.id, modifier_id)
    ledger.note(sheet, f"{how}: {ledger.entry(row).label}")
    ledger.apply(row, Operation("remove"))


def add_bond(ledger: Ledger, sheet: Sheet, other: Sheet, text: str, *, resolved: bool = False, name: str = "") -> None:
    """Add a bond with `other`. For someone who has no sheet, pass their `name`, and the table's sheet as `other`."""
    text = clean_text(text.replace("___", name or other.name), "The bond", required=True)
    ledger.add("bond", sheet.id, BondState(ledger.new_id(), other.id, text, resolved, name))
    ledger.note(sheet, f"New bond with {name or other.name}: {text}")


def resolve_bond(ledger: Ledger, sheet: Sheet, bond_id: int, resolved: bool = True) -> None:
    row = RowId("bond", sheet.id, bond_id)
    ledger.set(row, resolved=resolved)
    ledger.note(sheet, f"{'Resolved' if resolved else 'Reopened'} a bond: {ledger.entry(row).text}")


def add_debility(ledger: Ledger, sheet: Sheet, key: str, name: str) -> None:
    row, stat, _ = _number(ledger, sheet, key)
    if sheet.spec.ladder and not stat.value:
        raise Refusal(f"{sheet.name}’s {stat.name} has no lower die.")
    claim(ledger, sheet, "debility", key, f"{sheet.name}’s {stat.name} already has a debility.")
    ledger.add("debility", sheet.id, DebilityState(ledger.new_id(), key, name))
    ledger.apply(row, Operation("adjust", by=-1))
    ledger.apply(row, Operation("adjust", field="maximum", by=-1))
    ledger.note(sheet, f"Debility: {name}. {stat.name} and its maximum drop by 1")


def remove_debility(ledger: Ledger, sheet: Sheet, debility_id: int) -> None:
    entry = RowId("debility", sheet.id, debility_id)
    debility: DebilityState = ledger.entry(entry)
    row, stat, _ = _number(ledger, sheet, debility.stat)
    ledger.apply(entry, Operation("remove"))
    count(ledger, sheet, "debility", debility.stat, -1)
    ledger.apply(row, Operation("adjust", field="maximum", by=1))
    ledger.apply(row, Operation("adjust", by=1))
    ledger.note(sheet, f"Recovered from {debility.name}. {stat.name} and its maximum rise by 1")


def _number(ledger: Ledger, sheet: Sheet, key: str) -> tuple[RowId, StatState | TrackState, int]:
    """A stat's or track's row, its present state, and its floor."""
    sheet = ledger.sheets[sheet.id]
    if key in sheet.tracks:
        return RowId("track", sheet.id, key), sheet.tracks[key], sheet.tracks[key].spec.min
    if key in sheet.stats:
        return RowId("stat", sheet.id, key), sheet.stats[key], sheet.floor_of(key)
    raise Refusal(f"{sheet.name} has no such stat or track.")


def _mark(sheet: Sheet, kind: str, key: str) -> RowId:
    return RowId("mark", sheet.id, f"{kind}:{key}")
