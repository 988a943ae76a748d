"""A sheet's history, with an Undo beside each entry that the seat may take back."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from moves.services.undo import has_thrown, may_take_back
from sheets.access.permissions import permissions
from sheets.models import Event, Note, Seat
from sheets.views.base import open_sheet, seated
from tablekit.table.views.forms import HistoryForm

HISTORY_PAGE = 50


@seated
def history(request: HttpRequest, seat: Seat, sheet_id: int) -> HttpResponse:
    """Show who changed what on one sheet, newest first."""
    sheet, _ = open_sheet(seat, sheet_id)
    skip = HistoryForm.read(request.GET)["skip"]
    found = Note.objects.filter(character_id=sheet.id).select_related("event__seat", "event__thread").order_by("-id")
    if not permissions(seat, sheet).edits:
        found = found.exclude(style=Note.Style.PRIVATE)
    notes = list(found[skip : skip + HISTORY_PAGE + 1])
    by_event: dict[Event, list[Note]] = {}
    for note in notes[:HISTORY_PAGE]:
        by_event.setdefault(note.event, []).insert(0, note)
    context = {
        "campaign": seat.campaign,
        "sheet": sheet,
        "entries": [(event, lines, _undoable(seat, event)) for event, lines in by_event.items()],
        "skip": skip,
        "next": skip + HISTORY_PAGE if len(notes) > HISTORY_PAGE else None,
    }
    return render(request, "dialogs/history.html", context)


def _undoable(seat: Seat, event: Event) -> Event | None:
    """Return the event that this entry's Undo takes back, or None if the seat may not undo it.

    For a move's results, that is the whole move.
    """
    whole = event.thread if event.kind == Event.Kind.RESULT and event.thread else event
    rolled = not seat.is_gm and has_thrown(whole, whole.roll if whole.kind == Event.Kind.MOVE else None)
    return whole if not event.cancelled_by_id and may_take_back(seat, whole, rolled=rolled) else None
