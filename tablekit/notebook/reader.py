"""The notebook as one seat reads it: where its links lead, what links to a page, and what a search finds."""

import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import Q
from django.urls import reverse
from markupsafe import Markup

from sheets.domain.state import table_among
from sheets.journal.loading import load_sheets
from sheets.models import Seat
from tablekit.notebook import links
from tablekit.notebook.models import Page
from tablekit.notebook.selectors import has_older_namesake, pages_visible_to
from tablekit.rendering.markdown import Link, linked_markdown

LIST_FIELDS = ("slug", "title", "kind", "shared", "author_id", "picture", "pinned")
EXCERPT_MARGIN = 45


class SearchResult(NamedTuple):
    page: Page | None  # This is None for a match in the table's notes.
    title: str
    excerpt: str


def markdown_for(seat: Seat, text: str) -> Markup:
    """Render Markdown for a seat. A link to a page that it cannot read looks like a link to a missing page."""
    wanted = links.linked_from(text)
    targets: dict[str, Link] = {}
    address = reverse("table", args=[seat.campaign.slug]) if wanted else ""
    for slug, title, shared in pages_visible_to(seat).values_list("slug", "title", "shared") if wanted else ():
        if (key := links.key_of(title)) in wanted:
            targets.setdefault(key, Link(f"{address}#page={slug}", private=not shared))
    return linked_markdown(text, targets)


def backlinks(seat: Seat, page: Page) -> list[Page]:
    if has_older_namesake(seat, page):
        return []
    key, visible = links.key_of(page.title), pages_visible_to(seat)
    linking = visible.filter(Q(text__contains="[[") | Q(secret__contains="[[")).exclude(pk=page.pk)
    return [each for each in linking if key in links.linked_from(_readable_text(seat, each))]


def search(seat: Seat, query: str) -> list[SearchResult]:
    """Return the pages and notes that hold every word, ignoring case and accents. Matches in a title come first."""
    words = _normalized(query).split()
    # Only a link's words are searched, since `[[The prince|a stranger]]` may name a hidden page.
    as_read = ((page, title, links.as_words(text)) for page, title, text in _searchable_texts(seat))
    found = [
        SearchResult(page, title, _excerpt(text, words))
        for page, title, text in as_read
        for searched in [_normalized(f"{title}\n{text}") if words else ""]
        if all(word in searched for word in words) and (page or words)
    ]
    return sorted(
        found, key=lambda each: (not any(word in _normalized(each.title) for word in words), _normalized(each.title))
    )


def notes_for(seat: Seat) -> dict[str, str]:
    """Return the long texts on the table's sheet that this seat may read, by their names."""
    texts = table_among(load_sheets(seat.campaign).values()).texts.values()
    return {each.spec.name: each.text for each in texts if each.spec.long and (seat.is_gm or not each.spec.private)}


def _searchable_texts(seat: Seat) -> Iterator[tuple[Page | None, str, str]]:
    yield from ((page, page.title, _readable_text(seat, page)) for page in pages_visible_to(seat))
    yield from ((None, name, text) for name, text in notes_for(seat).items() if text)


def _readable_text(seat: Seat, page: Page) -> str:
    return f"{page.text}\n{page.secret}" if seat.is_gm else page.text


def _normalized(text: str) -> str:
    if text.isascii():
        return text.lower()
    return "".join(each for each in unicodedata.normalize("NFD", links.key_of(text)) if not unicodedata.combining(each))


def _excerpt(text: str, words: list[str]) -> str:
    if not words:
        return ""
    text = " ".join(text.split())
    start = max(0, _normalized(text).find(words[0]) - EXCERPT_MARGIN)
    end = start + 3 * EXCERPT_MARGIN
    return f"{'…' if start else ''}{text[start:end]}{'…' if text[end:] else ''}"
