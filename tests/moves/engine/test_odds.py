"""The odds of any roll that a game file can describe equal a count of every throw."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from moves.engine.dice.model import MOST_EXPLOSIONS
from moves.engine.dice.odds import odds
from moves.engine.dice.outcome import Bonus, Reader
from moves.engine.dice.pool import Pool
from moves.engine.schema.rolls import RollSpec

GROUPS = st.builds(
    "{}d{}{}{}".format,
    st.integers(1, 3),
    st.sampled_from(["2", "3", "4", "6", "F", "[0,0,1,3]"]),
    st.sampled_from(["", "", "kh1", "kl2", "dl1", "dl1dh1"]),
    st.sampled_from(["", "", ">=3", "<=1"]),
) | st.sampled_from(["d3!", "2d2!", "2d2!kh2", "d4!>=3"])
READINGS = st.sampled_from(
    [
        *("a", "b", "bonus", "rating", "2", "highest(a)", "lowest(b)", "count(a = 1)", "count(b >= rating)"),
        *("count(b < a)", "count(a = highest(a))", "sum(a * a)", "sum(if(b > 2, 2, 0))", "count(rating > a)"),
    ]
)
FORMULAS = st.recursive(
    READINGS,
    lambda inner: st.builds(
        str.format, st.sampled_from(["({}) + ({})", "({}) - ({})", "max({}, {})", "if(({}) > 1, {}, 0)"]), inner, inner
    ),
    max_leaves=3,
)
CONDITIONS = st.builds("({}) {} ({})".format, FORMULAS | st.just("count(b < score)"), st.sampled_from("<=>"), READINGS)


def chances(description, rating=0, bonus=0):
    roll = RollSpec.model_validate(description)
    reader = Reader(roll, {"rating": rating}, bonus)
    return reader, odds(roll, Pool(reader.dice, [Bonus("", bonus)], numbers=reader.numbers), False)


def every_throw(die, left=MOST_EXPLOSIONS):
    """Deliberately not the engine's code."""
    for face in die.faces:
        more = every_throw(die, left - 1) if die.explodes and left and face == max(die.faces) else [((), 1)]
        yield from (((face, *faces), Fraction(chance, die.sides)) for faces, chance in more)


@settings(max_examples=60)
@given(GROUPS, GROUPS, FORMULAS, CONDITIONS, st.integers(-1, 6), st.integers(0, 3), st.integers(-2, 2))
def test_odds_equal_a_count_of_every_throw(a, b, score, when, start, rating, bonus):
    tiers = ["Low", {"name": "High", "from": start}, {"name": "Odd", "when": when}]
    reader, found = chances({"dice": {"a": a, "b": b}, "score": score, "tiers": tiers}, rating, bonus)
    throws = [list(every_throw(die)) for die in reader.dice]
    if not found or len(list(zip(range(2000), product(*throws), strict=False))) == 2000:
        return
    counted = Counter()
    for throw in product(*throws):
        pairs = [(die, face) for die, (faces, _) in zip(reader.dice, throw, strict=True) for face in faces]
        chance = Fraction(1)
        for _, each in throw:
            chance *= each
        counted[reader.read(*zip(*pairs, strict=True)).tier.key] += chance
    assert {each.tier.key: Fraction(each.ways, each.out_of) for each in found if each.ways} == counted


POOL = {
    "dice": {"pool": "(if(rating > 0, rating, 2))d6"},
    "score": "if(rating > 0, highest(pool), lowest(pool))",
    "tiers": [
        "Bad",
        {"name": "Partial", "from": 4},
        {"name": "Full", "from": 6},
        {"name": "Critical", "when": "rating > 0 and count(pool = 6) > 1"},
    ],
}
CHALLENGE = {
    "dice": {"action": "d6", "challenge": "2d10"},
    "score": "min(10, action + bonus)",
    "tiers": ["Miss", *({"name": f"Beats {n}", "when": f"count(challenge < score) = {n}"} for n in (1, 2))],
}
FATE = {"dice": "4dF", "tiers": ["Fail", *({"name": f"From {n}", "from": n} for n in (0, 1, 3))]}


@pytest.mark.parametrize(
    ("description", "numbers", "ways"),
    [
        (POOL, {"rating": 2}, [9, 16, 10, 1]),
        (POOL, {"rating": 0}, [27, 8, 1, 0]),
        (POOL, {"rating": 20}, [3**20, 5**20 - 3**20, 20 * 5**19, 6**20 - 5**20 - 20 * 5**19]),
        (CHALLENGE, {"bonus": 2}, [199, 262, 139]),
        (FATE, {}, [31, 19, 26, 5]),
    ],
)
def test_odds_that_are_known(description, numbers, ways):
    assert [each.ways for each in chances(description, **numbers)[1]] == ways


@pytest.mark.parametrize(
    ("dice", "score", "counted"),
    [
        ({"a": "d4!", "b": "d6!"}, "max(a, b) + bonus", True),
        ({"a": "20d10>=8"}, "a", True),
        ({"a": "20d10!>=8"}, "a", True),
        ({"a": "10d6"}, "a", True),
        ({"a": "100d1000"}, "a", False),
        ({"a": "20d10"}, "count(a = highest(a))", False),
    ],
)
def test_odds_that_would_take_too_long_are_left_out(dice, score, counted):
    assert bool(chances({"dice": dice, "score": score, "tiers": ["No", {"name": "Yes", "from": 4}]})[1]) == counted
