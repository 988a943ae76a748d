import pytest

from sheets.domain.refusal import NotEquipped, NotYours, Refusal
from sheets.domain.turns import turn_of
from sheets.services import characters, gear
from tests.support.cast import through_services


def turn(table):
    now = turn_of(table.game.turns, table.sheets.values())
    return now.round, now.side, [sheet.name for sheet in now.yet_to_act(table.sheets.values())]


def next_round(table):
    table.gm.makes("next_side")
    table.gm.makes("next_side")


def test_two_actions_and_a_move_and_a_third_action_only_by_override_or_progression(table, hale):
    for _ in range(2):
        hale.makes("maneuver", 5, 5)
    with pytest.raises(Refusal, match="no actions left"):
        hale.makes("maneuver", 5, 5)
    hale.makes("move")
    hale.overruled.makes("maneuver", 5, 5)
    table.gm.makes("progression", who=hale.ref)
    hale.makes("maneuver", 5, 5)
    next_round(table)
    assert (hale["actions"], hale["move"]) == (3, 1)


def test_sides_take_turns_and_a_hidden_npc_has_none(table, hale, wren, raider):
    lurker = table.add("npc", "Lurker", hidden=True)
    hale.makes("end_turn")
    assert turn(table) == (1, "character", ["Wren Calloway"])
    table.gm.makes("next_side")
    assert turn(table) == (1, "npc", ["Raider"])
    with pytest.raises(Refusal, match="the opposition’s turn"):
        wren.makes("maneuver", 5, 5)
    with pytest.raises(Refusal, match="Reveal Lurker first"):
        lurker.makes("attack", target=hale.ref)
    table.gm.makes("next_side")
    assert turn(table) == (2, "character", ["Hale Bastion", "Wren Calloway"])


@pytest.mark.parametrize("mode", ["instance", "activity", "idle"])
def test_budgets_apply_only_in_a_situation(table, hale, mode):
    table.gm.makes("set_mode", mode=mode)
    for _ in range(3):
        hale.makes("maneuver", 5, 5)
    assert [track.key for track in hale.sheet.vitals] == ["drive", "wounds"]


def test_a_reload_takes_two_actions_in_one_turn(wren, raider):
    wren.makes("offensive_action", 1, 1)
    with pytest.raises(Refusal, match="has only 1 Action, and this takes 2"):
        wren.makes("reload", item=wren.item("Pistol").ref)
    wren.has(budget=3, actions=2).makes("reload", item=wren.item("Pistol").ref)
    assert (wren.item("Pistol").uses, wren["actions"]) == (4, 0)


def test_a_slow_item_is_ready_only_next_turn(table, hale, raider):
    cannon = hale.gains("Rail cannon", uses=0)
    hale.has(budget=3, actions=3).makes("reload", item=cannon.ref)
    with pytest.raises(Refusal, match="not ready until next turn"):
        hale.makes("offensive_action", 5, 5, weapon=cannon.ref)
    next_round(table)
    hale.makes("offensive_action", 5, 5, weapon=cannon.ref)
    assert raider["wounds"] == 6


def test_a_cell_charges_only_in_idle_time(table, wren):
    cell = wren.changes("Barrier cell", uses=0)
    with pytest.raises(Refusal, match="only in Idle Time"):
        wren.makes("reload", item=cell.ref)
    table.gm.makes("set_mode", mode="idle")
    wren.makes("reload", item=cell.ref)
    assert wren.item("Barrier cell").uses == 1


@pytest.mark.parametrize(("faces", "wounds"), [((5, 5), 1), ((1, 1), 3)])
def test_utilizing_spends_the_use_even_on_a_failure(table, hale, wren, faces, wounds):
    medkit = wren.item("Medkit")
    wren.makes("utilize", *faces, item=medkit.ref, target=hale.has(wounds=3).ref)
    assert hale["wounds"] == wounds
    with pytest.raises(Refusal, match="Medkit is used up"):
        wren.makes("utilize", 5, 5, item=medkit.ref)


