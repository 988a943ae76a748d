import re

import pytest

from moves.gamefiles import gamefile
from moves.gamefiles.editing import house_rules
from moves.rulesets import bundled_sources
from sheets.domain.refusal import Refusal
from tests.support.cast import Table
from tests.support.drafts import Draft
from tests.support.releases import game_source


def test_a_new_stat_gets_a_value_and_ready_made_characters_follow(draft):
    draft.opens("sheets/character").taps("Add a stat").fills({"Stat": "Harm"})
    assert draft.control("The values to place").value == "2, 1, 0, -1, -1"
    draft.fills({"The values to place": "2, 1"})
    assert draft.errors == {"The values to place": "Give as many values as there are stats, which is 5."}
    draft.fills({"The values to place": "3 2, 1, 0, −1"}).done()
    # The track has the plain key already.
    assert draft.game.sheets["character"].stats["harm_2"] == "Harm"
    assert draft.game.ready_made["ash"].answers == {"stats": [2, 0, 1, 3, -1]}


def test_a_stat_that_a_move_rolls_stays_and_names_the_move(draft):
    draft.opens("sheets/character").taps("Remove Nerve")
    assert draft.errors == {"": "Something else still needs this, and has to be changed first: Take A Risk."}
    draft.taps("Remove Body").done()
    assert [*draft.game.sheets["character"].stats] == ["mind", "heart", "nerve"]
    assert draft.game.ready_made["ash"].answers == {"stats": [0, 1, 2]}


def test_two_stats_cannot_share_a_name_in_any_way(draft):
    assert draft.opens("sheets/character").fills({"Stat": " body"}).errors == {"Stat": "Two stats cannot share a name."}
    with pytest.raises(Refusal, match="Two stats cannot share the name Body"):
        house_rules.edit_numbers(game_source("generic-2d6"), {"stat.character.mind": "Body"})
    with pytest.raises(Refusal, match="two stats cannot share the name 'BODY'"):
        gamefile.parse(bundled_sources()["generic-2d6"].replace('"Mind"', '"BODY"'))


def test_a_released_file_with_two_stats_of_one_name_still_opens():
    game = gamefile.parse(game_source("generic-2d6").replace('"Mind"', '"Body"'))
    assert game.sheets["character"].stats["mind"] == "Body"


def test_a_kind_of_sheet_is_added_with_its_parts_and_removed(draft):
    before = draft.source
    draft.opens("sheets/+").fills({"Name": "Our Ship", "Who runs it": "The whole party"}).taps("Add a track")
    draft.fills({"Name": "Hull", "Starts at": "9"})
    assert "has to start between" in draft.errors["Starts at"]
    draft.fills({"Goes up to": "9"}).opens("sheets/our_ship/texts/+").fills({"Name": "Log"})
    draft.opens("sheets/our_ship/flags/+").fills({"Name": "Adrift"})
    draft.opens("sheets/our_ship/records/+").fills({"Name": "Gear"}).taps("Add a field").fills({"Field": "Charge"})
    assert draft.done().document["sheets"]["our_ship"] == {
        "name": "Our Ship",
        "run_by": "party",
        "tracks": {"hull": {"name": "Hull", "max": 9, "start": 9}},
        "texts": {"log": "Log"},
        "flags": {"adrift": "Adrift"},
        "records": {"gear_2": {"name": "Gear", "fields": {"charge": "Charge"}}},
    }
    assert draft.opens("sheets/our_ship").taps("Remove this kind of sheet").source == before


def test_a_track_goes_unless_a_rule_needs_it(draft):
    draft.opens("sheets/character/tracks/experience").taps("Remove this track")
    assert draft.errors == {"": "Something else still needs this, and has to be changed first: The usual roll."}
    draft.opens("sheets/character/tracks/harm").taps("Remove this track")
    assert draft.at == "sheets/character"
    assert [*draft.game.sheets["character"].tracks] == ["experience"]
    assert draft.game.sheets["character"].harm is None


def test_a_released_game_becomes_format_2_only_when_it_needs_to(db):
    draft = Draft(Table("", game_source("generic-2d6")))
    assert draft.opens("game").fills({"Title": "Ours"}).done().game.format == 1
    assert draft.opens("sheets/character/records/+").fills({"Name": "Vow"}).done().game.format == 2


def test_all_that_needs_a_stat_is_named_at_once(table):
    said = Draft(table).opens("sheets/character").taps("Remove Suave").errors[""]
    assert re.search(r"Apply Leverage.*Envoy \(line \d+ of the game file\)", said)


def test_stats_can_run_from_3_to_18(draft):
    draft.opens("sheets/character").fills({"A new character": "Sets each stat freely", "Highest stat": "18"})
    assert "between the lowest" in draft.fills({"Lowest stat": "3"}).errors["Stats start at"]
    assert draft.fills({"Stats start at": "10"}).done().game.sheets["character"].stat_range == (3, 18)
    assert "Stat 18" in draft.opens("rolls/usual").text_of("odds-by-stat")
