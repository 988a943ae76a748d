import pytest

from moves.gamefiles.trials.play import Trial
from tests.support.cast import Table
from tests.support.drafts import Draft

HIGHEST, SUCCESSES = "Take the highest die of a pool", "Count the successes in a pool"
UNDER = "Roll the stat or under"


def ways(draft, nerve):
    return [each.ways for each in Trial.of(draft.game, "take_a_risk", {"nerve": nerve}).draft("take_a_risk", {}).odds]


@pytest.mark.parametrize(
    ("fields", "nerve", "expected"),
    [
        ({"Dice": "2D4"}, 2, [6, 9, 1]),
        ({HIGHEST: True}, 2, [9, 16, 11]),
        ({HIGHEST: True}, -1, [3, 2, 1]),
        ({SUCCESSES: True, "Further dice": "1"}, 1, [16, 16, 4]),
        ({UNDER: True, "Dice": "d6", "Under the stat by at least": "2"}, 3, [3, 2, 1]),
    ],
)
def test_each_kind_has_its_odds_and_is_recognised_again(draft, fields, nerve, expected):
    draft.opens("rolls/usual").fills(fields).done()
    assert ways(draft, nerve) == expected
    assert "As the game file has it" not in draft.opens("rolls/usual").text_of("editor")


def test_the_odds_follow_what_is_typed(draft):
    draft.opens("rolls/usual").fills({"From a total of": "12"})
    assert draft.text_of("odds-at-0") == "Stat 0 42% Miss 6− 56% Weak hit 7–11 3% Strong hit 12+"


@pytest.mark.parametrize(
    ("fields", "label", "error"),
    [
        ({"From a total of": ""}, "From a total of", "This must be a whole number."),
        ({"From a total of": "7"}, "From a total of", "Another result starts here already."),
        ({"Result": "miss"}, "Result", "Two results cannot share a name."),
        ({"Dice": "2d6+1"}, "Dice", "Give dice of one kind and nothing else, such as 2d6, d20, 4dF or 4d6kh3."),
        ({SUCCESSES: True, "Sides of each die": "4"}, "A success is at least", "A die with 4 sides never shows that."),
    ],
)
def test_an_error_stands_at_its_field_and_keeps_the_form_open(draft, fields, label, error):
    assert draft.opens("rolls/usual").fills(fields).send("open ").errors == {label: error}
    assert draft.at == "rolls/usual"


def test_outcomes_stay_with_results_that_are_renamed_added_and_removed(draft):
    draft.opens("rolls/usual").fills({"The worst result": "Ruin"}).taps("Remove Strong hit").taps("Add a result")
    draft.fills({"Result": "Miss", "From a total of": "4"}).done()
    assert {tier.key: tier.name for tier in draft.game.usual_roll.tiers} == {
        "miss": "Ruin",
        "miss_2": "Miss",
        "weak": "Weak hit",
    }
    assert draft.document["moves"]["take_a_risk"]["outcomes"] == {"weak": "You do it, at a cost."}
    assert draft.game.usual_roll.outcomes["miss"].text == "The GM says what happens."


def test_a_roll_is_removed_only_when_no_move_makes_it(draft):
    draft.opens("rolls/+").fills({"Name": "Save", UNDER: True}).opens("rolls/usual").taps("Remove this roll")
    assert draft.errors[""].endswith("Take A Risk, Size It Up.")
    assert [*draft.opens("rolls/save").taps("Remove this roll").game.rolls] == ["usual"]


def test_a_roll_of_the_files_own_keeps_its_formulas(db):
    draft = Draft(Table("cairn"))
    wanted = draft.document["rolls"]["save"]
    wanted["tiers"][1] |= {"key": "pass", "name": "Saved"}
    assert draft.opens("rolls/save").fills({"Result": "Saved"}).done().document["rolls"]["save"] == wanted


def test_text_that_quoted_the_old_dice_does_not_block_another_kind(table):
    draft = Draft(table).opens("rolls/standard").fills({SUCCESSES: True}).done()
    assert "2d6 plus a stat" in draft.document["summary"]
    assert "{@cool}" in draft.source
    assert "The standard roll is read in another way" in draft.post("finish").text
