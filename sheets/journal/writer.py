"""`Journal`, through which a service changes rows and logs events during one transaction."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Any, ClassVar, TypeVar

from django.db import transaction
from django.db.models import Model

from sheets.access.permissions import permissions, require_gm
from sheets.domain import bounds, limits
from sheets.domain.ledger import EventRecord, Ledger, Line
from sheets.domain.operations import Impossible, Operation, State
from sheets.domain.refusal import CHANGED_MEANWHILE, ENTRY_GONE, Attempt, NotYours, Refusal, merge_refusals
from sheets.domain.state import Sheet, table_among
from sheets.domain.topics import ROSTER, sheet_topic, sheet_topics
from sheets.journal.loading import load_sheets, updated
from sheets.journal.rows import PendingRows
from sheets.journal.wake import Commit, wake
from sheets.models import Campaign, Change, Entry, Event, Mark, Note, Row, Seat, Stat

E = TypeVar("E", bound=Entry)


@dataclass(frozen=True)
class Tap:
    """Who is acting. The browser makes the key, and sends the same one when it tries again."""

    seat: Seat
    key: str = ""
    override: bool = False
    appeal: str = ""  # the slug of the player's appeal that the GM grants with this tap


class Journal:
    # These are called at the end of every transaction. The moves app uses them to update its prompts and open rolls.
    AFTER_CHANGES: ClassVar[list[Callable[["Journal"], None]]] = []

    event: Event  # the current event, to which new changes and notes are attached

    def __init__(self, campaign: Campaign, tap: Tap) -> None:
        self.campaign = campaign
        self.seat = tap.seat
        self.overrides = bool(tap.override or tap.appeal) and tap.seat.is_gm
        self.events: list[Event] = []
        self.after_changes = list(self.AFTER_CHANGES)
        self.topics: set[str] = set()
        # These are the ids of the rows for which this write may have changed whether an earlier event can be undone.
        self.dependencies: set[int] = set()
        # The sheets are as they were when the lock was taken, or at the last `reread`.
        self.sheets = load_sheets(campaign)
        self.inserted: list[Model] = []  # These new rows are passed to the commit's listeners.
        self._campaign_fields = {"last_event", "stamp", "recent_writes"}
        self._rows = PendingRows()
        self.ids = self._rows.ids
        self._tap = tap
        self._unread: set[str] = set()
        self._notes: list[Note] = []
        self.overridden: list[Refusal] = []

    @property
    def table(self) -> Sheet:
        return table_among(self.sheets.values())

    def reread(self) -> None:
        """Update `sheets` with what this transaction has changed so far."""
        self.flush()
        self.sheets, self._unread = updated(self.campaign, self.sheets, self._unread), set()

    def flush(self) -> None:
        """Write the pending rows and changes, so that queries see them."""
        self._rows.write()

    def own_sheet(self, sheet_id: int) -> Sheet:
        sheet = self.sheets.get(sheet_id)
        if sheet is None or not permissions(self.seat, sheet).edits:
            raise NotYours("That is not your sheet.")
        return sheet

    def entry(self, model: type[E], sheet: Sheet, entry_id: int) -> E:
        found = model.objects.filter(character_id=sheet.id, pk=entry_id, present=True).first()
        if found is None:
            raise Refusal(ENTRY_GONE)
        return found

    def require_gm(self, doing: str) -> None:
        require_gm(self.seat, doing)

    def begin(self, kind: str, title: str = "", *, thread_id: int | None = None, anonymous: bool = False) -> Event:
        """Start an event. Changes and notes belong to it until the next one begins."""
        self.campaign.last_event += 1
        self.event = Event.objects.create(
            campaign_id=self.campaign.id,
            number=self.campaign.last_event,
            key="" if self.events or anonymous else self._tap.key,
            seat_id=None if anonymous else self.seat.id,
            kind=kind,
            title=title,
            thread_id=thread_id,
        )
        self.events.append(self.event)
        return self.event

    def touch(self, *topics: str) -> None:
        self.topics.update(topics)
        self._unread.update(topics)

    def touch_sheet(self, sheet_id: int) -> None:
        """Mark every part of a sheet as changed. Call it after changing the sheet's rows other than through `apply`."""
        self.touch(*sheet_topics(sheet_id))

    def change_campaign(self, **fields: Any) -> None:
        for name, value in fields.items():
            setattr(self.campaign, name, value)
        self._campaign_fields.update(fields)

    def note(self, sheet: Sheet | None, text: str, style: str = Note.Style.CHANGE, label: str = "") -> None:
        about = {"character_id": sheet.id, "label": sheet.name} if sheet else {"label": label}
        self._notes.append(Note(event=self.event, style=style, text=text, **about))

    def _note(self, line: Line) -> None:
        fields = asdict(line)
        self._notes.append(Note(event=self.event, character_id=fields.pop("sheet_id"), **fields))

    @contextmanager
    def ledger(self, since: Mapping[int, Sheet] | None = None) -> Iterator[Ledger]:
        """Yield a ledger, for changes that must obey the sheet's rules, and then save it to the current event.

        A broken rule is raised as a refusal unless the GM overrides it.
        """
        ledger = Ledger(self.sheets, self.campaign.rules.turns, by_gm=self.seat.is_gm)
        self.ids.clear()
        yield ledger
        bounds.enforce(ledger, since or self.sheets)
        if ledger.objections and not self.overrides:
            raise merge_refusals(ledger.objections, _attempt_in(ledger.record))
        self.overrode(ledger.objections)
        self.save(ledger.record)
        self.flush()

    def enforce_bounds(self, before: Sheet) -> None:
        """Apply a sheet's maximums and limits after a change that did not go through a ledger."""
        if before.spec.has_bounds:
            self.reread()
            with self.ledger(since={before.id: before}):
                pass

    def overrode(self, objections: Iterable[Refusal]) -> None:
        self.overridden += {str(each): each for each in objections}.values()

    def save(self, record: EventRecord) -> None:
        """Add a ledger's record to the present event. Its rows are written at the next `flush`."""
        for sheet_id, stat in record.invented:
            Stat.objects.update_or_create(
                {"name": stat.name}, {"name": stat.name, "maximum": stat.maximum}, character_id=sheet_id, key=stat.key
            )
            self.touch(sheet_topic(sheet_id, "stat"))
        for change in record.changes:
            row = self._rows.row_of(change)
            self._apply(row, replace(change.operation, values=self.ids.within(change.operation.values)))
            if isinstance(change.row.key, int):
                self.ids[change.row.key] = row.pk
        for line in record.lines:
            self._note(line)

    def add(self, entry: E) -> E:
        there = type(entry).objects.filter(character_id=entry.character_id, present=True).count()
        limits.room_for_one_more(there, limits.ENTRIES, "of those on one sheet")
        self.apply(entry, Operation("add"))
        return entry

    def remove(self, entry: Entry) -> None:
        self.apply(entry, Operation("remove"))

    def set(self, row: Row, **values: Any) -> None:
        self.apply(row, Operation("set", values))

    def apply(self, row: Row, operation: Operation) -> None:
        """Change a row and log what was asked."""
        self._apply(row, operation)
        self.flush()

    def _apply(self, row: Row, operation: Operation) -> None:
        before = row.state()
        try:
            self.put(row, operation.apply(before))
        except Impossible:
            raise Refusal(CHANGED_MEANWHILE) from None
        self._rows.changes.append(
            Change(
                event=self.event, model=row._meta.label_lower, row=row.pk, operation=asdict(operation), before=before
            )
        )
        if operation.can_depend_on(before):
            self.dependencies.add(row.pk)

    def put(self, row: Row, state: State) -> None:
        """Give a row a state without logging it. If the row has that state already, nothing is written or pushed."""
        if row.pk is None or state != row.state():
            self._rows.put(row, state)
            self.touch(*row.topics())
            # A flag such as Dead takes a sheet out of play, which changes whom every move can target.
            if isinstance(row, Mark) and self.sheets[row.character_id].leaves_play_by(row.key):
                self.touch(ROSTER)

    def close(self) -> Event:
        first = self.event = self.events[0]
        for after in list(self.after_changes):
            after(self)
        overrides = [
            Note(event=first, style=Note.Style.OVERRIDE, text=str(each), character_id=each.secret_of)
            for each in self.overridden
        ]
        self.inserted += Note.objects.bulk_create([*overrides, *self._notes])
        self.campaign.record_write(self.topics)
        self.campaign.save(update_fields=self._campaign_fields)
        transaction.on_commit(partial(wake, self.campaign.id, Commit(self.campaign, self.inserted)))
        return first


def _attempt_in(record: EventRecord) -> Attempt:
    doing = f"a change to {record.lines[0].label}" if record.lines else ""
    return Attempt(doing, [line.text for line in record.lines], [each.row.sheet_id for each in record.changes])
