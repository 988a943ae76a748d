"""The changes that a sheet can take, each with its line for the history.

A tap on the sheet and the effect of a move both come here, inside an event that the caller has begun.
"""

from typing import TypeVar

from sheets.domain import limits
from sheets.domain.formatting import counted, plain, signed
from sheets.domain.limits import LARGEST
from sheets.domain.operations import Operation, Overflow
from sheets.domain.parsing import tidy, whole_number
from sheets.domain.parts import effect_of
from sheets.domain.refusal import Refusal
from sheets.domain.schema import GearSpec, ItemSpec, ModifierSpec
from sheets.domain.state import Sheet
from sheets.domain.topics import sheet_topic
from sheets.journal import Journal
from sheets.models import Bond, Debility, Entry, Event, Gear, Mark, Modifier, Stat, Track

E = TypeVar("E", bound=Entry)


def adjust(journal: Journal, sheet: Sheet, key: str, by: int, overflow: Overflow = "clamp") -> int:
    """Move a stat or a track. Returns what spilled past it."""
    row, name, floor = _number(sheet, key)
    unfaced = {"faced": False} if by > 0 and isinstance(row, Track) else {}
    operation = Operation("adjust", unfaced, by=by, floor=floor, ceiling=LARGEST, overflow=overflow)
    if overflow == "refuse":
        short = f"{sheet.name} has {counted(row.value, name)}, and this takes {-by}."
        reason = short if by < 0 else f"{sheet.name}’s {name} cannot go any higher."
        if not journal.require_or_override(not operation.excess(row.state()), reason):
            return adjust(journal, sheet, key, by)
    before = row.value
    spilled = journal.apply(row, operation)
    if row.value != before:
        journal.note(sheet, _change_in_words(sheet, row, name, row.value - before))
    elif by and not spilled and journal.event.kind == Event.Kind.EDIT:
        journal.note(sheet, f"{name} can go no {'higher' if by > 0 else 'lower'}")
    return spilled


def _change_in_words(sheet: Sheet, row: Stat | Track, name: str, by: int) -> str:
    if isinstance(row, Stat):
        return f"{name} d{sheet.spec.ladder[row.value]}" if sheet.spec.ladder else f"{name} {signed(by)}"
    # "Vitality +3" would read as healing, when it is three boxes of harm.
    track = sheet.tracks[row.key]
    if track.boxes and track.spec.tone != "neutral":
        return f"{'Marked' if by > 0 else 'Cleared'} {counted(abs(by), name)}"
    return f"{name} {signed(by)}"


def set_number(journal: Journal, sheet: Sheet, key: str, typed: str | int) -> None:
    row, name, floor = _number(sheet, key)
    value = whole_number(typed, name, floor, LARGEST if row.maximum is None else row.maximum)
    if isinstance(row, Track):
        journal.set(row, value=value, **({"faced": False} if value > row.value else {}))
    else:
        journal.set(row, value=value)
    journal.note(sheet, f"{name} set to {sheet.stats[key].show(value) if key in sheet.stats else plain(value)}")


def mark_harm(journal: Journal, sheet: Sheet, harm: int) -> None:
    """Fill the sheet's harm tracks in order, each spilling into the next."""
    tracks = sheet.spec.harm.tracks if sheet.spec.harm else []
    for key in tracks:
        if harm > 0:
            harm = adjust(journal, sheet, key, harm, "clamp" if key == tracks[-1] else "spill")


def face(journal: Journal, sheet: Sheet, key: str) -> None:
    """Stop a full track from offering its move until it next rises."""
    row = _number(sheet, key)[0]
    journal.apply(row, Operation("set", {"faced": True}, expects=row.state()))


def set_flag(journal: Journal, sheet: Sheet, key: str, on: bool) -> None:
    tick(journal, sheet, "flag", key, on)
    journal.note(sheet, f"{'Now' if on else 'No longer'}: {sheet.spec.flags[key].name}")


def tick(journal: Journal, sheet: Sheet, kind: str, key: str, on: bool = True) -> None:
    journal.set(_mark(sheet, kind, key), value=int(on))


def count(journal: Journal, sheet: Sheet, kind: str, key: str, by: int, ceiling: int = LARGEST) -> None:
    """Move a counter. What is spent must be there, so that undoing the gain is refused afterwards."""
    row = _mark(sheet, kind, key)
    if row.value + by < 0:
        raise Refusal("There is none left to spend.")
    journal.apply(row, Operation("adjust", by=by, floor=0, ceiling=ceiling, overflow="refuse" if by < 0 else "clamp"))


def claim(journal: Journal, sheet: Sheet, kind: str, key: str, reason: str) -> None:
    """Take something that can be had only once."""
    row = _mark(sheet, kind, key)
    free = journal.require_or_override(row.value == 0, reason)
    journal.apply(row, Operation("adjust", by=1, ceiling=1 if free else None, overflow="refuse"))


def add_gear(journal: Journal, sheet: Sheet, item: ItemSpec) -> None:
    uses = item.uses if item.uses is not None else gear_spec(sheet).uses
    journal.add(Gear(character_id=sheet.id, uses=uses, capacity=uses, **item.model_dump(exclude={"uses", "price"})))
    journal.note(sheet, f"Gained {item.name}")


