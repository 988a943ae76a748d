"""Each part of the language, played on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsers import Evening
from tests.support.cast import MEDLEY

pytestmark = pytest.mark.slow


@pytest.fixture
def medley(browser, server):
    evening = Evening(browser, server)
    evening.host(source=MEDLEY)
    yield evening
    evening.close()


def test_a_vow_is_sworn_marked_and_printed(medley):
    ana = medley.join("Ana", "Kit")
    ana.tab("Sheet")
    ana.tap("New vow")
    ana.field("Vow").fill("Find my sister")
    ana.confirm("Add")
    ana.tap("Milestone: Find my sister")
    ana.confirm()
    ana.tap("Put the card away")
    ana.tap("Raise Progress")
    ana.sees_track("Find my sister: Progress: 13 of 40")
    expect(medley.gm.tile("Kit")).to_contain_text("Find my sister")
    ana.page.get_by_role("link", name="Print").click()
    expect(ana.page.get_by_role("img", name="13 of 40")).to_be_visible()


def test_a_roll_is_changed_from_its_card_while_that_can_be_paid_for(medley):
    ana = medley.join("Ana", "Kit")
    ana.make("Face Danger", 3, 2, 9)
    card = ana.card("Face Danger")
    expect(ana.button("Burn Drive", card)).to_have_count(0)
    ana.tap("Push", card)
    ana.choose("9")
    ana.roll(1)
    seen = medley.gm.card("Face Danger")
    expect(seen).to_contain_text("Strong hit")
    expect(seen.get_by_role("img", name="d10 showing 9, dropped")).to_be_visible()


def test_real_dice_are_asked_for_as_they_explode_and_as_a_table_calls_for_them(medley):
    ana = medley.join("Ana", "Kit")
    ana.make("Search", 6, 5, 2)
    expect(medley.gm.card("Search")).to_contain_text("2 successes")
    ana.tap("Put the card away")
    ana.make("Face Danger", 1, 9, 8)
    ana.tap("Ready to roll", ana.card("Face Danger"))
    for name, face in [("Die 1", "2"), ("Die 2", "3")]:
        ana.dialog.get_by_role("radiogroup", name=name).get_by_role("radio", name=face).check()
    ana.confirm("Roll")
    expect(medley.gm.card("Face Danger")).to_contain_text("Fall: 3")
    ana.sees_track("Hurt: 3 of 8")


def test_the_tray_adds_before_a_comment_and_takes_real_dice(medley):
    ana = medley.join("Ana", "Kit")
    ana.tap("Dice")
    for typed, added in [("d6 sneak attack", "d6 + d8 sneak attack"), ("d6! # d8 + 1", "d6! + d8 # d8 + 1")]:
        ana.field("Dice").fill(typed)
        ana.tap("Add a d8")
        expect(ana.field("Dice")).to_have_value(added)
    ana.roll(6, 2, 8)
    expect(medley.gm.card("d8 + 1")).to_contain_text("16")


def test_the_gm_pastes_a_table_rolls_it_and_is_offered_one_on_a_miss(medley):
    gm, ana = medley.gm, medley.join("Ana", "Kit")
    gm.tap("New table")
    gm.field("Rows").fill("Weather\n1-3\t<b>Rain</b> {names}\n4-6\tSun")
    gm.confirm("Add the table")
    gm.tap("Weather")
    gm.roll(2)
    ana.tab("Table")
    expect(ana.card("Weather")).to_contain_text("<b>Rain</b> {names}")
    ana.tab("Moves")
    ana.make("Face Danger", 1, 9, 8)
    gm.tap("Mishaps", gm.card("Face Danger"))
    expect(gm.card("Mishaps")).to_contain_text("Secret")
    gm.tap(re.compile("NPC"))
    gm.tap("Draw one at random")
    expect(gm.field("Name")).to_have_value(re.compile("(Ada|Bo|Cy) (Stone|Vale)"))
