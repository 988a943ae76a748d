import re

import pytest
from playwright.sync_api import expect

from tests.support.browsers import LAPTOP, PHONE, Person
from tests.support.building import Builder
from tests.support.inspection import inspect

pytestmark = pytest.mark.slow


def starts_from(evening, game, device=LAPTOP):
    gm = evening.gm = evening.person(device)
    gm.page.goto(evening.server.url + evening.server.host_path)
    gm.page.get_by_role("link", name="New campaign").click()
    gm.page.get_by_role("link", name="Build a game of your own").click()
    gm.page.get_by_role("link", name=game).click()
    return gm, Builder(gm)


def builds_the_sheet(builder):
    builder.opens("Character")
    builder.adds("Add a stat", "Stat", "Nerve")
    builder.adds("Add a stat", "Stat", "nerve")
    expect(builder.field("Stat")).to_have_accessible_description("Two stats cannot share a name.")
    builder.fills({"Stat": "Wits", "Lowest stat": "0", "Highest stat": "4"})
    builder.field("A new character").select_option("values")
    builder.fills({"The values to place": "3, 2"})
    expect(builder.preview.get_by_role("group", name="Wits: 2")).to_be_visible()
    inspect(builder.person)
    builder.opens("Add a track")
    builder.fills({"Name": "Oil", "Goes up to": "4", "Starts at": "4"})
    builder.done()
    builder.done()


def builds_the_roll(builder):
    builder.opens("The usual roll")
    builder.person.choose("Count the successes", builder.editor)
    builder.fills({"Sides of each die": "10", "A success is at least": "8"})
    builder.adds("Add a result", "Result", "Triumph")
    # Three d10 all miss 8+ with a chance of 0.7 cubed, and exactly one hits with 3 * 0.3 * 0.49.
    expect(builder.editor.locator("#odds-at-3")).to_contain_text(re.compile(r"34%.*44%.*22%", re.S))
    inspect(builder.person)
    builder.done()


def builds_the_move(builder):
    builder.opens("Add a move")
    builder.fills({"Name": "Go Down The Stairs", "Failure 0": "The lamp gutters.", "Triumph 2+": "You find it first."})
    builder.person.tap("Add a cost")
    pick = builder.adds_step("Pick from a list", builder.group("Triumph 2+"))
    builder.fills({"The question": "What is it?"}, pick)
    builder.adds("Add an option", "Option", "A key", pick)
    builder.adds("Add an option", "Option", "A can of oil", pick)
    builder.fills({"By": "2"}, builder.adds_step("Change a number", builder.group("A can of oil")))
    builder.person.tap("Roll", builder.preview)
    expect(builder.preview.get_by_role("article").get_by_role("img", name="d10 showing")).to_have_count(3)
    expect(builder.preview.get_by_role("group", name="Oil: 3")).to_be_visible()
    inspect(builder.person)
    builder.done()


def test_a_game_of_counting_successes_is_built_from_nothing_and_played_on_two_screens(evening):
    gm, builder = starts_from(evening, "Start from nothing")
    builder.opens("Our Game")
    builder.fills({"Title": "Lamplight"})
    builder.done()
    builds_the_sheet(builder)
    builds_the_roll(builder)
    builds_the_move(builder)
    gm.tap("Play this game")
    gm.tap("Create campaign")
    gm.is_live()
    evening.join_link = gm.page.get_by_role("link", name="Join link").get_attribute("href")

    ana = evening.join("Ana")
    ana.page.get_by_role("link", name="Create a character").click()
    ana.field("Name").fill("Pell")
    ana.page.locator("form .primary").click()
    ana.is_live()
    ana.make("Go Down The Stairs", 8, 2, 10)
    expect(gm.card("Go Down The Stairs")).to_contain_text(re.compile("2 successes.*Triumph.*You find it first", re.S))
    ana.sees_track("Oil: 3 of 4")
    ana.page.get_by_text("A can of oil").locator("visible=true").first.click()
    ana.sees_track("Oil: 4 of 4")
    expect(gm.card("Go Down The Stairs")).to_contain_text("A can of oil")


def test_nothing_that_was_typed_on_a_phone_is_lost(evening):
    gm, builder = starts_from(evening, "Generic 2d6", PHONE)
    builder.opens("Add a move")
    builder.fills({"When you make it": "Bar the door.", "Miss 6−": "It gives."})
    builder.field("It rolls").select_option(label="No roll")
    expect(builder.field("Miss 6−")).to_be_hidden()
    gm.tap("Done")
    expect(builder.field("Name")).to_be_focused()
    expect(builder.field("Name")).to_have_accessible_description("This cannot be empty.")
    builder.fills({"Name": "Hold Fast"})
    gm.page.reload()
    expect(builder.field("Name")).to_have_value("Hold Fast")
    builder.field("It rolls").select_option(label="The usual roll")
    expect(builder.field("Miss 6−")).to_have_value("It gives.")
    gm.tap("Preview")
    expect(builder.preview).to_contain_text("Bar the door.")
    inspect(gm)
    builder.done()
    gm.tap("Play this game")
    gm.tap("Close")
    builder.opens("Hold Fast")
    builder.opens("Remove this move")
    expect(gm.button("Hold Fast")).to_be_hidden()
    gm.tap("Undo")
    builder.opens("Hold Fast")
    builder.fills({"Miss 6−": "It splinters."})
    builder.opens("Discard")
    gm.tap("Undo")
    expect(builder.field("Miss 6−")).to_have_value("It splinters.")
    gm.page.go_back()
    builder.opens("Hold Fast")
    expect(builder.field("Miss 6−")).to_have_value("It splinters.")


def test_two_tabs_share_one_draft(evening):
    gm, first = starts_from(evening, "Generic 2d6")
    second = Builder(Person(gm.page.context.new_page()))
    second.page.goto(gm.page.url)
    second.opens("Add a move")
    second.fills({"Name": "Hold Fast"})
    expect(first.field("Name")).to_have_value("Hold Fast")
    first.done()
    expect(second.person.button("Hold Fast", second.editor)).to_be_visible()


def test_the_file_has_line_numbers_and_jumps_to_an_error(evening):
    gm, builder = starts_from(evening, "Generic 2d6")
    builder.opens("The game file")
    lines = gm.field("Game file").input_value().split("\n")
    line = lines.index('name = "Size It Up"')
    gm.field("Game file").fill("\n".join([*lines[:line], 'nmae = "Size It Up"', *lines[line + 1 :]]))
    expect(builder.editor.locator("#line-numbers")).to_have_text(" ".join(map(str, range(1, len(lines) + 1))))
    gm.tap("Done")
    expect(gm.button(f"Go to line {line + 1}")).to_be_visible()
    expect(gm.field("Game file")).to_be_focused()
    selected = "(text) => text.value.slice(text.selectionStart, text.selectionEnd)"
    assert gm.field("Game file").evaluate(selected) == 'nmae = "Size It Up"'
    inspect(gm)
