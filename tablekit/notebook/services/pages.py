"""Writing, renaming, pinning and deleting pages."""

from typing import Literal

from sheets.domain import limits
from sheets.domain.limits import NAME, PAGE
from sheets.domain.parsing import clean_text
from sheets.domain.parts import TextState
from sheets.domain.refusal import NotYours, Refusal
from sheets.domain.schema import TextSpec
from sheets.journal import Journal, journaled
from sheets.models import Clock, Event
from sheets.services.texts import Conflict
from tablekit.notebook import links, selectors
from tablekit.notebook.images import Sizes
from tablekit.notebook.models import PAGE_LIST, PAGE_TEXTS, Page
from tablekit.notebook.services.audience import revoke_access
from tablekit.notebook.services.lookup import own_page, visible_page
from tablekit.notebook.services.pictures import drop_if_unused, store

Part = Literal["text", "secret"]


@journaled
def add_page(
    journal: Journal, *, title: str, kind: str = Page.Kind.NOTE, shared: bool = False, picture: Sizes | None = None
) -> None:
    """Add a page, whose slug is that of the event. A GM's page starts hidden, whatever `shared` says."""
    author = None if journal.seat.is_gm else journal.seat
    # Each author has a separate limit, so that reaching it tells a player nothing about the GM's pages.
    most = limits.PLAYER_PAGES if author else limits.GM_PAGES
    limits.room_for_one_more(journal.campaign.pages.filter(author=author).count(), most, "pages of your own")
    journal.campaign.pages.create(
        slug=journal.begin(Event.Kind.FIXED).slug,
        title=_title(title),
        kind=_kind(kind),
        author=author,
        shared=shared and bool(author),
        picture=store(journal, picture) if picture else "",
    )
    journal.touch(PAGE_LIST)


@journaled
def save_text(journal: Journal, *, page: str, part: Part, text: str, base: int) -> None:
    """Save text that was typed over revision `base`."""
    found = visible_page(journal, page)
    if not (journal.seat.is_gm if part == "secret" else selectors.may_write(journal.seat, found)):
        raise NotYours("That is not yours to write.")
    text, revision = clean_text(text, "A page", PAGE, lines=True), getattr(found, f"{part}_revision")
    if base != revision:
        raise Conflict(TextState(part, TextSpec(name="this page"), getattr(found, part), revision))
    journal.begin(Event.Kind.FIXED)
    Page.objects.filter(pk=found.pk).update(**{part: text, f"{part}_revision": base + 1})
    journal.touch(PAGE_TEXTS)


@journaled
def retitle(journal: Journal, *, page: str, title: str, kind: str) -> None:
    found, title = own_page(journal, page), _title(title)
    journal.begin(Event.Kind.FIXED)
    if links.key_of(title) != links.key_of(found.title):
        _rewrite_links(journal, found, title)
    Page.objects.filter(pk=found.pk).update(title=title, kind=found.kind if found.session_id else _kind(kind))
    journal.touch(PAGE_LIST)


def _rewrite_links(journal: Journal, page: Page, title: str) -> None:
    """Rewrite the links to a renamed page, except where that would show its title to someone who cannot read it."""
    if selectors.has_older_namesake(journal.seat, page):
        return
    old, readers = links.key_of(page.title), selectors.readers_of(page)
    for part in ("text", "secret") if journal.seat.is_gm else ("text",):
        for other in selectors.pages_visible_to(journal.seat).filter(**{f"{part}__contains": "[["}):
            if old not in links.linked_from(text := getattr(other, part)):
                continue
            leaks_nothing = page.shared or (not other.shared and selectors.readers_of(other) <= readers)
            if part == "secret" or (leaks_nothing and selectors.may_write(journal.seat, other)):
                text = links.rewritten(
                    text, lambda key, link: f"[[{title}{'|' + link[2] if link[2] else ''}]]" if key == old else link[0]
                )
                revision = getattr(other, f"{part}_revision") + 1
                Page.objects.filter(pk=other.pk).update(**{part: text, f"{part}_revision": revision})


@journaled
def pin(journal: Journal, *, page: str, pinned: bool) -> None:
    journal.require_gm("pin a page")
    Page.objects.filter(pk=own_page(journal, page).pk).update(pinned=pinned)
    journal.begin(Event.Kind.FIXED)
    journal.touch(PAGE_LIST)


@journaled
def delete_page(journal: Journal, *, page: str) -> None:
    """Delete a page and its clocks. An NPC's sheet that is attached to it stays."""
    found = own_page(journal, page)
    journal.begin(Event.Kind.FIXED)
    for clock in Clock.objects.filter(pk__in=found.clocks.values("clock"), present=True):
        journal.remove(clock)
    revoke_access(journal, found, ())
    found.delete()
    drop_if_unused(journal, found.picture)
    journal.touch(PAGE_LIST)


def _title(typed: str) -> str:
    title = clean_text(typed, "The title", NAME, required=True)
    if {*title} & {*"[]|"}:
        raise Refusal("A title cannot hold [, ] or |, because links are written with those.")
    return title


def _kind(kind: str) -> str:
    if kind not in Page.Kind.values or kind == Page.Kind.SESSION:
        raise Refusal("Choose what the page is about.")
    return kind
