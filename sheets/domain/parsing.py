"""How numbers and text are read from what people type."""

import re
import unicodedata

from sheets.domain.formatting import plain, signed
from sheets.domain.limits import LARGEST, LINE
from sheets.domain.refusal import Refusal

_MINUS = str.maketrans("−–—", "---")
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def whole_number(typed: str | int, label: str, low: int = -LARGEST, high: int = LARGEST) -> int:
    """Read a number as phones type it: with spaces, a plus, or any dash for a minus."""
    text = "".join(str(typed).translate(_MINUS).split())
    if not re.fullmatch(r"[+-]?\d{1,20}", text):
        raise Refusal(f"{label} must be a whole number.")
    if not low <= int(text) <= high:
        top = signed(high) if low < 0 else plain(high)
        raise Refusal(f"{label} must be between {plain(low)} and {top}.")
    return int(text)


def clean_text(
    typed: str, label: str, limit: int = LINE, *, required: bool = False, lines: bool = False, field: str = ""
) -> str:
    text = typed.replace("\r\n", "\n").replace("\0", "")
    if not lines:
        text = unicodedata.normalize("NFC", " ".join(text.split()))
    if required and not any(map(_visible, text)):
        raise Refusal(f"{label} cannot be empty.", field=field)
    if len(text) > limit:
        raise Refusal(f"{label} can hold {limit:,} characters, and this has {len(text):,}.", field=field)
    return text


def _visible(character: str) -> bool:
    """Whether it shows: it is not a space, a control character, a lone accent or a blank letter."""
    category = unicodedata.category(character)
    return category not in ("Cc", "Cf", "Mn", "Me", "Zs", "Zl", "Zp") and character not in _BLANKS
