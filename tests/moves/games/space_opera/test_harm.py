import pytest

from sheets.domain.refusal import NotYours, Refusal
from sheets.services import entries
from tests.support.cast import through_services


@pytest.fixture
def thug(table):
    return table.add("npc", "Thug", harm=3, armor=1)


@pytest.fixture
def bare(vex):
    """Vex without her armor."""
    vex.changes("Flight jacket", equipped=False)
    return vex


def marked(actor):
    return actor["vitality"], actor["wounds"]


def test_going_in_blazing_fills_in_the_weapon_and_the_picks(brakka, thug):
    brakka.makes("go_in_blazing", 5, 5, target=thug.ref)
    assert brakka.offered == []
    brakka.answers("terrible", "seize")
    assert thug["taken"] == 3  # a rifle's 3, terrible, against armor 1
    assert brakka.takes("suffer_harm", 1, 1).result[0] == 3  # the thug's 3 against armor 2


def test_no_harm_in_return_deals_harm_and_offers_no_suffer_harm(brakka, thug):
    brakka.makes("go_in_blazing", 3, 3, target=thug.ref)
    brakka.answers("untouched")
    assert (brakka.offered, thug["taken"]) == ([], 2)


def test_harm_to_anyone_but_an_npc_is_filled_in_and_can_be_changed(brakka, thug):
    brakka.makes("go_in_blazing", 3, 3)
    brakka.answers("untouched")
    assert brakka.waiting[0].given == {"target": [], "rating": 3, "piercing": 0}
    brakka.takes("inflict_harm", target=thug.ref, rating=5)
    assert thug["taken"] == 4


def test_a_missed_attack_offers_nothing(brakka, thug):
    brakka.makes("go_in_blazing", 1, 1, target=thug.ref)
    assert brakka.waiting == []


def test_an_armor_piercing_weapon_ignores_armor_however_the_tag_is_typed(brakka, thug):
    brakka.changes("Rifle", tags="far, Armor Piercing")
    brakka.makes("go_in_blazing", 3, 3, target=thug.ref)
    brakka.answers("untouched")
    assert thug["taken"] == 3


def test_only_the_best_worn_armor_counts(vex):
    vex.gains("Boarding armor")
    assert vex.makes("suffer_harm", 1, 1, rating=3).result[0] == 3
    assert vex.makes("suffer_harm", 1, 1, rating=1).result[0] == 2
    assert vex.makes("suffer_harm", 1, 1, rating=3, piercing=1).result[0] == 5


def test_advanced_defend_takes_all_four_and_doubles_one(table, bare, thug):
    bare.advances("defend")
    bare.makes("defend", 6, 6, target=thug.ref)
    bare.answers("little")
    assert thug["taken"] == 1  # a pistol's 2, against armor 1
    bare.takes("suffer_harm", 4, 4)
    table.gm.answers()
    assert marked(bare) == (1, 0)


@pytest.mark.parametrize(("pick", "vitality"), [([], 2), (["footing"], 1)])
def test_on_a_miss_the_gm_may_swap_one_harm_for_a_complication(table, vex, pick, vitality):
    harm = vex.makes("suffer_harm", 2, 2, rating=3)
    assert (harm.result, harm.state.roll.tier("miss").tone, vex["experience"], marked(vex)) == (
        (6, "miss"),
        "good",
        1,
        (2, 0),
    )
    assert vex.waiting == []
    table.gm.answers(*pick)
    assert marked(vex) == (vitality, 0)


def test_harm_spills_from_vitality_into_wounds_and_offers_face_death(table, bare):
    table.gm.makes("inflict_harm", target=bare.has(vitality=2).ref, rating=4)
    with pytest.raises(NotYours):
        bare.takes("skip_the_roll")
    bare.by_gm.takes("skip_the_roll")
    assert (marked(bare), bare.triggered_moves, bare.waiting) == ((3, 3), ["face_death"], [])


@pytest.mark.parametrize("rating", [1, 2, 3, 7])
@pytest.mark.parametrize(("vitality", "wounds"), [(0, 0), (2, 0), (1, 2), (3, 2)])
def test_a_complication_leaves_what_one_harm_less_would_have(table, bare, brakka, vitality, wounds, rating):
    brakka.has(vitality=vitality, wounds=wounds).by_gm.overruled.makes("skip_the_roll", rating=rating - 1, piercing=1)
    harm = bare.has(vitality=vitality, wounds=wounds).makes("suffer_harm", 1, 1, rating=rating)
    table.gm.rules(harm, "miss")
    table.gm.answers("grip")
    assert (marked(bare), bare.triggered_moves) == (marked(brakka), brakka.triggered_moves)


