import pytest
from hypothesis import given
from hypothesis import strategies as st

from moves.engine.dice.outcome import RollValues
from sheets.domain.formulas import Formula

VALUES = RollValues(
    {"a": 7, "rank.hard": 1, "each gear.slots": [1, 2], "each gear.n": [3, 1]}, {"pool": 13}, {"pool": [6, 1, 6]}
)
TABLES = {"bonus": {"3": -1, "7": 0, "10": 2}, "ticks": {"easy": 12, "hard": 4}}


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1 + 2 * 3 - 4", 3),
        ("10 - 3 - 2", 5),
        ("-a / 2", -4),
        ("a / 0", 0),
        ("a − 1 ≥ 6", 1),
        ("(a < 7) + 2 * (a <= 7) + 4 * (a > 7) + 8 * (a >= 7)", 10),
        ("not a = 7 or a <> 8 and 0", 0),
        ("(not missing) + (a and 5)", 2),
        ("min(a, 3, 9) + max(0, -2) + abs(-2)", 5),
        ("if(a > 7, 1)", 0),
        ("lookup(bonus, 1)", -1),
        ("lookup(bonus, 6)", -1),
        ("lookup(bonus, 7)", 0),
        ("lookup(bonus, 9)", 0),
        ("lookup(bonus, 10)", 2),
        ("lookup(bonus, 99)", 2),
        ("lookup(ticks, rank)", 4),
        ("pool + count(pool = 6)", 15),
        ("count(pool = highest(pool))", 2),
        ("lowest(pool + a)", 8),
        ("sum(gear.slots * gear.n)", 5),
        ("999999 * 999999 * 999999 * 999999", 999_999),
    ],
)
def test_what_a_formula_comes_to(text, value):
    assert Formula(text, TABLES).value(VALUES) == value


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("1 +", "ends too soon"),
        ("1 < a < 3", "cannot read “< 3”"),
        ("1.5", "cannot read"),
        ("2d6 + 1", "roll them in a step"),
        ("maxx(1, 2)", "such as max"),
        ("max(1)", "written like max"),
        ("lookup(nothing, a)", "bonus, ticks"),
        ("lookup(ticks, 3)", "a choice"),
        ("-" * 400 + "1", "20 deep"),
        ("__import__('os')", "cannot read"),
    ],
)
def test_a_malformed_formula_says_what_was_expected(text, reason):
    with pytest.raises(ValueError, match=reason):
        Formula(text, TABLES)


WORDS = [
    *"()+-*/,=<>. 019",
    "a",
    "pool",
    "gear.n",
    "and",
    "or",
    "not",
    "if(",
    "sum(",
    "count(",
    "lookup(",
    "bonus",
    "é",
]


@given(st.lists(st.sampled_from(WORDS), max_size=14).map(" ".join))
def test_any_text_is_a_number_or_is_refused(text):
    try:
        formula = Formula(text, TABLES)
    except ValueError:
        return
    assert abs(formula.value(VALUES)) <= 999_999
