"""Text from a file as people really save one."""

import codecs
import re
import unicodedata
from collections import deque
from collections.abc import Iterator
from functools import partial
from io import BytesIO, TextIOWrapper
from typing import IO

# Text copied from a web page is indented and spaced with no-break spaces.
_AROUND_A_KEY = re.compile(r"^[ \t\xa0]*(?:[\w.-]+[ \t\xa0]*=[ \t\xa0]*)?", re.M)
_FENCED = re.compile(r"\A\s*(```|~~~)[^\n]*\n(?P<inside>.*?\n)\s*\1\s*\Z", re.DOTALL)
PIECE = 256_000
# PostgreSQL cannot store a NUL, whether it is raw or written as an escape of JSON or TOML.
_NUL = re.compile(r"(\\\\)|\\u0000|\\U00000000|\0")


def decode(data: bytes) -> str:
    return clean(data.decode(_encoding_of(BytesIO(data)), "replace"))


def pieces_of(file: IO[bytes]) -> Iterator[str]:
    """The text of a file that is too large to hold, in pieces that end where a line does if it can."""
    text = TextIOWrapper(file, _encoding_of(file), "replace")
    try:
        while piece := text.read(PIECE):
            yield _clean_lines(piece + text.readline(PIECE))
    finally:
        # The file is the caller's, and the wrapper would close it.
        if not file.closed:
            text.detach()


def _encoding_of(file: IO[bytes]) -> str:
    file.seek(0)
    start = file.read(2)
    file.seek(0)
    if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return "utf-16"
    if b"\0" in start:
        return "utf-16-be" if start[0] == 0 else "utf-16-le"
    try:
        deque(codecs.iterdecode(iter(partial(file.read, PIECE), b""), "utf-8"), maxlen=0)
    except UnicodeDecodeError:
        return "cp1252"
    finally:
        file.seek(0)
    return "utf-8"


def clean(text: str) -> str:
    """Undo what editors and chat windows add: a byte-order mark, other line ends, odd spaces, a code fence."""
    text = _clean_lines(re.sub(r"\r\n?", "\n", text))
    fenced = _FENCED.match(text)
    return fenced["inside"] if fenced else text


def _clean_lines(text: str) -> str:
    text = unicodedata.normalize("NFC", text.lstrip("\ufeff").rstrip("\x1a"))
    if "\xa0" in text:
        text = _AROUND_A_KEY.sub(lambda found: found[0].replace("\xa0", " "), text)
    return _NUL.sub(r"\1", text) if "u0000" in text or "U0000" in text or "\0" in text else text
