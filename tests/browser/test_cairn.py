import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_a_save_a_fight_a_scar_and_a_full_pack(evening):
    gm = evening.host("Cairn")
    ana = evening.join("Ana", "Gunnild Sloe")
    gm.tap("New Creature")
    gm.confirm("Outlaw")

    ana.tap("Roll DEX 10")
    ana.roll(10)
    expect(gm.card("DEX Save")).to_contain_text("10 against DEX 10")

    ana.make("Attack", 7)
    expect(gm.tile("Outlaw")).to_contain_text("STR 9")
    expect(gm.button("Save Against Critical Damage", gm.waiting)).to_be_visible()

    gm.tap("Attack", gm.tile("Outlaw"))
    gm.roll(6)
    ana.sees_number("HP", 0)
    ana.tap("See what it leaves", ana.waiting)
    ana.confirm("Roll")
    expect(gm.tile("Gunnild Sloe")).to_contain_text("Infected")

    ana.open_move("Catch Your Breath")
    ana.sees_number("HP", 5)
    ana.tap("Tracks")
    for _ in range(3):
        with ana.page.expect_response("**/fatigue"):
            ana.tap("Raise Fatigue")
    ana.tap("Raise Fatigue")
    expect(ana.page.get_by_text("Drop something first. The GM can override")).to_be_visible()
    expect(gm.tile("Gunnild Sloe")).to_contain_text(re.compile(r"HP\s+0"))


def test_an_adventurer_is_rolled_with_a_name_and_one_tap(evening):
    evening.host("Cairn")
    ana = evening.join("Ana")
    ana.page.get_by_role("link", name="Create a character").click()
    ana.field("Name").fill("Odo")
    ana.tap("Create character")
    ana.tab("Inventory")
    expect(ana.page.locator("#gear")).to_contain_text(re.compile(r"Slots: [5-9] of 10"))
