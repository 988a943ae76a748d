from playwright.sync_api import expect


def test_two_phones_share_a_lethal_risk_and_one_breaks_a_vest(evening):
    gm = evening.host("24XX")
    ana, ben = evening.join("Ana", "Rook Duarte"), evening.join("Ben", "Sable Yun")

    ana.tap("Roll Shooting d10")
    ana.field("The risk").fill("The turret")
    ana.choose("Risking death")
    ana.confirm("Ask for help")
    ana.tap("Ready to roll", ana.card("Shooting roll"))
    ben.tap("Help", ben.waiting)
    ben.choose("Piloting")
    ben.confirm()
    expect(ana.dialog).to_contain_text("Sable Yun: Piloting")
    ana.roll(2, 1)
    for text in ("Disaster", "The turret", "Rook Duarte", "Sable Yun: Piloting"):
        expect(gm.card("Shooting roll")).to_contain_text(text)

    expect(ben.page.locator("#banner")).to_contain_text("Shooting roll: 2, Disaster")
    # From the list of moves, it still answers the offer.
    ana.tap("Put the card away")
    ana.open_move("Break An Item")
    ana.choose("Vest")
    ana.confirm()
    expect(gm.tile("Rook Duarte")).to_contain_text("Vest: broken")
    expect(gm.tile("Rook Duarte")).to_contain_text("Rattled")
    ben.tap("I Take The Hit", ben.waiting)
    expect(gm.button("Confirm The Death", gm.waiting)).to_be_visible()
    gm.tap("Confirm The Death")
    gm.confirm("Yes, Sable Yun dies")

    # The dead character's player is taken straight to making another.
    ben.page.get_by_role("link", name="Create a character").click()
    ben.page.get_by_role("link", name="Medic").click()
    ben.page.get_by_role("link", name="Android").click()
    ben.field("Name").fill("Doc")
    ben.choose("Synth skin", ben.page)
    ben.page.get_by_role("combobox", name="Skill increase").select_option("invented")
    ben.page.get_by_role("textbox", name="A skill of your own").fill("Poetry")
    ben.choose("Pistol", ben.page)
    ben.tap("Create character")
    expect(ben.button("Roll Poetry d8")).to_be_visible()
    ben.sees_number("Credits", 1)

    ana.tap("No longer Rattled")
    expect(gm.tile("Rook Duarte")).not_to_contain_text("Rattled")

    gm.open_move("End The Job")
    gm.confirm()
    ana.tap("Learn And Get Paid", ana.waiting)
    ana.dialog.get_by_role("combobox").select_option("shooting")
    ana.roll(5)
    expect(ana.button("Roll Shooting d12")).to_be_visible()
    ana.sees_number("Credits", 6)


def test_the_rules_reference_is_searchable_and_carries_the_credit(evening):
    gm = evening.host("24XX")
    gm.tap("Rules")
    expect(gm.dialog).to_contain_text("24XX rules are CC BY Jason Tocci")
    gm.dialog.get_by_role("searchbox").fill("BULKY hindered")
    expect(gm.dialog.get_by_role("listitem")).to_have_count(2)
    expect(gm.dialog.get_by_text("Carry whatever is reasonable")).to_be_visible()
