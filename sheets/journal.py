"""The one way to write: lock the campaign, read, change rows, log events, commit, wake the table."""

import threading
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from functools import cached_property, partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from django.db import transaction

from sheets import limits
from sheets.audience import sight
from sheets.loading import load_sheets
from sheets.models import Campaign, Change, Entry, Event, Note, Row, Seat
from sheets.operations import Impossible, Operation
from sheets.refusal import NotYours, Refusal
from sheets.state import Sheet, table_among
from sheets.topics import SHEET, sheet_topic
from sheets.wake import wake

P = ParamSpec("P")
E = TypeVar("E", bound=Entry)

# SQLite takes one writer at a time, and threads that queue here wait far less than ones that poll its lock.
writing = threading.RLock()


@dataclass(frozen=True)
class Tap:
    """Who is acting. The browser makes the key, and sends the same one when it tries again."""

    seat: Seat
    key: str = ""
    override: bool = False


class Journal:
    def __init__(self, campaign: Campaign, tap: Tap) -> None:
        self.campaign = campaign
        self.seat = tap.seat
        self.events: list[Event] = []
        self._tap = tap
        self._stale = False
        self._topics: set[str] = set()
        self._notes: list[Note] = []
        self._overridden: list[str] = []

    @cached_property
    def sheets(self) -> dict[int, Sheet]:
        """The sheets as they stood when first read in this transaction."""
        return load_sheets(self.campaign)

    @property
    def table(self) -> Sheet:
        return table_among(self.sheets.values())

    def reread(self) -> None:
        """Let `sheets` show what this transaction has changed so far."""
        if self._stale:
            self.__dict__.pop("sheets", None)
            self._stale = False

    def own_sheet(self, sheet_id: int) -> Sheet:
        sheet = self.sheets.get(sheet_id)
        if sheet is None or not sight(self.seat, sheet).edits:
            raise NotYours("That is not your sheet.")
        return sheet

    def require_gm(self, doing: str) -> None:
        if not self.seat.is_gm:
            raise NotYours(f"Only the GM can {doing}.")

    def insist(self, holds: bool, reason: str | Refusal) -> bool:
        """Refuse unless a rule holds or the GM overrides it. Returns whether it held."""
        if not holds:
            if not (self._tap.override and self.seat.is_gm):
                raise reason if isinstance(reason, Refusal) else Refusal(reason, overridable=True)
            self._overridden.append(str(reason))
        return holds

    @property
    def event(self) -> Event:
        return self.events[-1]

    def begin(
        self, kind: Event.Kind, title: str = "", *, thread: Event | None = None, anonymous: bool = False
    ) -> Event:
        """Start an event. Changes and notes belong to it until the next one begins."""
        self.campaign.last_event += 1
        self.events.append(
            Event.objects.create(
                campaign=self.campaign,
                number=self.campaign.last_event,
                key="" if self.events or anonymous else self._tap.key,
                seat=None if anonymous else self.seat,
                kind=kind,
                title=title,
                thread=thread,
            )
        )
        return self.event

    def touch(self, *topics: str) -> None:
        self._topics.update(topics)
        self._stale |= any(topic.startswith(SHEET) for topic in topics)

    def note(self, sheet: Sheet | None, text: str, style: Note.Style = Note.Style.CHANGE, label: str = "") -> None:
        if sheet:
            self.touch(sheet_topic(sheet.id))
        character_id = sheet.id if sheet else None
        label = sheet.name if sheet else label
        self._notes.append(Note(event=self.event, character_id=character_id, style=style, label=label, text=text))

    def add(self, entry: E) -> E:
        if entry.limited:
            there = type(entry)._default_manager.filter(character_id=entry.character_id, present=True).count()
            limits.room_for_one_more(there, limits.ENTRIES, "of those on one sheet")
        entry.save()
        self.apply(entry, Operation("add"))
        return entry

    def remove(self, entry: Entry, **values: Any) -> None:
        self.apply(entry, Operation("remove", values))

    def set(self, row: Row, **values: Any) -> None:
        self.apply(row, Operation("set", values))

    def apply(self, row: Row, operation: Operation) -> int:
        """Change a row and log what was asked. Returns what spilled past its bounds."""
        before = row.state()
        if operation.overflow == "spill":
            operation = replace(operation, spilled=operation.excess(before))
        try:
            row.save_state(operation.apply(before))
        except Impossible:
            raise Refusal("That has changed in the meantime. Look again.") from None
        Change.objects.create(
            event=self.event,
            model=row._meta.label_lower,
            row=row.pk,
            operation=asdict(operation),
            before=before,
        )
        self.touch(*row.topics())
        return operation.spilled

    def close(self) -> Event:
        first = self.events[0]
        overrides = [Note(event=first, style=Note.Style.OVERRIDE, text=reason) for reason in self._overridden]
        Note.objects.bulk_create([*overrides, *self._notes])
        first.topics = sorted(self._topics)
        first.save(update_fields=["topics"])
        self.campaign.save(update_fields=["last_event"])
        transaction.on_commit(partial(wake, self.campaign.id))
        return first


def journaled(service: Callable[Concatenate[Journal, P], None]) -> Callable[Concatenate[Tap, P], Event]:
    """Run a service as one transaction and return its first event. A repeated tap returns that event again."""

    @wraps(service)
    def run(tap: Tap, /, *args: P.args, **kwargs: P.kwargs) -> Event:
        with writing, transaction.atomic():
            campaign = Campaign.objects.select_for_update().get(pk=tap.seat.campaign_id)
            # The exclude repeats the unique index's condition, which SQLite needs in order to use it.
            if tap.key and (done := Event.objects.filter(seat=tap.seat, key=tap.key).exclude(key="").first()):
                return done
            journal = Journal(campaign, tap)
            service(journal, *args, **kwargs)
            return journal.close()

    return run
