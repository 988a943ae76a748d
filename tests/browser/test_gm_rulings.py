"""The GM's rulings and overrides, double taps, and a newer edition of the game."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.building import house_rules
from tests.support.inspection import inspect
from tests.support.releases import game_source

pytestmark = pytest.mark.slow


def test_the_gm_changes_a_result_and_allows_what_a_rule_refused(evening):
    gm, ana = evening.host(), evening.join("Ana", "Vex Marlow")
    ana.make("Act Under Pressure", 1, 2)
    gm.tap("Change result", gm.card("Act Under Pressure"))
    inspect(gm)
    gm.confirm(re.compile("^Strong hit"))
    expect(ana.page.locator("#feed")).to_contain_text("by the GM’s ruling")

    ana.open_move("Heal Up")
    ana.tap("Roll")
    ana.confirm("Ask the GM")
    expect(ana.waiting).to_contain_text("Waiting for the GM")
    inspect(ana)
    gm.tap("Allow", gm.waiting)
    expect(gm.card("Heal Up")).to_contain_text("no Wound")
    expect(ana.page.get_by_text("Waiting for the GM to allow it")).to_have_count(0)


def tap_twice(person, button):
    """The second tap lands after the first one's push has redrawn the button, which is the case that does harm."""
    before, box = button.evaluate("(button) => button.outerHTML"), button.bounding_box()
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    # The page's clock stands still, so the taps count as a double one however slow this machine is.
    person.page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    person.page.mouse.click(*middle)
    person.page.wait_for_function("(html) => !document.body.innerHTML.includes(html)", arg=before)
    with person.page.expect_response(lambda reply: reply.request.method == "POST"):
        person.page.mouse.click(*middle)
    person.page.reload()


def test_a_double_tap_passes_one_turn_and_hides_a_clock_once(evening):
    gm = evening.host("Meta Tactics")
    gm.tap("Situation")
    tap_twice(gm, gm.button("Next Side’s Turn"))
    expect(gm.page.get_by_role("group", name="Turn", exact=True)).to_contain_text("The opposition’s turn")

    evening.remote.request(f"{evening.remote.table}clocks", {"name": "Doom", "segments": 4})
    gm.is_live()
    gm.button("Hide").scroll_into_view_if_needed()
    tap_twice(gm, gm.button("Hide"))
    expect(gm.button("Reveal")).to_be_visible()


def test_a_double_tap_on_a_box_leaves_it_marked(evening):
    evening.host()
    ana = evening.join("Ana", "Vex Marlow")
    ana.tap("Tracks")
    tap_twice(ana, ana.button("Wounds box 2"))
    ana.sees_track("Wounds: 2 of 3")


def test_the_gm_takes_a_newer_edition_from_the_dashboard(evening):
    gm = evening.host()
    ours = game_source("space-opera").replace("but you live.", "but fine.").replace("Bribe Some", "Pay Some")
    house_rules(gm).adopts_the_file(lambda _: ours)
    gm.page.get_by_text("Space Opera has a newer edition").click()
    gm.tap("Preview that edition")
    expect(gm.dialog).to_contain_text(re.compile("give way.*Face Death.*that stay.*Pay Someone", re.DOTALL))
    inspect(gm)
    with gm.page.expect_navigation():
        gm.tap("Adopt these rules")
    expect(gm.page.get_by_text("has a newer edition")).to_have_count(0)


def test_the_gm_is_shown_a_new_obstacle_before_it_is_overridden(evening):
    gm, ana = evening.host(), evening.join("Ana", "Vex Marlow")
    ana.open_move("Take An Advancement")
    ana.dialog.get_by_text("Raise any stat").click()
    ana.dialog.get_by_text("Deep", exact=True).click()
    ana.tap("Take it")
    ana.button("Ask the GM").dblclick()
    expect(gm.waiting).to_contain_text(re.compile("has no Experience.*Deep"))
    ana.on_tracks("Experience box 1")
    ana.sees_track("Experience: 1 of 5")
    gm.tap("Allow", gm.waiting)
    expect(gm.waiting).to_contain_text("has only 1 Experience")
    gm.tap("Override")
    expect(gm.card("Take An Advancement")).to_contain_text("has only 1 Experience")
    expect(gm.button("Allow")).to_have_count(0)
