"""Saying who may read a page."""

from collections.abc import Collection

from moves.models import Roll
from moves.services.plain_cards import post
from sheets.domain.topics import FEED
from sheets.journal import Journal, journaled
from sheets.models import Event
from tablekit.notebook import selectors
from tablekit.notebook.models import PAGE_LIST, SHOWINGS, Page, Reader
from tablekit.notebook.services.lookup import own_page


@journaled
def set_audience(journal: Journal, *, page: str, everyone: bool, seat_ids: Collection[int] = ()) -> None:
    journal.begin(Event.Kind.FIXED)
    let_read(journal, own_page(journal, page), everyone, seat_ids)


def let_read(journal: Journal, page: Page, everyone: bool, seat_ids: Collection[int] = ()) -> None:
    """Set who can read a page.

    New readers get a card that tells them so. A seat that loses access loses that card, and the page is taken off its
    screen.
    """
    was_shared, before = page.shared, selectors.readers_of(page)
    page.shared = everyone
    page.save(update_fields=["shared"])
    page.readers.all().delete()
    chosen = journal.campaign.seats.filter(is_gm=False, pk__in=[] if everyone else seat_ids)
    Reader.objects.bulk_create(Reader(page=page, seat=seat) for seat in chosen)
    after = selectors.readers_of(page)
    if (was_shared and not everyone) or before - after:
        revoke_access(journal, page, after)
    told: list[int | None] = [None] if everyone and not was_shared else [*sorted(after - before - {journal.seat.id})]
    for seat_id in told:
        journal.begin(Event.Kind.FIXED)
        whom = f" to {journal.campaign.seats.get(pk=seat_id).name}" if seat_id else ""
        post(
            journal,
            journal.table,
            f"Reveals a page{whom}",
            name=journal.seat.name,
            secret=seat_id is not None,
            addressee_id=seat_id,
            answers={"page": [page.label, [page.title]]},
            facts={"page": page.slug},
        )
    journal.touch(PAGE_LIST)


def revoke_access(journal: Journal, page: Page, readers: Collection[int]) -> None:
    cards = Roll.objects.filter(campaign=journal.campaign, move="", facts__page=page.slug)
    if cards.exclude(addressee__in=readers).update(secret=True, addressee=None):
        journal.touch(FEED)
    page.showings.exclude(seat__in=readers).delete()
    journal.touch(SHOWINGS)
