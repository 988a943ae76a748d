"""What the app knows, it does not ask for."""

import pytest
from django.urls import reverse
from lxml import html

from moves.models import Roll
from moves.services import roll_calls
from tests.support.cast import Table, browser_of
from tests.support.pages import dialog


def filled_in(actor, move, key, **query):
    return dialog(actor, move, **query).xpath(f".//input[@name='a.{key}'][@checked][@value!='']/@value")


def buttons(actor, where="waiting-own"):
    page = browser_of(actor.seat).get(reverse("table", args=[actor.table.slug]), follow=True)
    found = html.document_fromstring(page.text).get_element_by_id(where).xpath(".//button[@hx-get or @hx-post]")
    return {each.text_content().strip(): "one tap" if each.get("hx-post") else "dialog" for each in found}


def test_the_only_npc_is_the_target_until_there_are_two(table, vex):
    assert filled_in(vex, "go_in_blazing", "target") == []
    table.add("npc", "Lurker", hidden=True)
    thug = table.add("npc", "Thug")
    assert filled_in(vex, "go_in_blazing", "target") == [thug.ref]
    assert filled_in(vex, "go_in_blazing", "target", **{"a.target": ""}) == []
    table.add("npc", "Boss")
    assert filled_in(vex, "go_in_blazing", "target") == []


def test_the_last_target_and_weapon_are_remembered_while_they_are_there(table, vex, brakka):
    _, boss, _ = (table.add("npc", name) for name in ("Thug", "Boss", "Guard"))
    knife = vex.gains("Knife")
    vex.makes("go_in_blazing", 1, 1, target=boss.ref, weapon=knife.ref)
    assert filled_in(vex, "go_in_blazing", "weapon") == [knife.ref]
    assert filled_in(vex, "go_in_blazing", "target") == [boss.ref]
    assert filled_in(vex, "defend", "target") == [boss.ref]
    assert filled_in(brakka, "go_in_blazing", "target") == []
    boss.is_hidden("Boss")
    assert filled_in(vex, "go_in_blazing", "target") == []


def test_an_enemy_who_was_attacked_is_not_the_one_who_gets_the_medkit(db):
    table = Table("meta-tactics")
    wren, raider = table.seat("Wren", "wren"), table.add("npc", "Raider")
    wren.makes("offensive_action", 6, 6, target=raider.ref)
    assert filled_in(wren, "utilize", "target") == [wren.ref]


def test_real_dice_are_remembered_until_a_roll_is_made_without_them(vex):
    make = reverse("make", args=[vex.table.slug, vex.id, "defend"])
    vex.makes("act_under_pressure", 4, 4)
    form = dialog(vex, "defend")
    assert len(form.xpath(".//*[@role='radiogroup']")) == 2
    assert browser_of(vex.seat).post(make, {**dict(form.form_values()), "die1": 3}).status_code == 422
    assert browser_of(vex.seat).post(make, dict(form.form_values())).status_code == 200
    assert not Roll.objects.last().real
    assert dialog(vex, "defend").xpath(".//*[@role='radiogroup']") == []


def test_a_one_tap_roll_opens_its_dialog_for_someone_who_rolls_real_dice(table, vex):
    table.gm.makes("inflict_harm", target=vex.ref, rating=3)
    vex.makes("act_under_pressure", 4, 4)
    make = reverse("make", args=[table.slug, vex.id, "suffer_harm"])
    reply = browser_of(vex.seat).post(make, {"instant": 1, "offer": vex.waiting[0].slug})
    assert "Harm after armor <b>+2</b>" in reply.text
    assert "suffer_harm" in vex.offered


def test_harm_that_is_known_takes_one_tap_and_harm_that_is_not_is_asked_for(table, vex):
    vex.makes("go_in_blazing", 4, 4)
    vex.answers("terrible")
    shown = buttons(vex)
    assert shown["Deal 3 harm"] == "one tap"
    assert shown["Suffer Harm"] == "dialog"


def test_a_death_is_asked_about_and_can_be_spared(db):
    table = Table("24xx")
    rook = table.seat("Ana", "rook")
    rook.makes("roll_a_stat", 1, death=1)
    assert buttons(rook) == {"Break An Item": "dialog", "I Take The Hit": "one tap"}
    assert buttons(table.gm, "waiting-players") == {"Confirm The Death": "dialog", "Spare them": "one tap"}
    rook.takes("take_the_hit")
    assert buttons(rook) == {}
    assert buttons(table.gm, "waiting-players") == {}
    assert {"Confirm The Death", "Spare them"} <= buttons(table.gm).keys()
    assert "Confirm The Death" not in buttons(table.gm, "feed")


def test_an_npc_ends_its_turn_in_one_tap(db):
    table = Table("meta-tactics")
    table.seat("Hale", "bastion")
    assert buttons(table.gm, f"tile-{table.add('npc', 'Raider').id}")["End turn"] == "one tap"


@pytest.mark.parametrize(("offered", "total"), [(False, 5), (True, 7)])
def test_modifiers_that_are_alike_share_one_box(vex, offered, total):
    for _ in range(3):
        vex.takes_on(label="Hurt", bonus=-1, offered=offered)
    form = dialog(vex, "draw_on_your_training")
    [box] = form.xpath(".//input[@name='with']")
    fields = {"shown": box.get("value"), "with": box.get("value"), "real": 1, "dice": 2, "die1": 4, "die2": 5}
    browser_of(vex.seat).post(reverse("make", args=[vex.table.slug, vex.id, "draw_on_your_training"]), fields)
    assert vex.latest_card.result[0] == total


def test_the_only_npc_is_the_attacker_and_is_named(db):
    table = Table("meta-tactics")
    hale, goon = table.seat("Ana", "bastion"), table.add("npc", "Goon")
    assert filled_in(table.gm, "attack", "attacker") == [goon.ref]
    table.gm.makes("attack", attacker=goon.ref, target=hale.ref)
    assert [prompt.label for prompt in hale.waiting] == ["Attacked by Goon"]


def test_a_called_stat_is_named_on_its_button(table, vex):
    roll_calls.call_for_roll(table.gm.tap, sheet_id=vex.id, stat="cool")
    assert buttons(vex) == {"Roll Cool": "dialog", "No thanks": "one tap"}
