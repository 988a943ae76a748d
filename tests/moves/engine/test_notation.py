import pytest
from hypothesis import given
from hypothesis import strategies as st

from moves.engine.dice.notation import read
from sheets.domain.parts import StatState
from sheets.domain.refusal import Refusal

STATS = {"cool": StatState("cool", "Cool", -1, 3), "sneak": StatState("sneak", "Soft Step", 2, 3, [6, 8, 10, 12])}


@pytest.mark.parametrize(
    ("text", "faces", "total", "comment"),
    [
        ("/r 2D6 + 1", [3, 4], 8, ""),
        ("!r d%", [73], 73, ""),
        ("/ROLL 2d6−1 – 2 - -1", [3, 4], 5, ""),
        ("3d6k2", [2, 5, 6], 11, ""),
        ("4d6d", [1, 2, 3, 4], 9, ""),
        ("4d6dh2", [1, 2, 3, 4], 3, ""),
        ("2d20kl", [17, 4], 4, ""),
        ("5d6dl1dh1", [1, 2, 3, 4, 6], 9, ""),
        ("{d8,d6}kh1", [3, 5], 5, ""),
        ("(2d4+1, d8)kh1 + 1", [2, 3, 5], 7, ""),
        ("1d8 [slash] - 1d4[armor]", [6, 2], 4, ""),
        ("2d6+1 adv", [1, 4, 5], 10, ""),
        ("d20 DIS # why", [18, 3], 3, "why"),
        ("2d6 advance on them", [1, 2], 3, "advance on them"),
        ("2d6 dodge", [1, 2], 3, "dodge"),
        ("2d6#+5", [1, 2], 3, "+5"),
        ("2d6+cool +@COOL + @{Cool}", [4, 4], 5, ""),
        ("d6 + @{soft step}", [1, 10], 11, ""),
    ],
)
def test_what_players_type(text, faces, total, comment):
    roll = read(text, STATS)
    assert (len(roll.dice), roll.total(faces)[0], roll.comment) == (len(faces), total, comment)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "not a whole roll"),
        ("2d6+", "not a whole roll"),
        ("2d6 d8", "Cannot read “d8”"),
        ("4d6 kh3", "Cannot read"),
        ("2d6 3", "Cannot read"),
        ("2d6!", "Cannot read “!”"),
        ("2d6*2", "Cannot read"),
        ("2d6+1.5", "Cannot read"),
        ("d20 adv +5", "Cannot read"),
        ("d20 adv dis", "Cannot read"),
        ("{4d6}kh3", "Cannot read"),
        ("2d6+col", "no stat called “col”. The stats are Cool, Soft Step"),
        ("d20+d4 adv", "one plain group"),
        ("2d6k3", "Cannot keep 3 of 2"),
        ("2d6d8", "Cannot drop 8 of 2"),
        ("0d6", "1 to 100 dice"),
        ("60d6+41d4", "1 to 100 dice"),
        ("100d6 adv", "1 to 100 dice"),
        ("999999999999d6", "1 to 100 dice"),
        ("d1001", "1,000 sides"),
        ("d6 #" + "x" * 197, "200 characters"),
    ],
)
def test_anything_else_is_refused_with_the_reason(text, reason):
    with pytest.raises(Refusal, match=reason):
        read(text, STATS)


def test_the_reading_is_spelt_out_and_gmroll_is_secret():
    roll = read("/gmroll -1+3d6k2+cool", STATS)
    assert (str(roll), roll.secret) == ("−1 + 3d6 (drop lowest 1) − 1 [Cool]", True)


@st.composite
def terms(draw):
    """A term as text, with its faces and its value worked out independently."""
    count, sides = draw(st.integers(2, 6)), draw(st.integers(1, 1000))
    faces = draw(st.lists(st.integers(1, sides), min_size=count, max_size=count))
    n, low = draw(st.integers(1, count - 1)), sorted(faces)
    kept = {"": low, "k": low[-n:], "kh": low[-n:], "kl": low[:n], "d": low[n:], "dl": low[n:], "dh": low[:-n]}
    suffix = draw(st.sampled_from(list(kept)))
    text = f"{count}d{sides}{suffix}{n if suffix else ''}"
    return draw(st.sampled_from([(text, faces, sum(kept[suffix])), (text.upper(), faces, sum(kept[suffix]))]))


@given(st.lists(st.tuples(st.sampled_from("+-−–"), st.sampled_from(["", " ", "  "]), terms()), min_size=1, max_size=5))
def test_any_sum_of_groups_comes_to_its_parts(parts):
    text = "7" + "".join(f"{space}{sign}{space}{term[0]}" for sign, space, term in parts)
    total = 7 + sum(value if sign == "+" else -value for sign, _, (_, _, value) in parts)
    assert read(text).total([face for _, _, (_, faces, _) in parts for face in faces])[0] == total


@given(st.lists(st.sampled_from([*"d6 20+-−{},()[]#@%khl", "adv", "2d6", "cool", "\n", "é", "٣"])).map("".join))
def test_any_text_is_either_rolled_within_the_limits_or_refused(text):
    try:
        roll = read(text, STATS)
    except Refusal:
        return
    assert 1 <= len(roll.dice) <= 100
    assert set(roll.total(roll.dice)[1]) <= set(range(len(roll.dice)))
