"""What every view of a table shares: finding the seat, reading a tap, and replying to it."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib.sessions.backends.base import SessionBase
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.crypto import constant_time_compare, salted_hmac
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from sheets.audience import sight
from sheets.journal import Tap
from sheets.loading import load_sheets
from sheets.models import Event, Note, Seat
from sheets.refusal import NotYours, Refusal
from sheets.state import Sheet

View = Callable[..., HttpResponse]
KEY_LENGTH = 64


def _host_proof() -> str:
    # The session cookie is signed but readable, so it holds a hash of the token and not the token.
    return salted_hmac("host", settings.HOST_TOKEN, algorithm="sha256").hexdigest()


def become_host(session: SessionBase) -> None:
    session["host"] = _host_proof()


def is_host(session: SessionBase) -> bool:
    return constant_time_compare(session.get("host", ""), _host_proof())


def sit(session: SessionBase, seat: Seat) -> None:
    session["seats"] = {**session.get("seats", {}), seat.campaign.slug: seat.token}


def seat_in(session: SessionBase, campaign: str) -> Seat | None:
    """The seat that this browser holds at a table. The host is the GM of any."""
    seats = Seat.objects.filter(campaign__slug=campaign).select_related("campaign")
    token = session.get("seats", {}).get(campaign)
    held = seats.filter(token=token).first() if token else None
    return held or (seats.filter(is_gm=True).first() if is_host(session) else None)


def seated(view: View) -> View:
    """For routes under a table: passes the view its seat, and turns a refusal into a message in place."""

    @never_cache
    @wraps(view)
    def run(request: HttpRequest, campaign: str, **kwargs: Any) -> HttpResponse:
        seat = seat_in(request.session, campaign)
        if seat is None:
            raise PermissionDenied
        try:
            return view(request, seat, **kwargs)
        except Refusal as refusal:
            context = {
                "campaign": seat.campaign,
                "refusal": refusal,
                "can_override": refusal.overridable and seat.is_gm,
            }
            return render(request, "problem.html", context, status=403 if isinstance(refusal, NotYours) else 422)

    return run


def action(view: Callable[..., Event | HttpResponse]) -> View:
    """For a POST that calls one service. The change itself comes back over the socket, as for everyone."""

    @require_POST
    @seated
    @wraps(view)
    def run(request: HttpRequest, seat: Seat, **kwargs: Any) -> HttpResponse:
        result = view(request, tap_of(request, seat), **kwargs)
        return receipt(seat, result) if isinstance(result, Event) else result

    return run


def tap_of(request: HttpRequest, seat: Seat) -> Tap:
    return Tap(seat, request_key(request), override="X-Override" in request.headers)


def request_key(request: HttpRequest) -> str:
    return (request.headers.get("X-Request-Key") or request.POST.get("request_key", ""))[:KEY_LENGTH]


def receipt(seat: Seat, event: Event) -> HttpResponse:
    """A line that says what an edit did, with its Undo."""
    if event.kind not in (Event.Kind.EDIT, Event.Kind.ANSWER):
        return HttpResponse()
    notes = event.notes.filter(style=Note.Style.CHANGE) if event.kind == Event.Kind.EDIT else []
    text = "; ".join(note.text for note in notes) or ("Answered" if event.kind == Event.Kind.ANSWER else "No change")
    return HttpResponse(render_to_string("receipt.html", {"campaign": seat.campaign, "event": event, "text": text}))


def open_sheet(seat: Seat, sheet_id: int, *, to_edit: bool = False) -> tuple[Sheet, dict[int, Sheet]]:
    """A sheet that this seat may read, or edit, and all of the campaign's."""
    sheets = load_sheets(seat.campaign)
    sheet = sheets.get(sheet_id)
    if sheet is None or not sight(seat, sheet).reads:
        raise Http404
    if to_edit and not sight(seat, sheet).edits:
        raise NotYours("That is not your sheet.")
    return sheet, sheets


def fields_under(data: QueryDict, prefix: str) -> dict[str, str]:
    return {name.removeprefix(prefix): data.get(name, "") for name in data if name.startswith(prefix)}
