import json

from playwright.sync_api import expect

from tests.support import foundry
from tests.support.inspection import inspect


def test_a_rule_changes_in_the_middle_of_a_campaign_and_nothing_is_lost(evening):
    gm, ana = evening.host(), evening.join("Ana", "Vex Marlow")
    ana.on_tracks("Wounds box 2")
    ana.make("Act Under Pressure", 3, 3)
    ana.tab("Sheet")
    ana.page.route("**/texts/*", lambda route: route.abort())
    ana.field("Notes").fill("Still being typed")

    gm.page.get_by_role("link", name="House rules").click()
    gm.page.get_by_text("The whole game file").click()
    gm.field("Game file").fill('format = 1\ntitel = "Ours"')
    gm.tap("Preview the file")
    expect(gm.page.get_by_role("alert")).to_contain_text("titel: unknown key; did you mean 'title'? (line 2)")
    gm.page.get_by_text("Stats, tracks, dice and tables").click()
    gm.field("Name of Cool").fill("Nerve")
    gm.field("Length of Wounds").fill("4")
    gm.field("Weak hit starts at").fill("8")
    inspect(gm)
    gm.tap("Preview")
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

    gm.page.get_by_role("link", name="House rules").click()
    gm.page.get_by_text("Moves", exact=True).click()
    gm.tap("Add a move")
    gm.dialog.get_by_role("textbox", name="Name").fill("Improvise")
    gm.tap("Preview", gm.dialog)
    gm.tap("Adopt these rules")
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
