"""Markdown as pages show it."""

import re
from collections.abc import Mapping
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape

_MARKDOWN = MarkdownIt("js-default", {"breaks": True}).disable("image")
_TERM = Markup('<button type="button" class="term" data-means="{}">{}</button>')


def markdown(text: str, glossary: Mapping[str, str] | None = None) -> Markup:
    """With no raw HTML, and no images, which would load from other hosts. Headings sit below the page's own.

    The first use of each word in the `glossary` becomes a button that explains it.
    """
    lowered = text.lower()
    terms = [(word.lower(), meaning) for word, meaning in (glossary or {}).items() if word.lower() in lowered]
    return _render(text, tuple(terms))


@lru_cache(maxsize=256)
def _render(text: str, terms: tuple[tuple[str, str], ...]) -> Markup:
    tokens, unexplained = _MARKDOWN.parse(text), dict(terms)
    for token in tokens:
        if token.type.startswith("heading"):
            token.tag = "h3"
        in_a_link = False
        for child in token.children or []:
            in_a_link = child.type == "link_open" or (in_a_link and child.type != "link_close")
            if unexplained and child.type == "text" and not in_a_link:
                _explain(child, unexplained)
    return Markup(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))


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
