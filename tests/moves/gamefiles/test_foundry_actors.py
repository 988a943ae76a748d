"""What an actor keeps of its own, and the report that comes before its import."""

import html
import json
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from moves.gamefiles import gamefile
from moves.gamefiles.converting import Report
from moves.gamefiles.foundry.actors import ActorReader
from moves.gamefiles.foundry.game import convert
from moves.presenters.menu import menu
from moves.services.foundry_import import import_actor
from moves.services.house_rules import adopt_rules
from sheets.domain.limits import PAGE
from sheets.services import characters
from tablekit.archive.characters import import_character
from tablekit.archive.exporting import export_character
from tests.support.cast import Actor, Table, browser_of
from tests.support.foundry import files, item

CONFIG = """statToggle = { label = "Blessed", modifier = "adv" }
[character.attributesTop]
hook = { type = "Roll", default = "d4" }
grog = { type = "Resource", max = 3 }
debts = { type = "ListMany", options = ["[Text]|2"] }
[ship]
stats = { hull = "Hull" }
[npc.attributesTop]
wounds = { type = "Clock", max = 4 }
"""
DECK = [item("Haul", rollType="salt"), item("Flare", uses=3)]


@pytest.fixture
def table(db):
    return Table("", convert(files(*DECK, config=CONFIG))[0])


def actor(items=(), kind="character", **system):
    return {"name": "Mo", "type": kind, "system": {"stats": {}} | system, "items": list(items)}


def arrives(table, document):
    return Actor(table, table.gm.seat, characters.created_by(import_actor(table.gm.tap, actor=document)))


def listed(mo):
    return {each.move.name: each for group in menu(mo.table.game, mo.sheet, mo.table.sheets).values() for each in group}


def test_its_own_roll_stands_in_for_the_games_and_survives_an_export(table):
    mo = arrives(table, actor(attributes={"hook": {"type": "Roll", "value": "d10+1"}}))
    assert "hook" not in [each.key for each in listed(mo).values()]
    assert "Hook: 10" in mo.makes(listed(mo)["Hook"].key, 9).text
    exported = export_character(table.campaign, mo.sheet, table.sheets, private=True)
    twin = characters.created_by(import_character(table.gm.tap, data=exported.encode()))
    assert table.sheets[twin].custom_moves[0].source == mo.sheet.custom_moves[0].source


def test_a_roll_that_is_the_games_is_not_copied(table):
    assert arrives(table, actor(attributes={"hook": {"type": "Roll", "value": "1d4"}})).sheet.custom_moves == []


def test_a_move_that_its_player_changed_stands_in_for_the_games(table):
    mo = arrives(table, actor([item("Haul", rollType="luck", rollMod=1)], stats={"luck": {"value": 2}}))
    assert mo.makes(listed(mo)["Haul"].key, 3, 3).card.total == 9


def test_its_own_maximum_is_kept_until_the_rules_change_theirs(table):
    mo = arrives(table, actor(attributes={"grog": {"type": "Resource", "value": 7, "max": 9}}))
    for old, new, maximum in [("Our game", "Tides", 9), ("max = 3", "max = 8", 8)]:
        source = table.campaign.ruleset.source.replace(old, new)
        adopt_rules(table.gm.tap, source=source, replacing=table.campaign.ruleset_id)
        assert (mo["grog"], mo.sheet.tracks["grog"].maximum) == (7, maximum)


def test_what_its_player_wrote_in_blanks_and_labels_is_kept_and_so_are_its_uses(table):
    option = {"label": "[Text]", "userLabel": "The harbourmaster", "values": {"0": {"value": True}, "1": {}}}
    attributes = {
        "debts": {"type": "ListMany", "options": {"0": option}},
        "grog": {"type": "Resource", "label": "Grog", "userLabel": "Tea", "max": 3},
    }
    mo = arrives(table, actor([item("Flare", uses=1)], attributes=attributes))
    assert (mo.sheet.texts["debts"].text, mo["debts"]) == ("The harbourmaster", 1)
    assert mo.sheet.texts["notes"].text == "Grog is called Tea"
    assert listed(mo)["Flare"].count == 1


@pytest.mark.parametrize(
    ("formula", "faces", "total"), [("2d6+1", [3, 3], 7), ("3d6kh2", [1, 4, 5], 9), ("1d8+1d6", [8, 1], 9)]
)
def test_its_own_formula_changes_its_rolls(table, formula, faces, total):
    assert arrives(table, actor(resources={"rollFormula": formula})).makes("haul", *faces).card.total == total


def test_a_formula_that_no_modifier_can_give_is_kept_in_the_notes(table):
    assert arrives(table, actor(resources={"rollFormula": "2d8"})).sheet.texts["notes"].text == "Rolls 2d8"


