"""Finding the page that a service acts on. A hidden page is refused in the same words as a missing one."""

from sheets.domain.refusal import NotYours
from sheets.journal import Journal
from tablekit.notebook import selectors
from tablekit.notebook.models import Page


def visible_page(journal: Journal, slug: str) -> Page:
    if not (page := selectors.pages_visible_to(journal.seat).filter(slug=slug).first()):
        raise NotYours("There is no such page.")
    return page


def own_page(journal: Journal, slug: str) -> Page:
    if not selectors.owns(journal.seat, page := visible_page(journal, slug)):
        raise NotYours("That is not your page.")
    return page
