"""Reading a sheet config from a script, without running it."""

import json

import pytest

from moves.gamefiles.converting import Report
from moves.gamefiles.foundry.files import read_files
from moves.gamefiles.foundry.reading.javascript.scripts import COMPUTED, FURTHER
from sheets.domain.refusal import Refusal
from tests.support.foundry_modules import SCRIPT

LABELS = "// English\n" + json.dumps({"FEN": {"grit": "Grit", "results": {"low": "Sunk"}, "nth": "Eel {n}"}})
GRIT = '{ grit: { label: "Grit", value: 0 } }'


def read(files, **options):
    report = Report()
    return read_files({"en.json": LABELS} | files, report, **options), report


def with_stats(stats):
    return f'{{ rollFormula: "2d6", actorTypes: {{ character: {{ stats: {stats} }} }} }}'


def setting(stats):
    return f"game.pbta.sheetConfig = {with_stats(stats)};"


def test_a_config_comes_out_as_if_it_were_written_in_toml():
    found, report = read({"sheet.mjs": SCRIPT})
    assert found.config == {
        "rollFormula": "2d6",
        "rollResults": {
            "failure": {"range": "6-", "label": "Sunk"},
            "partial": {"range": "7-9", "label": "Wading"},
            "success": {"range": "10+", "label": "Afloat"},
        },
        "character": {
            "stats": {"grit": "Grit"},
            "moveTypes": {"basic": {"label": "Basic Moves", "creation": True}},
            "attributesTop": {"damp": {"type": "Clock", "label": "Damp", "default": 1, "max": 4}},
        },
    }
    assert report == []


@pytest.mark.parametrize(
    ("ends", "written"),
    [
        ("start: -Infinity, end: 6", "6-"),
        ("start: 10, end: Number.POSITIVE_INFINITY", "10+"),
        ("start: -2, end: 3 - 1", "-2-2"),
        ("start: '12'", "12+"),
        ("start: null, end: null", False),
    ],
)
def test_the_ends_of_a_result_become_its_range(ends, written):
    found, _ = read({"a.js": f"game.pbta.sheetConfig = {{ rollResults: {{ hit: {{ {ends} }} }} }}"})
    assert found.config["rollResults"]["hit"]["range"] == written


@pytest.mark.parametrize(
    "script",
    [
        setting("""{ 'grit': { "label": 'Gr\\u0069t', /* none */ value: 0, }, // done\n }"""),
        f"const stats = {GRIT};" + setting("stats"),
        f"const base = {GRIT};" + setting("{ ...base }"),
        'const P = "FEN", key = "grit";' + setting("{ [key]: { label: game.i18n.localize(`${P}.${key}`) } }"),
        'const t = (key) => game.i18n.localize("FEN." + key);' + setting('{ grit: { label: t("grit") } }'),
        setting('{ grit: stat("Grit") }') + "function stat(label, { value = 0 } = {}) { return { label, value }; }",
        "const { i18n } = game;" + setting('{ grit: { label: i18n.localize("FEN.grit") } }'),
        setting('{ grit: { label: "FEN.grit" } }'),
        setting("{}") + 'game.pbta.sheetConfig.actorTypes.character.stats.grit = { label: "Grit" };',
        setting(f"foundry.utils.mergeObject({{ grit: {{ label: 'Old' }} }}, {GRIT})"),
        setting(f"Object.freeze(Object.assign({{}}, {GRIT}))"),
        f"class Fen {{ static async setUp() {{ {setting(GRIT)} }} }}",
        f'Hooks.once("pbtaSheetConfig", async function () {{ if (game.user.isGM) {{ {setting(GRIT)} }} }});',
        f'Hooks.once("pbtaSheetConfig", () => {{ if (!game.user.isGM) return; {setting(GRIT)} }});',
        f'(()=>{{var e={GRIT};Hooks.once("pbtaSheetConfig",(()=>{{game.x=!0,{setting("e")}}}))}})();',
        f"// {setting('{}')}\n{setting(GRIT)}",
    ],
)
def test_the_usual_ways_to_write_one_are_followed(script):
    found, report = read({"a.mjs": script})
    assert found.config["character"]["stats"] == {"grit": "Grit"}
    assert report == []


@pytest.mark.parametrize(
    ("importing", "other"),
    [
        ('import { stats } from "../data/b.js";', f"export const stats = {GRIT};"),
        ('import { own as stats } from "../data/b";', f"const mine = {GRIT}; export {{ mine as own }};"),
        ('import stats from "../data/b.js";', f"export default {GRIT};"),
        ('import * as all from "../data/b.js"; const { stats } = all;', f"export const stats = {GRIT};"),
        ('import { stats } from "./renamed.js";', f"export const stats = {GRIT};"),
        ("", f"const stats = {GRIT};"),
    ],
)
def test_names_are_followed_into_other_scripts(importing, other):
    found, _ = read({"fen/code/a.js": importing + setting("stats"), "fen/data/b.js": other})
    assert found.config["character"]["stats"] == {"grit": "Grit"}


