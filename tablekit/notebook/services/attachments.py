"""What ties a page to the rules: its clocks, an NPC's sheet, and bonds with whoever it is about."""

from sheets.domain import bookkeeping
from sheets.domain.refusal import Refusal
from sheets.journal import Journal, journaled
from sheets.models import Event
from sheets.services import characters, clocks
from tablekit.notebook.models import PAGE_LIST, Page, PageClock
from tablekit.notebook.services.lookup import own_page, visible_page
from tablekit.notebook.services.pictures import put_portrait


@journaled
def add_clock(journal: Journal, *, page: str, name: str, segments: str | int, hidden: bool = True) -> None:
    found = own_page(journal, page)
    PageClock.objects.create(page=found, clock=clocks.start_clock(journal, name, segments, hidden))
    journal.touch(PAGE_LIST)


@journaled
def add_sheet(journal: Journal, *, page: str, kind: str) -> None:
    """Create an NPC with the page's name and picture. It stays out of the scene until the GM brings it in."""
    journal.require_gm("give a page a sheet")
    found, spec = own_page(journal, page), journal.campaign.rules.sheets.get(kind)
    if spec is None or spec.run_by != "gm":
        raise Refusal("This game has no such sheet.")
    _attach_sheet(journal, found, characters.create_sheet(journal, kind, found.title, hidden=True))


@journaled
def set_sheet(journal: Journal, *, page: str, sheet_id: int | None) -> None:
    journal.require_gm("give a page a sheet")
    found = own_page(journal, page)
    if sheet_id and journal.own_sheet(sheet_id).spec.run_by != "gm":
        raise Refusal("Choose one of your own sheets.")
    journal.begin(Event.Kind.FIXED)
    _attach_sheet(journal, found, sheet_id)


def _attach_sheet(journal: Journal, page: Page, sheet_id: int | None) -> None:
    Page.objects.filter(pk=page.pk).update(sheet_id=sheet_id)
    sheet = journal.sheets[sheet_id] if sheet_id else None
    if sheet and page.picture and not sheet.portrait and (sheet.hidden or page.shared):
        put_portrait(journal, sheet, page.picture)
    journal.touch(PAGE_LIST)


@journaled
def add_bond(journal: Journal, *, sheet_id: int, page: str, text: str) -> None:
    sheet, found = journal.own_sheet(sheet_id), visible_page(journal, page)
    if not (sheet.spec.bonds and found.shared):
        raise Refusal("The whole party reads a sheet’s bonds, so choose someone whose page everyone can read.")
    journal.begin(Event.Kind.EDIT)
    with journal.ledger() as ledger:
        bookkeeping.add_bond(ledger, sheet, journal.table, text, name=found.title)
