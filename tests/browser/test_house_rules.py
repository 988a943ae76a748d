import json

import pytest
from playwright.sync_api import expect

from tests.support import foundry
from tests.support.building import house_rules
from tests.support.inspection import inspect

pytestmark = pytest.mark.slow


def test_a_rule_changes_in_the_middle_of_a_campaign_and_nothing_is_lost(evening):
    gm, ana = evening.host(), evening.join("Ana", "Vex Marlow")
    ana.on_tracks("Wounds box 2")
    ana.make("Act Under Pressure", 3, 3)
    ana.tab("Sheet")
    ana.page.route("**/texts/*", lambda route: route.abort())
    ana.field("Notes").fill("Still being typed")

    builder = house_rules(gm)
    inspect(gm)
    builder.opens("Character")
    builder.fills({"Stat": "Nerve"}, builder.group("Cool"))
    builder.opens("Wounds")
    builder.fills({"Goes up to": "4"})
    builder.done()
    builder.done()
    builder.opens("The standard roll")
    builder.fills({"From a total of": "8"}, builder.group("Weak hit", builder.group("Results")))
    builder.done()
    gm.tap("Review changes")
    expect(gm.dialog).to_contain_text("Wounds now goes up to 4, and stays at 2.")
    gm.tap("Adopt these rules")

    ana.tab("Moves")
    expect(ana.button("Act Under Pressure, Nerve +1")).to_be_visible()
    ana.sees_track("Wounds: 2 of 4")
    ana.is_live()
    ana.make("Hit The Pavement", 3, 3)
    expect(gm.card("Hit The Pavement")).to_contain_text("Miss")
    expect(gm.card("Act Under Pressure")).to_contain_text("Weak hit")
    ana.tab("Sheet")
    expect(ana.field("Notes")).to_have_value("Still being typed")

    builder = house_rules(gm)
    # The draft that was adopted is gone.
    expect(gm.button("Start again")).to_be_hidden()
    builder.opens("Add a move")
    builder.fills({"Name": "Improvise"})
    builder.done()
    builder.adopts()
    ana.tab("Moves")
    expect(ana.button("Improvise, Canny +1")).to_be_visible()


def test_a_game_and_a_character_from_foundry_are_played_on_a_phone(evening, tmp_path):
    gm = evening.host()
    gm.page.goto(f"{evening.server.url}/campaigns/new")
    gm.page.get_by_role("link", name="Bring your own game").click()
    (tmp_path / "pack.db").write_text(foundry.PACK)
    gm.page.get_by_label("Files").set_input_files(tmp_path / "pack.db")
    gm.field("Or paste the text").fill(f"```toml{foundry.CONFIG}```")
    gm.tap("Preview")
    expect(gm.dialog).to_contain_text("Left out settings: “statClock”")
    gm.tap("Create campaign")
    evening.join_link = gm.page.get_by_role("link", name="Join link").get_attribute("href")

    ana = evening.join("Ana")
    (tmp_path / "zoe.json").write_text(json.dumps(foundry.actor()))
    ana.page.get_by_label("Import a character").set_input_files(tmp_path / "zoe.json")
    expect(ana.dialog).to_contain_text("went into Notes: “Gold: 7”")
    ana.tap("Import Zoë")
    ana.sees_track("Water: 3 of 4")
    ana.is_live()
    ana.open_move("Haul")
    ana.choose("Seasick")
    ana.roll(4, 4)
    expect(gm.card("Haul").locator("em")).to_have_text("holds")
