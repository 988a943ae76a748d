"""Every screen, with 60-character names on a 320 px phone: axe finds nothing, and nothing scrolls sideways."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsers import LAPTOP, PHONE, Evening
from tests.support.cast import MEDLEY
from tests.support.inspection import inspect

pytestmark = pytest.mark.slow

LONG = "Wolfeschlegelsteinhausenbergerdorff_Featherstonehaugh_Smythe"
NARROW = {**PHONE, "viewport": {"width": 320, "height": 640}}


def inspect_dialog(person, button):
    person.button(button).first.click()
    expect(person.dialog).to_be_visible()
    inspect(person)
    person.confirm("Close")


def inspect_tabs(person):
    for tab in person.page.get_by_role("tab").all():
        tab.click()
        person.page.evaluate("document.querySelectorAll('.pane details').forEach((each) => (each.open = true))")
        person.page.evaluate("document.querySelector('.editor')?.setAttribute('data-ui-open', '')")
        inspect(person)


@pytest.mark.parametrize(
    ("game", "character", "playbooks", "move", "faces"),
    [
        ("Space Opera", "Vex Marlow", ["Blank Playbook"], "Read A Person", (5, 5)),
        ("24XX", "Rook Duarte", ["Muscle", "Human"], "Skill Roll", (1,)),
        ("Meta Tactics", "Hale Bastion", [], "Maneuver", (3, 3)),
        ("Forged in the Dark", "Nix Sallow", ["Medium"], "Indulge Your Vice", (6,)),
        ("Ironsworn", "Orrin Ash", [], "Swear An Iron Vow", (1, 9, 9)),
        ("Fate Accelerated", "Juno Pell", [], "Roll Flashy Good (+3)", (1, 1, 1, 1)),
        ("Cairn", "Hob Teasel", [], "Attack", (3,)),
    ],
)
def test_a_players_screens(evening, game, character, playbooks, move, faces):
    gm = evening.host(game, LONG)
    if game == "Meta Tactics":
        gm.tap("Situation")
    ana = evening.join(LONG, device=NARROW)
    ana.page.get_by_role("link", name="Create a character").click()
    for playbook in playbooks:
        ana.page.get_by_role("link", name=playbook).click()
    inspect(ana)
    ana.page.goto(evening.join_link)
    ana.tap(f"Play {character}")
    ana.tab("Sheet")
    ana.field("Name").fill(LONG)
    expect(gm.tile(LONG)).to_be_visible()
    ana.tab("Moves")
    ana.open_move(move)
    ana.tap("Real dice")
    expect(ana.dialog.get_by_role("radiogroup").first).to_be_visible()
    inspect(ana)
    ana.tap("Real dice")
    expect(ana.dialog.get_by_role("radiogroup")).to_have_count(0)
    ana.roll(*faces)
    inspect(ana)
    for panel in ("Tracks", "Safety"):
        ana.tap(panel)
        inspect(ana)
    ana.page.keyboard.press("Escape")
    inspect_tabs(ana)
    inspect(gm)
    inspect(evening.display())


def test_the_hosts_the_gms_and_the_displays_screens(evening_alone):
    gm = evening_alone.person(NARROW)
    page = gm.page
    for path in ("/", "/nothing", evening_alone.server.host_path, "/campaigns/new"):
        page.goto(evening_alone.server.url + path)
        inspect(gm)
    page.goto(evening_alone.server.url)
    gm.tap("Try a demo table")
    gm.tap("Pause")
    for dialog in ("Call for a roll", "Deal harm", "New NPC", "Dice", "Rules"):
        inspect_dialog(gm, dialog)
    gm.tab("Run")
    inspect_dialog(gm, "New clock")
    inspect_tabs(gm)
    dashboard, (join, display) = page.url, (each.get_attribute("href") for each in page.locator(".links a").all())

    stranger = evening_alone.person(NARROW)
    stranger.page.goto(join)
    inspect(stranger)
    stranger.tap("Player 1")
    inspect(stranger)
    for device in (NARROW, LAPTOP):
        stranger.page.set_viewport_size(device["viewport"])
        stranger.page.goto(display)
        inspect(stranger)

    gm.tab("Party")
    page.get_by_role("link", name="Vex Marlow").click()
    for dialog in ("Write a move", "Learn or advance"):
        inspect_dialog(gm, dialog)
    gm.tab("Sheet")
    for dialog in ("Add a bond", "History"):
        inspect_dialog(gm, dialog)
    page.set_viewport_size(LAPTOP["viewport"])
    inspect(gm)
    page.set_viewport_size(NARROW["viewport"])
    for url in (
        page.url + "print",
        dashboard + "sessions/1",
        dashboard + "manage",
        dashboard + "characters",
        dashboard + "characters/new",
    ):
        page.goto(url)
        inspect(gm)


def test_the_screens_of_a_game_that_uses_the_whole_language(browser, server):
    evening = Evening(browser, server)
    gm, ana = evening.host(source=MEDLEY), evening.join(LONG, "Kit", NARROW)
    ana.tab("Sheet")
    inspect_dialog(ana, "New vow")
    ana.tap("New vow")
    ana.field("Vow").fill(LONG)
    ana.confirm("Add")
    ana.tab("Moves")
    inspect_dialog(ana, "Sneak, Wits 0")
    for move, faces in [("Outwit", (1, 0, -1, 1)), ("Endure", (7,)), ("Face Danger", (3, 2, 9))]:
        ana.make(move, *faces)
        ana.tap("Put the card away")
    inspect_tabs(ana)
    for button in ("New table", "Names"):
        inspect_dialog(gm, button)
    inspect(gm)
    evening.close()


def test_the_notebooks_screens(evening_alone):
    gm = evening_alone.gm = evening_alone.person(NARROW)
    gm.page.goto(evening_alone.server.url + evening_alone.server.host_path)
    gm.tap("Try a demo table")
    gm.tab("Table")
    gm.field("Message").fill(LONG)
    inspect_dialog(gm, "Add to the story")
    gm.tab("Notebook")
    for dialog in ("Add a veil", "New page"):
        inspect_dialog(gm, dialog)
    gm.page.get_by_role("searchbox", name="Search the notebook").fill("lenders")
    expect(found := gm.page.locator("#found").get_by_role("link")).to_be_visible()
    inspect(gm)
    found.click()
    gm.tap("Rename or delete")
    gm.field("Title").fill(LONG)
    gm.confirm()
    expect(gm.page.get_by_role("heading", name=LONG)).to_be_visible()
    for dialog in ("Rename or delete", re.compile("^Who can read"), re.compile("^Show to one"), "Add a sheet"):
        inspect_dialog(gm, dialog)
    gm.tap("Write in: Only for the GM")
    gm.tap("Show to everyone")
    inspect(gm)
    gm.tap("Look closer")
    expect(gm.button("Put away")).to_be_visible()
    inspect(gm)
    gm.tap("Put away")
    gm.page.set_viewport_size(LAPTOP["viewport"])
    inspect(gm)
    inspect(evening_alone.display())
