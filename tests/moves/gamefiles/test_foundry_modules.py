"""Reading a module's zip or folder, and each form of pack and config."""

import json
import tomllib
import zipfile
from io import StringIO

import pytest
import yaml
from django.core.management import CommandError, call_command

from moves.gamefiles import gamefile, unpacking
from moves.gamefiles.converting import Report
from moves.gamefiles.foundry.files import read_files
from moves.gamefiles.foundry.reading import leveldb
from moves.gamefiles.game_import import convert_files
from moves.rulesets import bundled_sources
from sheets.domain import limits
from sheets.domain.refusal import Refusal
from tests.support.foundry_modules import (
    MANIFEST,
    as_bytes,
    log,
    manifest,
    module,
    move,
    table,
    varint,
    written,
    zipped,
)

CONFIG = 'rollFormula = "2d6"\n[character.stats]\ngrit = "Grit"\n'
NO_PACK = {"packs/moves/000005.ldb": None}


def read(files):
    files, report = unpacking.unpacked({path: as_bytes(data) for path, data in files.items()}), Report()
    databases = {path: data for path, data in files.items() if leveldb.is_part(path)}
    texts = {path: data.decode() for path, data in files.items() if path not in databases}
    return read_files(texts, report, databases=databases), report


def read_module(changes):
    return read({"fen.zip": zipped(module(**changes))})


def names(docs):
    return [doc["name"] for doc in docs]


def game_from(files, **options):
    return gamefile.parse(convert_files(files, **options).source)


@pytest.mark.parametrize("top", ["", "fen-main/", "modules\\fen\\", "./"])
def test_a_zip_becomes_a_game(top):
    game = game_from({"download.zip": zipped(module(), top)})
    assert game.title == "Fen Folk"
    assert game.sheets["character"].stats == {"grit": "Grit"}
    assert [each.name for each in game.moves.values()] == ["Pole On"]


def test_a_modules_files_picked_one_by_one_make_the_same_game():
    loose = {path.rpartition("/")[2]: data for path, data in module().items()}
    converted = convert_files(loose)
    assert converted.source == convert_files({"fen.zip": zipped(module())}).source
    assert any("“README.md”, “eel.webp”" in line for line in converted.report)


def test_english_is_the_default_and_stands_in_for_what_another_language_lacks():
    files = {"fen.zip": zipped(module())}
    assert convert_files(files).languages == {"es": "Español", "en": "English"}
    assert convert_files(files).language == "en"
    game = game_from(files, language="ES")
    assert game.sheets["character"].stats == {"grit": "Tesón"}
    assert game.usual_roll.tiers[0].name == "Sunk"
    with pytest.raises(Refusal, match=r"no language “fr”\. They have es, en"):
        convert_files(files, language="fr")


def test_without_english_the_first_language_is_taken():
    found, report = read_module({"lang/en.json": None})
    assert found.language == "es"
    assert "The module lists languages that are not among these files: “English”." in report


def test_an_items_tags_are_translated_and_stay_json():
    pole = {"name": "Pole", "type": "equipment", "system": {"tags": '[{"value":"FEN.long"}]'}}
    found, _ = read({"pole.json": pole, "en.json": {"FEN.long": '9" long'}})
    assert json.loads(found.items[0]["system"]["tags"]) == [{"value": '9" long'}]


def test_the_title_of_files_without_a_module_is_plain():
    assert game_from({"move_Pole_On_Xq81LmZp0RtY4uVw.json": as_bytes(move("Pole On"))}).title == "Our game"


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


@pytest.mark.parametrize(
    "page",
    [
        f"# Fen\n\nPaste this.\n\n```toml\n{CONFIG}```\n\nThen add a style.\n\n```css\np {{ color: red }}\n```\n",
        "The dice:\n~~~\nrollFormula = '2d6'\n~~~\nThe stats:\n~~~\n[character.stats]\ngrit = 'Grit'\n~~~\n",
        "1. Paste this:\n\n   ```\n" + "".join(f"   {line}\n" for line in CONFIG.splitlines()) + "   ```\n",
    ],
)
@pytest.mark.parametrize("name", ["notes.txt", "fen/README.md"])
def test_a_config_is_found_in_a_page_of_prose(name, page):
    assert read({name: page})[0].config == tomllib.loads(CONFIG)


@pytest.mark.parametrize("own", [CONFIG.replace("2d6", "2d8"), '{"rollFormula": "2d8", "actorTypes": {}}'])
def test_a_config_that_is_given_by_itself_takes_the_place_of_the_modules(own):
    found, report = read({"fen.zip": zipped(module()), "the pasted text": own})
    assert found.config["rollFormula"] == "2d8"
    assert report == ["A game has one sheet config, so these were not read: “sheet.mjs”."]


def test_a_broken_config_in_a_folder_gives_way_to_the_next():
    found, report = read_module({"example.toml": "rollFormula = ..."})
    assert found.config["rollFormula"] == "2d6"
    assert "example.toml is not valid TOML" in report[0]


