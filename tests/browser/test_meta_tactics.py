from playwright.sync_api import expect


def test_two_rounds_with_a_reload_an_assist_and_a_counterattack(evening):
    gm = evening.host("Meta Tactics")
    ana, ben = evening.join("Ana", "Tamsin Quick"), evening.join("Ben", "Wren Calloway")
    gm.tap("New NPC")
    gm.confirm("Juggernaut")
    gm.tap("Situation")

    def everyone_sees(*texts):
        for person in (gm, ana, ben):
            for text in texts:
                expect(person.page.get_by_role("group", name="Turn", exact=True)).to_contain_text(text)

    # Round 1: Wren shoots with Tamsin's help, and Tamsin has to equip her blade first.
    everyone_sees("Round 1", "Yet to act: Tamsin Quick, Wren Calloway")
    ben.open_move("Offensive Action")
    ben.confirm("Ask for help")
    ana.tap("Assistance", ana.waiting)
    ana.field("How you help").fill("I point at the gap in its plates")
    ana.confirm()
    ben.tap("Ready to roll", ben.card("Offensive Action"))
    expect(ben.dialog).to_contain_text("Assistance +1")
    ben.roll(4, 3)
    ben.sees_track("Actions: 1 of 2")
    gm.sees_track("Wounds: 2 of 10")
    ben.tap("Done For This Turn")

    ana.tab("Items")
    with ana.page.expect_response("**/equipped"):
        ana.page.get_by_role("checkbox", name="Chain blade: Equipped").uncheck()
    ana.tab("Moves")
    ana.open_move("Offensive Action")
    ana.choose("Chain blade")
    expect(ana.dialog.get_by_role("radio", name="Cognition")).to_be_checked()
    ana.tap("Roll")
    ana.tap("Equip it")
    expect(ana.dialog.get_by_role("alert")).to_have_count(0)
    ana.roll(1, 2)
    everyone_sees("Yet to act: Tamsin Quick")

    # The opposition attacks, and Tamsin's counter takes the turn back.
    gm.tap("Next Side’s Turn")
    everyone_sees("The opposition’s turn")
    gm.tap("Attack", gm.tile("Juggernaut"))
    gm.choose("Tamsin Quick")
    gm.confirm()
    ana.tap("Defensive Action", ana.waiting)
    ana.roll(4, 3)
    ana.sees_track("Wounds: 3 of 6")
    expect(gm.button("Add A Complication")).to_be_visible()
    tv = evening.display()
    expect(tv.page.get_by_role("article")).to_be_in_viewport(ratio=0.999)
    ana.tap("Counterattack", ana.page.get_by_role("log"))
    ana.roll(4, 2)
    expect(tv.page.get_by_role("article", name="Counterattack")).to_be_in_viewport(ratio=0.999)
    gm.sees_track("Wounds: 5 of 10")
    expect(gm.button("Add A Complication")).to_have_count(0)

    # Round 2: Wren reloads, and has no action left for more.
    everyone_sees("Round 2", "Yet to act: Tamsin Quick, Wren Calloway")
    ben.open_move("Reload")
    ben.choose("Pistol")
    ben.confirm()
    ben.sees_track("Actions: 0 of 2")
    ben.open_move("Maneuver")
    ben.tap("Roll")
    expect(ben.dialog.get_by_role("alert")).to_contain_text("no actions left")
    gm.tap("Next Side’s Turn")
    everyone_sees("Round 2", "The opposition’s turn")
