"""Opening, finding and writing pages."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django_htmx.http import trigger_client_event

from sheets import forms as sheet_forms
from sheets.domain.refusal import NotYours
from sheets.journal import Tap
from sheets.journal.loading import load_sheets
from sheets.models import Event, Seat
from sheets.views.base import action, seated
from sheets.views.edits import save_typed
from tablekit.live.regions import Region
from tablekit.live.snapshot import Snapshot
from tablekit.notebook import forms, reader, regions, selectors
from tablekit.notebook.models import Page
from tablekit.notebook.services import attachments, audience, pages

KINDS = [kind for kind in Page.Kind if kind != Page.Kind.SESSION]
# This maps each dialog's name to whether only the GM can open it.
DIALOGS = {"title": False, "audience": False, "show": False, "clock": True, "sheet": True}
MOST_FOUND = 100


def open_in_browser(slug: str) -> HttpResponse:
    """Return a response that tells the browser to open a page, or to go back to the list if `slug` is empty."""
    return trigger_client_event(HttpResponse(), "page", {"slug": slug})


@seated
def page(request: HttpRequest, seat: Seat, page: str) -> HttpResponse:
    status = 200 if selectors.pages_visible_to(seat).filter(slug=page).exists() else 404
    return HttpResponse(Snapshot(seat.campaign).html(Region("page", regions.open_page, (seat.id, page))), status=status)


@seated
def search(request: HttpRequest, seat: Seat) -> HttpResponse:
    data = forms.SearchForm.read(request.GET)
    asked = bool(data["q"].strip() or data["every"])
    found = reader.search(seat, data["q"][:200])[: None if data["every"] else MOST_FOUND] if asked else []
    return render(request, "notebook/found.html", {"campaign": seat.campaign, "asked": asked, "found": found})


@seated
def new_dialog(request: HttpRequest, seat: Seat) -> HttpResponse:
    context = {"campaign": seat.campaign, "gm": seat.is_gm, "kinds": KINDS}
    return render(request, "notebook/dialogs/new.html", context)


@seated
def dialog(request: HttpRequest, seat: Seat, page: str, name: str) -> HttpResponse:
    found = get_object_or_404(selectors.pages_visible_to(seat), slug=page)
    if name not in DIALOGS:
        raise Http404
    if not (seat.is_gm if DIALOGS[name] else selectors.owns(seat, found)):
        raise NotYours("That is not your page.")
    context = {
        "campaign": seat.campaign,
        "page": found,
        "gm": seat.is_gm,
        "kinds": KINDS,
        "players": seat.campaign.seats.filter(is_gm=False).exclude(pk=found.author_id or 0),
        "readers": selectors.readers_of(found),
        "sheets": load_sheets(seat.campaign).values(),
    }
    return render(request, f"notebook/dialogs/{name}.html", context)


@action
def add(request: HttpRequest, tap: Tap) -> HttpResponse:
    data = forms.NewPageForm.read(request.POST)
    data["kind"] = data["kind"] or Page.Kind.NOTE
    return open_in_browser(pages.add_page(tap, picture=forms.picture_in(request), **data).slug)


@action
def write(request: HttpRequest, tap: Tap, page: str, part: pages.Part) -> HttpResponse:
    return save_typed(request, lambda text, base: pages.save_text(tap, page=page, part=part, text=text, base=base))


@action
def retitle(request: HttpRequest, tap: Tap, page: str) -> Event:
    return pages.retitle(tap, page=page, **forms.TitleForm.read(request.POST))


@action
def set_audience(request: HttpRequest, tap: Tap, page: str) -> Event:
    data = forms.AudienceForm.read(request.POST)
    seat_ids = [each for each in map(forms.id_or_word, data["seat"]) if isinstance(each, int)]
    return audience.set_audience(tap, page=page, everyone=data["everyone"], seat_ids=seat_ids)


@action
def pin(request: HttpRequest, tap: Tap, page: str) -> Event:
    return pages.pin(tap, page=page, pinned=sheet_forms.SwitchForm.read(request.POST)["value"])


@action
def delete(request: HttpRequest, tap: Tap, page: str) -> HttpResponse:
    pages.delete_page(tap, page=page)
    return open_in_browser("")


@action
def add_clock(request: HttpRequest, tap: Tap, page: str) -> Event:
    return attachments.add_clock(tap, page=page, **sheet_forms.ClockForm.read(request.POST))


@action
def set_sheet(request: HttpRequest, tap: Tap, page: str) -> Event:
    data = forms.SheetForm.read(request.POST)
    if data["kind"]:
        return attachments.add_sheet(tap, page=page, kind=data["kind"])
    return attachments.set_sheet(tap, page=page, sheet_id=data["sheet"] or None)