def test_a_complication_that_stops_the_harm_spares_a_survivor_from_facing_death_again(table, bare):
    bare.has(vitality=3, wounds=3).makes("face_death", 6, 6)
    bare.makes("suffer_harm", 1, 1, rating=1)
    assert bare.triggered_moves == ["face_death"]
    table.gm.answers("grip")
    assert (marked(bare), bare.triggered_moves) == ((3, 3), [])


def test_when_armor_stops_it_all_a_miss_asks_the_gm_nothing(table, vex):
    assert "No harm gets through" in vex.makes("suffer_harm", 1, 1, rating=1).text
    assert table.gm.waiting == []


@pytest.mark.parametrize("move", ["face_death", "act_under_pressure"])
def test_the_gms_pick_holds_nobody_up_and_lapses_with_the_next_roll(table, bare, move):
    bare.has(vitality=3, wounds=2).makes("suffer_harm", 1, 1, rating=1)
    assert ([each.optional for each in table.gm.waiting], bare.triggered_moves) == ([True], ["face_death"])
    bare.makes(move, 6, 6)
    assert (table.gm.waiting, marked(bare)) == ([], (3, 3))


def test_two_from_the_list_is_a_second_pick_of_exactly_two(table, bare):
    bare.makes("suffer_harm", 5, 5, rating=1)
    table.gm.answers("two")
    with pytest.raises(Refusal, match="you have picked 1, and it takes 2"):
        table.gm.answers("grip")
    table.gm.answers("grip", "notice")
    assert marked(bare) == (1, 0)


def test_the_ongoing_penalty_stacks_until_a_rest(table, vex):
    for _ in range(2):
        vex.makes("suffer_harm", 5, 5, rating=1)
        table.gm.answers("lasting")
    assert vex.makes("act_under_pressure", 4, 4).result[0] == 7
    vex.makes("take_it_easy", hours=1)
    assert len(vex.modifiers) == 2
    vex.makes("rest")
    assert vex.modifiers == []


def test_a_debility_lowers_a_stat_and_its_maximum_once(vex):
    vex.has(rugged=3, suave=-2).makes("suffer_a_debility", stat="rugged", debility="Bad knee")
    assert (vex["rugged"], vex.sheet.stats["rugged"].maximum) == (2, 2)
    with pytest.raises(Refusal, match="already has a debility"):
        vex.makes("suffer_a_debility", stat="rugged", debility="Worse knee")
    vex.makes("suffer_a_debility", stat="suave", debility="Scarred")
    assert (vex["rugged"], vex["suave"]) == (2, -3)


@through_services
def test_a_debility_has_no_floor_and_only_the_gm_removes_it(table, vex):
    vex.has(deep=-3).makes("suffer_a_debility", stat="deep", debility="Haunted")
    assert vex["deep"] == -4
    [debility] = vex.sheet.debilities
    with pytest.raises(NotYours):
        entries.remove_debility(vex.tap, sheet_id=vex.id, debility_id=debility.id)
    entries.remove_debility(table.gm.tap, sheet_id=vex.id, debility_id=debility.id)
    assert (vex["deep"], vex.sheet.stats["deep"].maximum) == (-3, 3)


def test_a_debility_cancels_the_whole_hit(table, vex):
    table.gm.makes("inflict_harm", target=vex.ref, rating=4)
    vex.takes("suffer_a_debility", stat="cool", debility="Shaky hands")
    assert (marked(vex), vex.waiting) == ((0, 0), [])


def test_face_death_takes_no_modifiers_and_no_help(vex, brakka):
    for label, bonus, until in [("Lucky", 1, "used"), ("Hurt", -1, "")]:
        vex.takes_on(label=label, bonus=bonus, until=until)
    death = vex.has(wounds=3).makes("face_death", 3, 4, extra=2)
    assert (death.result, death.state.bonuses, len(vex.modifiers)) == ((7, "weak"), [], 2)
    assert [choice.id for choice in vex.question.choices] == ["take", "refuse"]
    with pytest.raises(Refusal, match="Nobody can step in"):
        brakka.makes("help_or_interfere", 6, 6, on=death, way="help")


def test_refusing_the_bargain_is_death_and_a_miss_is_only_doom(vex, brakka):
    vex.has(wounds=3).makes("face_death", 3, 4)
    vex.answers("refuse")
    brakka.has(wounds=3).makes("face_death", 1, 1)
    assert ([flag.name for flag in vex.sheet.flags.values()], vex.sheet.in_party) == (["Dead"], False)
    assert ([flag.name for flag in brakka.sheet.flags.values()], brakka.sheet.in_party, brakka["experience"]) == (
        ["Doomed"],
        True,
        1,
    )


def test_a_survivor_faces_death_again_when_harm_next_reaches_the_wounds(table, bare):
    bare.has(vitality=2, wounds=3).makes("face_death", 6, 6)
    for expected in ([], ["face_death"]):
        bare.makes("suffer_harm", 3, 3, rating=1)
        table.gm.answers()
        assert (marked(bare), bare.triggered_moves) == ((3, 3), expected)