def test_an_actor_of_another_type_gets_that_sheet(table):
    ship = arrives(table, actor(kind="other", customType="ship", stats={"hull": {"value": 2}}))
    assert (ship.sheet.kind, ship["hull"]) == ("ship", 2)


def test_an_npc_in_a_pack_is_ready_to_add():
    shark = actor([item("Bite", "npcMove")], "npc", attributes={"wounds": {"type": "Clock", "value": 1, "max": 4}})
    assert 'name = "Mo"\n\n[sheets.npc.presets.mo.numbers]\nwounds = 1' in convert(files(shark, config=CONFIG))[0]


def npc(name="Mo", items=(), **attributes):
    return actor(items, "npc", attributes=attributes) | {"name": name}


def converted_npcs(*npcs, config=CONFIG):
    source, report = convert(files(*npcs, config=config))
    return gamefile.parse(source).sheets["npc"].presets, report


def test_the_clamped_numbers_of_a_packs_npcs_are_reported_in_one_line():
    wounds = {"type": "Clock", "value": 9, "max": 4}
    presets, report = converted_npcs(*(npc(f"Eel {n}", wounds=wounds) for n in range(5)))
    assert presets["eel_0"].numbers == {"wounds": 4}
    heading = "Brought the numbers of ready sheets into the game’s range"
    assert report.groups[heading] == [f"Eel {n}: Wounds from 9 to 4" for n in range(5)]
    assert sum("Eel" in line for line in report) == 1


def test_what_a_packs_npc_has_no_place_for_is_reported_under_its_name():
    _, report = converted_npcs(npc(items=[item("Bite", "npcMove")], gold={"type": "Number", "value": 7}))
    assert "This game has no place for these, so they went into Notes: “Mo: Gold: 7”." in report
    assert not any("this sheet’s own" in line for line in report)


def test_a_packs_npc_whose_notes_overflow_is_reported():
    eel = npc(items=[item("Bite", "npcMove")], biography={"type": "LongText", "value": "x" * PAGE})
    presets, report = converted_npcs(eel)
    assert len(presets["mo"].texts["notes"]) == PAGE
    assert any("Mo: Notes was cut to 20,000 characters" in line for line in report)


def test_a_packs_npc_keeps_a_zero_where_its_track_starts_higher():
    config = '[npc.attributesTop]\narmor = { type = "Number", default = 2 }\n'
    presets, _ = converted_npcs(npc(armor={"type": "Number", "value": 0}), config=config)
    assert presets["mo"].numbers == {"armor": 0}


def test_a_packs_npc_has_its_own_dice_and_bonuses_in_its_notes():
    eel = npc(bite={"type": "Roll", "value": "d10+1"})
    eel["system"]["resources"] = {"ongoing": {"value": 2}, "rollFormula": "3d6kh2"}
    presets, report = converted_npcs(eel)
    assert presets["mo"].texts["notes"].split("\n") == ["Bite: d10+1", "Rolls 3d6kh2", "Ongoing: +2"]
    assert "This game has no place for these, so they went into Notes: “Mo: Bite: d10+1”, “Mo: Rolls 3d6kh2”." in report
    assert "These ready sheets have their boxes, moves and gear in their notes: “Mo”." in report


def test_a_packs_npc_whose_roll_is_the_games_has_no_note_of_it():
    config = '[npc.attributesTop]\nbite = { type = "Roll", default = "d4" }\n'
    presets, _ = converted_npcs(npc(bite={"type": "Roll", "value": "1d4"}), config=config)
    assert presets["mo"].texts == {}


def test_an_actors_text_that_is_cut_is_reported(table):
    report = Report()
    ActorReader(actor(details={"biography": "x" * (PAGE + 1)}), table.game, report)
    assert report == ["Cut to 20,000 characters: “Biography”."]


def test_an_upload_is_reported_first_and_imported_once_it_is_confirmed(table):
    browser, address = browser_of(table.gm.seat), reverse("import_character", args=[table.slug])
    file = SimpleUploadedFile(
        "mo.json", json.dumps(actor(attributes={"gold": {"type": "Number", "value": 7}})).encode()
    )
    dialog = browser.post(f"{address}?preview=1", {"file": file}).text
    assert "went into Notes: “Gold: 7”" in dialog
    assert len(table.sheets) == 1
    browser.post(address, {"actor": html.unescape(re.search(r'name="actor" value="(.*?)"', dialog)[1])})
    assert list(table.sheets.values())[-1].texts["notes"].text == "Gold: 7"


def test_more_than_a_line_in_a_blank_goes_whole_into_the_notes(table):
    written = " ".join(["owes"] * 60)
    option = {"label": "[Text]", "userLabel": written, "values": {"0": {}, "1": {}}}
    mo = arrives(table, actor(attributes={"debts": {"type": "ListMany", "options": {"0": option}}}))
    assert written in mo.sheet.texts["notes"].text
