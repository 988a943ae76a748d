"""What waits for whom, and what becomes of it."""

import pytest
from django.urls import reverse
from lxml import html

from moves.services import roll_calls
from sheets.domain.refusal import NotYours, Refusal
from sheets.services import deletion, entries, numbers
from tests.support.cast import Made, Table, browser_of


def page(actor, route="play", *arguments, **query):
    return browser_of(actor.seat).get(reverse(route, args=[actor.table.slug, actor.id, *arguments]), query)


def waiting(actor):
    return " ".join(html.document_fromstring(page(actor).text).get_element_by_id("waiting-own").text_content().split())


@pytest.fixture
def fight(db):
    table = Table("meta-tactics")
    cast = table.seat("Ana", "bastion"), table.seat("Ben", "wren"), table.add("npc", "Raider")
    table.gm.makes("set_mode", mode="situation")
    return cast


def offered_a_counter(hale, raider):
    raider.overruled.makes("attack", target=hale.ref)
    hale.takes("defensive_action", 3, 2)
    assert hale.offered == ["counterattack"]
    return hale.waiting[0]


def test_a_move_from_the_list_answers_the_oldest_offer_of_it(fight):
    hale, _, raider = fight
    for _ in range(2):
        raider.overruled.makes("attack", target=hale.ref)
    assert f'name="offer" value="{hale.waiting[0].slug}"' in page(hale, "move", "defensive_action").text


def test_a_roll_of_another_stat_leaves_the_gms_call_waiting(table, vex):
    roll_calls.call_for_roll(table.gm.tap, sheet_id=vex.id, stat="cool")
    answers = [
        vex.waiting[0].slug in page(vex, "move", "roll_a_stat", **{"a.stat": stat}).text for stat in ("cool", "deep")
    ]
    assert answers == [True, False]


@pytest.mark.parametrize(("move", "replies"), [("next_side", {}), ("set_mode", {"mode": "idle"})])
def test_a_chance_to_counter_ends_with_the_turn(fight, move, replies):
    hale, _, raider = fight
    offered_a_counter(hale, raider)
    passed = hale.table.gm.makes(move, **replies)
    assert hale.offered == []
    hale.table.gm.undoes(passed)
    assert hale.offered == ["counterattack"]


def test_an_offer_against_someone_who_is_gone_says_so(fight):
    hale, _, raider = fight
    offer = offered_a_counter(hale, raider)
    numbers.set_flag(raider.tap, sheet_id=raider.id, key="down", on=True)
    assert "too late" in page(hale, "move", "counterattack", offer=offer.slug).text


def test_someone_out_of_the_fight_has_no_turn_and_can_be_healed(fight):
    hale, wren, _ = fight
    hale.has(wounds=6).by_gm.makes("threshold_reached", ruling="down")
    with pytest.raises(Refusal, match="has no turn"):
        hale.makes("maneuver", 4, 4)
    assert "Yet to act: Wren Calloway<" in page(wren).text
    wren.makes("utilize", 5, 5, item=wren.item("Medkit").ref, target=hale.ref)
    assert hale["wounds"] == 4


@pytest.mark.parametrize(("attribute", "asked"), [("cognition", False), ("physiology", True)])
def test_only_those_who_could_assist_are_asked_to(fight, attribute, asked):
    hale, wren, _ = fight
    wren.makes("maneuver", attribute=attribute, ask_for_help=True)
    assert ("asks for help" in waiting(hale)) == asked


def test_the_gm_states_the_risk_when_calling_for_a_roll(db):
    table = Table("24xx")
    rook = table.seat("Ana", "rook")
    roll_calls.call_for_roll(
        table.gm.tap, sheet_id=rook.id, stat="shooting", replies={"risk": "The turret", "death": 1}
    )
    assert "The turret" in rook.takes("roll_a_stat", 1).text
    assert "confirm_death" in rook.offered


def test_a_player_cannot_pass_on_harm_to_the_partys_vehicle(table, vex):
    ship = table.add("vehicle", "Magpie")
    table.gm.makes("inflict_harm", target=ship.ref)
    ship.tap = vex.tap
    with pytest.raises(NotYours):
        ship.passes()


