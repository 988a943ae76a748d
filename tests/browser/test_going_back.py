"""Back and reload keep a player in play."""

from playwright.sync_api import expect


def selected(person, tab):
    expect(person.page.get_by_role("tab", name=tab)).to_have_attribute("aria-selected", "true")


def test_back_closes_a_dialog_and_then_returns_through_the_tabs_and_a_reload_keeps_the_tab(evening):
    evening.host()
    ana = evening.join("Ana", "Vex Marlow")
    ana.make("Act Under Pressure")
    ana.tab("Gear")
    ana.tab("Sheet")
    ana.tap("History")
    expect(ana.dialog).to_be_visible()
    ana.page.go_back()
    expect(ana.dialog).to_be_hidden()
    selected(ana, "Sheet")

    ana.tap("History")
    ana.confirm("Close")
    ana.page.reload()
    selected(ana, "Sheet")
    for tab in ("Gear", "Moves"):
        ana.page.evaluate("history.back()")
        selected(ana, tab)


def test_back_from_a_new_sheet_does_not_lead_to_making_another(evening):
    evening.host()
    ana = evening.join("Ana")
    ana.page.get_by_role("link", name="Create a character").click()
    ana.page.get_by_role("link", name="Veteran").click()
    ana.page.go_back()
    ana.page.get_by_role("link", name="Veteran").click()
    ana.field("Name").fill("Sarge")
    ana.choose("Had Worse", ana.page)
    ana.tap("Create character")
    ana.is_live()
    sheet = ana.page.url
    with ana.page.expect_response(sheet):
        ana.page.evaluate("history.back()")
    expect(ana.page).to_have_url(sheet)
    ana.is_live()
