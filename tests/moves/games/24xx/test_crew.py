import pytest

from sheets.domain.refusal import Refusal
from sheets.services import numbers
from tests.support.cast import through_services


def skills(actor):
    return {stat.name: stat.shown for stat in actor.sheet.shown_stats}


def gear(actor):
    return {item.name for item in actor.sheet.gear}


def invented(name, *keys):
    return {field: value for key in keys for field, value in [(key, "invented"), (f"{key}.invented", name)]}


ALIEN = {"first": "wings", "second": "gills"}


@pytest.mark.parametrize(
    ("specialty", "replies", "trained", "items"),
    [
        ("face", {}, {"Reading People": "d8", "Deception": "d8"}, {"Disguise wardrobe"}),
        ("muscle", {"fighting": "shooting", "weapon": "sword"}, {"Intimidation": "d8", "Shooting": "d8"}, {"Sword"}),
        ("psychic", {"powers": "both"}, {"Telepathy": "d8", "Telekinesis": "d8"}, {"Bottle of PsychOut"}),
        ("psychic", {"powers": "telepathy"}, {"Telepathy": "d10"}, {"Bottle of PsychOut"}),
        ("medic", {}, {"Medicine": "d8", "Electronics": "d8"}, {"Medkit", "Cyber-surgery tools"}),
        ("sneak", {}, {"Climbing": "d8", "Stealth": "d8"}, {"Climbing gear", "Night vision goggles"}),
        ("tech", {}, {"Hacking": "d8", "Electronics": "d8"}, {"Repair tools", "Custom computer"}),
    ],
)
def test_a_specialty_gives_its_skills_and_gear(table, specialty, replies, trained, items):
    made = table.create("New", [specialty, "alien"], **replies, **ALIEN)
    assert (skills(made), made["credits"]) == (trained, 2)
    assert gear(made) == {"Comm", "Trait: wings", "Trait: gills", *items}


def test_three_increases_in_one_new_skill_make_a_d12_and_a_fourth_is_refused(table):
    made = table.create("New", ["face", "human"], **invented("Жонглёр", "first", "second", "third"))
    assert skills(made)["Жонглёр"] == "d12"
    table.gm.makes("end_the_job")
    with pytest.raises(Refusal, match="cannot go any higher"):
        made.takes("get_paid", 3, **invented("жонглёр", "skill"))
    assert (made["credits"], made.offered) == (2, ["get_paid"])


@through_services
def test_inventing_a_skill_that_the_game_has_raises_that_one(rook):
    numbers.learn_stat(rook.tap, sheet_id=rook.id, name="hand to hand")
    assert skills(rook)["Hand-to-hand"] == "d10"


def test_starting_credits_buy_gear_but_no_more_than_they_cover(table):
    made = table.create("New", ["face", "alien"], **ALIEN, bought=["character:vest", "character:pistol"])
    assert (made["credits"], {"Vest", "Pistol"} <= gear(made)) == (0, True)
    with pytest.raises(Refusal, match="has only 2 Credits, and this takes 3"):
        table.create("Greedy", ["face", "alien"], **ALIEN, bought="character:hardsuit")


def test_a_job_ends_with_one_increase_and_a_d6_of_credits_once(table, rook, sable):
    sable.becomes("dead")
    table.gm.makes("end_the_job")
    [offer] = rook.waiting
    rook.has(credits=2).takes("get_paid", 5, skill="hacking")
    assert (rook["credits"], skills(rook)["Hacking"], sable.waiting) == (7, "d8", [])
    for again in (offer, None):
        with pytest.raises(Refusal):
            rook.makes("get_paid", 5, offer=again, skill="hacking")


@through_services
def test_rolling_again_for_a_job_costs_a_credit_and_replaces_the_result(rook):
    first = rook.has(credits=1).makes("find_a_job", 2)
    second = rook.takes("find_a_job", 5)
    assert (first.result[1], second.result[1], rook["credits"]) == ("none", "two", 0)
    assert (first.card.replaced, second.card.replaced) == (True, False)
    with pytest.raises(Refusal, match="has no Credits"):
        rook.takes("find_a_job", 6)


@through_services
def test_once_one_player_pays_to_roll_again_the_others_cannot_on_that_result(table, rook, sable):
    first = table.gm.makes("find_a_job", 1)
    sable.takes("find_a_job", 3)
    assert (first.card.waiting, rook.waiting) == ([], [])


def test_a_starship_has_seven_functions_and_an_upgrade_costs_ten(table, rook):
    ship = table.add("ship", "Mayfly")
    assert len(ship.sheet.gear) == 7
    rook.has(credits=11).makes("upgrade_the_ship", item="ship:jammer")
    assert ("Comms: jammer" in gear(ship), rook["credits"]) == (True, 1)


def test_npcs_have_no_dice(table):
    sheet = table.add("npc", "Wick").sheet
    assert (sheet.stats, sheet.tracks) == ({}, {})
    assert {"behaviours", "risks", "obstacles"} <= set(sheet.spec.texts)


def test_a_contact_is_the_line_that_the_d20_shows(table):
    assert table.gm.makes("draw_a_contact", 20).text.startswith("Wick")


def test_a_lone_die_shows_its_bands_from_one(table):
    assert [chance.span for chance in table.gm.drafts("test_luck").odds] == ["1–2", "3–4", "5+"]
