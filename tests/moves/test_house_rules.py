import re

import pytest

from moves.gamefiles import gamefile
from moves.gamefiles.editing import house_rules
from moves.gamefiles.editing.compare import difference, rule_changes
from moves.rulesets import bundled_sources
from moves.services.house_rules import adopt_rules
from sheets.domain.refusal import Refusal
from tablekit.archive.exporting import export_campaign
from tablekit.archive.importing import import_campaign
from tests.support.cast import Table


def source_of(table):
    return table.campaign.ruleset.source


def adopts(table, source):
    adopt_rules(table.gm.tap, source=source, replacing=table.campaign.ruleset_id)
    table.game = gamefile.parse(source)


@pytest.mark.parametrize("game", bundled_sources())
def test_a_form_that_changes_nothing_leaves_every_byte_of_the_file(game):
    source = bundled_sources()[game]
    key, move = next(iter(gamefile.parse(source).moves.items()))
    assert house_rules.edit_numbers(source, {}) == house_rules.edit_move(source, key, {"name": move.name}) == source


def test_forms_change_names_lengths_dice_bands_and_moves_and_keep_comments(table, vex):
    fields = {
        "stat.character.cool": "Chill",
        "track.character.wounds": "5",
        "dice.standard": "2D8",
        "from.standard.1": "8",
    }
    source = house_rules.edit_numbers(source_of(table), fields)
    source = house_rules.edit_move(
        source, "act_under_pressure", {"name": "Keep Cool", "stat": "deep", "outcome.miss": "Oh."}
    )
    source = house_rules.edit_move(source, "read_a_person", {"name": "Read", "outcome.weak": "One."})
    source = house_rules.edit_move(source, "", {"name": "Дерзость", "stat": "cool", "outcome.weak": 'A "hit".'})
    adopts(table, source)
    assert "# High is bad here" in source
    assert (vex.sheet.stats["cool"].name, vex.sheet.tracks["wounds"].boxes) == ("Chill", 5)
    assert vex.makes("act_under_pressure", 7, 1).text.startswith("Oh.")
    assert (vex.makes("read_a_person", 4, 4).text, vex.question.most) == ("One.", 1)
    assert vex.makes(list(table.game.moves)[-1], 4, 4).text == 'A "hit".'


def test_a_group_types_in_its_own_wound_table(db):
    table = Table("meta-tactics")
    hale, raider = table.seat("Ana", "bastion"), table.add("npc", "Raider")
    adopts(table, house_rules.edit_numbers(source_of(table), {"table.wounds_inflicted.success": "4"}))
    hale.makes("offensive_action", 4, 4)
    assert raider["wounds"] == 5


def test_a_group_types_in_its_own_starting_attributes(db):
    table = Table("meta-tactics")
    source = house_rules.edit_numbers(source_of(table), {"spread.0": "−1", "spread.2": "+3"})
    new = gamefile.parse(source)
    assert rule_changes(table.game, new) == ["What a new character places: +2, +1, +1, +0 becomes +3, +1, +0, −1."]
    assert new.spread.label == "Place +3, +1, +0 and −1"
    adopts(table, source)
    assert [stat.value for stat in table.seat("Ben", "wren").sheet.stats.values()] == [-1, 3, 1, 0]
    assert table.create("Kit", [], attributes=[0, -1, 1, 3])["focus"] == 3
    with pytest.raises(Refusal, match="A starting value"):
        house_rules.edit_numbers(source, {"spread.0": "6"})


