import pytest
from django.db import transaction

from moves.models import Roll
from sheets.domain.refusal import Refusal
from sheets.journal.loading import load_sheets, read_sheets
from sheets.journal.locks import writing
from sheets.models.campaign import RECENT_WRITES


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


def test_a_write_costs_one_query_for_each_part_that_it_changed(table, vex, brakka, django_assert_num_queries):
    before = table.sheets
    vex.has(cred=4, experience=2)
    campaign = table.campaign
    with django_assert_num_queries(1):
        after = load_sheets(campaign)
    assert after[vex.id].value("experience") == 2
    assert after[vex.id].gear is before[vex.id].gear
    assert after[brakka.id] is before[brakka.id]


def test_a_reader_who_is_too_far_behind_reads_everything(table, vex):
    old = table.campaign
    for _ in range(RECENT_WRITES):
        vex.adjusts("cred", 1)
    assert table.campaign.topics_between(old) == {f"sheet:{vex.id}:track:cred"}
    vex.adjusts("cred", 1)
    assert table.campaign.topics_between(old) is None
    assert load_sheets(old) == read_sheets(table.campaign)


def test_a_version_that_was_rolled_back_is_not_taken_for_a_newer_one(table, vex):
    with transaction.atomic():
        assert vex.has(cred=0)["cred"] == 0
        transaction.set_rollback(True)
    assert vex["cred"] == 2
