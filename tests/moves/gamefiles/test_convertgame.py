"""The `convertgame` command, on a module's zip or folder."""

import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from moves.gamefiles import gamefile
from moves.rulesets import bundled_sources
from tests.support.foundry_modules import module, move, written, zipped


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