def use_gear(journal: Journal, sheet: Sheet, gear_id: int) -> None:
    gear, spec = entry(Gear, sheet, gear_id), gear_spec(sheet)
    journal.require_or_override(not gear.broken, f"{gear.name} is broken.")
    journal.require_or_override(not gear.readying, f"{gear.name} is not ready until next turn.")
    if gear.capacity and journal.require_or_override(gear.uses > 0, f"{gear.name} is {spec.spent.lower()}."):
        journal.apply(gear, Operation("adjust", field="uses", by=-1, floor=0, overflow="refuse"))
        left = f"{gear.uses} of {gear.capacity} left" if gear.uses else spec.spent
        journal.note(sheet, f"{gear.name}: {left.lower()}")


def renew_gear(journal: Journal, sheet: Sheet, gear_id: int, *, slow: bool = False) -> None:
    gear = entry(Gear, sheet, gear_id)
    journal.set(gear, uses=gear.capacity, broken=False, readying=slow)
    journal.note(sheet, f"{gear.name} is ready {'next turn' if slow else 'again'}")


def gear_spec(sheet: Sheet) -> GearSpec:
    if sheet.spec.gear is None:
        raise Refusal(f"{sheet.name} carries no gear.")
    return sheet.spec.gear


def invent_stat(journal: Journal, sheet: Sheet, name: str) -> str:
    """Make room for a stat of the player's own. Until it is raised it shows nowhere, so there is nothing to undo."""
    key = sheet.stat_called(name)
    if key not in sheet.spec.stats:
        limits.room_for_one_more(len(sheet.stats), limits.ENTRIES, "stats on one sheet")
        defaults = {"name": name, "maximum": sheet.spec.stat_range[1]}
        Stat.objects.get_or_create(character_id=sheet.id, key=key, defaults=defaults)
        journal.touch(sheet_topic(sheet.id))
    return key


def add_modifier(journal: Journal, sheet: Sheet, spec: ModifierSpec) -> None:
    journal.add(Modifier(character_id=sheet.id, **spec.model_dump(include=set(ModifierSpec.model_fields))))
    if condition := sheet.spec.conditions and sheet.spec.conditions.kinds.get(spec.kind):
        journal.note(sheet, f"{condition.label}: {spec.label}")
    elif spec.raises:
        journal.note(sheet, f"{spec.label}: {sheet.name_of(spec.raises)} {signed(spec.bonus)}")
    else:
        journal.note(sheet, f"{spec.label} {effect_of(spec)} {'forward' if spec.until == 'used' else 'ongoing'}")


def end_modifier(journal: Journal, sheet: Sheet, modifier_id: int, how: str = "Ended") -> None:
    modifier = entry(Modifier, sheet, modifier_id)
    journal.remove(modifier)
    journal.note(sheet, f"{how}: {modifier.label}")


def add_bond(journal: Journal, sheet: Sheet, other: Sheet, text: str) -> Bond:
    text = tidy(text.replace("___", other.name), "The bond", required=True)
    journal.note(sheet, f"New bond with {other.name}: {text}")
    return journal.add(Bond(character_id=sheet.id, other_id=other.id, text=text))


def resolve_bond(journal: Journal, sheet: Sheet, bond_id: int, resolved: bool = True) -> None:
    bond = entry(Bond, sheet, bond_id)
    journal.set(bond, resolved=resolved)
    journal.note(sheet, f"{'Resolved' if resolved else 'Reopened'} a bond: {bond.text}")


def add_debility(journal: Journal, sheet: Sheet, key: str, name: str) -> None:
    row, stat, _ = _number(sheet, key)
    claim(journal, sheet, "debility", key, f"{sheet.name}’s {stat} already has a debility.")
    journal.add(Debility(character_id=sheet.id, stat=key, name=name))
    journal.apply(row, Operation("adjust", by=-1))
    journal.apply(row, Operation("adjust", field="maximum", by=-1))
    journal.note(sheet, f"Debility: {name}. {stat} and its maximum drop by 1")


def remove_debility(journal: Journal, sheet: Sheet, debility_id: int) -> None:
    debility = entry(Debility, sheet, debility_id)
    row, stat, _ = _number(sheet, debility.stat)
    journal.remove(debility)
    count(journal, sheet, "debility", debility.stat, -1)
    journal.apply(row, Operation("adjust", field="maximum", by=1))
    journal.apply(row, Operation("adjust", by=1))
    journal.note(sheet, f"Recovered from {debility.name}. {stat} and its maximum rise by 1")


def entry(model: type[E], sheet: Sheet, entry_id: int) -> E:
    found = model._default_manager.filter(character_id=sheet.id, pk=entry_id, present=True).first()
    if found is None:
        raise Refusal("That is no longer on the sheet.")
    return found


def _number(sheet: Sheet, key: str) -> tuple[Stat | Track, str, int]:
    """A stat's or track's row as it stands now, with its name and its floor."""
    if key in sheet.tracks:
        track = sheet.tracks[key]
        return Track.objects.get(character_id=sheet.id, key=key), track.name, track.spec.min
    stat = Stat.objects.filter(character_id=sheet.id, key=key).first()
    if stat and (stat.name or key in sheet.spec.stats):
        return stat, stat.name or sheet.spec.stats[key], sheet.spec.stat_range[0]
    raise Refusal(f"{sheet.name} has no such stat or track.")


def _mark(sheet: Sheet, kind: str, key: str) -> Mark:
    return Mark.objects.get_or_create(character_id=sheet.id, key=f"{kind}:{key}")[0]
