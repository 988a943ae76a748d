"""Decodes a file's bytes in whichever encoding it was saved, and cleans up the text."""

import re
import unicodedata
from collections.abc import Iterator
from functools import partial
from io import TextIOWrapper
from math import inf
from typing import IO

from charset_normalizer import from_bytes
from markdown_it import MarkdownIt

# Text copied from a web page is indented and spaced with no-break spaces.
_AROUND_A_KEY = re.compile(r"^[ \t\xa0]*(?:[\w.-]+[ \t\xa0]*=[ \t\xa0]*)?", re.M)
_FENCED = re.compile(r"\A\s*(```|~~~)[^\n]*\n(?P<inside>.*?\n)\s*\1\s*\Z", re.DOTALL)
_FENCE = re.compile(r"^[ \t>]*(```|~~~)", re.M)
_CODE = re.compile(r"""^[ \t]*([\w.-]+[ \t]*=[ \t]*["'\[{\d]|"\w+":|(_id|system|type):)""", re.M)
PIECE = 256_000
# Markdown is slow to parse, and a page has to hold no more than a game file.
LONGEST_PAGE = 1_100_000
# Latin-1 takes any bytes. It is then read as Windows-1252, as browsers do.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "latin_1"]
# PostgreSQL cannot store a NUL, whether it is raw or written as an escape of JSON or TOML.
_NUL = re.compile(r"(\\\\)|\\u0000|\\U00000000|\0")


def decode(data: bytes) -> str:
    return clean(data.decode(_encoding_of(data), "replace"))


def pieces_of(file: IO[bytes]) -> Iterator[str]:
    """Yield the text of a file that is too large for memory, in pieces that end at a line break where possible."""
    text = TextIOWrapper(file, _encoding_of(_sample_of(file)), "replace")
    try:
        while piece := text.read(PIECE):
            yield _clean_lines(piece + text.readline(PIECE))
    finally:
        # The file is the caller's, and the wrapper would close it.
        if not file.closed:
            text.detach()


def _encoding_of(data: bytes) -> str:
    # Without the threshold, it would refuse a file of mostly punctuation for not looking like prose.
    return from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf)[0].encoding.replace("latin_1", "cp1252")


def _sample_of(file: IO[bytes]) -> bytes:
    """Return a sample to detect the encoding from: the first piece that is not plain ASCII, in whole characters."""
    file.seek(0)
    pieces = iter(partial(file.read, PIECE), b"")
    sample = bytearray(next((piece for piece in pieces if not piece.isascii() or b"\0" in piece), b""))
    while not sample[-2:].isascii() and len(sample) < 4 * PIECE and (more := file.read(2)):
        sample += more
    file.seek(0)
    return bytes(sample)


def clean(text: str) -> str:
    """Undo what editors and chat windows add: a byte-order mark, other line ends, odd spaces, a code fence."""
    text = _clean_lines(re.sub(r"\r\n?", "\n", text))
    fenced = _FENCED.match(text)
    return fenced["inside"] if fenced else text


def fenced_blocks(text: str) -> list[str]:
    """Return the code blocks of a Markdown page. A file of code gives none, even if a string in it has a fence."""
    if len(text) > LONGEST_PAGE or not (fence := _FENCE.search(text)) or _CODE.search(text, 0, fence.start()):
        return []
    return [token.content for token in MarkdownIt().parse(text) if token.type == "fence"]


def _clean_lines(text: str) -> str:
    text = unicodedata.normalize("NFC", text.lstrip("\ufeff").rstrip("\x1a"))
    if "\xa0" in text:
        text = _AROUND_A_KEY.sub(lambda found: found[0].replace("\xa0", " "), text)
    return _NUL.sub(r"\1", text) if "u0000" in text or "U0000" in text or "\0" in text else text
