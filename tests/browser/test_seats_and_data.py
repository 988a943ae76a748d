import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_a_seat_moves_to_a_second_device_and_both_leave_when_the_gm_removes_it(evening):
    gm, ana = evening.host(), evening.join("Ana", "Vex Marlow")
    ana.page.get_by_role("heading", name="Vex Marlow Pilot").click()
    ana.tap("Use another device")
    tablet = evening.person()
    tablet.page.goto(ana.page.get_by_role("link", name="Seat link").get_attribute("href"))
    tablet.tap("Take this seat")
    tablet.is_live()
    gm.page.get_by_role("link", name="Seats and data").click()
    gm.tap("Remove", gm.tile("Ana"))
    for device in (ana, tablet):
        expect(device.page.get_by_role("heading", name="You have no seat here")).to_be_visible()


def test_handing_over_the_gms_role_swaps_the_screens(evening):
    gm, ana = evening.host(), evening.join("Ana", "Vex Marlow")
    gm.page.get_by_role("link", name="Seats and data").click()
    gm.tap("Hand it over")
    expect(gm.page.get_by_role("link", name="Create a character")).to_be_visible()
    ana.tab("Run")
    expect(ana.page.get_by_role("link", name="Join link")).to_be_visible()


def test_exports_come_back_in_through_the_browser(evening, tmp_path):
    gm, ana = evening.host(name="Round trip"), evening.join("Ana", "Vex Marlow")
    ana.make("Act Under Pressure", 1, 1)
    ana.tab("Sheet")
    with ana.page.expect_download() as character:
        ana.page.get_by_role("link", name="Export").click()
    ana.tap("Delete")
    (tmp_path / "letter.txt").write_text("Dear GM")
    ana.page.get_by_label("Import a character").set_input_files(tmp_path / "letter.txt")
    expect(ana.page.get_by_role("alert")).to_contain_text("not whole JSON")
    ana.page.get_by_label("Import a character").set_input_files(character.value.path())
    ana.sees_track("Experience: 1 of 5")

    gm.page.get_by_role("link", name="Seats and data").click()
    with gm.page.expect_download() as campaign:
        gm.page.get_by_role("link", name="Export the campaign").click()
    gm.page.goto(evening.server.url)
    gm.tap("Delete", gm.page.locator(".campaign", has_text="Round trip"))
    gm.tap("Purge")
    expect(gm.page.get_by_text("Round trip")).to_have_count(0)
    gm.page.get_by_label("Import a campaign").set_input_files(campaign.value.path())
    expect(gm.card("Act Under Pressure")).to_contain_text("Miss")
