import json

import pytest
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from moves.gamefiles import gamefile
from moves.gamefiles.foundry.game import convert
from moves.services.foundry_import import import_actor
from sheets.domain.refusal import Refusal
from sheets.services import characters, numbers
from tests.support import foundry
from tests.support.cast import Actor, Table
from tests.support.server import tablekit


@pytest.fixture
def table(db):
    return Table("", convert({"sea.toml": foundry.CONFIG, "pack.db": foundry.PACK})[0])


def arrives(table, actor):
    event = import_actor(table.gm.tap, actor=actor)
    return Actor(table, table.gm.seat, characters.created_by(event)), [note.text for note in event.notes.all()]


def test_a_config_and_a_pack_make_a_playable_game(table):
    ana = table.create("Ana", ["bosun"])
    haul = ana.makes("haul", 3, 3)
    assert (haul.result, haul.card.tier.name, haul.text) == ((8, "partial"), "Parcial", "It *holds*.")
    assert table.game.moves["haul"].text == "When you **haul**, ask the mate."
    assert "When you" in ana.makes("bellow", 6, 6, stat="luck").text
    assert [track.name for track in ana.sheet.tracks.values()] == ["Water", "Luck", "Rations", "Oath"]
    assert [text.spec.name for text in ana.sheet.texts.values()] == ["Name", "Look", "Oath", "Notes"]
    assert (ana.gains("Rope").tags, table.add("npc", "Shark").makes("bite", 8).card.total) == (["wet"], 9)


def test_toggles_conditions_and_limits_change_rolls(table):
    ana = table.create("Ana", ["bosun"])
    for key in ("salt_toggled", "seasick_2_on_deck"):
        numbers.set_flag(ana.tap, sheet_id=ana.id, key=key, on=True)
    assert [ana.makes("haul", 3, 3, **plan).result[0] for plan in ({}, {"using": ["Seasick (–2 on deck)"]})] == [7, 5]
    assert [ana.makes("haul", 3, 3, extra=extra).result[0] for extra in (9, -9)] == [9, 4]


def test_what_was_repaired_guessed_or_left_out_is_listed():
    broken = foundry.CONFIG.replace('label = "Falha"', 'label = "Falha\ngrave"\nrange = "5-"').replace(
        '"Luck"', "“Luck”"
    )
    source, report = convert({"sea.yml": broken, "pack.db": foundry.PACK})
    assert gamefile.parse(source).usual_roll.tiers[0].name == "Falha grave"
    for part in ("joined a text", "given twice", "curly quotes", "statClock", "“Êxito” now runs upwards"):
        assert sum(part in line for line in report) == 1, part


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Dear GM,", "no sheet config"),
        ('title = "x"', "not a sheet config"),
        ('rollFormula = "lots"', "rollFormula “lots”"),
        ('{"name": "x"', "not whole JSON"),
        ("[{}]", "no sheet config, actor"),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        convert({"file": text})


@pytest.mark.parametrize("layout", foundry.LAYOUTS)
def test_an_actor_becomes_a_character_with_its_values_moves_and_gear(table, layout):
    zoe, report = arrives(table, foundry.actor(layout))
    sheet = zoe.sheet
    assert (sheet.name, zoe["salt"], zoe["water"], [flag.name for flag in sheet.flags.values()]) == (
        "Zoë",
        2,
        3,
        ["Seasick (–2 on deck)"],
    )
    assert (zoe.item("Rope").quantity, sheet.texts["notes"].text) == (2, "Hi\nGold: 7")
    assert "This game has no place for these, so they went into Notes: “Gold: 7”." in report
    whistle = zoe.makes(sheet.custom_moves[0].key, 3, 3)
    assert (whistle.result[0], whistle.text.splitlines()[-1]) == (8, "A breeze.")


@pytest.mark.parametrize("layout", foundry.LAYOUTS)
def test_an_actor_alone_implies_a_2d6_game_that_holds_it(db, layout):
    table = Table("", convert({"zoe.json": json.dumps(foundry.actor(layout))})[0])
    zoe, _ = arrives(table, foundry.actor(layout))
    assert (zoe["gold"], zoe.makes("whistle", 2, 2).result) == (7, (7, "partial"))


def test_convertgame_writes_the_game_to_standard_output_from_a_file_as_people_save_it(tmp_path):
    (tmp_path / "sea.txt").write_bytes(f"```toml{foundry.CONFIG}```".replace("\n", "\r\n").encode("cp1252"))
    done = tablekit("convertgame", tmp_path / "sea.txt", TABLEKIT_DATA_DIR=str(tmp_path))
    assert (done.stdout, "statClock" in done.stderr) == (convert({"sea.toml": foundry.CONFIG})[0], True)


JUNK = st.sampled_from([None, True, -1, 10**30, 1.5, "", "x" * 300, "2d0", "<p", [], ["x"], [{}], {}, {"value": []}])


@settings(max_examples=60)
@given(data=st.data(), junk=JUNK)
def test_an_actor_with_any_value_changed_is_still_read(table, data, junk):
    actor = json.loads(json.dumps(foundry.actor()))
    box, key = actor, data.draw(st.sampled_from(["system", "items", "name"]))
    for _ in range(data.draw(st.integers(1, 5))):
        if isinstance(box[key], dict | list) and box[key]:
            box = box[key]
            key = data.draw(st.sampled_from(list(box) if isinstance(box, dict) else range(len(box))))
    box[key] = junk
    assert gamefile.parse(convert({"a.toml": foundry.CONFIG, "a.json": json.dumps(actor)})[0]).title == "Our game"
    with transaction.atomic():
        assert arrives(table, actor)[0].sheet.kind == "character"
        transaction.set_rollback(True)
