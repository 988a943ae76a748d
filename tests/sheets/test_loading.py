import pytest
from django.forms import model_to_dict

from moves import selectors
from moves.models import Roll
from sheets.domain.refusal import Refusal
from sheets.journal.loading import load_sheets
from sheets.journal.locks import writing


@pytest.mark.parametrize("count", [0, 1, 3, 4])
def test_a_compiled_query_gives_what_its_queryset_does(vex, count):
    ids = [vex.makes("read_a_person", 4, n + 1).id for n in range(4)][:count]

    def whole(rolls):
        return [(model_to_dict(roll), model_to_dict(roll.event)) for roll in rolls]

    assert whole(selectors.rolls_by_id(ids)) == whole(Roll.objects.filter(id__in=ids))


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
