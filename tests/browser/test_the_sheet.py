"""The Sheet tab, and what the screens say."""

import re

from playwright.sync_api import expect

from tests.support.browsers import PHONE


def test_a_stat_and_a_text_are_changed_where_they_stand_and_each_has_its_undo(evening):
    gm, ana = evening.host(), evening.join("Ana", "Vex Marlow")
    ana.tab("Sheet")
    expect(ana.field("Cool")).to_be_hidden()
    assert ana.edits("Cool").get_attribute("inputmode") is None, "An iPhone's keypad has no minus"
    ana.tap("Raise Cool")
    expect(ana.button("Cool: +2")).to_be_visible()
    ana.tap("Undo", ana.page.locator("#editor-cool"))
    expect(ana.button("Cool: +1")).to_be_visible()

    ana.field("Name").fill("Vexed")
    ana.field("Name").press("Enter")
    expect(gm.tile("Vexed")).to_be_visible()
    ana.tap("Undo the change to Name")
    expect(gm.tile("Vex Marlow")).to_be_visible()


def test_a_boosted_stat_says_what_it_is_now_and_why_and_for_how_long(evening):
    evening.host("Meta Tactics")
    ana = evening.join("Ana", "Hale Bastion")
    ana.make("Utilize", 5, 5)
    expect(ana.card("Utilize")).to_contain_text("Stim: Physiology +1 until the mode changes")
    expect(ana.button("Roll Physiology +3")).to_be_visible()
    ana.tab("Sheet")
    expect(ana.button("Physiology: +3")).to_be_visible()
    expect(ana.page.get_by_text("Physiology +1 from Stim, until the mode changes")).to_be_visible()


def test_a_term_explains_itself_on_a_tap(evening):
    evening.host()
    ana = evening.join("Ana", "Vex Marlow")
    ana.open_move("Trust Your Feelings")
    ana.tap("forward", ana.dialog)
    expect(ana.page.get_by_role("note")).to_contain_text("used up by the next roll")
    ana.roll()
    expect(ana.page.get_by_role("note")).to_have_count(0)


def test_a_refusal_stays_until_something_has_been_changed(evening):
    evening.host()
    ana = evening.join("Ana", "Brakka Dunn")
    ana.open_move("Put The Word Out")
    held = []
    ana.page.route("**/put_the_word_out?*", lambda route: held.append(route))
    ana.field("Cred to spend").fill("3")
    ana.tap("Roll")
    expect(ana.dialog.get_by_role("alert")).to_contain_text("has only 1 Cred")
    # The dialog's own redrawing, which the typing began, comes back after the refusal.
    held[-1].continue_()
    expect(ana.dialog).to_contain_text("Costs 3 Cred")
    expect(ana.dialog.get_by_role("alert")).to_be_visible()
    ana.page.unroute_all(behavior="ignoreErrors")
    ana.field("Cred to spend").fill("1")
    expect(ana.dialog.get_by_role("alert")).to_have_count(0)


def test_a_refused_undo_stays_in_view_and_shows_the_card_that_is_in_the_way(evening):
    gm, ana = evening.host(), evening.join("Ana", "Vex Marlow")
    ana.make("Trust Your Feelings", 5, 5)
    ana.open_move("Act Under Pressure")
    ana.choose("Acting on an insight")
    ana.roll(3, 3)
    ana.make("Act Under Pressure", 6, 6)
    expect(gm.cards).to_have_count(3)
    gm.tap("Void", gm.card("Trust Your Feelings"))
    expect(gm.page.get_by_role("alert")).to_contain_text("Act Under Pressure (8, Weak hit)")
    gm.tap("Show that card")
    expect(gm.cards.nth(1)).to_be_focused()
    gm.tap("Void", gm.cards.nth(1))
    expect(gm.cards.nth(1)).to_contain_text("Voided")
    expect(gm.cards.nth(1).locator(".total")).to_have_css("text-decoration-line", "none")


def test_clearing_free_dice_leaves_them_secret(evening):
    gm = evening.host()
    gm.tap("Dice")
    gm.tap("Add a d6")
    gm.dialog.get_by_role("checkbox", name="secret").check()
    gm.tap("Clear")
    gm.tap("Add a d20")
    gm.roll(7)
    expect(gm.cards.first).to_contain_text("Secret")


def test_a_recap_has_its_readers_date(evening):
    gm = evening.host()
    gm.tap("Start a session")
    expect(gm.button("End session 1")).to_be_visible()
    evening.server.query("UPDATE sheets_session SET started = '2026-03-02 03:00:00'")
    ana = evening.join("Ana", "Vex Marlow", PHONE | {"timezone_id": "America/Los_Angeles", "locale": "en-US"})
    ana.page.goto(re.sub(r"sheets/\d+/", "sessions/1", ana.page.url))
    expect(ana.page.get_by_role("main")).to_contain_text("March 1, 2026")
    expect(ana.page.get_by_role("link", name="Download")).to_have_attribute("href", re.compile("utc_offset=-480"))
