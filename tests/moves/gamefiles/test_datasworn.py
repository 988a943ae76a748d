"""A Datasworn file becomes a game that plays by its own text, on Ironsworn's mechanics."""

import json
from io import StringIO

import pytest
from django.core.management import call_command

from moves.engine.dice import RealDice
from moves.engine.dice.sources import Cup
from moves.engine.tables import Drawing
from moves.gamefiles import gamefile
from moves.gamefiles.game_import import game_in
from moves.gamefiles.trials.play import Trial
from moves.rulesets import bundled_games
from sheets.domain import records
from sheets.domain.refusal import Refusal
from tests.support.datasworn import EXPANSION, RULESET, expansion, in_the_later_version, ruleset
from tests.support.memory import Table


def converted(*texts):
    source, report = game_in({f"file{n}.json": text for n, text in enumerate(texts)})
    return gamefile.parse(source), report


@pytest.fixture(scope="module")
def source():
    return game_in({"salt.json": RULESET})[0]


@pytest.fixture
def game(source):
    return gamefile.parse(source)


@pytest.fixture
def sailor(source):
    return Table("", source).create("Sailor", [], stats=[3, 2, 2, 1, 1], assets=["asset_skiff"])


def drawn(game, table, *faces):
    return Drawing(game.random_tables, Cup(RealDice(faces))).text(game.random_tables[table])


def ticks(actor, field):
    skiff = actor.sheet.records_of("asset")[0]
    actor.table.edits(lambda ledger: records.set_value(ledger, actor.sheet, skiff.id, field, 1))


def test_both_versions_of_the_format_give_the_same_game(source):
    assert game_in({"salt.json": in_the_later_version(RULESET)})[0] == source


def test_a_whole_number_may_be_written_with_a_point(source):
    assert game_in({"salt.json": json.dumps(json.loads(RULESET, parse_int=float))})[0] == source


@pytest.mark.parametrize("momentum", [-4, 2, 9])
def test_its_rolls_have_the_odds_of_the_bundled_game(game, momentum):
    def odds(rules, stat):
        trial = Trial.of(rules, rules.stat_move, {stat: 2, "momentum": momentum})
        return [(each.tier.name, each.ways) for each in trial.draft(rules.stat_move, {"stat": stat}).odds]

    assert odds(game, "oar") == odds(bundled_games()["ironsworn"], "edge")


def test_a_move_keeps_its_text_and_takes_only_the_momentum_that_it_gives_outright(game, sailor):
    assert game.moves["brave_the_swell"].text == "When the sea rises…"
    sailor.makes("brave_the_swell", 1, 1, 9, stat="oar")
    assert sailor["momentum"] == 2
    sailor.makes("brave_the_swell", 6, 1, 2, stat="oar")
    assert sailor["momentum"] == 3
    assert "[Ask the Gulls](move:ask_the_gulls)" in sailor.makes("brave_the_swell", 1, 9, 10, stat="oar").text


@pytest.mark.parametrize(
    ("move", "answers", "score"),
    [("drink", {}, 6), ("go_under", {}, 6), ("run_aground", {"way": "hull"}, 4), ("run_aground", {"way": "raft"}, 2)],
)
def test_a_move_is_rolled_with_a_shared_meter_the_higher_of_two_an_assets_track_or_a_number(
    sailor, move, answers, score
):
    assert sailor.makes(move, 1, 9, 10, **answers).result == (score, "miss")


def test_a_vow_is_sworn_marked_and_rolled_against(sailor):
    sailor.makes("swear_by_salt", 1, 9, 10, what="Find land", rank="troublesome")
    sailor.makes("mark_progress")
    assert sailor.makes("keep_your_oath", 2, 3).result == (3, "weak_hit")
    assert sailor.has(fame_track=19).makes("be_remembered", 1, 3).result == (4, "strong_hit")


