"""`[[Title]]` and `[[Title|other words]]`, which link to a page. Plain Python."""

import re
import unicodedata
from collections.abc import Callable

LINK = re.compile(r"\[\[([^\[\]|\n]{1,200})(?:\|([^\[\]\n]{1,200}))?\]\]")
# A phone's keyboard types curly quotes where a laptop's types straight ones.
_QUOTES = str.maketrans("‘’“”", "''\"\"")  # noqa: RUF001


def key_of(title: str) -> str:
    """Return the key by which titles are compared, which ignores case, spacing and the style of quotes."""
    return unicodedata.normalize("NFKC", " ".join(title.split())).translate(_QUOTES).casefold()


def linked_from(text: str) -> set[str]:
    return {key_of(link[1]) for link in LINK.finditer(text)}


def words_of(link: re.Match[str]) -> str:
    return (link[2] or link[1]).strip()


def rewritten(text: str, replacement: Callable[[str, re.Match[str]], str]) -> str:
    """Return the text with each link replaced by `replacement(key, match)`."""
    return LINK.sub(lambda link: replacement(key_of(link[1]), link), text)


def as_words(text: str) -> str:
    return LINK.sub(words_of, text)
