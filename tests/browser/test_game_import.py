"""Picking a game's files in the browser."""

from playwright.sync_api import expect

from tests.support.browsers import LAPTOP
from tests.support.foundry_modules import as_bytes, module, move, written, zipped


def pick(person, name, data):
    person.page.get_by_label("Choose files").set_input_files({"name": name, "mimeType": "", "buffer": data})


def picked(person):
    return person.page.get_by_role("list", name="Picked so far").get_by_role("listitem")


def test_picks_add_up_and_a_module_becomes_a_campaign_in_the_language_that_is_chosen(evening):
    gm = evening.person(LAPTOP)
    gm.page.goto(evening.server.url + evening.server.host_path)
    gm.page.goto(f"{evening.server.url}/campaigns/bring")
    pick(gm, "fen.zip", zipped(module()))
    pick(gm, "cut.json", b'{"name": ')
    pick(gm, "bail.json", as_bytes(move("Bail")))
    gm.tap("Preview")
    expect(gm.page.get_by_role("alert")).to_contain_text("cut.json is not whole JSON")
    gm.tap("Remove cut.json")
    expect(picked(gm)).to_contain_text(["fen.zip", "bail.json"])

    gm.tap("Preview")
    expect(gm.dialog).to_contain_text("Stats: Grit")
    gm.field("Campaign name").fill("Eel Season")
    gm.tap("Español")
    expect(gm.dialog).to_contain_text("Stats: Tesón")
    expect(gm.field("Campaign name")).to_have_value("Eel Season")
    expect(gm.dialog).to_contain_text("2 moves")
    gm.tap("Create campaign")
    gm.is_live()
    expect(gm.page.get_by_role("heading", name="Eel Season")).to_be_visible()


def test_a_folder_is_added_to_a_running_game_without_sending_its_art(evening, tmp_path):
    gm = evening.host()
    table = gm.page.url
    gm.page.goto(f"{table}house-rules/import")
    gm.page.get_by_label("Choose a folder").set_input_files(written(module(), tmp_path / "fen"))
    expect(picked(gm)).to_contain_text("fen 7 files to read")
    gm.tap("Preview")
    expect(gm.dialog).to_contain_text("Pole On")
    gm.tap("Adopt these rules")
    gm.is_live()
    rules = gm.page.evaluate("(path) => fetch(path).then((reply) => reply.text())", f"{table}house-rules/file")
    assert 'title = "Space Opera"' in rules
    assert 'name = "Pole On"' in rules
