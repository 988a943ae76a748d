"""Finding a sheet config, choosing among several, and repairing one."""

import tomllib

import pytest

from tests.moves.gamefiles.foundry_reading import read, read_module
from tests.support.foundry_modules import module, zipped

CONFIG = 'rollFormula = "2d6"\n[character.stats]\ngrit = "Grit"\n'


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
