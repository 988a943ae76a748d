import random
import re
import tomllib

import pytest
import tomlkit

from moves.gamefiles.editing.rewriting import rewritten
from moves.rulesets import bundled_sources

FILE = """\
# Ours
title = "Night" # for now

[moves.rest]
name = "Rest"
outcomes.miss = "No."
steps = [
  # First the bad news.
  { say = "One" },
  { say = "Two" }, # and the good
]

# The dangerous ones
[moves.fight]
name = "Fight"
"""
VALUES = [1, True, 'a "b" # c\\', 'two\nlines """"', "Дерзость", ["x"], {"a b": {"c": 1}}, [{"a": 1}, {"b": [2]}]]


def changed(change, source=FILE):
    document = tomllib.loads(source)
    change(document)
    return rewritten(source, document)


def test_a_changed_value_keeps_its_comment():
    assert changed(lambda game: game.update(title="Day")) == FILE.replace('"Night"', '"Day"')


def test_a_removed_table_leaves_the_comment_above_the_next():
    source = changed(lambda game: game["moves"].pop("rest"))
    assert source == '# Ours\ntitle = "Night" # for now\n\n# The dangerous ones\n[moves.fight]\nname = "Fight"\n'


def test_a_new_key_joins_its_like():
    source = changed(lambda game: game["moves"]["rest"]["outcomes"].update(hit="Yes."))
    assert source == FILE.replace('"No."\n', '"No."\noutcomes.hit = "Yes."\n')


def test_a_new_move_gets_a_header():
    assert changed(lambda game: game["moves"].update(run={"name": "Run"})) == FILE + '\n[moves.run]\nname = "Run"\n'


def test_a_list_keeps_its_comments():
    source = changed(lambda game: game["moves"]["rest"]["steps"][1].update(say="Three"))
    assert source == FILE.replace("Two", "Three")


def test_a_list_of_headers_grows_by_a_header():
    source = '[[rules]]\nname = "Rest" # ours\n\n[moves.rest]\nname = "Rest"\n'
    wanted = source.replace("\n\n", '\n\n[[rules]]\nname = "Run"\n\n')
    assert changed(lambda game: game["rules"].append({"name": "Run"}), source) == wanted


def holders_in(value):
    if isinstance(value, dict | list):
        yield value
        for each in value.values() if isinstance(value, dict) else value:
            yield from holders_in(each)


def disturb(document, chance):
    holder = chance.choice([each for each in holders_in(document) if each])
    key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
    value = tomllib.loads(tomlkit.dumps({"value": chance.choice(VALUES)}))["value"]
    match chance.choice(["set", "add", "remove"]):
        case "set":
            holder[key] = value
        case "add" if isinstance(holder, dict):
            holder[f"new_{len(holder)}"] = value
        case "add":
            holder.insert(key, value)
        case "remove":
            del holder[key]


@pytest.mark.parametrize("with_headers", [False, True], ids=["as written", "as converters write"])
@pytest.mark.parametrize("game", ["space-opera", "cairn", "generic-2d6"])
def test_any_change_reads_back_and_keeps_the_comments_between_statements(game, with_headers):
    source, chance = bundled_sources()[game], random.Random(game)
    source = tomlkit.dumps(tomllib.loads(source)) if with_headers else source
    comments = re.findall("^#.*", source, re.M)
    for _ in range(12):
        document = tomllib.loads(source)
        for _ in range(8):
            disturb(document, chance)
        source = rewritten(source, document)
        assert tomllib.loads(source) == document
    assert re.findall("^#.*", source, re.M) == comments
