"""Putting a page up on people's screens, and pointing at its picture."""

from django.db.models import Q

from sheets.domain.refusal import Refusal
from sheets.journal import Journal, journaled
from sheets.models import Event
from sheets.models.tokens import new_slug
from tablekit.notebook import selectors
from tablekit.notebook.models import SHOWINGS, Page, Showing
from tablekit.notebook.services.audience import let_read
from tablekit.notebook.services.lookup import own_page, visible_page

EVERYONE, DISPLAY = "everyone", "display"
THOUSAND = 1000


@journaled
def show(journal: Journal, *, page: str, to: str | int = EVERYONE) -> None:
    """Show a page to `EVERYONE` else, the `DISPLAY` alone, or the seat with this id.

    Whoever is shown a page can go on reading it, so showing it on the display shares it with everyone.
    """
    found = own_page(journal, page)
    journal.begin(Event.Kind.FIXED)
    seats = list(journal.campaign.seats.exclude(pk=journal.seat.id).values_list("id", flat=True))
    if to in (EVERYONE, DISPLAY):
        let_read(journal, found, everyone=True)
        put_up(journal, found, [None, *(seats if to == EVERYONE else [])])
    elif isinstance(to, int) and to in seats:
        let_read(journal, found, found.shared, {to, *found.readers.values_list("seat", flat=True)})
        put_up(journal, found, [to])
    else:
        raise Refusal("Choose whom to show it to.")


def put_up(journal: Journal, page: Page, seat_ids: list[int | None], *, asked_for: bool = False) -> None:
    """Show a page on these seats' screens, in place of what they were showing. None stands for the display."""
    for seat_id in seat_ids:
        Showing.objects.filter(Q(seat=seat_id), page__campaign=journal.campaign).delete()
        Showing.objects.create(page=page, seat_id=seat_id, asked_for=asked_for)
    journal.touch(SHOWINGS)


@journaled
def look(journal: Journal, *, page: str) -> None:
    """Put a page up on one's own screen, to zoom in on it."""
    found = visible_page(journal, page)
    journal.begin(Event.Kind.FIXED)
    put_up(journal, found, [journal.seat.id], asked_for=True)


@journaled
def put_away(journal: Journal, *, page: str, everywhere: bool = False) -> None:
    showings = (own_page if everywhere else visible_page)(journal, page).showings.all()
    (showings if everywhere else showings.filter(seat=journal.seat)).delete()
    journal.begin(Event.Kind.FIXED)
    journal.touch(SHOWINGS)


@journaled
def point(journal: Journal, *, page: str, x: int, y: int) -> None:
    """Point at a spot on the screens that show the picture. `x` and `y` are in thousandths, from its top left."""
    found = visible_page(journal, page)
    if not (found.picture and 0 <= x <= THOUSAND and 0 <= y <= THOUSAND and selectors.showing_to(journal.seat)):
        raise Refusal("There is nothing there to point at.")
    showings = found.showings.all()
    if not (found.shared or selectors.owns(journal.seat, found)):
        # Players who were each shown a hidden page must not learn of one another.
        showings = showings.filter(Q(seat=journal.seat) | Q(seat__is_gm=True) | Q(seat=found.author_id or 0))
    showings.update(spot={"x": x, "y": y, "name": journal.seat.name, "slug": new_slug()})
    journal.begin(Event.Kind.FIXED)
    journal.touch(SHOWINGS)
