"""Derived values, records and the party's shared sheet."""

import pytest

from moves.services.house_rules import adopt_rules
from sheets.domain.refusal import Refusal
from sheets.services import records
from tablekit.archive.characters import import_character
from tablekit.archive.exporting import export_character
from tests.support.cast import MEDLEY, through_services


def test_derived_values_and_armor_follow_the_sheet(kit):
    kit.gains("Mail")
    kit.gains("Mail")
    assert (kit.sheet.derived["load"].value, kit.sheet.armor) == (5, 3)


def test_a_maximum_follows_its_formula(kit):
    kit.has(drive=9).becomes("shaken")
    kit.makes("face_danger", 6, 1, 2)
    assert kit["drive"] == 9
    with pytest.raises(Refusal, match="between −6 and \\+9"):
        kit.has(drive=10)


def test_moves_add_change_and_remove_a_record(kit):
    kit.makes("swear", what="Find her", rank="easy")
    kit.makes("advance")
    assert kit.sheet.records[0].values == {"rank": "easy", "progress": 12, "secret": 0}
    assert kit.makes("fulfil", 3, 9).result == (3, "miss")
    assert kit.sheet.records[0].values == {"rank": "hard", "progress": 4, "secret": 0}
    kit.makes("advance")
    assert "Find her is done." in kit.makes("fulfil", 1, 9).text
    assert kit.sheet.records == []


def test_one_record_too_many_needs_the_gms_word(kit):
    for _ in range(2):
        kit.makes("swear", what="More", rank="easy")
    with pytest.raises(Refusal, match="no room for another vow"):
        kit.makes("swear", what="More", rank="easy")
    kit.overruled.makes("swear", what="More", rank="easy")
    assert len(kit.sheet.records) == 3


def test_the_shared_sheet_pays_and_has_to_be_there(table, kit):
    with pytest.raises(Refusal, match="Add the party’s Crew first"):
        kit.makes("bribe")
    crew = table.add("crew", "The Crows")
    assert "The crew has 1 left." in kit.makes("bribe").text
    assert crew["coin"] == 1


@through_services
def test_undoing_one_change_to_a_record_leaves_the_others(kit):
    sworn = kit.makes("swear", what="Find her", rank="easy")
    milestone = kit.makes("advance")
    vow = {"sheet_id": kit.id, "record_id": kit.sheet.records[0].id}
    records.set_record_value(kit.tap, **vow, key="secret", value="1")
    records.adjust_record(kit.tap, **vow, key="progress", by=1)
    kit.undoes(milestone)
    assert kit.sheet.records[0].values == {"rank": "easy", "progress": 1, "secret": 1}
    with pytest.raises(Refusal, match="Something later depends"):
        kit.undoes(sworn)


@through_services
def test_new_rules_can_give_a_record_another_number(table, kit):
    kit.makes("swear", what="Find her", rank="easy")
    source = MEDLEY.replace("most = 2\n", 'most = 2\nfields.doubt = "Doubt"\n')
    adopt_rules(table.gm.tap, source=source, replacing=table.campaign.ruleset_id)
    records.adjust_record(kit.tap, sheet_id=kit.id, record_id=kit.sheet.records[0].id, key="doubt", by=2)
    assert kit.sheet.records[0].number("doubt") == 2


@through_services
def test_records_go_with_an_exported_character(table, kit):
    kit.makes("swear", what="Find her", rank="hard")
    import_character(
        table.gm.tap, data=export_character(table.campaign, kit.sheet, table.sheets, private=True).encode()
    )
    [record] = list(table.sheets.values())[-1].records
    assert (record.name, record.values["rank"]) == ("Find her", "hard")