@through_services
def test_only_the_gm_renews_an_item(table, wren):
    medkit = wren.changes("Medkit", uses=0)
    with pytest.raises(NotYours):
        gear.renew_gear(wren.tap, sheet_id=wren.id, gear_id=medkit.id)
    gear.renew_gear(table.gm.tap, sheet_id=wren.id, gear_id=medkit.id)
    assert wren.item("Medkit").usable


def test_an_item_needs_equipping_only_in_a_situation_and_some_need_idle_time(table, wren):
    medkit, surgery = wren.changes("Medkit", equipped=False), wren.gains("Field surgery")
    with pytest.raises(NotEquipped):
        wren.makes("utilize", 5, 5, item=medkit.ref)
    table.gm.makes("set_mode", mode="activity")
    wren.has(wounds=6).makes("utilize", 5, 5, item=medkit.ref)
    with pytest.raises(Refusal, match="only in Idle Time"):
        wren.makes("utilize", 5, 5, item=surgery.ref)
    table.gm.makes("set_mode", mode="idle")
    wren.makes("utilize", 5, 5, item=surgery.ref)
    assert wren["wounds"] == 0


def test_boosts_negation_and_thresholds_last_for_their_durations(table, wren):
    stim, ward = wren.gains("Stim"), wren.gains("Warding charm")
    wren.has(budget=3, actions=3, wounds=6)
    stats = [wren.makes("utilize", 5, 5, item=each.ref).state.stat for each in (stim, ward, wren.item("Barrier cell"))]
    assert stats == ["cognition", "focus", "cognition"]
    assert (wren.sheet.armor, wren.sheet.tracks["wounds"].top, wren.triggered_moves) == (1, 8, [])
    next_round(table)
    assert wren.sheet.armor == 0
    assert [wren.makes("maneuver", 4, 4, attribute=each).result[0] for each in ("physiology", "safety")] == [9, 9]
    table.gm.makes("set_mode", mode="activity")
    assert (wren.modifiers, wren.triggered_moves) == ([], ["threshold_reached"])


@through_services
def test_undoing_one_of_an_items_extras_leaves_the_others(wren):
    change = {"sheet_id": wren.id, "gear_id": wren.item("Medkit").id}
    mistake = gear.change_gear(wren.tap, **change, field="guard", value="2")
    gear.change_gear(wren.tap, **change, field="heals", value="3")
    wren.undoes(mistake)
    assert wren.item("Medkit").extras == {"heals": 3}


def test_assistance_needs_plus_two_and_comes_once_a_round(table, hale, wren):
    ember = table.seat("Cy", "ember")

    def asks():
        return ember.makes("maneuver", attribute="cognition", ask_for_help=True)

    roll = asks()
    with pytest.raises(Refusal, match=r"needs \+2"):
        hale.makes("assistance", on=roll, how="I hold the lamp")
    wren.makes("assistance", on=roll, how="I read the manual")
    with pytest.raises(Refusal, match="already has an assistant"):
        hale.has(cognition=2).makes("assistance", on=roll, how="Me too")
    ember.throws(4, 4)
    assert (roll.result, wren["actions"]) == ((10, "success"), 2)
    again = asks()
    with pytest.raises(Refusal, match="already assisted"):
        wren.makes("assistance", on=again, how="Once more")
    next_round(table)
    wren.makes("assistance", on=again, how="Once more")


def test_a_counter_takes_no_assistance(hale, raider):
    with pytest.raises(Refusal, match="Nobody can join"):
        hale.overruled.makes("counterattack", ask_for_help=True)


def test_the_gm_enters_an_improvised_items_threshold_boost_and_hindrance(table, hale):
    table.gm.makes("improvised_item", what="Ladder", threshold=2, boost=2, hindrance=1)
    assert hale.item("Ladder").capacity == 2
    assert hale.makes("maneuver", 3, 3, using=["Ladder", "Hindered by Ladder"]).result[0] == 9


