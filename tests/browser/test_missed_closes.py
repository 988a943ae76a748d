"""A page that is offline, or stalls for a moment, never hears why the server closed its socket."""

import re
from itertools import chain, repeat

import pytest
from playwright.sync_api import expect

from tablekit.live.consumer import TOO_MANY
from tests.support.building import house_rules

pytestmark = pytest.mark.slow


@pytest.fixture(params=["socket", "polling"])
def table(request, evening):
    gm, ana = evening.host(), evening.join("Ana", "Vex Marlow")
    if request.param == "polling":
        ana.page.route_web_socket(re.compile("live"), lambda socket: socket.close())
        ana.page.reload()
        ana.is_live()
    ana.page.context.set_offline(True)
    expect(ana.page.get_by_role("status")).to_have_text("Reconnecting")
    return gm, ana


def test_a_player_who_became_the_gm_while_offline_gets_the_dashboard(table):
    gm, ana = table
    gm.page.get_by_role("link", name="Seats and data").click()
    gm.tap("Hand it over")
    expect(gm.page.get_by_role("link", name="Create a character")).to_be_visible()
    ana.page.context.set_offline(False)
    expect(ana.page.get_by_role("tab", name="Run")).to_be_visible()
    ana.is_live()


def test_rules_that_changed_while_offline_rename_a_tab(table):
    gm, ana = table
    heading = "[sheets.character.gear]\n"
    house_rules(gm).adopts_the_file(lambda source: source.replace(heading, f'{heading}name = "Kit"\n'))
    ana.page.context.set_offline(False)
    expect(ana.page.get_by_role("tab", name="Kit")).to_be_visible()
    ana.is_live()


def test_a_seat_with_too_many_pages_is_told_so_although_the_first_close_was_lost(evening):
    evening.host()
    ana = evening.join("Ana", "Vex Marlow")
    codes = chain([1001], repeat(TOO_MANY))
    ana.page.route_web_socket(re.compile("live"), lambda socket: socket.close(code=next(codes)))
    ana.page.reload()
    expect(ana.page.get_by_role("alert")).to_contain_text("too many pages open")
