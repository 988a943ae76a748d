"""Reading a module's zip or folder: its languages, and the limits on what is unpacked."""

import json
import zipfile

import pytest

from moves.gamefiles.game_import import convert_files
from moves.rulesets import bundled_sources
from sheets.domain import limits
from sheets.domain.refusal import Refusal
from tests.moves.gamefiles.foundry_reading import game_from, names, read, read_module
from tests.support.foundry_modules import as_bytes, module, move, table, varint, zipped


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
