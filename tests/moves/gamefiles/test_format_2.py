"""What is wrong with a file that uses the newer words, and what follows a house rule."""

import random
import re

import pytest

from moves.gamefiles import gamefile
from moves.gamefiles.editing import house_rules
from moves.presenters.reference import reference
from moves.rulesets import bundled_sources
from sheets.domain.refusal import Refusal
from tests.support.cast import MEDLEY
from tests.support.memory import Table
from tests.support.releases import game_source

PICKS = 'before = [{ ask = "pick", key = "s", label = "Skill", from = "stats" }]\n'


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("sum(gear.slots *", "sum(gear.slot *", "derived.load.value: found 'slot', expected a part of 'gear'; did you"),
        ('"sum(gear.slots * gear.quantity)"', '"load + 1"', "worked out from each other: load, load (line"),
        ('"10 - count(burdens)"', '"actor.edge"', "here it is just 'edge'"),
        ("6 - highest(pool)", "6 - edge", "a sheet's number is written 'actor.edge'"),
        ("6 - highest(pool)", "1 + " * 200 + "1", "500 characters"),
        ('"4dF"', '"4dF + 1"', "rolls.fate.dice: expected dice of one kind"),
        ('"4dF"', '"200d6"', "1 to 100 dice"),
        ('"4dF"', '"(ratin)d6"', "did you mean 'rating'?"),
        ('"4dF"', '"(score)d6"', "not known until the dice have been thrown"),
        ('["Ada", "Bo", "Cy"]', '["{names}", "Bo"]', "roll on each other without end"),
        ('"{first} Stone"', '"' + "{first}" * 40 + '"', "30 rolls on tables at most"),
        ('rows."4-6"', 'rows."5-6"', "no row has the number 4"),
        ('{ do = "harm", amount = "fall" }', '{ do = "roll", table = "mishaps" }', "nor a table roll on itself"),
        ('name = "Sneak"', 'name = "{@witz}"', "moves.sneak.name: found '{@witz}'"),
        ('name = "Sneak"', 'name = "Sneak"\nlisted = "perhaps"', "expected true or false"),
        (
            '"Might", quiet = true',
            '"Might", when = "a"',
            "tracks.might.when: unknown key; expected one of: name, start",
        ),
        ('reacts = "before"\n', "", "can never do anything, because its move has no 'reacts'"),
        ('number = "drive", by = 1', 'number = "guard", by = 1', "has no 'guard'. Name another with 'to'"),
        ('number = "drive", by = 1', 'number = "drive", by = "1 - 1"', "its amount is always 0"),
        ('name = "Sneak"', 'name = "Sneak"\nneeds = [{ that = "score", otherwise = "No" }]', "not known until after"),
        ("6 - highest(pool)", "actor.miss", "found 'miss', expected something on the sheet"),
        ('amount = "damage"', 'amount = "target.edge"', "found 'edge', expected something on the sheet"),
        ('amount = "damage"', 'amount = "weapon.hurt"', "expected a part of 'weapon'"),
        ('amount = "damage"', 'amount = "damage.hurt"', "expected a part of 'damage'"),
        ("derived.load", "derived.harm", "'harm' already means something"),
        ('name = "Sneak"', f'name = "Sneak"\n{PICKS}bonuses = [{{ label = "S", amount = "s" }}]', "write 's.value'"),
        ("format = 2", "format = 1", "needs format = 2"),
    ],
)
def test_an_error_says_what_was_expected(old, new, problem):
    assert old in MEDLEY
    with pytest.raises(gamefile.BadGame) as error:
        gamefile.parse(MEDLEY.replace(old, new))
    assert problem in str(error.value)


def test_format_1_takes_the_short_forms_that_its_docs_allowed():
    source = (
        game_source("space-opera")
        .replace("counter = {}", 'counter = "Hold"')
        .replace('moves = ["read_a_person"]', 'moves = "read_a_person"')
    )
    assert (
        gamefile.parse(source.replace('piercing = "piercing" },\n]\nbonuses', "piercing = true },\n]\nbonuses")).format
        == 1
    )


def test_an_offer_can_fix_a_pick_and_a_pick_can_name_a_flag():
    scare = """
    [moves.scare]
    name = "Scare"
    before = [{ ask = "pick", key = "burden", label = "Burden", options = { shaken = "Shaken" } }]
    steps = [{ do = "flag", flag = "burden" }, { do = "offer", moves = "test", chosen.s = "iron" }]
    examples = [{ given.iron = 3, then = [{ move = "test", dice = [1, 3, 3], tier = "strong_hit" }], after.shaken = 1 }]
    [moves.test]
    name = "Test"
    listed = false
    stat = "s"
    """
    gamefile.parse(MEDLEY + scare + PICKS)
    assert gamefile.play_examples(MEDLEY + scare + PICKS) == 1
    with pytest.raises(gamefile.BadGame, match="Test has not been offered"):
        gamefile.play_examples(
            MEDLEY
            + scare.replace('moves = "test"', 'moves = "sneak"').replace("dice =", "answers.s = 'iron', dice =")
            + PICKS
        )


