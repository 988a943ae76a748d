"""Reading a JSON object one row at a time, so that a file of any size needs little memory."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NoReturn

from sheets.domain.refusal import Refusal

# A single value may have this many characters. The largest game file fits, even with every character escaped.
LONGEST = 16_000_000
_SPACE = re.compile(r"\s*")
_OPENING_FENCE = re.compile(r"(```|~~~)[^\n]*")
_NEXT_ROW = re.compile(r",\s*(?=\{)")
_DECODER = json.JSONDecoder()


class Scanner:
    def __init__(self, pieces: Iterator[str]) -> None:
        self._pieces = pieces
        self._text, self._at, self._lines_before = "", 0, 0

    def members(self) -> Iterator[tuple[str, Any]]:
        """Yield each key of the object with its value. A list is an iterator, to be used up before the next key."""
        self._peek()
        if fence := _OPENING_FENCE.match(self._text, self._at):
            self._at = fence.end()
        if self._peek() != "{":
            self._value()
            raise Refusal("This file is not an export from Tablekit.")
        for _ in self._items("}"):
            if not isinstance(key := self._value(), str) or not self._take(":"):
                self._refuse("Expecting a name in double quotes and a ':'", self._at)
            yield key, self._rows() if self._peek() == "[" else self._value()
        while fence and self._take(fence[1][0]):
            pass
        if self._peek():
            self._refuse("Extra data", self._at)

    def _rows(self) -> Iterator[Any]:
        for _ in self._items("]"):
            yield self._value()
            # This is a fast path for rows that lie wholly in the text read so far. Any other falls back to `_value`.
            with suppress(ValueError, RecursionError):
                while comma := _NEXT_ROW.match(self._text, self._at):
                    row, self._at = _DECODER.raw_decode(self._text, comma.end())
                    yield row

    def _items(self, closing: str) -> Iterator[None]:
        self._at += 1
        if self._take(closing):
            return
        yield
        while self._take(","):
            yield
        if not self._take(closing):
            self._refuse(f"Expecting ',' or '{closing}'", self._at)

    def _value(self) -> Any:
        self._peek()
        while True:
            try:
                value, end = _DECODER.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                at = error.pos - self._at
                if len(self._text) - self._at > LONGEST or not self._read_more():
                    self._refuse(error.msg, self._at + at)
            except (RecursionError, ValueError):
                raise Refusal("This file is nested too deeply, or has a number that is too long.") from None
            else:
                # A number at the end of a piece may go on in the next.
                if end < len(self._text) or not self._read_more():
                    self._at = end
                    return value

    def _take(self, mark: str) -> bool:
        found = self._peek() == mark
        self._at += found
        return found

    def _peek(self) -> str:
        """Skip white space, and return the next character, or an empty string at the end of the file."""
        while True:
            space = _SPACE.match(self._text, self._at)
            self._at = space.end() if space else self._at
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def _read_more(self) -> bool:
        if (piece := next(self._pieces, None)) is None:
            return False
        self._lines_before += self._text.count("\n", 0, self._at)
        self._text, self._at = self._text[self._at :] + piece, 0
        return True

    def _refuse(self, reason: str, at: int) -> NoReturn:
        line = self._lines_before + self._text.count("\n", 0, at) + 1
        raise Refusal(f"This file is not whole JSON: {reason}, at line {line}.") from None
