import pytest

from sheets.domain.refusal import NotEquipped, Refusal
from sheets.domain.turns import turn_of

ATTACK, DEFEND = "offensive_action", "defensive_action"


def side(table):
    return turn_of(table.game.turns, table.sheets.values()).side


def attacks(table, raider, target, attack="melee", extra=0):
    if side(table) == "character":
        table.gm.makes("next_side")
    raider.makes("attack", target=target.ref, attack=attack, more=extra)


@pytest.mark.parametrize(("faces", "tier", "wounds"), [((4, 4), "success", 3), ((1, 2), "failure", 0)])
def test_a_weapons_wounds_are_added_only_when_the_table_gives_some(hale, raider, faces, tier, wounds):
    assert hale.makes(ATTACK, *faces).result[1] == tier
    assert raider["wounds"] == wounds


def test_an_unequipped_weapon_is_refused_with_the_means_to_equip_it(hale, raider):
    sword = hale.changes("Sword", equipped=False)
    with pytest.raises(NotEquipped, match="Sword is not equipped") as refusal:
        hale.makes(ATTACK, 6, 6, weapon=sword.ref)
    assert (refusal.value.gear_id, hale["actions"], raider["wounds"]) == (sword.id, 2, 0)


@pytest.mark.parametrize(("total", "wounds", "offered"), [(12, 2, []), (10, 1, []), (8, 0, ["npc_counterattack"])])
def test_unarmed_attacks_have_their_own_table(hale, raider, total, wounds, offered):
    hale.makes(ATTACK, 4, total - 6, weapon="")
    assert (raider["wounds"], raider.offered) == (wounds, offered)


@pytest.mark.parametrize(
    ("kind", "attribute"),
    [
        ("basic", "physiology"),
        ("heavy", "physiology"),
        *((k, "cognition") for k in ("advanced", "ranged", "improvised")),
    ],
)
def test_the_attribute_follows_the_weapon_unless_another_is_named(hale, raider, kind, attribute):
    hale.changes("Sword", **{"class": kind})
    assert hale.makes(ATTACK, 1, 1).state.stat == attribute
    assert hale.makes(ATTACK, 1, 1, attribute="focus").state.stat == "focus"


def test_a_choice_made_for_another_weapon_gives_way_to_the_usual_one(wren, raider):
    assert (
        wren.makes(ATTACK, 1, 1, attribute="physiology", **{"attribute.usual": "physiology"}).state.stat == "cognition"
    )


def test_a_mixed_shot_from_afar_offers_no_counter(wren, raider):
    wren.makes(ATTACK, 3, 3)
    assert (raider["wounds"], raider.offered, wren.item("Pistol").uses) == (2, [], 3)


@pytest.mark.parametrize(
    ("attack", "method", "usual"),
    [
        ("melee", "block", ["physiology"]),
        ("melee", "unarmed", ["physiology", "cognition"]),
        ("ranged", "block", ["physiology", "safety"]),
        ("ranged", "unarmed", ["physiology", "cognition"]),
        ("melee", "dodge", ["safety"]),
        ("ranged", "dodge", ["safety"]),
        ("area", "dodge", ["safety", "cognition"]),
    ],
)
def test_each_defense_has_its_attributes(hale, attack, method, usual):
    assert hale.previews(DEFEND, attack=attack, method=method).questions[-1].usual == usual


def test_an_area_attack_cannot_be_blocked(table, hale, raider):
    attacks(table, raider, hale, "area")
    with pytest.raises(Refusal, match="Defense"):
        hale.takes(DEFEND, 6, 6, method="block", attack="melee")


@pytest.mark.parametrize(("faces", "wounds"), [((5, 5), 1), ((3, 3), 1), ((1, 1), 2)])
def test_an_unarmed_block_sustains_one_wound_unless_it_fails(table, hale, raider, faces, wounds):
    attacks(table, raider, hale, "ranged")
    hale.takes(DEFEND, *faces, method="unarmed")
    assert (hale["wounds"], hale["actions"]) == (wounds, 2)


def test_wounds_go_table_then_extra_then_negation(table, hale, raider):
    hale.changes("Plated vest", equipped=True)
    attacks(table, raider, hale, "ranged", extra=1)
    hale.takes(DEFEND, 1, 1, method="dodge")
    assert hale["wounds"] == 2