def test_a_d66_of_format_1_keeps_its_sides():
    game = gamefile.parse(game_source("generic-2d6").replace('dice = "2d6"', 'dice = "1d66"'))
    assert [die.sides for die in game.usual_roll.first.dice.sample.dice] == [66]


def test_a_file_with_any_formula_mangled_is_played_or_refused():
    chance, played = random.Random(1), 0
    places = list(re.finditer(r'\b(?:score|when|value|amount|dice|by|that|max|armor|having) = "([^"]+)"', MEDLEY))
    for _ in range(120):
        found = chance.choice(places)
        words = re.findall(r"[\w.]+|\S", found[1])
        words[chance.randrange(len(words))] = chance.choice(
            ["", "(", ")", "0", "-9", "999", "*", "bonus", "actor", "gear"]
        )
        try:
            kit = Table("", MEDLEY[: found.start(1)] + " ".join(words) + MEDLEY[found.end(1) :]).seat("Ana", "kit")
        except Refusal:
            continue
        played += bool([kit.previews(key).obstacle() for key, move in kit.table.game.moves.items() if not move.reacts])
    assert played > 5


def test_a_move_of_too_many_steps_is_refused():
    steps = ", ".join(['{ do = "roll", table = "wide", at = 1 }'] * 100)
    wide = ", ".join(['{ do = "adjust", number = "fame", by = 1 }'] * 100)
    source = f'{MEDLEY}[tables.wide]\nrows = [{{ steps = [{wide}] }}]\n[moves.long]\nname = "Long"\nsteps = [{steps}]'
    with pytest.raises(Refusal, match="more steps than one move can take"):
        Table("", source).seat("Ana", "kit").makes("long")


def test_an_example_that_comes_out_otherwise_is_reported_with_its_line():
    source = bundled_sources()["generic-2d6"].replace("after.experience = 1", "after.experience = 2")
    with pytest.raises(gamefile.BadGame, match=r"examples\[1\]: expected experience to be 2, and it was 1 \(line \d+"):
        gamefile.play_examples(source)


@pytest.mark.parametrize(("name", "field"), [("space-opera", "dice.standard"), ("meta-tactics", "dice.meta")])
def test_no_text_says_2d6_after_a_house_rule_of_2d10(name, field):
    game = gamefile.parse(house_rules.edit_numbers(bundled_sources()[name], {field: "2d10"}))
    assert "2d6" not in f"{game.summary} {reference(game)}"


def test_an_advancement_follows_a_renamed_stat_and_a_longer_track():
    fields = {"stat.character.cool": "Chill", "track.character.experience": "7"}
    vex = (
        Table("", house_rules.edit_numbers(bundled_sources()["space-opera"], fields))
        .seat("Ana", "vex")
        .has(experience=8)
    )
    assert "Raise Chill by 1" in vex.makes("advance", advancement="cool").text
    assert vex["experience"] == 1


def test_renaming_a_tier_keeps_the_key_that_followed_its_name():
    game = gamefile.parse(
        house_rules.edit_numbers(bundled_sources()["24xx"], {"tier.skill.0": "Ruin", "tier.skill.1": "Snag"})
    )
    assert [(tier.key, tier.name) for tier in game.usual_roll.tiers[:2]] == [("disaster", "Ruin"), ("setback", "Snag")]


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("(move:pay_the_price)", "(move:pay_the_prise)", "did you mean 'pay_the_price'"),
        ('on = "action"', 'on = "acton"', "did you mean 'action'"),
        ('beaten = "(score', 'beaten = "(banked', "'banked' is not known until after 'beaten'"),
        ('run_by = "party"', 'run_by = "gm"', "need run_by"),
        ('listed = "asset", count = 3', 'listed = "assets", count = 3', "a kind of record"),
        ('moves = "companion_endure_harm"', 'moves = "companion"', "listed.otter: found 'companion'"),
        ('below_min = "face_a_setback"', 'below_min = "setback"', "momentum.below_min"),
    ],
)
def test_a_mistake_in_links_reactions_values_or_listed_records_is_named(old, new, error):
    with pytest.raises(gamefile.BadGame, match=error):
        gamefile.parse(bundled_sources()["ironsworn"].replace(old, new))


def test_a_ready_made_character_with_too_few_dice_is_named():
    with pytest.raises(gamefile.BadGame, match=r"ready_made\.wat: Give the face"):
        gamefile.parse(bundled_sources()["cairn"].replace("5, 5, 7, 2]", "5]"))
