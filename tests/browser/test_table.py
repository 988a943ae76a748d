import subprocess
import sys
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.browsers import Evening
from tests.support.server import CHECKOUT, Server


def play_an_evening(evening):
    gm = evening.host()
    ana = evening.join("Ana", "Vex Marlow")
    ben = evening.join("Ben")
    ben.page.get_by_role("link", name="Create a character").click()
    ben.page.get_by_role("link", name="Veteran").click()
    ben.field("Name").fill("Sarge")
    ben.choose("Had Worse", ben.page)
    ben.tap("Create character")
    ben.is_live()
    expect(gm.tile("Sarge")).to_contain_text("Connected")

    ana.tab("Sheet")
    ana.edits("Cool").fill("0")
    ana.field("Name").fill("Vex")
    expect(gm.tile("Vex")).to_contain_text("Cool +0")
    ana.tab("Moves")
    ana.make("Act Under Pressure", 3, 3)
    ana.sees_track("Experience: 1 of 5")
    ben.tab("Table")
    for person in (gm, ben):
        for text in ("Real dice", "+0 Cool", "Miss", "Marked 1 Experience"):
            expect(person.card("Vex Act Under Pressure")).to_contain_text(text)

    evening.server.stop()
    expect(ana.page.get_by_role("status")).to_have_text("Reconnecting")
    evening.server.start()
    ana.tab("Table")
    ben.tab("Moves")
    ben.make("Read A Person")
    ben.tab("Table")
    for person in (gm, ana, ben):
        person.is_live()
        expect(person.cards).to_have_count(2)
        expect(person.cards.first).to_contain_text("Sarge Read A Person")


def test_a_gm_and_two_players_create_join_edit_and_roll_across_a_restart(browser, server):
    with closing(Evening(browser, server)) as evening:
        play_an_evening(evening)


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", *arguments, "-q", "--no-deps", "--no-build-isolation"], check=True)


@pytest.mark.slow
@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_an_installed_copy_does_the_same_outside_the_checkout(browser, tmp_path, origin):
    if origin == "wheel":
        pip("wheel", "--wheel-dir", tmp_path, CHECKOUT)
    elif not (CHECKOUT / ".git").exists():
        pytest.skip("This is not a git checkout.")
    site = tmp_path / "site"
    pip("install", "--target", site, next(tmp_path.glob("*.whl"), f"git+{CHECKOUT.as_uri()}"))
    with (
        Server(tmp_path / "data", [str(site / "bin" / "tablekit")], PYTHONPATH=str(site)) as server,
        closing(Evening(browser, server)) as evening,
    ):
        play_an_evening(evening)
    assert (site / "tablekit" / "templates" / "base.html").exists()


def test_a_player_on_a_new_phone_taps_their_name_and_the_gm_approves(evening):
    gm = evening.host()
    evening.join("Ana", "Vex Marlow").page.close()
    expect(gm.tile("Vex Marlow")).to_contain_text("Away")
    ana = evening.person()
    ana.page.goto(evening.join_link)
    ana.tap("Ana")
    gm.tap("Approve")
    ana.is_live()
    expect(ana.page.get_by_role("heading", name="Vex Marlow Pilot")).to_be_visible()


def test_a_seat_can_hold_several_characters(evening):
    evening.host()
    ana = evening.join("Ana", "Vex Marlow")
    ana.page.get_by_role("heading", name="Vex Marlow Pilot").click()
    ana.page.get_by_role("link", name="Another character").click()
    expect(ana.button("Play Vex Marlow")).to_have_count(0)
    ana.tap("Play Oru Tessaly")
    ana.page.get_by_role("heading", name="Oru Tessaly Mystic").click()
    ana.page.get_by_role("link", name="Vex Marlow").click()
    expect(ana.button("Act Under Pressure, Cool +1")).to_be_enabled()


def test_older_entries_come_on_demand(evening):
    gm = evening.host()
    ana = evening.join("Ana", "Vex Marlow")
    token = ana.page.locator("meta[name=csrf-token]").get_attribute("content")
    ana.page.evaluate(
        """async (token) => {
          const roll = {method: "POST", headers: {"X-CSRFToken": token}};
          for (let n = 0; n < 25; n++) await fetch("moves/hit_the_pavement/make", roll);
        }""",
        token,
    )
    expect(gm.cards).to_have_count(25)
    gm.page.reload()
    expect(gm.cards).to_have_count(20)
    gm.is_live()
    gm.tap("Show older entries")
    expect(gm.cards).to_have_count(25)
    expect(gm.button("Show older entries")).to_have_count(0)


def test_two_players_want_one_character_and_the_first_puts_it_back(evening):
    evening.host()
    ana, ben = evening.join("Ana"), evening.join("Ben")
    expect(ben.button("Play Vex Marlow")).to_be_enabled()
    ana.tap("Play Vex Marlow")
    expect(ben.button("Play Vex Marlow")).to_be_disabled()
    expect(ben.button("Play Vex Marlow")).to_contain_text("Vex Marlow is taken")
    ana.page.locator("#menu summary").click()
    ana.page.get_by_role("link", name="Another character").click()
    ana.tap("Put Vex Marlow back")
    expect(ana.button("Play Vex Marlow")).to_be_enabled()
    ana.tap("Play Brakka Dunn")
    ana.is_live()
    ben.page.reload()
    ben.tap("Play Vex Marlow")
    ben.is_live()
