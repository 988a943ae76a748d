import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_a_pushed_and_assisted_roll_is_followed_by_resisted_harm_and_a_trauma(evening):
    gm = evening.host("Forged in the Dark")
    ana, ben = evening.join("Ana", "Nix Sallow"), evening.join("Ben", "Greer Mabb")

    ana.tap("Roll Prowl 2")
    ana.choose("Desperate")
    ana.choose("Push yourself for +1d")
    expect(ana.dialog.get_by_role("listitem").filter(has_text="d6")).to_have_count(3)
    ana.confirm("Ask for help")
    ben.tap("Assist", ben.waiting)
    ben.confirm()
    ana.tap("Ready to roll", ana.card("Prowl roll"))
    ana.roll(1, 2, 5, 3)
    for text in ("Partial success", "heavy cost", "Marked 1 Prowess xp", "+1d Pushing"):
        expect(gm.card("Prowl roll")).to_contain_text(text)
    ben.sees_track("Stress: 1 of 9")

    ana.on_tracks("Stress box 6")
    gm.from_tile("Nix Sallow", "Harm")
    gm.field("The harm").fill("Cut arm")
    gm.confirm()
    ana.tap("Resist", ana.waiting)
    ana.roll(3, 2)
    ana.tap("Take level 1 harm", ana.card("Resist"))
    expect(gm.tile("Nix Sallow")).to_contain_text("Cut arm")

    ana.tap("Suffer Trauma", ana.waiting)
    ana.choose("Haunted")
    ana.confirm()
    ana.sees_track("Stress: 0 of 9")
    expect(gm.tile("Nix Sallow")).to_contain_text("Haunted")

    gm.open_move("Payoff And Heat")
    gm.confirm()
    expect(gm.tile("Crew").get_by_role("group", name="Heat: 2 of 9")).to_be_visible()


def test_a_scoundrel_is_made_on_one_page(evening):
    evening.host("Forged in the Dark")
    ana = evening.join("Ana")
    ana.page.get_by_role("link", name="Create a character").click()
    ana.page.get_by_role("link", name="Artificer").click()
    ana.field("Name").fill("Rue")
    ana.choose("Night Oil", ana.page)
    for dot in ("heritage", "background"):
        with ana.page.expect_response("**/characters/new?*"):
            ana.page.get_by_role("combobox", name=dot).select_option("wreck")
    for action in ("Hunt", "Sway"):
        ana.page.get_by_role("checkbox", name=action).check()
    ana.tap("Create character")
    expect(ana.button("Roll Wreck 2")).to_be_visible()

    ana.tab("Sheet")
    ana.tap("Downtime activities: 2")
    expect(ana.button("Raise Downtime activities")).to_be_in_viewport()
