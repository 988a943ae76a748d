"""The one way to write: lock the campaign, read, change rows, log events, commit, wake the table."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from django.db import transaction
from django.db.models import QuerySet
from django.utils.functional import cached_property

from sheets.access.permissions import permissions
from sheets.compiled import compiled, insert, update
from sheets.domain import limits
from sheets.domain.operations import Impossible, Operation
from sheets.domain.refusal import NotYours, Refusal
from sheets.domain.state import Sheet, table_among
from sheets.domain.topics import ROSTER, SHEET, SHEETS, sheet_topic
from sheets.journal.loading import load_sheets
from sheets.journal.locks import locked
from sheets.journal.wake import wake
from sheets.models import Campaign, Change, Entry, Event, Note, Row, Seat
from sheets.models.tokens import new_slug

P = ParamSpec("P")
E = TypeVar("E", bound=Entry)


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
        self.__dict__.pop("sheets", None)

    def own_sheet(self, sheet_id: int) -> Sheet:
        sheet = self.sheets.get(sheet_id)
        if sheet is None or not permissions(self.seat, sheet).edits:
            raise NotYours("That is not your sheet.")
        return sheet

    def require_gm(self, doing: str) -> None:
        if not self.seat.is_gm:
            raise NotYours(f"Only the GM can {doing}.")

    def require_or_override(self, holds: bool, reason: str | Refusal) -> bool:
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
        event = Event(
            campaign=self.campaign,
            number=self.campaign.last_event,
            key="" if self.events or anonymous else self._tap.key,
            seat=None if anonymous else self.seat,
            kind=kind,
            title=title,
            thread=thread,
        )
        self.events.append(insert(event))
        return self.event

    def touch(self, *topics: str) -> None:
        self._topics.update(topics)
        if any(topic == ROSTER or topic.startswith(SHEET) for topic in topics):
            self._topics.add(SHEETS)
            self.campaign.stamp = new_slug()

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
        self.apply(insert(entry), Operation("add"))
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
        label = row._meta.label_lower
        insert(Change(event=self.event, model=label, row=row.pk, operation=asdict(operation), before=before))
        self.touch(*row.topics())
        return operation.spilled

    def close(self) -> Event:
        first = self.events[0]
        overrides = [Note(event=first, style=Note.Style.OVERRIDE, text=reason) for reason in self._overridden]
        for note in [*overrides, *self._notes]:
            insert(note)
        first.topics = sorted(self._topics)
        update(first, "topics")
        # Sheets that were read halfway through must not pass for the final ones.
        if SHEETS in self._topics:
            self.campaign.stamp = new_slug()
        update(self.campaign, "last_event", "stamp")
        transaction.on_commit(partial(wake, self.campaign.id))
        return first


def journaled(service: Callable[Concatenate[Journal, P], None]) -> Callable[Concatenate[Tap, P], Event]:
    """Run a service as one transaction and return its first event. A repeated tap returns that event again."""

    @wraps(service)
    def run(tap: Tap, /, *args: P.args, **kwargs: P.kwargs) -> Event:
        with locked(tap.seat.campaign_id) as campaign:
            for done in _events_of_tap(tap.seat.id, tap.key) if tap.key else []:
                return done
            journal = Journal(campaign, tap)
            service(journal, *args, **kwargs)
            return journal.close()

    return run


@compiled
def _events_of_tap(seat_id: int, key: str) -> QuerySet[Event]:
    # The exclude repeats the unique index's condition, which SQLite needs in order to use it.
    return Event.objects.filter(seat_id=seat_id, key=key).exclude(key="")
