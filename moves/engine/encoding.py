"""Text from a file as people really save one."""

import codecs
import re
import unicodedata

# Text copied from a web page is indented and spaced with no-break spaces.
_AROUND_A_KEY = re.compile(r"^[ \t\xa0]*(?:[\w.-]+[ \t\xa0]*=[ \t\xa0]*)?", re.M)
_FENCED = re.compile(r"\A\s*(```|~~~)[^\n]*\n(?P<inside>.*?\n)\s*\1\s*\Z", re.DOTALL)


def decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    elif b"\0" in data[:2]:
        text = data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", "replace")
    else:
        try:
            text = data.decode("utf-8")
        except UnicodeDecodeError:
            text = data.decode("cp1252", "replace")
    return clean(text)


def clean(text: str) -> str:
    """Undo what editors and chat windows add: a byte-order mark, other line ends, odd spaces, a code fence."""
    text = unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text.lstrip("\ufeff").rstrip("\x1a")))
    text = _AROUND_A_KEY.sub(lambda found: found[0].replace("\xa0", " "), text)
    fenced = _FENCED.match(text)
    return fenced["inside"] if fenced else text
