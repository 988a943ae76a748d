from io import BytesIO

import pytest

from moves.gamefiles import encoding
from moves.rulesets import bundled_sources

GAME = bundled_sources()["generic-2d6"].encode("ascii", "ignore").decode()
WESTERN = ["Véx", "Zoë’s “café” – 5€…", "½ × ÷ °", "Šœ™", "naïve Größe"]
OTHER = ["Привет мир", "龍の物語", "🎲🐉", "┌──┐│█▓▒░│" * 9, "Ã©"]
SAVED = [
    (words, codec) for words in WESTERN + OTHER for codec in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
]


@pytest.mark.parametrize(("words", "codec"), [*SAVED, *((words, "cp1252") for words in WESTERN)])
def test_text_comes_back_as_it_was_saved(words, codec):
    for text in (f"# {words}\n{GAME}", f"{GAME}# {words}\n"):
        assert encoding.decode(text.encode(codec)) == text


def test_a_byte_that_no_encoding_has_costs_only_itself():
    assert encoding.decode(GAME.encode() + b"# \x81 \x93ok\x94\n") == f"{GAME}# \ufffd “ok”\n"


@pytest.mark.parametrize("shift", range(3))
@pytest.mark.parametrize(
    ("words", "codec"), [("龍🎲", "utf-8"), ("龍🎲", "utf-16"), ("龍🎲", "utf-16-le"), ("é’", "cp1252")]
)
def test_a_large_file_may_have_its_first_accent_late_and_across_two_pieces(words, codec, shift):
    text = '{"text": "' + "plain text " * (2 * encoding.PIECE // 11 - 9) + " " * shift + words * 200 + '"}'
    assert "".join(encoding.pieces_of(BytesIO(text.encode(codec)))) == text
