"""What matters is in view, and nothing else is in its way."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsers import PHONE
from tests.support.building import house_rules

pytestmark = pytest.mark.slow


def test_a_phone_shows_what_it_asks_for(evening):
    gm, ana = evening.host(), evening.join("Ana")
    ana.page.get_by_role("link", name="Create a character").click()
    ana.page.get_by_role("link", name="Pilot").click()
    ana.field("Name").fill("Juno")
    ana.tap("Create character")
    expect(ana.page.get_by_role("alert")).to_contain_text("nothing is picked yet")
    expect(ana.page.get_by_role("radio").last).to_be_in_viewport()
    ana.page.get_by_role("radio").last.check()
    ana.tap("Create character")

    ana.make("Check Out The Scene", 6, 5)
    # The third has a blank to fill in, so two ticks are not yet the answer.
    for number in (2, 1, 0):
        ana.card("Check Out The Scene").get_by_role("checkbox").nth(number).click()
    expect(ana.page.get_by_role("checkbox", checked=True)).to_have_count(2)
    expect(ana.button("Choose these")).to_be_in_viewport()
    ana.tap("Choose these")

    gm.tap("Call for a roll")
    gm.confirm("Defend")
    expect(ana.button("Defend", ana.waiting)).to_be_visible()
    expect(ana.cards).to_have_count(0)

    ana.on_tracks("Experience box 5")
    ana.tap("Take An Advancement", ana.waiting)
    ana.choose("Learn a move from your playbook")
    expect(ana.dialog.get_by_role("radio", name="I’ll write my own")).to_be_in_viewport()


def test_a_scrolled_feed_says_that_there_is_more_and_no_signal_covers_a_dialog(evening):
    gm = evening.host()
    gm.page.set_viewport_size({"width": 1280, "height": 500})
    ana = evening.join("Ana", "Vex Marlow")
    for _ in range(4):
        ana.make("Act Under Pressure")
        ana.tab("Moves")
    gm.cards.last.scroll_into_view_if_needed()
    ana.make("Hit The Pavement")
    gm.tap("Newer rolls")
    expect(gm.card("Hit The Pavement")).to_be_in_viewport()

    builder = house_rules(gm)
    builder.opens("The standard roll")
    uncovered = """field => {
      const { x, bottom } = field.getBoundingClientRect();
      return field === document.elementFromPoint(x + 20, bottom - 20);
    }"""
    for field in builder.editor.locator(".a-field > input:visible").all():
        field.focus()
        assert field.evaluate(uncovered)
    builder.fills({"From a total of": "8"}, builder.group("Weak hit", builder.group("Results")))
    builder.done()
    gm.tap("Review changes")
    expect(gm.dialog).to_contain_text("The start of Weak hit on the standard roll: 7 becomes 8.")
    gm.confirm("Close")


def test_a_risk_of_death_is_in_view_before_the_roll_even_for_one_who_rolls_real_dice(evening):
    gm = evening.host("24XX")
    ana = evening.join("Ana", "Rook Duarte", PHONE | {"viewport": {"width": 375, "height": 553}})
    for faces in ([4], []):
        gm.tap("Call for a roll")
        gm.choose("Risking death")
        gm.confirm(re.compile("^Shooting"))
        expect(ana.waiting).to_contain_text("Risking death")
        ana.tap("Roll Shooting", ana.waiting)
        expect(ana.dialog.locator("#offered").get_by_text("Risking death")).to_be_in_viewport()
        ana.roll(*faces)
        ana.tap("Put the card away")


def test_the_second_half_of_a_double_tap_does_not_land_on_the_next_thing_that_waits(evening):
    gm, ana = evening.host(), evening.join("Ana", "Vex Marlow")
    for move in ("defend", "act_under_pressure"):
        evening.remote.request(f"{ana.page.url.removeprefix(evening.server.url)}moves/{move}/call", {})
    declines = ana.button("No thanks", ana.waiting)
    expect(declines).to_have_count(2)
    declines.last.click()
    expect(declines).to_have_count(1)
    declines.dispatch_event("click", {"detail": 2})
    gm.tap("Start a session")
    expect(ana.page.locator("#banner")).to_contain_text("Session 1")
    expect(declines).to_have_count(1)
