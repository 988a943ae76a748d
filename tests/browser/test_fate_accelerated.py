import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_an_exchange_of_blows_with_an_invocation_on_each_side(evening):
    gm = evening.host("Fate Accelerated")
    ana = evening.join("Ana", "Juno Pell")
    gm.tap("New NPC")
    gm.confirm("Heavy")
    gm.open_move("Begin A New Scene")
    gm.confirm()

    ana.open_move("Attack")
    ana.choose("Flashy")
    ana.roll(0, 0, -1, 0, 0, 1, 0, 0)
    expect(ana.card("Attack")).to_contain_text("Fair (+2) against 3")
    ana.tap("Invoke An Aspect", ana.card("Attack"))
    ana.choose("Conjurer")
    ana.confirm()
    expect(ana.card("Attack").get_by_text("1-shift hit").first).to_be_visible()
    ana.sees_number("Fate points", 2)
    gm.tap("Absorb A Hit", gm.waiting)
    gm.confirm()
    expect(gm.tile("Heavy").get_by_role("img", name="Stress: Box 1")).to_be_visible()

    gm.tap("Attack", gm.tile("Heavy"))
    gm.confirm()
    ana.tap("Defend", ana.waiting)
    ana.choose("Forceful")
    ana.roll(0, 0, 0, 0, 0, 0, 0, 0)
    gm.tap("Invoke Against It", gm.card("Defend"))
    gm.choose("My assistant never came back")
    gm.confirm()
    expect(ana.card("Defend")).to_contain_text("A 4-shift hit")
    ana.tap("Absorb A Hit", ana.card("Defend"))
    ana.choose("Mild (2)")
    ana.field("The mild one").fill("Split lip")
    ana.confirm()
    ana.sees_track("Stress: Box 2")
    expect(gm.tile("Juno Pell")).to_contain_text("Split lip")

    ana.open_move("Create An Advantage")
    ana.choose("Flashy")
    ana.field("Name the aspect").fill("Smoke")
    ana.roll(0, 0, 0, 0)
    ana.tap("Invoke An Aspect", ana.card("Create An Advantage"))
    ana.choose("Conjurer")
    expect(ana.dialog.get_by_role("radio", name="Smoke")).to_have_count(0)
    ana.confirm()
    expect(ana.card("Create An Advantage")).to_contain_text("two free invocations")

    gm.from_tile("Juno Pell", "Compel")
    gm.choose("Split lip")
    gm.confirm()
    ana.tap("Accept, for a fate point", ana.waiting)
    ana.sees_number("Fate points", 2)