def test_healing_up_on_a_weak_hit_heals_one_wound_and_the_gm_picks_two(table, vex):
    vex.has(wounds=2, rugged=0, cred=1).makes("heal_up", 4, 4)
    assert (vex["wounds"], table.gm.question.fewest) == (1, 2)
    table.gm.answers("care", "watched")
    assert vex["cred"] == 0
    vex.makes("heal_up", 6, 6)
    with pytest.raises(Refusal, match="has no Cred"):
        table.gm.answers("care")


def test_healing_up_on_a_miss_marks_a_wound_directly(vex):
    vex.has(wounds=2, rugged=0).makes("heal_up", 1, 2)
    assert (marked(vex), vex["experience"], vex.triggered_moves) == ((0, 3), 1, ["face_death"])


def test_healing_up_needs_a_wound(vex):
    with pytest.raises(Refusal, match="no Wound"):
        vex.makes("heal_up", 6, 6)


def test_taking_it_easy_heals_one_vitality_an_hour(vex):
    vex.has(vitality=3, wounds=1).makes("take_it_easy", hours=2)
    assert marked(vex) == (1, 1)


def test_a_vehicle_keeps_a_running_total_and_shows_its_band(table):
    ship = table.add("vehicle", "Magpie")
    for harm, band in [(2, "battered"), (3, "Nothing works"), (4, "Destroyed")]:
        ship.makes("drive_thru_fire", rating=harm)
        assert band in ship.sheet.tracks["damage"].band
    assert ship["damage"] == 9


def test_the_gm_may_pass_a_vehicles_harm_on_to_those_aboard(table, bare, brakka):
    ship = table.add("vehicle", "Magpie")
    table.gm.makes("inflict_harm", target=ship.ref, rating=3)
    ship.takes("drive_thru_fire")
    assert [(each.optional, each.given) for each in table.gm.waiting] == [(True, {"through": 3})]
    table.gm.takes("harm_those_aboard", aboard=bare.ref, through=2)
    assert (ship["damage"], brakka.waiting) == (3, [])
    assert bare.takes("suffer_harm", 1, 1).result[0] == 4


def test_a_hidden_npc_is_no_target(table, brakka):
    lurker = table.add("npc", "Lurker", hidden=True)
    with pytest.raises(Refusal, match="no longer there"):
        brakka.makes("go_in_blazing", 6, 6, target=lurker.ref)


@through_services
def test_harm_cannot_be_voided_under_the_face_death_that_it_caused(table, bare):
    harm = bare.has(vitality=2, wounds=1).makes("suffer_harm", 1, 1, rating=3)
    table.gm.answers()
    death = bare.makes("face_death", 1, 1)
    with pytest.raises(Refusal, match="Face Death"):
        table.gm.undoes(harm)
    table.gm.undoes(death)
    table.gm.undoes(harm)
    assert (marked(bare), [flag.name for flag in bare.sheet.flags.values()], bare["experience"]) == ((2, 1), [], 0)


def test_a_player_can_pass_only_where_no_rule_hangs_on_the_answer(table, vex):
    vex.makes("read_a_person", 4, 4)
    vex.passes()
    for move in ("face_death", "defend"):
        vex.has(wounds=3).makes(move, 4, 4)
        with pytest.raises(NotYours):
            vex.passes()
        vex.by_gm.passes()
    assert "suffer_harm" in vex.offered
    with pytest.raises(NotYours):
        vex.passes()


def test_bare_hands_do_one_harm_and_a_player_returns_their_weapons(vex, brakka):
    vex.makes("go_in_blazing", 4, 4, target=brakka.ref, weapon="")
    vex.answers("terrible")
    assert [prompt.given["rating"] for prompt in vex.waiting] == [2, 3]


def test_death_is_faced_once_for_each_harm_and_doom_outlasts_a_later_hit(table, bare):
    bare.has(vitality=3, wounds=3).makes("face_death", 1, 1)
    with pytest.raises(Refusal, match="faced that already"):
        bare.makes("face_death", 6, 6)
    bare.makes("suffer_harm", 3, 3, rating=1)
    table.gm.answers()
    text = bare.makes("face_death", 6, 6).text
    assert ("you live" in text, "claim on you stands" in text) == (False, True)


@pytest.mark.parametrize(("move", "pick"), [("go_in_blazing", "terrible"), ("defend", "awe")])
@pytest.mark.parametrize(("tags", "harm"), [("far", 2), ("armor-piercing", 3)])
def test_harm_returned_by_an_armor_piercing_weapon_goes_through_armor(vex, brakka, move, pick, tags, harm):
    brakka.changes("Rifle", tags=tags)
    vex.has(cool=0, rugged=0).makes(move, 4, 4, target=brakka.ref)
    vex.answers(pick)
    assert vex.takes("suffer_harm", 1, 1).result[0] == 2 + harm
