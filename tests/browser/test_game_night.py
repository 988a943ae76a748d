import re

import pytest
from playwright.sync_api import expect

from tests.support.browsers import LAPTOP

pytestmark = pytest.mark.slow


def test_an_evening_with_the_display_clocks_signals_and_free_dice(evening):
    gm = evening.host()
    ana = evening.join("Ana", "Vex Marlow")
    tv = evening.display()

    gm.tap("New clock")
    gm.field("What it counts down to").fill("Reactor")
    gm.choose("Hidden from players")
    gm.confirm("Add")
    gm.tap("Advance")
    gm.sees_track("Reactor: 1 of 6")
    gm.tap("Reveal")
    tv.sees_track("Reactor: 1 of 6")

    ana.tap("Dice")
    for name in ("Add a d6", "Add 1", "Add a d8", "Add a d6", "Add 1"):
        ana.tap(name)
    expect(ana.field("Dice")).to_have_value("2d6 + d8 + 2")
    ana.field("Dice").fill("3d1k2+col")
    ana.tap("Roll")
    expect(ana.dialog.get_by_role("alert")).to_contain_text("no stat called “col”")
    ana.field("Dice").fill("3d1k2+cool # luck")
    ana.confirm("Roll")
    expect(tv.page.get_by_role("article")).to_contain_text("3d1 (drop lowest 1) + 1 [Cool]")

    ana.tap("X-card")
    for person in (gm, tv):
        expect(person.page.locator("#signal")).to_contain_text("X-card")
    expect(ana.page.locator("#banner[data-ui-seen]")).to_contain_text("X-card")
    expect(gm.cards.first).not_to_contain_text(re.compile("Ana|Vex"))
    gm.tap("Play on")
    expect(tv.page.locator("#signal")).to_be_hidden()


def test_the_gm_hands_a_prepared_character_to_a_player_who_is_still_choosing(evening):
    gm = evening.host()
    ana = evening.join("Ana")
    gm.page.get_by_role("link", name="Prepare a character").click()
    gm.tap("Play Oru Tessaly")
    gm.tap("Hand to a player")
    gm.confirm("Ana")
    expect(ana.page.get_by_role("heading", name="Oru Tessaly Mystic")).to_be_visible()


def test_a_new_roll_is_announced_once(evening):
    evening.host()
    ana, ben = evening.join("Ana", "Vex Marlow"), evening.join("Ben", "Brakka Dunn")
    ben.tab("Table")
    ben.page.evaluate(
        """() => {
          window.spoken = [];
          new MutationObserver((changes) => changes.forEach(({target, addedNodes}) => {
            const region = (target.closest ? target : target.parentElement).closest("[aria-live], [role=log]");
            if (region && region.ariaLive !== "off") spoken.push(...[...addedNodes].map((node) => node.textContent));
          })).observe(document.body, {childList: true, subtree: true});
        }"""
    )
    ana.make("Act Under Pressure", 4, 4)
    ana.on_tracks("Raise Cred")
    evening.gm.tap("No more help")
    expect(ben.cards).to_have_count(1)
    expect(ben.button("Help", ben.cards)).to_have_count(0)
    assert ben.page.evaluate("spoken") == ["Vex Marlow · Act Under Pressure: 9, Weak hit"]


def test_the_demo_table_has_play_in_it_and_a_sheet_prints_on_two_pages_at_most(evening_alone):
    gm = evening_alone.person(LAPTOP)
    gm.page.goto(evening_alone.server.url + evening_alone.server.host_path)
    gm.tap("Try a demo table")
    expect(gm.cards).to_have_count(14)
    expect(gm.page.locator("#pins img").first).to_have_js_property("naturalWidth", 240)
    demo = gm.page.url
    gm.page.goto(evening_alone.server.url)
    gm.tap("Try a demo table")
    expect(gm.page).to_have_url(demo)
    gm.page.get_by_role("link", name="Vex Marlow").click()
    gm.page.get_by_role("link", name="Print").click()
    expect(gm.page.get_by_role("main")).to_contain_text("Thread The Needle")
    assert len(re.findall(rb"/Type /Page\b", gm.page.pdf(format="A4"))) in (1, 2)


def test_signals_reach_and_come_from_an_open_dialog_and_the_character_chooser(evening):
    gm = evening.host()
    ana, ben = evening.join("Ana", "Vex Marlow"), evening.join("Ben")
    ana.open_move("Defend")
    ben.tap("X-card")
    expect(ana.dialog).to_contain_text("Nobody needs to explain")
    ana.tap("Pause")
    for person in (gm, ben):
        expect(person.page.locator("#signal")).to_contain_text("stop for a moment")
    ana.roll()
    ana.tap("Play on")
    expect(gm.page.locator("#signal")).to_be_hidden()
