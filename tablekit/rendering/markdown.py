"""Markdown as pages show it."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup, escape

from sheets.domain.links import TARGET
from tablekit.notebook import links

_MARKDOWN = MarkdownIt("js-default", {"breaks": True}).disable("image")
_LINK = Markup('<a href="{}" class="page-link{}">{}</a>')
# The URL is relative, so it works both from a sheet's screen and from the dashboard.
_RULE_LINK = Markup('<button type="button" class="term link" hx-get="see/{}/{}" data-dialog>')
_TERM = Markup('<button type="button" class="term" data-means="{}">{}</button>')


class Link(NamedTuple):
    address: str
    private: bool  # This is set if not everyone can read the page.


def _page_link(state: StateInline, silent: bool) -> bool:
    """Parse `[[Title]]`, as a markdown-it rule. A title that is not in `env["links"]` becomes plain text."""
    targets: Mapping[str, Link] | None = state.env.get("links")
    if targets is None or not (found := links.LINK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        words, target = links.words_of(found), targets.get(links.key_of(found[1]))
        link = target and _LINK.format(target.address, " private" if target.private else "", words)
        state.push("html_inline", "", 0).content = link or escape(words)
    state.pos = found.end()
    return True


_MARKDOWN.inline.ruler.before("link", "page_link", _page_link)


def linked_markdown(text: str, targets: Mapping[str, Link]) -> Markup:
    """Render a notebook page. `targets` has the pages that its reader can open, keyed by `links.key_of`."""
    return _html(text, {"links": targets}, None)


def markdown(text: str, glossary: Mapping[str, str] | None = None) -> Markup:
    """Render Markdown without raw HTML, and without images, which would load from other hosts. All headings are h3.

    The first use of each word in the `glossary` becomes a button that explains it, and links to other parts of the
    rules work. With no glossary, as on the display, both are plain words.
    """
    lowered = text.lower()
    terms = [(word.lower(), meaning) for word, meaning in (glossary or {}).items() if word.lower() in lowered]
    return _render(text, None if glossary is None else tuple(terms))


@lru_cache(maxsize=256)
def _render(text: str, terms: tuple[tuple[str, str], ...] | None) -> Markup:
    return _html(text, {}, None if terms is None else dict(terms))


def _html(text: str, environment: dict[str, Any], unexplained: dict[str, str] | None) -> Markup:
    tokens = _MARKDOWN.parse(text, environment)
    for token in tokens:
        if token.type.startswith("heading"):
            token.tag = "h3"
        in_a_link = False
        for child in token.children or []:
            in_a_link = child.type == "link_open" or (in_a_link and child.type != "link_close")
            if unexplained and child.type == "text" and not in_a_link:
                _explain(child, unexplained)
        _link_rules(token.children or [], tappable=unexplained is not None)
    return Markup(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))


def _link_rules(tokens: list[Token], *, tappable: bool) -> None:
    target = None
    for token in tokens:
        if token.type == "link_open":
            target = TARGET.fullmatch(str(token.attrs["href"]))
        if target and token.type in ("link_open", "link_close"):
            html = _RULE_LINK.format(*target.groups()) if token.type == "link_open" else "</button>"
            token.type, token.content = "html_inline", html if tappable else ""


def _explain(token: Token, unexplained: dict[str, str]) -> None:
    words = "|".join(map(re.escape, sorted(unexplained, key=len, reverse=True)))
    # With its group, `split` leaves each term at an odd position.
    pieces = re.split(rf"(?<![\w-])({words})(?![\w-])", token.content, flags=re.IGNORECASE)
    token.type, token.content = (
        "html_inline",
        "".join(
            _TERM.format(unexplained.pop(piece.lower()), piece)
            if n % 2 and piece.lower() in unexplained
            else escape(piece)
            for n, piece in enumerate(pieces)
        ),
    )