def test_entropy_triggers_an_npc_action_out_of_turn(table, raider):
    table.gm.has(entropy=1)
    with pytest.raises(Refusal, match="the party’s turn"):
        raider.makes("npc_action", 4, 4)
    raider.makes("npc_action", 4, 4, triggered=1)
    assert (table.gm["entropy"], raider["actions"]) == (0, 2)


def test_a_new_character_places_the_four_values(table):
    assert table.create("New", [], attributes=[0, 1, 2, 1])["safety"] == 2
    with pytest.raises(Refusal, match=r"exactly \+2, \+1, \+1, \+0"):
        table.create("Cheat", [], attributes=[2, 2, 0, 0])


@through_services
def test_ready_npcs_are_numbered(table):
    ids = [characters.created_by(characters.add_preset(table.gm.tap, kind="npc", key="raider")) for _ in range(2)]
    assert [(table.sheets[n].name, table.sheets[n].value("threshold")) for n in ids] == [("Raider", 3), ("Raider 2", 3)]


def test_an_attack_from_the_dashboard_spends_the_npcs_turn_and_cannot_be_passed_on(table, hale, raider):
    with pytest.raises(Refusal, match="the party’s turn"):
        table.gm.makes("attack", attacker=raider.ref)
    table.gm.makes("next_side")
    table.gm.makes("attack", attacker=raider.ref)
    assert raider["actions"] == 1
    with pytest.raises(NotYours):
        hale.passes()


def test_a_roll_that_the_gm_calls_for_needs_neither_the_turn_nor_an_action(table, hale):
    table.gm.makes("next_side")
    table.gm.calls_on(hale, "maneuver")
    hale.takes("maneuver", 5, 5)
    assert hale["actions"] == 2


@through_services
def test_a_turn_cannot_be_undone_from_under_what_was_done_in_it(table, hale):
    first, second = table.gm.makes("next_side"), table.gm.makes("next_side")
    action = hale.makes("maneuver", 5, 5)
    for passed, blocker in [(first, "Next Side"), (second, "Maneuver")]:
        with pytest.raises(Refusal, match=blocker):
            table.gm.undoes(passed)
    for made in (action, second, first):
        table.gm.undoes(made)
    assert turn(table)[:2] == (1, "character")


def test_a_plain_attribute_roll_can_be_complicated_and_a_hidden_npc_can_roll_in_secret(table, hale):
    hale.makes("roll_a_stat", 3, 3, stat="safety")
    assert table.gm.offered == ["complication"]
    table.gm.makes("set_mode", mode="activity")
    assert table.add("npc", "Lurker", hidden=True).makes("npc_action", 4, 4).state.secret
    assert table.gm.offered == []


def test_the_item_filled_in_is_one_that_the_move_can_do_something_with(wren):
    def filled_in(move):
        return wren.previews(move).questions[0].values

    assert filled_in("reload") == []
    cell, medkit = wren.changes("Barrier cell", uses=0), wren.item("Medkit")
    assert (filled_in("reload"), filled_in("utilize")) == ([cell.ref], [medkit.ref])
    wren.changes("Medkit", uses=0)
    assert filled_in("utilize") == []


def test_a_full_weapon_cannot_be_reloaded(wren):
    with pytest.raises(Refusal, match="Pistol is full already"):
        wren.makes("reload", item=wren.item("Pistol").ref)
    assert wren["actions"] == 2


def test_two_taps_on_the_same_turns_button_pass_one_turn(table, hale):
    drawn_in = turn_of(table.game.turns, table.sheets.values()).moment
    table.gm.makes("next_side", turn=drawn_in)
    with pytest.raises(Refusal, match="ended already"):
        table.gm.makes("next_side", turn=drawn_in)
    assert turn(table)[:2] == (1, "npc")
