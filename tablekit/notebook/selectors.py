"""Who may see and change which page and which picture. Every list, link, search and download starts from here."""

from collections import defaultdict

from django.db.models import Q, QuerySet

from sheets.domain.parts import ClockState
from sheets.domain.state import Sheet
from sheets.journal.loading import load_sheets
from sheets.models import Seat
from tablekit.notebook import links
from tablekit.notebook.models import Page, Reader, Showing


def pages_visible_to(seat: Seat) -> QuerySet[Page]:
    pages = Page.objects.filter(campaign_id=seat.campaign_id)
    if seat.is_gm:
        return pages
    named = Reader.objects.filter(seat_id=seat.id).values("page")
    return pages.filter(Q(shared=True) | Q(author_id=seat.id) | Q(id__in=named))


def has_older_namesake(seat: Seat, page: Page) -> bool:
    """Return whether the seat can read an older page with the same title. Links to that title lead to the older."""
    older = pages_visible_to(seat).filter(pk__lt=page.pk).values_list("title", flat=True)
    return links.key_of(page.title) in map(links.key_of, older)


def readers_of(page: Page) -> set[int]:
    """Return the seat ids of the players who can read the page."""
    players = set(Seat.objects.filter(campaign_id=page.campaign_id, is_gm=False).values_list("id", flat=True))
    return players if page.shared else players & {page.author_id, *page.readers.values_list("seat", flat=True)}


def owns(seat: Seat, page: Page) -> bool:
    """Return whether the seat can rename, share and delete the page, and change its picture."""
    return seat.is_gm or page.author_id == seat.id


def may_write(seat: Seat, page: Page) -> bool:
    """Return whether the seat can edit the text. Everyone can on a player's shared page and on a session's story."""
    return owns(seat, page) or (page.shared and bool(page.author_id or page.session_id))


def clocks_on(page: Page, table: Sheet, seat: Seat) -> list[ClockState]:
    """Return the page's clocks that this seat may see."""
    own = set(page.clocks.values_list("clock", flat=True))
    return [clock for clock in table.clocks if clock.id in own and (seat.is_gm or not clock.hidden)]


def showing_to(seat: Seat) -> Showing | None:
    showings = Showing.objects.filter(Q(seat=None if seat.is_display else seat), page__in=pages_visible_to(seat))
    return showings.select_related("page").first()


def presented_by(seat: Seat) -> dict[Page, list[int | None]]:
    """Return the shown pages that this seat can take down, each with the other seats that are being shown it.

    In those lists, None stands for the display.
    """
    showings = Showing.objects.filter(page__campaign_id=seat.campaign_id, asked_for=False).exclude(seat_id=seat.id)
    presented = defaultdict(list)
    for showing in (showings if seat.is_gm else showings.filter(page__author_id=seat.id)).order_by("id"):
        presented[showing.page_id].append(showing.seat_id)
    return {page: presented[page.id] for page in Page.objects.filter(id__in=presented)}


def may_see_picture(seat: Seat, slug: str) -> bool:
    """Return whether the seat may see a picture.

    A deleted sheet's portrait counts, since its cards stay in the feed.
    """
    portraits = (sheet.portrait for sheet in load_sheets(seat.campaign).values() if seat.is_gm or not sheet.hidden)
    return slug in portraits or pages_visible_to(seat).filter(picture=slug).exists()
