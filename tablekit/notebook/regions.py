"""The notebook's live regions."""

from functools import partial
from itertools import groupby

from sheets.domain.topics import ROSTER, sheet_topics
from tablekit.live.regions import Fragment
from tablekit.live.snapshot import Snapshot
from tablekit.notebook import reader, selectors
from tablekit.notebook.models import PAGE_LIST, PAGE_TEXTS, SHOWINGS, Page, Picture, Reader

# The list shows only this many pages, which keeps a first visit small. The rest are found by searching.
NEWEST = 40


def page_list(snapshot: Snapshot, seat_id: int) -> Fragment:
    seat = snapshot.seats[seat_id]
    pages = list(selectors.pages_visible_to(seat).only(*reader.LIST_FIELDS).order_by("-id")[: NEWEST + 1])
    ordered = sorted(pages[:NEWEST], key=lambda page: (Page.Kind.values.index(page.kind), page.title.casefold()))
    return snapshot.render(
        "notebook/list.html",
        [PAGE_LIST, ROSTER],
        gm=seat.is_gm,
        reader=seat.id,
        groups=[list(group) for _, group in groupby(ordered, lambda page: page.kind)],
        with_readers=set(Reader.objects.filter(page__in=ordered).values_list("page", flat=True)) if seat.is_gm else (),
        more=len(pages) > NEWEST,
    )


def open_page(snapshot: Snapshot, seat_id: int, slug: str) -> Fragment:
    seat, table = snapshot.seats[seat_id], snapshot.table_sheet
    if not (page := selectors.pages_visible_to(seat).filter(slug=slug).first() if slug else None):
        return snapshot.render("notebook/no_page.html", [PAGE_LIST] if slug else [], slug=slug)
    readers = selectors.readers_of(page)
    sheet = snapshot.sheets.get(page.sheet_id or 0) if seat.is_gm else None
    return snapshot.render(
        "notebook/page.html",
        [PAGE_TEXTS, PAGE_LIST, *sheet_topics(table.id, "clock"), *(sheet_topics(sheet.id) if sheet else ())],
        page=page,
        gm=seat.is_gm,
        owns=selectors.owns(seat, page),
        writes=selectors.may_write(seat, page),
        author=snapshot.seats.get(page.author_id or 0),
        readers=[each.name for each in snapshot.seats.values() if each.id in readers],
        picture=_picture_of(page),
        prose=partial(reader.markdown_for, seat),
        clocks=selectors.clocks_on(page, table, seat),
        sheet=None if not sheet or sheet.deleted else sheet,
        backlinks=reader.backlinks(seat, page),
    )


def pins(snapshot: Snapshot) -> Fragment:
    pages = snapshot.campaign.pages.filter(pinned=True).only(*reader.LIST_FIELDS, "campaign_id")
    return snapshot.render("notebook/pins.html", [PAGE_LIST], pages=list(pages))


def shown(snapshot: Snapshot, seat_id: int) -> Fragment:
    seat = snapshot.seats[seat_id]
    showing = selectors.showing_to(seat)
    presented = {
        page: [snapshot.seats[each].name if each else "the TV" for each in seat_ids if each in (None, *snapshot.seats)]
        for page, seat_ids in selectors.presented_by(seat).items()
    }
    return snapshot.render(
        "notebook/shown.html",
        [SHOWINGS, *([PAGE_LIST, PAGE_TEXTS] if showing or presented else [])],
        showing=showing,
        picture=showing and _picture_of(showing.page),
        prose=partial(reader.markdown_for, seat),
        on_display=seat.is_display,
        presented=presented,
    )


def composer(snapshot: Snapshot, gm: bool) -> Fragment:
    players = [seat for seat in snapshot.seats.values() if not (seat.is_gm or seat.is_display)]
    return snapshot.render("notebook/composer.html", [ROSTER] if gm else [], gm=gm, players=players)


def _picture_of(page: Page) -> Picture | None:
    pictures = Picture.objects.filter(campaign_id=page.campaign_id, slug=page.picture)
    return pictures.only("slug", "width", "height").first() if page.picture else None
