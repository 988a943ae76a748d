import pytest

from moves.models import Roll
from sheets.domain.refusal import Refusal
from sheets.journal.loading import load_sheets
from sheets.journal.locks import writing


def test_sheets_are_read_once_for_each_change(table, vex, django_assert_num_queries):
    vex.has(cred=5)
    campaign = table.campaign
    assert load_sheets(campaign)[vex.id].value("cred") == 5
    with django_assert_num_queries(0):
        load_sheets(campaign)


def test_sheets_that_were_read_before_a_rollback_are_not_served_after_it(vex):
    def spend_and_fail():
        with writing():
            assert vex.has(cred=0)["cred"] == 0
            raise Refusal("No")

    with pytest.raises(Refusal):
        spend_and_fail()
    vex.adjusts("experience", 1)
    assert (vex["cred"], vex["experience"]) == (2, 1)


def test_a_cards_answers_keep_the_order_in_which_they_were_asked(vex):
    made = vex.makes("act_under_pressure", 4, 4)
    Roll.objects.filter(pk=made.id).update(answers={"weapon": ["", []], "at": ["", []]})
    assert list(made.roll.answers) == ["weapon", "at"]