def test_only_an_equipped_unbroken_item_boosts_or_negates(hale):
    hale.changes("Shield", equipped=True)
    hale.changes("Plated vest", equipped=True, broken=True)
    assert hale.makes(DEFEND, 1, 1, method="block").result == (5, "failure")
    assert hale["wounds"] == 2


@pytest.mark.parametrize("method", ["block", "unarmed"])
@pytest.mark.parametrize(("drive", "offered"), [(1, ["counterattack"]), (0, [])])
def test_a_mixed_melee_defense_is_one_wound_each_and_offers_a_counter(table, hale, raider, method, drive, offered):
    attacks(table, raider, hale.has(drive=drive))
    assert hale.takes(DEFEND, 3, 3, method=method).result == (8, "mixed")
    assert (hale["wounds"], raider["wounds"], hale.offered) == (1, 1, offered)


@pytest.mark.parametrize(("theirs", "wounds", "turn"), [(3, 3, "character"), (4, 1, "npc")])
def test_a_counter_costs_drive_and_locks_entropy_win_or_tie(table, wren, raider, theirs, wounds, turn):
    table.gm.has(entropy=1)
    attacks(table, raider, wren)
    wren.takes(DEFEND, 4, 3, method="dodge")
    assert table.gm.offered == ["complication"]
    counter = wren.takes("counterattack", 3, theirs)
    assert ([each.net for each in counter.state.bonuses], counter.result[0]) == ([2, -1], 5)
    assert (raider["wounds"], wren["wounds"], wren["drive"], side(table)) == (wounds, 1, 1, turn)
    assert table.gm.offered == []
    with pytest.raises(Refusal, match="not been offered"):
        table.gm.makes("complication")


def test_an_npc_counters_a_mixed_melee_attack(table, hale, raider):
    hale.has(cognition=2).makes(ATTACK, 3, 3)
    raider.takes("npc_counterattack", 5, 2)
    assert (hale["wounds"], side(table)) == (1, "npc")


def test_the_gm_may_spend_entropy_on_a_mixed_result(table, hale):
    hale.makes("maneuver", 3, 3)
    with pytest.raises(Refusal, match="has no Entropy"):
        table.gm.takes("complication")
    table.gm.has(entropy=2).takes("complication", what="The floor gives")
    assert table.gm["entropy"] == 1


@pytest.mark.parametrize(("cognition", "wins"), [(1, 15), (2, 21)])
def test_the_odds_of_a_counter(hale, raider, cognition, wins):
    chance = hale.has(cognition=cognition).drafts("counterattack").odds[-1]
    assert (chance.ways, chance.out_of) == (wins, 36)


def test_reaching_the_threshold_is_flagged_and_kills_nobody(hale):
    assert hale.has(wounds=5).triggered_moves == []
    assert (hale.has(wounds=7).triggered_moves, hale.sheet.in_party) == (["threshold_reached"], True)
    hale.by_gm.makes("threshold_reached", ruling="on")
    assert hale.triggered_moves == []


def test_an_attack_needs_no_npc_sheet(hale):
    assert "Wounds inflicted: 3." in hale.makes(ATTACK, 4, 4).text


def test_extra_wounds_follow_the_attacker_that_is_picked_unless_they_were_typed(table, hale):
    brute = table.add("npc", "Brute", harm=2)

    def extra_wounds(drawn_with):
        form = {"target": hale.ref, "attacker": brute.ref, "more": drawn_with, "more.usual": "0"}
        return table.gm.previews("attack", **form).questions[-1].value

    assert (extra_wounds("0"), extra_wounds("5")) == ("2", "5")
    table.gm.overruled.makes("attack", target=hale.ref, attacker=brute.ref, **{"more": "0", "more.usual": "0"})
    hale.takes(DEFEND, 1, 1, method="dodge")
    assert hale["wounds"] == 4


@pytest.mark.parametrize(("attack", "asked"), [("melee", False), ("ranged", True), ("area", True)])
def test_only_an_attack_that_can_come_from_afar_asks_how_far(table, hale, attack, asked):
    for actor, move in [(table.gm, "attack"), (hale, "defensive_action")]:
        assert ("range" in [each.key for each in actor.previews(move, attack=attack).questions]) == asked
