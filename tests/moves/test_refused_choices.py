"""A form says which choices the rules would refuse, and is right about it."""

import pytest
from django.db import transaction
from django.urls import reverse

from sheets.domain.refusal import Refusal
from tests.support.cast import Table, browser_of


def marked(actor, move, key, **replies):
    [question] = [each for each in actor.previews(move, **replies).marked_questions() if each.key == key]
    return {choice.id: choice.refused for choice in question.choices}


def is_refused(actor, move, **replies):
    with transaction.atomic():
        try:
            actor.makes(move, **replies)
        except Refusal:
            return True
        finally:
            transaction.set_rollback(True)
    return False


@pytest.mark.parametrize("purse", [0, 1, 2, 3])
def test_the_shop_marks_exactly_what_would_be_refused(db, purse):
    rook = Table("24xx").seat("Ana", "rook").has(credits=purse)
    choices = marked(rook, "buy_gear", "item")
    assert choices == {
        item: "Not enough Credits" if is_refused(rook, "buy_gear", item=item) else "" for item in choices
    }
    assert bool(choices["character:battle_armor"]) == (purse < 2)


def test_a_skill_at_the_top_of_its_ladder_is_marked(db):
    rook = Table("24xx").seat("Ana", "rook").has(shooting=3)
    assert {key: why for key, why in marked(rook, "get_paid", "skill").items() if why} == {
        "shooting": "Cannot go higher"
    }


@pytest.mark.parametrize("picked", ["", "cool", "canny"])
def test_an_option_is_judged_by_its_own_steps_whichever_is_picked(vex, picked):
    choices = marked(vex.has(cool=3, canny=2), "advance", "advancement", advancement=picked)
    assert [key for key, why in choices.items() if why] == ["cool"]


def test_a_pick_within_an_option_is_marked(vex):
    choices = marked(vex.has(deep=3), "advance", "raised", advancement="any_stat")
    assert [key for key, why in choices.items() if why] == ["deep"]


def test_creation_counts_what_earlier_steps_have_given(db):
    table = Table("24xx")
    client, form = browser_of(table.gm.seat), reverse("creation", args=[table.slug])
    fresh = client.get(form, {"playbook": ["face", "human"]}).text
    assert (fresh.count("Not enough Credits"), fresh.count("Cannot go higher")) == (1, 0)
    raised = client.get(form, {"playbook": ["face", "human"], "a.first": "deception", "a.second": "deception"}).text
    assert raised.count("Cannot go higher") == 1


def test_what_is_ticked_already_counts_against_the_rest(db):
    table = Table("24xx")
    asked = {"playbook": ["face", "human"], "a.bought": "character:vest"}
    form = browser_of(table.gm.seat).get(reverse("creation", args=[table.slug]), asked).text
    assert form.count("Not enough Credits") == 2


def test_the_dialog_shows_the_reason(vex, table):
    vex.has(cool=3)
    assert "Cannot go higher" in browser_of(vex.seat).get(reverse("move", args=[table.slug, vex.id, "advance"])).text
