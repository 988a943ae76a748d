import re

import pytest
from playwright.sync_api import expect

from tests.support.browsers import PHONE
from tests.support.datasworn import RULESET

pytestmark = pytest.mark.slow


def host_on_a_phone(evening):
    ana = evening.person(PHONE)
    ana.page.goto(evening.server.url + evening.server.host_path)
    ana.page.get_by_role("link", name="New campaign").click()
    return ana


def test_one_person_hosts_and_plays_on_one_phone(evening):
    ana = host_on_a_phone(evening)
    ana.field("Campaign name").fill("Alone")
    ana.page.get_by_role("radio", name="Ironsworn").check()
    ana.tap("Create campaign")
    ana.page.get_by_role("link", name="Play a character yourself").click()
    ana.tap("Play Hedda Stonefield")
    ana.is_live()

    ana.open_move("Swear An Iron Vow")
    ana.field("I swear to").fill("Find the ferry")
    ana.roll(6, 2, 3)
    ana.sees_number("Momentum", "+4")

    ana.make("Gather Information", 1, 3, 9)
    ana.tap("Burn Momentum", ana.card("Gather Information"))
    ana.confirm()
    expect(ana.card("Gather Information").get_by_text("makes things harder")).to_be_visible()
    ana.sees_number("Momentum", "+3")

    ana.tap("Roll Edge +1")
    ana.roll(4, 2, 9)
    ana.tap(re.compile("^Goods"))
    ana.sees_number("Supply", "+4")

    ana.make("Resupply", 1, 9, 10)
    ana.tap("Pay the Price", ana.card("Resupply"))
    ana.roll(1)
    ana.tap("Endure Harm", ana.card("Pay The Price"))
    ana.roll(4, 2, 10)
    ana.sees_number("Health", "+4")

    ana.tab("Sheet")
    ana.tap("Milestone: Find the ferry")
    expect(ana.page.get_by_role("group", name="Find the ferry: Progress: 8 of 40")).to_be_visible()


def test_a_datasworn_file_is_brought_in_and_played_on_a_phone(evening):
    ana = host_on_a_phone(evening)
    ana.page.get_by_role("link", name="Bring your own game").click()
    ana.page.get_by_label("Files").set_input_files({"name": "salt.json", "mimeType": "", "buffer": RULESET.encode()})
    ana.tap("Preview")
    for text in ("Left out of Saltsworn", "under CC BY 4.0"):
        expect(ana.dialog).to_contain_text(text)
    ana.tap("Create campaign")
    ana.page.get_by_role("link", name="Play a character yourself").click()
    ana.page.get_by_role("link", name="Create a character").click()
    ana.field("Name").fill("Tern")
    # Raising Heart to 3 takes that from Oar, which gets Heart's 2.
    ana.page.locator(".labelled", has_text="Heart").get_by_role("button", name="Raise").click()
    expect(ana.field("Oar")).to_have_value("2")
    ana.choose("Skiff", ana.page)
    ana.tap("Create character")
    ana.is_live()

    ana.tap("Swear By Salt, Heart +3")
    ana.field("Name the oath, if it is a new one").fill("Find land")
    ana.roll(1, 9, 10)
    ana.tap("Ask the Gulls", ana.card("Swear By Salt"))
    ana.roll(50)
    expect(ana.card("Ask The Gulls")).to_contain_text("Yes")

    ana.tap("Oracles")
    ana.tap("Roll on Deed")
    expect(ana.card("Deed")).to_contain_text("dives")

    ana.tab("Sheet")
    ana.page.get_by_role("checkbox", name="Skiff: Ability 2").check()
    ana.tap("Crowd On Sail: Skiff")
    expect(ana.dialog).to_contain_text("Hull +3")