def test_the_end_of_a_session_closes_its_rolls_and_asks_only_those_with_a_bond(table, vex, brakka):
    entries.add_bond(vex.tap, sheet_id=vex.id, other_id=brakka.id, text="Friends")
    roll = vex.makes("act_under_pressure", 4, 4)
    ended = table.ends_a_session()
    assert (roll.card.open, vex.offered, brakka.offered) == (False, ["end_of_session"], [])
    assert (Made(table, ended.roll.id).roll.facts, "Read the recap" in page(brakka).text) == ({"recap": 1}, True)


def test_a_full_track_says_why_its_move_waits(vex):
    assert waiting(vex.has(wounds=3)) == "Wounds at 3 of 3 Vex Marlow Face Death"


def test_the_display_keeps_the_roll_that_was_helped(client, table, vex, brakka):
    brakka.makes("help_or_interfere", 5, 5, on=vex.makes("act_under_pressure", 3, 2), way="help")
    assert "Act Under Pressure: 7, Weak hit" in client.get(reverse("display", args=[table.campaign.display_token])).text


def test_a_question_for_a_purged_character_can_be_answered_or_passed_by_the_gm(table, vex, brakka):
    for _ in range(2):
        vex.makes("apply_leverage", 4, 4, target=brakka.ref)
    brakka.is_deleted()
    deletion.purge_sheet(table.gm.tap, sheet_id=brakka.id)
    assert browser_of(table.gm.seat).get(reverse("table", args=[table.slug])).text.count('<li id="waiting-') == 2
    table.gm.answers("comply")
    table.gm.passes()
    assert table.gm.waiting == []


def test_only_an_ally_who_can_assist_is_invited(fight):
    hale, wren, _ = fight
    ember = hale.table.seat("Cy", "ember")
    ember.makes("maneuver", attribute="cognition", ask_for_help=True)
    assert ["asks for help" in waiting(each) for each in (hale, wren)] == [False, True]


def test_a_move_that_cannot_be_made_is_disabled_and_says_why(db):
    rook = Table("24xx").seat("Ana", "rook")
    for item in rook.sheet.gear:
        rook.changes(item.name, uses=0)
    rook.makes("roll_a_stat", 3, death=1)
    buttons = html.document_fromstring(page(rook).text).xpath("//button[contains(., 'Break An Item')]")
    assert [(each.get("disabled"), "to choose" in each.getparent().text_content()) for each in buttons] == [
        ("disabled", True)
    ] * 3


def test_a_player_learns_no_number_of_an_npcs_from_a_dialog_or_an_override(fight):
    hale, _, raider = fight
    assert page(hale, "move", "counterattack").status_code >= 400
    offer = offered_a_counter(hale, raider.has(cognition=4, actions=0))
    dialog = page(hale, "move", "counterattack", offer=offer.slug).text
    assert ("Raider’s Cognition <b>?</b>" in dialog, "%" in html.document_fromstring(dialog).text_content()) == (
        True,
        False,
    )
    assert ["has no Actions" in page(each).text for each in (hale, hale.by_gm)] == [False, True]


def test_an_npc_who_has_left_the_scene_asks_nothing_more_of_the_gm(fight):
    hale, _, raider = fight
    raider.has(wounds=6)
    assert "Wounds at 6 of 6" in waiting(hale.by_gm)
    raider.is_hidden("Raider")
    assert waiting(hale.by_gm) == ""


def test_a_move_with_nobody_to_make_it_on_says_so_in_plain_words(db):
    text = page(Table("24xx").seat("Ana", "rook")).text
    assert "Nobody to choose" in text
    assert "No to to choose" not in text


def test_the_gm_cancels_a_call_where_the_player_would_decline_it(table, vex):
    table.gm.calls_on(vex, "act_under_pressure")
    assert "Cancel the call" in browser_of(table.gm.seat).get(reverse("table", args=[table.slug])).text
    assert "No thanks" in waiting(vex)
