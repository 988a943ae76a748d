"""What follows a mixed result: counters, Entropy, and offers that outlive their moment."""

import pytest

from sheets.domain.refusal import Refusal

DEFEND = "defensive_action"


@pytest.fixture
def attacked(table, hale, raider):
    table.gm.has(entropy=1).makes("next_side")
    raider.makes("attack", target=hale.ref, more=2)
    return hale


def test_a_counter_returns_the_entropy_and_withdraws_the_complication(table, attacked):
    attacked.takes(DEFEND, 3, 3, method="block")
    table.gm.takes("complication", what="The floor gives")
    assert table.gm["entropy"] == 0
    counter = attacked.takes("counterattack", 1, 6)
    assert (table.gm["entropy"], "is withdrawn" in counter.text) == (1, True)


def test_a_mixed_melee_defense_says_that_extra_wounds_are_added(attacked, raider):
    defense = attacked.takes(DEFEND, 3, 3, method="block")
    assert (attacked["wounds"], raider["wounds"], "the attack adds 2 to yours" in defense.text) == (3, 1, True)


@pytest.mark.parametrize("goes", [lambda npc: npc.becomes("down"), lambda npc: npc.is_deleted()])
def test_an_attack_lapses_when_its_attacker_goes_down(attacked, raider, goes):
    [offer] = attacked.waiting
    goes(raider)
    assert attacked.waiting == []
    with pytest.raises(Refusal, match="Raider is out of the scene"):
        attacked.makes(DEFEND, 3, 3, offer=offer, method="block")


def test_someone_out_of_the_fight_can_neither_counter_nor_assist(attacked, wren):
    attacked.takes(DEFEND, 3, 3, method="block")
    attacked.becomes("down")
    with pytest.raises(Refusal, match="out of the fight"):
        attacked.takes("counterattack", 6, 1)
    roll = wren.overruled.makes("maneuver", attribute="physiology", ask_for_help=True)
    with pytest.raises(Refusal, match="out of the fight"):
        attacked.makes("assistance", on=roll, how="I shout")


def test_the_chance_to_spend_entropy_ends_with_the_round(table, hale):
    hale.makes("maneuver", 3, 3)
    table.gm.makes("next_side")
    assert table.gm.offered == ["complication"]
    table.gm.makes("next_side")
    assert table.gm.offered == []
