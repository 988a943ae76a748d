"""Segmented clocks. They are rows on the table's sheet, so a mis-tap can be undone like any other."""

from sheets.domain.limits import NAME
from sheets.domain.operations import Operation
from sheets.domain.parsing import clean_text, whole_number
from sheets.journal import Journal, journaled
from sheets.models import Clock, Event


@journaled
def add_clock(journal: Journal, *, name: str, segments: str | int, hidden: bool = False) -> None:
    start_clock(journal, name, segments, hidden)


def start_clock(journal: Journal, name: str, segments: str | int, hidden: bool) -> Clock:
    journal.require_gm("start a clock")
    name, size = clean_text(name, "The clock’s name", NAME, required=True), whole_number(segments, "Segments", 2, 12)
    journal.begin(Event.Kind.EDIT)
    journal.note(journal.table, f"New clock: {name}")
    return journal.add(Clock(character_id=journal.table.id, name=name, maximum=size, hidden=hidden))


@journaled
def tick_clock(journal: Journal, *, clock_id: int, by: int) -> None:
    clock = _begin(journal, clock_id)
    journal.apply(clock, Operation("adjust", by=by, floor=0))
    journal.note(journal.table, f"{clock.name}: {clock.value} of {clock.maximum}")


@journaled
def hide_clock(journal: Journal, *, clock_id: int, hidden: bool) -> None:
    clock = _begin(journal, clock_id)
    journal.set(clock, hidden=hidden)
    journal.note(journal.table, f"{'Hid' if hidden else 'Revealed'} {clock.name}")


@journaled
def remove_clock(journal: Journal, *, clock_id: int) -> None:
    clock = _begin(journal, clock_id)
    journal.remove(clock)
    journal.note(journal.table, f"Removed {clock.name}")


def _begin(journal: Journal, clock_id: int) -> Clock:
    journal.require_gm("change a clock")
    journal.begin(Event.Kind.EDIT)
    return journal.entry(Clock, journal.table, clock_id)