def test_renamed_keys_keep_their_values_and_removed_ones_are_archived(table, vex):
    original = source_of(table)
    vex.has(cred=9).makes("suffer_a_debility", stat="cool", debility="Shaky")
    before = vex.sheet
    changed = re.sub(r'\bcool\b(?= =|"|})', "chill", original).replace('look = "Look"\n', "", 1)
    changed = re.sub(r"suggest.look = .*\n", "", changed).replace('cred = "Cred"', 'cash = "Cash"')
    changed = re.sub(r'\bcred\b(?= =|")', "cash", changed).replace(
        "bonds = true", 'bonds = true\nrenamed = { cred = "cash" }'
    )
    assert difference(table.game, gamefile.parse(changed), before).lines == [
        "Cool keeps its value.",
        "Cred becomes Cash, and keeps its value.",
        "Look is archived, and comes back with its value if the rules bring it back.",
    ]
    adopts(table, changed)
    assert (vex["cash"], vex["chill"], vex.sheet.debilities[0].stat, "look" in vex.sheet.texts) == (
        9,
        0,
        "chill",
        False,
    )
    exported = export_campaign(table.campaign)
    assert export_campaign(import_campaign(exported.encode())) == exported
    adopts(table, original.replace("bonds = true", 'bonds = true\nrenamed = { cash = "cred" }'))
    assert (vex.sheet.stats, vex.sheet.texts, vex["cred"]) == (before.stats, before.texts, 9)


def test_a_lower_maximum_keeps_the_value_and_an_undo_keeps_the_new_maximum(table, vex):
    mistake = vex.adjusts("vitality", 3)
    adopts(table, house_rules.edit_numbers(source_of(table), {"track.character.vitality": "2"}))
    assert (vex["vitality"], vex.sheet.tracks["vitality"].maximum) == (3, 2)
    vex.undoes(mistake)
    assert (vex["vitality"], vex.sheet.tracks["vitality"].maximum) == (0, 2)


def test_old_rolls_keep_their_meaning_and_their_open_questions(table, vex):
    roll = vex.makes("read_a_person", 4, 4)
    adopts(table, bundled_sources()["generic-2d6"])
    vex.answers("hiding")
    assert (roll.result, roll.card.span, "keeping from me" in roll.text) == ((9, "weak"), "7–9", True)


def test_a_change_that_a_sheet_cannot_follow_or_a_stale_preview_changes_nothing(table, vex):
    table.add("vehicle", "Magpie")
    before = table.sheets
    with pytest.raises(Refusal, match="no sheet called “vehicle”, which Magpie is"):
        adopts(table, bundled_sources()["generic-2d6"])
    with pytest.raises(Refusal, match="changed since this preview"):
        adopt_rules(table.gm.tap, source=source_of(table), replacing="older")
    assert table.sheets == before


def test_a_renamed_playbook_stays_on_its_characters(table, vex):
    adopts(table, re.sub(r'(?<=[."])pilot\b', "flyer", source_of(table)))
    assert vex.sheet.playbooks == ["flyer"]


def test_a_ladder_can_grow_only_at_its_top(db):
    table = Table("24xx")
    rook = table.seat("Ana", "rook")
    with pytest.raises(Refusal, match="only grow at its top"):
        adopts(table, source_of(table).replace("[6, 8, 10, 12]", "[4, 6, 8, 10, 12]"))
    adopts(table, source_of(table).replace("[6, 8, 10, 12]", "[6, 8, 10, 12, 20]"))
    assert (rook.sheet.stats["shooting"].shown, rook.has(shooting=4).sheet.stats["shooting"].shown) == ("d10", "d20")


def test_renaming_a_move_does_not_forget_that_it_was_used(table, vex, brakka):
    vex.makes("end_of_session", bond=vex.bonds_with(brakka, "Friends").ref)
    adopts(table, source_of(table).replace("end_of_session", "wrap_up"))
    with pytest.raises(Refusal, match="used up"):
        vex.makes("wrap_up")


def test_the_form_changes_where_a_track_starts_and_the_preview_says_so():
    source = bundled_sources()["meta-tactics"]
    edited = house_rules.edit_numbers(source, {"start.character.threshold": "8", "table.wounds_inflicted.superb": "4"})
    assert rule_changes(gamefile.parse(source), gamefile.parse(edited)) == [
        "Wounds inflicted on superb: 3 becomes 4.",
        "Starting Wound threshold (Character): 6 becomes 8.",
    ]
    with pytest.raises(Refusal, match="cannot start at 2"):
        house_rules.edit_numbers(source, {"start.character.move": "2"})
