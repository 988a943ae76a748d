"""The authors' docs say what the schema and the engine do."""

import json
import re
import tomllib
from io import StringIO
from pathlib import Path
from typing import Annotated

import jsonschema
import pytest
from django.core.management import call_command
from pydantic import TypeAdapter

from moves.engine.schema.game import Game
from moves.gamefiles import gamefile
from moves.rulesets import bundled_sources
from sheets.domain import old_spellings
from sheets.domain.schema import SheetRules
from sheets.domain.spec import Spec
from tests.support.cast import MEDLEY
from tests.support.memory import Table
from tests.support.releases import GAMES, game_source

DOCS = Path(__file__).parents[3] / "docs"


def toml_in(page):
    return re.findall(r"```toml\n(.*?)```", (DOCS / page).read_text("utf-8"), re.S)


def every_spec(base=Spec):
    return {each.__name__: each for child in base.__subclasses__() for each in (child, *every_spec(child).values())}


def own_fields(spec):
    """Those that it inherits have their rows where they are declared."""
    own = {*spec.__annotations__, *(SheetRules.__annotations__ if spec is Game else ())}
    return {field.alias or name: field for name, field in spec.model_fields.items() if name in own}


def default_of(field):
    if field.is_required():
        return "required"
    empty = field.default is None or field.default in ("", [], {})
    return "" if empty else f"`{json.dumps(field.default)}`"


def test_the_reference_has_one_row_for_each_key_with_its_default_and_a_valid_example(subtests):
    tables = dict(re.findall(r"<!-- (\w+) -->\n\n((?:\|.*\n)+)", (DOCS / "game-files.md").read_text("utf-8")))
    specs = {name: spec for name, spec in every_spec().items() if name not in ("SheetRules", "Verbatim")}
    assert tables.keys() == specs.keys()
    for name, table in tables.items():
        rows = [[cell.strip() for cell in row.split("|")[1:-1]] for row in table.splitlines()[2:]]
        assert sorted(row[0].strip("`") for row in rows) == sorted(own_fields(specs[name])), name
        for key, _, default, example, _ in rows:
            field = own_fields(specs[name])[key.strip("`")]
            with subtests.test(f"{name}.{key}"):
                assert default == default_of(field)
                kind = Annotated[field.annotation, *field.metadata] if field.metadata else field.annotation
                TypeAdapter(kind).validate_python(tomllib.loads(f"x = {example.strip('`')}")["x"])


def test_every_retired_key_is_among_the_older_spellings():
    page = (DOCS / "older-spellings.md").read_text("utf-8")
    assert [key for keys in old_spellings.RETIRED.values() for key in keys if f"{key} = " not in page] == []


def test_the_json_schema_accepts_every_game_old_and_new():
    call_command("gameschema", stdout=(out := StringIO()))
    validator = jsonschema.Draft202012Validator(json.loads(out.getvalue()))
    for source in (*bundled_sources().values(), *map(game_source, GAMES), MEDLEY, *toml_in("cookbook.md")):
        validator.validate(tomllib.loads(source))
    assert not validator.is_valid(tomllib.loads(MEDLEY) | {"moves": {"x": {"nmae": "X"}}})


def test_the_tutorial_is_a_game_after_each_of_its_steps():
    steps = toml_in("writing-a-game.md")
    assert len(steps[0].splitlines()) <= 20
    for count in range(1, len(steps) + 1):
        gamefile.parse("".join(steps[:count]))
    assert gamefile.play_examples("".join(steps)) > 0
    mo = Table("", "".join(steps)).seat("Mo", "mo")
    mo.makes("push_yourself")
    assert mo.makes("check_the_basement", 3, 3).result == (10, "strong_hit")


def test_the_cookbook_has_a_dozen_recipes():
    assert len(toml_in("cookbook.md")) >= 12


@pytest.mark.parametrize("source", toml_in("cookbook.md"), ids=lambda source: tomllib.loads(source)["title"])
def test_each_recipe_is_a_whole_game_whose_examples_hold(source):
    gamefile.parse(source)
    assert gamefile.play_examples(source) > 0


@pytest.mark.parametrize("game", bundled_sources())
def test_the_examples_of_the_bundled_games_hold(game):
    assert gamefile.play_examples(bundled_sources()[game]) > 0
