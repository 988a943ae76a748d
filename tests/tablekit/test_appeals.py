"""A player sends a refusal to the GM, who overrides it with one tap or says no."""

import pytest
from django.urls import reverse
from lxml import html

from tests.support.cast import browser_of


def waiting_list(actor):
    page = browser_of(actor.seat).get(reverse("table", args=[actor.table.slug]), follow=True)
    return html.document_fromstring(page.text).get_element_by_id("waiting")


def allow(actor, form):
    headers = {"X-Appeal": form.getparent().getparent().get("id").removeprefix("appeal-")}
    return browser_of(actor.seat).post(form.get("hx-post"), dict(form.form_values()), headers=headers)


def asks(vex, move="put_the_word_out", **fields):
    path = reverse("make", args=[vex.table.slug, vex.id, move])
    return browser_of(vex.seat).post(path, fields, headers={"X-Ask-GM": "1"})


@pytest.fixture
def form(table, vex):
    asks(vex.has(cred=0), **{"a.spent": 2})
    return waiting_list(table.gm).find(".//form")


def test_the_gm_is_told_what_and_why_and_nothing_happens_until_then(table, vex, form):
    assert "Vex Marlow has 0 Cred, and this takes 2." in waiting_list(table.gm).text_content()
    assert "Waiting for the GM" in waiting_list(vex).text_content()
    assert not table.campaign.rolls.exists()


def test_allowing_it_makes_the_players_move_once(table, vex, form):
    assert [allow(table.gm, form).status_code < 400 for _ in range(2)] == [True, False]
    roll = table.campaign.rolls.get()
    assert (roll.character_id, roll.bonuses[0]["amount"], len(waiting_list(table.gm))) == (vex.id, 2, 0)


def test_a_player_cannot_allow_it(table, vex, form):
    assert allow(vex, form).status_code >= 400
    assert not table.campaign.rolls.exists()


def test_the_player_is_told_of_a_no(table, vex, form):
    browser_of(table.gm.seat).post(waiting_list(table.gm).xpath(".//button[.='Say no']/@hx-post")[0])
    assert (len(waiting_list(table.gm)), "The GM says no." in waiting_list(vex).text_content()) == (0, True)
    assert allow(table.gm, form).status_code >= 400


def test_what_no_override_could_mend_is_not_sent(table, vex):
    assert asks(vex, "skip_the_roll").status_code == 403
    assert asks(vex, "advance").status_code >= 400
    assert len(waiting_list(table.gm)) == 0
