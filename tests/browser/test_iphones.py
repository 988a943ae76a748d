"""What Safari does otherwise, brought about in Chromium. `tests/engines/` plays in WebKit itself."""

import re

from django.conf import settings
from playwright.sync_api import expect

from tests.support.browsers import PHONE

# What Safari 15.4 lacks, and would not simply do without.
TOO_NEW = {
    "css": r"color-mix|oklch|light-dark|@container|subgrid|\bsafe center|\(width [<>]|:popover-open|field-sizing|&",
    "js": r"AbortSignal\.(timeout|any)\(|\(\?<[=!]|requestSubmit|Popover|toSorted|groupBy|checkVisibility|randomUUID\(",
}


def test_no_stylesheet_or_script_needs_more_than_safari_15():
    for kind, pattern in TOO_NEW.items():
        for path in settings.ASSETS.glob(f"static/{kind}/*.{kind}"):
            assert re.findall(pattern, path.read_text("utf-8")) == [], path.name


def test_a_number_is_stepped_on_a_phone_whose_buttons_take_no_focus(evening):
    evening.host()
    ana = evening.join("Ana", "Vex Marlow", PHONE | {"viewport": {"width": 375, "height": 553}})
    ana.page.evaluate(
        """addEventListener("mousedown", (event) => {
          if (event.target.closest("button")) { event.preventDefault(); document.activeElement.blur(); }
        })"""
    )
    ana.tap("Tracks")
    ana.field("Cred").click()
    for value in ("3", "4"):
        ana.tap("Raise Cred")
        expect(ana.field("Cred")).to_have_value(value)


def test_a_socket_that_hangs_is_polled_round_after_two_seconds_and_covers_no_signal(evening):
    gm, ana = evening.host(), evening.join("Ana")
    ana.page.add_init_script("window.WebSocket = class { static OPEN = 1; readyState = 0; close() {} };")
    ana.page.clock.install()
    ana.page.clock.pause_at(4_000_000_000)
    ana.tap("Play Vex Marlow")
    expect(ana.page.get_by_role("status")).to_have_text("Reconnecting")
    status, signals = (each.bounding_box() for each in (ana.page.get_by_role("status"), ana.page.locator(".safety")))
    assert status["x"] + status["width"] <= signals["x"]
    ana.tap("X-card")
    # The paused clock allows one poll, so the signal has to be there before it.
    expect(gm.page.locator("#signal")).to_contain_text("X-card")
    expect(gm.tile("Vex Marlow")).to_contain_text("Away")
    ana.page.clock.run_for(2_000)
    ana.is_live()
    expect(ana.page.locator("#signal")).to_contain_text("X-card")
    expect(gm.tile("Vex Marlow")).to_contain_text("Connected")