def test_momentum_is_burned_and_impacts_on_the_sheet_and_on_assets_lower_its_reset(sailor):
    sailor.becomes("half_drowned")
    ticks(sailor, "leaking")
    roll = sailor.has(momentum=8).makes("brave_the_swell", 1, 7, 8, stat="oar")
    sailor.makes("burn_momentum", on=roll)
    assert (roll.result, sailor["momentum"], sailor.sheet.tracks["momentum"].ceiling) == ((8, "weak_hit"), 0, 8)


def test_an_ability_adds_to_the_moves_that_it_names_and_brings_its_own_once_ticked(sailor):
    assert sailor.makes("brave_the_swell", 1, 9, 10, stat="oar", using=["Skiff, ability 1"]).result == (5, "miss")
    assert sailor.drafts("drink").pool.switches == []
    with pytest.raises(Refusal, match="nothing to choose"):
        sailor.makes("crowd_on_sail", 1, 9, 10)
    ticks(sailor, "ability_2")
    assert sailor.makes("crowd_on_sail", 1, 9, 10).result == (4, "miss")


def test_oracles_roll_on_each_other_and_link_to_what_was_converted(game, sailor):
    assert drawn(game, "omen", 1, 51, 1) == "Skua + dives"
    assert drawn(game, "omen", 41, 1) == "Old Tern. It is white."
    assert (
        drawn(game, "omen", 61, 41, 51, 81) == "Roll twice: Old Skua; See the Kraken on a [Skiff](record:asset_skiff)"
    )
    assert sailor.makes("ask_the_gulls", 55).text.endswith("No\nThey all cry at once.")


def test_the_report_lists_what_was_left_out():
    assert converted(RULESET)[1][:3] == [
        "Left out the oracle “Torn”: no row has the number 11.",
        "Left out of Saltsworn: setting truths (1), NPCs (1).",
        "Links to what was left out, or is not in these files, are now plain words (1).",
    ]


def test_an_expansion_adds_to_its_ruleset_replaces_what_it_says_and_shows_its_own_licence():
    game, _ = converted(EXPANSION, RULESET)
    assert (game.title, drawn(game, "gulls", 1)) == ("Reefs", "Maybe")
    assert {"dive", "drink"} <= game.moves.keys()
    assert [(rule.name, "1-20: Weed" in rule.text) for rule in game.rules] == [("Sunken", True)]
    assert [credit.text.partition(". Conv")[0] for credit in game.credits] == [
        "Saltsworn, by A. Tern, under CC BY 4.0",
        "Reefs, by A. Tern, under CC BY-NC-SA 4.0",
    ]


def test_an_expansion_of_ironsworn_that_comes_alone_is_added_to_the_bundled_game():
    game, report = converted(json.dumps(expansion(of="classic")))
    assert game.moves["dive"].text == "Then [Face Danger](move:face_danger)."
    assert game.moves["face_danger"] == bundled_games()["ironsworn"].moves["face_danger"]
    assert list(game.rolls["action"].dice) == ["action", "challenge"]
    assert "added to Tablekit’s own Ironsworn" in report[0]


@pytest.mark.parametrize(
    ("texts", "error"),
    [
        ([EXPANSION], "Give its ruleset, “salt”"),
        ([RULESET, json.dumps(ruleset() | {"_id": "other"})], "are of different games"),
        ([RULESET, "[character.stats]"], "file1.json is not"),
        ([RULESET[:-20]], "file0.json is not valid JSON: .*line 1"),
        ([RULESET.replace('"name": "Skiff"', '"name": 3')], r"At assets\.boat\.contents\.skiff\.name"),
        ([RULESET + " " * 10_000_000], "over 10 MB"),
    ],
)
def test_files_that_make_no_game_are_refused_with_the_reason(texts, error):
    with pytest.raises(Refusal, match=error):
        converted(*texts)


def test_convertgame_reads_it_as_an_editor_on_windows_saves_it(tmp_path, source):
    (file := tmp_path / "salt.json").write_text(
        json.dumps(ruleset(), indent=2, ensure_ascii=False), "utf-16", newline="\r\n"
    )
    call_command("convertgame", str(file), stdout=(out := StringIO()), stderr=StringIO())
    assert out.getvalue() == source
