import pytest
from hypothesis import given
from hypothesis import strategies as st

from moves.engine.dice.notation import read
from moves.engine.dice.sources import Cup, RealDice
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
        ("4dF+2", [1, 0, -1, -1], 1, ""),
        ("2d[0, 0, 1, 2]", [0, 2], 2, ""),
        ("d66", [3, 5], 35, ""),
        ("2d66kh1", [3, 5, 4, 1], 41, ""),
        ("2d6!", [6, 6, 1, 2], 15, ""),
        ("d6! + d4", [6, 3, 4], 13, ""),
        ("3d6!kh2", [6, 5, 1, 2], 11, ""),
        ("d2!", [2] * 10, 20, ""),
        ("4d6>=5", [5, 6, 4, 1], 2, ""),
        ("4d6 >= 5", [5, 6, 4, 1], 2, ""),
        ("2d20<=12", [12, 13], 1, ""),
        ("3d6cs>4", [4, 5, 6], 2, ""),
        ("3d6cs=6 + 1", [4, 5, 6], 2, ""),
        ("2d10!>=8", [10, 9, 7], 2, ""),
        ("2d6*10", [1, 2], 30, ""),
        ("2 * d6 + 1", [4], 9, ""),
        ("(2d6+1)*2 - d4×2", [1, 2, 3], 2, ""),
        ("2d10 1d4", [10, 9, 4], 23, ""),
        ("2W6+1", [1, 2], 4, ""),
        ("/r w20", [7], 7, ""),
        ("2д6 + 1К4", [1, 2, 3], 6, ""),
        ("２ｄ６＋１　＃なぜ", [1, 2], 4, "なぜ"),
        ("1d8 slashing + 2d6 fire", [8, 1, 2], 11, ""),
        ("1d8 slashing+3", [8], 11, ""),
        ("1d20+5 Stealth adv", [3, 12], 17, "Stealth"),
        ("d20 advantage", [3, 12], 12, ""),
        ("d20 with disadvantage", [3, 12], 3, ""),
        ("d20 adv +5", [3, 12], 17, ""),
        ("4d6 drop lowest", [1, 2, 3, 4], 9, ""),
        ("4d6 keep the 2 highest + 1", [1, 2, 3, 4], 8, ""),
        ("4d6 keep highest three", [1, 2, 3, 4], 9, ""),
        ("2d6 keep watch", [1, 2], 3, "keep watch"),
        ("d20 vs 15", [9], 9, "vs 15"),
        ("2d6 # 1d8 adv", [1, 2], 3, "1d8 adv"),
    ],
)
def test_what_players_type(text, faces, total, comment):
    roll = read(text, STATS)
    assert Cup(RealDice(faces)).throw_all(roll.dice).faces == faces
    assert (roll.sums(faces)[0].total, roll.comment) == (total, comment)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "not a whole roll"),
        ("2d6+", "not a whole roll"),
        ("4d6 kh3", "as in 4d6kh3"),
        ("2d6 3", "Cannot read"),
        ("2d6!!", "Write one “!”"),
        ("5d10!>8", "Write 5d10!cs>=8"),
        ("5d10>7", "Write 5d10>=8"),
        ("d20+5>=15", "after the dice"),
        ("2d6x10", "Write 2d6\\*10"),
        ("2d6 x 10", "Write 2d6\\*10"),
        ("4d6r1", "do not reroll"),
        ("4d6 reroll ones", "Cannot read “reroll ones”"),
        ("2d6/2", "do not divide"),
        ("2d6*d4", "only by a number"),
        ("((d6*999)*999)*999", "too large"),
        ("4d6kh1kl1", "as in 5d6dl1dh1"),
        ("(4d6)kh3", "Write 4d6kh3"),
        ("2d6 fire and then 1d4", "put “#” before a comment"),
        ("2d6 plus 2", "put “#” before a comment"),
        ("d20 take advantage of him", "put “#” before a comment"),
        ("d20 - d4 d6", "After a minus"),
        ("2 d6", "no space, as in 2d6"),
        ("4d6 d1", "no space, as in 4d6d1"),
        ("d8 + d6 keep highest", "follows a single die"),
        ("2d6 cool +1", "to add that stat"),
        ("d1!", "cannot explode"),
        ("21x d6", "1 to 20 times"),
        ("20x 6d6", "1 to 100 dice"),
        ("2d6+1.5", "Cannot read"),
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


def test_a_repeat_has_a_total_of_its_own():
    assert [each.total for each in read("3x 2d6+1").sums([1, 2, 3, 4, 5, 6])] == [4, 8, 12]


def test_dice_that_are_no_success_do_not_count():
    assert read("3d6>=5").sums([5, 1, 6])[0].kept == [0, 2]


@pytest.mark.parametrize(
    ("text", "faces", "reason"),
    [("d6!", [6], "has at least 2"), ("d6!", [5, 1], "This roll has 1"), ("d[1,3]", [2], "has no 2")],
)
def test_real_dice_have_to_fit(text, faces, reason):
    with pytest.raises(Refusal, match=reason):
        Cup(RealDice(faces)).throw_all(read(text).dice)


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
    assert read(text).sums([face for _, _, (_, faces, _) in parts for face in faces])[0].total == total


@given(
    st.lists(st.sampled_from([*"d6 20+-−{},()[]#@%khlF!*x>=", "cs", "66", "adv", "2d6", "cool", "\n", "é", "٣"])).map(
        "".join
    )
)
def test_any_text_is_either_rolled_within_the_limits_or_refused(text):
    try:
        roll = read(text, STATS)
    except Refusal:
        return
    assert 1 <= len(roll.dice) <= 100
    faces = Cup(None).throw(roll.dice).faces
    assert {n for each in roll.sums(faces) for n in each.kept} <= set(range(len(faces)))