@pytest.mark.parametrize(
    "choosing",
    [
        'let stats; if (game.settings.get("core", "language") === "fi") stats = FI; else stats = EN;',
        'const stats = game.i18n.lang == "fi" ? FI : EN;',
        'let stats; switch (game.i18n.lang) { case "fi": stats = FI; break; default: stats = EN; }',
        "const stats = { fi: FI }[game.i18n.lang] ?? EN;",
    ],
)
def test_a_script_that_has_a_config_for_each_language_offers_them(choosing):
    files = {"a.js": f'const EN = {GRIT}, FI = {{ grit: {{ label: "Sisu" }} }}; {choosing} {setting("stats")}'}
    assert list(read(files)[0].languages) == ["en", "fi"]
    assert read(files)[0].config["character"]["stats"] == {"grit": "Grit"}
    assert read(files, language="fi")[0].config["character"]["stats"] == {"grit": "Sisu"}


def test_of_several_configs_the_one_that_the_hook_calls_is_read():
    functions = f"function old() {{ {setting('{}')} }}\nfunction now() {{ {setting(GRIT)} }}\n"
    found, _ = read({"a.js": functions + 'Hooks.once("pbtaSheetConfig", now);'})
    assert found.config["character"]["stats"] == {"grit": "Grit"}
    assert read({"a.js": functions})[1].groups[FURTHER] == ["a.js, line 2"]


def test_a_script_that_only_changes_a_config_is_followed_after_a_script_and_reported_beside_toml():
    change = {"more.js": 'Hooks.once("ready", () => { game.pbta.sheetConfig.rollFormula = "2d8"; });'}
    assert read(change | {"a.js": setting(GRIT)})[0].config["rollFormula"] == "2d8"
    assert read(change | {"a.toml": 'rollFormula = "2d6"'})[1] == [
        "Left out what these scripts change in a sheet config: “more.js”."
    ]


def test_labels_are_filled_in_and_one_that_is_missing_is_guessed_and_reported():
    stats = '{ a: { label: game.i18n.format("FEN.nth", { n: 2 }) }, b: { label: game.i18n.localize("FEN.coldIron") } }'
    found, report = read({"a.js": setting(stats)})
    assert found.config["character"]["stats"] == {"a": "Eel 2", "b": "Cold iron"}
    assert report == ["Guessed the labels that no language file has: “FEN.coldIron”."]


@pytest.mark.parametrize(
    ("script", "named"),
    [
        (setting("{ grit: 'Grit', luck: pick() }"), "character.stats.luck (a.js, line 1)"),
        (setting("{ grit: 'Grit',\n...more.map(f) }"), "character.stats (a.js, line 2)"),
        (setting("{ grit: 'Grit', [key()]: 'Luck' }"), "character.stats (a.js, line 1)"),
        ("const s = { grit: 'Grit' };\nfor (const k of more) s[k] = k;" + setting("s"), "a.js, line 2"),
        ("const s = { grit: 'Grit' };\nmore.forEach((k) => { s[k] = k; });" + setting("s"), "a.js, line 2"),
        ("const s = { grit: 'Grit' };\nif (game.settings.get('a', 'b')) s.luck = 1;" + setting("s"), "a.js, line 2"),
    ],
)
def test_what_is_computed_is_reported_with_its_place_and_the_rest_is_kept(script, named):
    found, report = read({"a.js": script})
    assert found.config["character"]["stats"] == {"grit": "Grit"}
    assert report.groups[COMPUTED] == [named]


def test_a_result_with_a_computed_end_is_left_out_and_not_left_open():
    found, report = read({"a.js": "game.pbta.sheetConfig = { rollResults: { hit: { start: 7, end: top() } } }"})
    assert found.config["rollResults"] == {}
    assert report.groups[COMPUTED] == ["rollResults.hit.end (a.js, line 1)"]


def doubling(step):
    return "".join(f"const a{n + 1} = {step.replace('X', f'a{n}')};" for n in range(60)) + setting("a60")


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("game.pbta.sheetConfig = await load();", "a.js, line 1"),
        ("\n" + SCRIPT[:300], "not valid JavaScript at line"),
        ("const f = () => f();" + setting("f()"), "cannot be read in"),
        ("const a = {}; a.a = a;" + setting("a"), "cannot be read in"),
        ("const a0 = 'x';" + doubling("X + X"), "cannot be read in"),
        ("const a0 = [1];" + doubling("[...X, ...X]"), "cannot be read in"),
        (setting("[" * 5000 + "]" * 5000), "cannot be read in"),
    ],
    ids=["computed", "cut short", "endless", "circular", "long text", "long list", "deep"],
)
def test_a_script_that_cannot_be_read_is_refused_with_the_reason(script, reason):
    with pytest.raises(Refusal, match=reason):
        read({"a.js": script})


def test_a_script_can_be_pasted_and_so_can_what_foundrys_console_prints():
    printed = {"rollFormula": "2d6", "actorTypes": {"character": {"stats": {"grit": {"label": "Grit", "value": 0}}}}}
    for text in (setting(GRIT), json.dumps(printed), f"Use this.\n\n```js\n{setting(GRIT)}\n```\n"):
        assert read({"the pasted text": text})[0].config["character"]["stats"] == {"grit": "Grit"}
