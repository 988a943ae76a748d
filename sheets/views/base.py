"""What every view of a table shares: finding the seat, reading a tap, and replying to it."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from django_htmx.middleware import HtmxDetails

from sheets.access.auth import may_create, seat_in
from sheets.access.permissions import permissions
from sheets.domain.refusal import NotYours, Refusal
from sheets.domain.state import Sheet
from sheets.journal import Tap
from sheets.journal.loading import load_sheets
from sheets.models import Event, Note, Seat
from sheets.services import appeals

View = Callable[..., HttpResponse]
KEY_LENGTH = 64


class Request(HttpRequest):
    """Tells the type checker what django-htmx's middleware adds."""

    htmx: HtmxDetails


def seated(view: View) -> View:
    """Decorate a view under a table: pass it the browser's seat, and render a refusal as a message."""

    @never_cache
    @wraps(view)
    def run(request: HttpRequest, campaign: str, **kwargs: Any) -> HttpResponse:
        seat = seat_in(request.session, campaign)
        if seat is None:
            raise PermissionDenied
        try:
            return view(request, seat, **kwargs)
        except Refusal as refusal:
            return _refusal_response(
                request, refusal, campaign=seat.campaign, can_override=refusal.overridable and seat.is_gm
            )

    return run


def creator_required(view: View) -> View:
    """Decorate a view that only those who may create campaigns can use: the host, or anyone with open hosting."""

    @never_cache
    @wraps(view)
    def run(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        if not may_create(request.session):
            raise PermissionDenied
        try:
            return view(request, **kwargs)
        except Refusal as refusal:
            return _refusal_response(request, refusal, can_override=False)

    return run


def _refusal_response(request: HttpRequest, refusal: Refusal, **context: Any) -> HttpResponse:
    status = 403 if isinstance(refusal, NotYours) else 422
    return render(request, "problem.html", {"refusal": refusal, **context}, status=status)


def action(view: Callable[..., Event | HttpResponse]) -> View:
    """Decorate a POST view that calls one service. The change reaches the actor by the socket, as it does everyone."""

    @require_POST
    @seated
    @wraps(view)
    def run(request: HttpRequest, seat: Seat, **kwargs: Any) -> HttpResponse:
        tap = tap_of(request, seat)
        try:
            result = view(request, tap, **kwargs)
        except Refusal as refusal:
            if "X-Ask-GM" in request.headers and refusal.overridable and not seat.is_gm:
                # The appeal gets no request key. Otherwise a repeat of the request would count as already done.
                appeals.appeal(Tap(seat), refusal=refusal, path=request.path, fields=dict(request.POST.lists()))
                return HttpResponse()
            if tap.appeal and seat.is_gm and refusal.overridable:
                appeals.restate(Tap(seat), slug=tap.appeal, refusal=refusal)
            elif tap.appeal and seat.is_gm:
                appeals.decline(Tap(seat), slug=tap.appeal, answer=str(refusal))
            raise
        appeals.drop_fulfilled(seat=seat, path=request.path)
        return receipt(seat, result) if isinstance(result, Event) else result

    return run


def tap_of(request: HttpRequest, seat: Seat) -> Tap:
    return Tap(seat, request_key(request), "X-Override" in request.headers, request.headers.get("X-Appeal", ""))


def request_key(request: HttpRequest) -> str:
    return (request.headers.get("X-Request-Key") or request.POST.get("request_key", ""))[:KEY_LENGTH]


def receipt(seat: Seat, event: Event) -> HttpResponse:
    """Reply with a line that says what an edit or an answer did, with an Undo button. Other events get no body."""
    if event.kind not in (Event.Kind.EDIT, Event.Kind.ANSWER):
        return HttpResponse()
    notes = event.notes.filter(style=Note.Style.CHANGE) if event.kind == Event.Kind.EDIT else []
    text = "; ".join(note.text for note in notes) or ("Answered" if event.kind == Event.Kind.ANSWER else "No change")
    return HttpResponse(render_to_string("receipt.html", {"campaign": seat.campaign, "event": event, "text": text}))


def open_sheet(seat: Seat, sheet_id: int, *, to_edit: bool = False) -> tuple[Sheet, dict[int, Sheet]]:
    """Return a sheet that this seat may read (or edit, with `to_edit`), and all of the campaign's sheets."""
    sheets = load_sheets(seat.campaign)
    sheet = sheets.get(sheet_id)
    if sheet is None or not permissions(seat, sheet).reads:
        raise Http404
    if to_edit and not permissions(seat, sheet).edits:
        raise NotYours("That is not your sheet.")
    return sheet, sheets