def test_a_config_beside_a_script_is_taken_unless_the_script_overrides_it():
    beside = {"config.txt": CONFIG.replace("2d6", "2d10")}
    overriding = {"scripts/on.mjs": 'game.settings.set("pbta", "sheetConfigOverride", true);'}
    assert read_module(beside)[0].config["rollFormula"] == "2d10"
    found, report = read_module(beside | overriding)
    assert found.config["rollFormula"] == "2d6"
    assert report == ["A game has one sheet config, so these were not read: “config.txt”."]


@pytest.mark.parametrize("between", [", ", ",\n  "])
def test_line_breaks_inside_many_options_are_repaired_and_reported(between):
    options = between.join(f'"Option\n{n} of\n  many"' for n in range(30))
    found, report = read({"a.toml": f'{CONFIG}[character.attributes.ills]\noptions = [{options}, "Oath:\n[Text]"]\n'})
    wanted = [*(f"Option {n} of many" for n in range(30)), "Oath: [Text]"]
    assert found.config["character"]["attributes"]["ills"]["options"] == wanted
    assert len(report) == 1


def test_art_is_never_unpacked(monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED", 10_000)
    assert names(read_module({"art/map.png": bytes(100_000), "node_modules/a/b.js": bytes(100_000)})[0].items)


def encrypted():
    data = zipped({"a.json": b"{}"})
    at = data.index(b"PK\1\2") + 8
    return data[:at] + b"\1" + data[at + 1 :]


ALIASES = "name: a\na0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
REFUSED = {
    "unpack to over 50 MB": lambda: {"a.zip": zipped({"a.json": bytes(limits.UNPACKED + 1)})},
    "more than 20,000 files": lambda: {"a.zip": zipped({f"{n}.png": b"" for n in range(20_001)}, "", 0)},
    "damaged, or is not a zip": lambda: {"a.zip": zipped(module())[:-40]},
    "has a password": lambda: {"a.zip": encrypted()},
    "unusual way": lambda: {"a.zip": zipped(module(), compression=zipfile.ZIP_BZIP2)},
    "an archive, but not a zip": lambda: {"a.rar": b"Rar!\x1a\7"},
    "holds no module": lambda: {"a.zip": zipped({"map.png": b""})},
    "These packs unpack to over": lambda: {"000005.ldb": table([], lambda block: varint(2**31) + b"\0a")},
    "packs unpack to over 50": lambda: {"a.yml": ALIASES.encode()},
    "more than 20,000 documents": lambda: {"a.db": b"{}\n" * 20_001},
    "packs unpack to over 50 MB": lambda: {"a.json": b"[" + b"{}," * 2_000_000 + b"{}]"},
    "labels come to over": lambda: {
        "en.json": as_bytes({"a.b": "x" * 10**6}),
        "a.json": as_bytes(move("A", flags=["a.b"] * 51)),
    },
    "nested too deeply": lambda: {"a.yml": b"name: " + b"[" * 200 + b"]" * 200},
    "not valid YAML.*line 2": lambda: {"a.yml": b"name: a\ntype: !!python/name:os.getcwd"},
    "not whole JSON": lambda: {"a.zip": zipped(module(**{"module.json": '{"id": '}))},
}


@pytest.mark.parametrize("reason", REFUSED)
def test_what_is_damaged_or_past_a_limit_is_refused_with_the_reason(reason):
    with pytest.raises(Refusal, match=reason):
        convert_files(REFUSED[reason]())


def test_a_game_file_is_found_in_a_zip_or_a_page():
    source = bundled_sources()["generic-2d6"]
    assert convert_files({"a.zip": zipped({"game.toml": source, "README.md": "Play it."})}).source == source
    assert convert_files({"a.md": f"Our game:\n\n```toml\n{source}```\n".encode()}).source == source


def test_progress_only_rises():
    convert_files({"fen.zip": zipped(module())}, progress=(shares := []).append)
    assert shares == sorted(shares)
    assert 0.5 < shares[-1] <= 1


def convertgame(*arguments):
    call_command("convertgame", *map(str, arguments), stdout=(out := StringIO()), stderr=(errors := StringIO()))
    return out.getvalue(), errors.getvalue()


def test_convertgame_takes_a_zip_or_a_folder_and_a_language(tmp_path):
    (tmp_path / "fen.zip").write_bytes(zipped(module()))
    source, errors = convertgame(written(module(), tmp_path / ".fen"))
    assert source == convertgame(tmp_path / "fen.zip")[0]
    assert "--language takes: es, en." in errors
    assert "Tesón" in convertgame(tmp_path / "fen.zip", "--language", "es")[0]


def test_convertgame_adds_to_a_game_file_but_not_a_whole_game(tmp_path):
    (game := tmp_path / "game.toml").write_text(f"# Ours\n{bundled_sources()['generic-2d6']}", "utf-8")
    (tmp_path / "bail.json").write_text(json.dumps(move("Bail")))
    source, _ = convertgame(tmp_path / "bail.json", "--onto", game)
    assert source.startswith("# Ours\n")
    assert set(gamefile.parse(source).moves) == {*gamefile.parse(game.read_text("utf-8")).moves, "bail"}
    with pytest.raises(CommandError, match=r"game\.toml is a whole game"):
        convertgame(game, "--onto", game)
