"""A player sends a refusal to the GM, who overrides it with one tap or says no."""

import pytest
from django.urls import reverse
from lxml import html

from moves.rulesets import bundled_sources
from sheets.services import deletion
from tests.support.cast import Table, browser_of


def waiting_list(actor):
    page = browser_of(actor.seat).get(reverse("table", args=[actor.table.slug]), follow=True)
    return html.document_fromstring(page.text).get_element_by_id("waiting-own")


def allow(actor, form):
    headers = {"X-Appeal": form.getparent().getparent().get("id").removeprefix("appeal-")}
    return browser_of(actor.seat).post(form.get("hx-post"), dict(form.form_values()), headers=headers)


def asks(vex, move="put_the_word_out", **fields):
    path = reverse("make", args=[vex.table.slug, vex.id, move])
    return browser_of(vex.seat).post(path, fields, headers={"X-Ask-GM": "1", "X-Request-Key": "asking"})


@pytest.fixture
def form(table, vex):
    asks(vex.has(cred=0), **{"a.spent": 2})
    return waiting_list(table.gm).find(".//form")


def test_the_gm_is_told_what_and_why_and_nothing_happens_until_then(table, vex, form):
    assert "Vex Marlow has no Cred to spend." in waiting_list(table.gm).text_content()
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


def test_asking_twice_with_one_tap_asks_once(table, vex, form):
    assert asks(vex, **{"a.spent": 2}).status_code == 200
    assert len(waiting_list(table.gm)) == 1


def test_the_gm_sees_what_was_chosen_and_the_dice_that_were_typed(table, vex):
    asks(vex.has(cred=0), **{"a.spent": 2}, real=1, dice=2, die1=6, die2=5)
    assert "Cred to spend: 2 · +2 Cred spent · Real dice: 6, 5" in waiting_list(table.gm).text_content()


def test_making_the_move_after_all_takes_the_request_back(table, vex, form):
    browser_of(vex.has(cred=2).seat).post(form.get("hx-post"), dict(form.form_values()))
    assert len(waiting_list(table.gm)) == 0
    assert allow(table.gm, form).status_code >= 400
    assert table.campaign.rolls.count() == 1


def test_it_lapses_with_its_character_and_is_back_with_them(table, vex, form):
    vex.is_deleted()
    assert len(waiting_list(table.gm)) == 0
    deletion.restore_sheet(table.gm.tap, sheet_id=vex.id)
    assert len(waiting_list(table.gm)) == 1


def test_a_character_who_is_dead_already_can_ask(table, vex):
    vex.becomes("dead")
    asks(vex, "act_under_pressure")
    assert allow(table.gm, waiting_list(table.gm).find(".//form")).status_code == 200


def test_allow_overrides_only_what_the_gm_was_shown(table, vex, form):
    vex.has(cred=1)
    assert allow(table.gm, form).status_code == 422
    assert not table.campaign.rolls.exists()
    assert "Vex Marlow has only 1 Cred, and this takes 2." in waiting_list(table.gm).text_content()
    assert allow(table.gm, form).status_code == 200


DRAIN = """
[moves.drain]
name = "Drain"
before = [{ ask = "pick", key = "target", label = "Target", from = "sheets", only = "npc" }]
steps = [{ do = "adjust", to = "target", number = "armor", by = -5, strict = true }]
"""


@pytest.fixture
def aimed(db):
    table = Table("", bundled_sources()["space-opera"] + DRAIN)
    vex, thug = table.seat("Ana", "vex"), table.add("npc", "Thug", armor=1)
    asks(vex, "drain", **{"a.target": thug.ref})
    return table, vex, thug


def test_a_refusal_that_hid_an_npcs_numbers_is_allowed_with_one_tap(aimed):
    table, _, _ = aimed
    assert "That does not work on Thug." in waiting_list(table.gm).text_content()
    assert allow(table.gm, waiting_list(table.gm).find(".//form")).status_code == 200


def test_it_lapses_with_its_target_and_the_player_is_told(aimed):
    table, vex, thug = aimed
    thug.is_deleted()
    assert len(waiting_list(table.gm)) == 0
    assert "It has lapsed: Thug is out of the scene." in waiting_list(vex).text_content()


def test_it_lapses_with_a_hidden_target_whose_new_name_stays_with_the_gm(aimed):
    _, vex, thug = aimed
    thug.is_hidden("Traitor")
    assert "It has lapsed: someone is out of the scene." in waiting_list(vex).text_content()
