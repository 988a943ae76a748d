"""Reading each form of pack: LevelDB, JSON, YAML and adventures."""

import json

import pytest
import yaml

from moves.gamefiles.game_import import convert_files
from tests.moves.gamefiles.foundry_reading import game_from, names, read, read_module
from tests.support.foundry_modules import MANIFEST, log, manifest, module, move, table, zipped

NO_PACK = {"packs/moves/000005.ldb": None}


def test_later_writes_and_deletions_win_across_tables_and_the_log():
    long = move("Sing", "c", flags={"verse": "la" * 40_000})
    found, report = read(
        {
            "moves/000009.ldb": table([(1, "!items!a", move("Old", "a")), (2, "!items!b", move("Gone", "b"))]),
            "moves/000005.ldb": table([(3, "!items!a", move("New", "a")), (4, "!items!d", move("Gone too", "d"))]),
            "moves/000007.ldb": table([(5, "!items!b", None)]),
            "moves/000011.log": log([(6, "!items!c", long), (7, "!items!d", None)]),
        }
    )
    assert names(found.items) == ["New", "Sing"]
    assert report == []


def test_tables_and_logs_that_the_database_has_dropped_are_not_read():
    pack = {
        "moves/CURRENT": "MANIFEST-000008\r\n",
        "moves/MANIFEST-000008": manifest(9, added=[5, 7], dropped=[5]),
        "moves/000005.ldb": table([(1, "!items!a", move("Deleted long ago"))]),
        "moves/000006.log": log([(2, "!items!b", move("Deleted too"))]),
        "moves/000007.ldb": table([(3, "!items!c", move("Pole On"))]),
        "moves/000009.log": log([(4, "!items!d", move("Bail"))]),
    }
    assert names(read(pack)[0].items) == ["Pole On", "Bail"]
    del pack["moves/000007.ldb"]
    assert "“moves/000007.ldb”" in read(pack)[1][0]


def test_a_damaged_pack_is_reported_and_what_is_whole_is_kept():
    torn = log([(1, "!items!a", move("Pole On")), (2, "!items!b", move("Bail"))])[:-9]
    found, report = read({"moves/000003.log": torn, "moves/000005.ldb": table([(3, "!items!c", move("Sing"))])[:-1]})
    assert names(found.items) == ["Pole On"]
    assert list(report.groups.values()) == [["moves/000003.log", "moves/000005.ldb"]]


def test_an_actor_gets_the_items_that_are_stored_apart_from_it():
    eel = {"_id": "e", "name": "Eel", "type": "npc", "system": {"attributes": {}}, "items": ["b"]}
    writes = [(1, "!actors!e", eel), (2, "!actors.items!e.b", move("Bite", "b")), (3, "!actors.items!e.x", move("Old"))]
    found, _ = read({"beasts/000005.ldb": table(writes)})
    assert names(found.actors[0]["items"]) == ["Bite"]
    assert found.items == []


@pytest.mark.parametrize(
    "pack",
    [
        lambda docs: {"src/packs/moves/all.json": docs},
        lambda docs: {f"packs/_source/moves/in a folder/{doc['name']}.json": doc for doc in docs},
        lambda docs: {f"src/moves/{doc['name']}.yml": yaml.safe_dump(doc) for doc in docs},
        lambda docs: {"data/moves.yaml": yaml.safe_dump_all(docs)},
        lambda docs: {"packs/moves.db": "\n".join(map(json.dumps, docs))},
        lambda docs: {"packs/moves.db": {"_id": "v", "name": "Start", "folders": docs[:1], "items": docs[1:]}},
    ],
    ids=["a list", "a file each", "YAML", "YAML documents", "a line each", "an adventure"],
)
def test_each_form_of_pack_is_read_and_never_beside_the_compiled_one(pack):
    folder = {"_id": "f", "name": "On The Water", "type": "Item", "sorting": "a"}
    sources = pack([folder, move("Pole Onward", "PoleOn", folder="f")])
    found, report = read_module(sources | NO_PACK)
    assert [(item["name"], item["_pack"], item["_folder"]) for item in found.items] == [
        ("Pole Onward", "Fen Moves", "On The Water")
    ]
    assert report == []
    assert names(read_module(sources)[0].items) == ["Pole On"]


def test_an_adventure_gives_its_actors_and_items_and_names_the_rest():
    eel = {"_id": "e", "name": "Eel", "type": "npc", "system": {"attributes": {}}}
    found, report = read(
        {"a.db": {"name": "Start", "actors": [eel], "items": [move("Bail")], "scenes": [{"name": "Fen"}]}}
    )
    assert names(found.actors + found.items) == ["Eel", "Bail"]
    assert report == ["Left out scenes: “Fen”."]


def test_of_an_adventure_that_comes_in_each_language_one_is_read():
    adventures = [{"name": name, "items": [move(name)]} for name in ("[ES] Ciénaga", "Fen (en)", "[GM] Secrets")]
    files = {"fen.zip": zipped(module(**NO_PACK, **{"packs/moves.json": adventures}))}
    assert {each.name for each in game_from(files).moves.values()} == {"Fen (en)", "[GM] Secrets"}
    assert {each.name for each in game_from(files, language="es").moves.values()} == {"[ES] Ciénaga", "[GM] Secrets"}
    assert "Left out what is for another language: “[ES] Ciénaga”." in convert_files(files).report


def test_what_a_module_lists_and_lacks_or_has_and_does_not_list_is_reported():
    packs = [*MANIFEST["packs"], {"name": "gear", "label": "Gear", "path": "packs/gear"}]
    changes = {"module.json": MANIFEST | {"packs": packs}, "old/bail.json": move("Bail"), "old/cut.json": '{"_id": "'}
    found, report = read_module(changes | {"jsconfig.json": {"include": ["scripts"]}})
    assert names(found.items) == ["Pole On"]
    assert [group[0][:8] for group in report.groups.values()] == ["Gear", "cut.json", "Bail"]


def test_different_moves_with_one_id_are_both_kept_and_a_copy_is_not():
    found, _ = read({"a.json": [move("Pole On", "x"), move("Bail", "x")], "b.json": move("Bail", "x")})
    assert names(found.items) == ["Pole On", "Bail"]


def test_in_a_pack_of_lines_a_later_one_replaces_or_deletes():
    lines = [move("Pole On", "x"), move("Sing"), move("Bail", "x"), {"_id": "Sing", "$$deleted": True}]
    found, report = read({"moves.db": "\n".join(map(json.dumps, lines))})
    assert names(found.items) == ["Bail"]
    assert report == ["Left out what a later line of its pack replaces: “Pole On”."]
