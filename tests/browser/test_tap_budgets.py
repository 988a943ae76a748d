"""The most taps that each common job may take, everyone's together. The browsers count them."""

import re
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.support.browsers import Evening
from tests.support.cast import MEDLEY
from tests.support.loaded_dice import FACES
from tests.support.server import CHECKOUT, Server

COUNT = "() => { window.taps = 0; window.onpointerdown = () => { window.taps += 1; }; }"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    command = [sys.executable, "-m", "tests.support.loaded_dice"]
    with Server(tmp_path_factory.mktemp("loaded") / "data", command, PYTHONPATH=str(CHECKOUT)) as running:
        yield running


@contextmanager
def at_most(taps, evening, dice=""):
    (evening.server.data_dir.parent / FACES).write_text(dice)
    pages = [page for context in evening.contexts for page in context.pages]
    for page in pages:
        page.evaluate(COUNT)
    yield
    assert 0 < sum(page.evaluate("taps") for page in pages) <= taps


def add_npcs(evening, *fields):
    for each in fields:
        evening.remote.request(f"{evening.remote.table}new/npc", each)


def test_a_plain_roll_takes_two_and_with_real_dice_one_more_for_each(evening):
    gm, ana = evening.host(), evening.join("Ana", "Vex Marlow")
    with at_most(2, evening, dice="4 4"):
        ana.make("Act Under Pressure")
    expect(gm.card("Act Under Pressure")).to_contain_text("Weak hit")
    ana.make("Hit The Pavement", 1, 1)
    with at_most(4, evening):
        ana.open_move("Draw On Your Training")
        for name in ("Die 1", "Die 2"):
            face = ana.dialog.get_by_role("radiogroup", name=name).get_by_role("radio", name="6")
            expect(face).to_be_in_viewport()
            face.check()
        ana.confirm("Roll")
    expect(gm.card("Draw On Your Training")).to_contain_text(re.compile("Real dice.*Strong hit", re.DOTALL))


def test_three_exchanges_and_a_bargain_with_death_take_sixteen(evening):
    gm, ana = evening.host(), evening.join("Ana", "Vex Marlow")
    add_npcs(evening, {"name": "Bystander"}, {"name": "Enforcer", "n.harm": 3})
    expect(gm.tile("Enforcer")).to_be_visible()
    with at_most(16, evening, dice="4 4  2 2  4 4  3 3  4 4  5 5  4 4"):
        for exchange in range(3):
            ana.open_move("Go In Blazing")
            if not exchange:
                ana.choose("Enforcer")
            ana.roll()
            ana.tap("You deal terrible harm (+1)")
            ana.tap("Suffer Harm: 2 after armor", ana.card("Go In Blazing"))
            expect(ana.card("Suffer Harm")).to_be_visible()
        ana.tap("Face Death", ana.waiting)
        ana.tap("I accept, and pull through")
        expect(gm.card("Face Death")).to_contain_text("The bargain I accept")
    expect(gm.tile("Enforcer")).to_contain_text("Harm taken 9")
    gm.sees_track("Wounds: 3 of 3")


def test_a_second_attack_takes_two_and_being_attacked_five(evening):
    gm, ana = evening.host("Meta Tactics"), evening.join("Ana", "Hale Bastion")
    evening.join("Ben", "Wren Calloway")
    add_npcs(evening, {"preset": "raider"}, {"preset": "juggernaut"})
    gm.tap("Situation")
    ana.sees_track("Actions: 2 of 2")
    with at_most(3, evening, dice="4 4"):
        ana.open_move("Offensive Action")
        ana.choose("Juggernaut")
        ana.roll()
    with at_most(2, evening, dice="4 4"):
        ana.make("Offensive Action")
    gm.sees_track("Wounds: 4 of 10")
    gm.tap("Next Side’s Turn")
    with at_most(5, evening, dice="1 1"):
        gm.tap("Attack", gm.tile("Juggernaut"))
        gm.choose("Hale Bastion")
        gm.confirm("Attack")
        ana.tap("Defensive Action", ana.waiting)
        ana.roll()
    ana.sees_track("Wounds: 3 of 6")


def test_from_a_lethal_disaster_to_a_broken_item_takes_three(evening):
    gm, ana = evening.host("24XX"), evening.join("Ana", "Rook Duarte")
    ana.tap("Roll Shooting d10")
    ana.choose("Risking death")
    ana.roll(1)
    with at_most(3, evening):
        ana.tap("Break An Item", ana.card("Shooting roll"))
        ana.choose("Vest")
        ana.field("How it breaks").fill("It takes the slug")
        ana.confirm("Break it")
    expect(gm.tile("Rook Duarte")).to_contain_text("Vest: broken")


def test_one_move_among_250_is_found_with_one_tap_and_three_letters(browser, server):
    names = [f"{verb} {n}" for verb in ("Ambush", "Bluff", "Charm", "Dodge", "Escape") for n in range(50)]
    moves = "".join(f'[moves.m{n}]\nname = "{name}"\n' for n, name in enumerate([*names, "Zérø Hour"]))
    evening = Evening(browser, server)
    (server.data_dir.parent / FACES).write_text("3 " * 10)  # for making the character
    gm, ana = evening.host(source=MEDLEY + moves), evening.join("Ana", "Kit")
    search = ana.page.get_by_role("searchbox", name="Find a move")
    expect(search).to_be_in_viewport()
    with at_most(1, evening):
        search.click()
        ana.page.keyboard.type("zer")
    expect(ana.button("Zérø Hour")).to_be_in_viewport()
    gm.tap("Add a modifier", gm.tile("Kit"))
    gm.field("What it is for").fill("Lucky")
    gm.confirm()
    expect(ana.page.locator("#in-force")).to_contain_text("Lucky")
    expect(ana.page.locator("#moves .move:visible")).to_have_count(1)
    evening.close()
