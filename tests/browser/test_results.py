"""The card of a result on a phone: when it goes, and what the banner says."""

from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_a_result_that_has_been_read_goes_when_the_table_moves_on(evening):
    gm = evening.host()
    ana, ben = evening.join("Ana", "Vex Marlow"), evening.join("Ben", "Brakka Dunn")
    banner = ana.page.locator("#banner")

    def reads_for(seconds):
        now = datetime.fromtimestamp(ana.page.evaluate("Date.now()") / 1000)
        ana.page.clock.set_system_time(now + timedelta(seconds=seconds))

    ana.make("Act Under Pressure", 6, 6)
    ben.make("Act Under Pressure", 4, 4)
    expect(banner).to_contain_text("Brakka Dunn · Act Under Pressure: 9")
    expect(ana.cards).to_contain_text("Strong hit")

    reads_for(20)
    gm.tap("Void", gm.cards.filter(has_text="Brakka Dunn"))
    expect(banner).to_have_text("Brakka Dunn · Act Under Pressure: voided")
    expect(ana.cards).to_have_count(0)

    # This one still has a question to answer.
    ana.make("Read A Person", 4, 4)
    expect(ana.card("Read A Person")).to_be_visible()
    reads_for(20)
    gm.tap("Start a session")
    expect(banner).to_contain_text("Session 1")
    expect(ana.card("Read A Person")).to_be_visible()


def test_a_one_tap_follow_up_opens_on_the_faces_for_someone_who_rolls_real_dice(evening):
    gm, ana = evening.host(), evening.join("Ana", "Vex Marlow")
    ana.make("Act Under Pressure", 6, 6)
    gm.tap("Deal harm", gm.tile("Vex Marlow"))
    gm.confirm()
    ana.tap("Suffer Harm: 1 after armor", ana.waiting)
    expect(ana.dialog.get_by_role("radiogroup", name="Die 2")).to_be_in_viewport(ratio=0.99)
