"""What matters is in view, and nothing else is in its way."""

from playwright.sync_api import expect


def test_a_phone_shows_what_it_asks_for(evening):
    gm, ana = evening.host(), evening.join("Ana")
    ana.page.get_by_role("link", name="Create a character").click()
    ana.page.get_by_role("link", name="Pilot").click()
    ana.field("Name").fill("Juno")
    ana.tap("Create character")
    expect(ana.page.get_by_role("alert")).to_contain_text("nothing is picked yet")
    expect(ana.page.get_by_role("radio").last).to_be_in_viewport()
    ana.page.get_by_role("radio").last.check()
    ana.tap("Create character")

    ana.make("Check Out The Scene", 6, 5)
    # The third has a blank to fill in, so two ticks are not yet the answer.
    for number in (2, 1, 0):
        ana.card("Check Out The Scene").get_by_role("checkbox").nth(number).click()
    expect(ana.page.get_by_role("checkbox", checked=True)).to_have_count(2)
    expect(ana.button("Choose these")).to_be_in_viewport()
    ana.tap("Choose these")

    gm.tap("Call for a roll")
    gm.confirm("Defend")
    expect(ana.button("Defend", ana.waiting)).to_be_visible()
    expect(ana.cards).to_have_count(0)

    ana.on_tracks("Experience box 5")
    ana.tap("Take An Advancement", ana.waiting)
    ana.choose("Learn a move from your playbook")
    expect(ana.dialog.get_by_role("radio", name="I’ll write my own")).to_be_in_viewport()


def test_a_scrolled_feed_says_that_there_is_more_and_no_signal_covers_a_dialog(evening):
    gm = evening.host()
    gm.page.set_viewport_size({"width": 1280, "height": 500})
    ana = evening.join("Ana", "Vex Marlow")
    for _ in range(4):
        ana.make("Act Under Pressure")
        ana.tab("Moves")
    gm.cards.last.scroll_into_view_if_needed()
    ana.make("Hit The Pavement")
    gm.tap("Newer rolls")
    expect(gm.card("Hit The Pavement")).to_be_in_viewport()

    gm.page.get_by_role("link", name="House rules").click()
    gm.page.get_by_text("Stats, tracks, dice and tables").click()
    uncovered = """field => {
      const { x, bottom } = field.getBoundingClientRect();
      return field === document.elementFromPoint(x + 20, bottom - 20);
    }"""
    for field in gm.page.locator("form:has(.pinned) .grid input").all():
        field.focus()
        assert field.evaluate(uncovered)
    gm.field("Weak hit starts at").fill("8")
    gm.tap("Preview")
    expect(gm.dialog).to_contain_text("The start of Weak hit on the standard roll: 7 becomes 8.")
    gm.confirm("Close")
