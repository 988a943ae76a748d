import pytest

from moves.engine.dice import RandomDice, RealDice
from moves.models import Roll
from moves.services import making, move_list, roll_calls
from sheets.domain.refusal import NotYours, Refusal
from sheets.journal import Tap
from tests.support.cast import Table

PLAIN_GAME = """
format = 1
title = "Plain"
sheets.character = { name = "Hero", stats = { grit = "Grit" } }
moves.dare = { name = "Dare", stat = "grit", outcomes = { low = "No.", high = "Yes." } }
ready_made.ash.name = "Ash"
[rolls.usual]
dice = "3d8"
keep = 2
tiers = [{ key = "low", name = "Low", tone = "bad" }, { key = "high", name = "High", from = 10, tone = "good" }]
"""


def test_a_repeated_tap_returns_the_first_roll(vex):
    first, again, other = (
        making.make_move(Tap(vex.seat, key), sheet_id=vex.id, move="act_under_pressure", dice=RealDice([1, 1]))
        for key in ("one", "one", "two")
    )
    assert first == again != other
    assert (Roll.objects.count(), vex["experience"]) == (2, 2)


@pytest.mark.parametrize(
    ("faces", "reason"),
    [([7, 1], "Die 1, a d6, must be between 1 and 6"), ([1, 0], "Die 2"), ([1], "least 2"), (["x", 1], "whole number")],
)
def test_impossible_dice_are_refused_and_cost_nothing(vex, faces, reason):
    with pytest.raises(Refusal, match=reason):
        vex.has(cred=2).makes("put_the_word_out", *faces, spent=2)
    assert (vex["cred"], Roll.objects.count()) == (2, 0)


def test_the_servers_dice_show_every_face_and_are_not_marked_real(vex):
    assert set(RandomDice().throw([6] * 1000)) == {1, 2, 3, 4, 5, 6}
    assert not vex.makes("act_under_pressure", dice=RandomDice()).roll.real
    assert vex.makes("act_under_pressure", 1, 2).roll.real


def test_a_card_keeps_its_labels_when_the_sheet_changes(vex):
    roll = vex.makes("act_under_pressure", 4, 4)
    vex.has(cool=3)
    assert (roll.result, roll.roll.bonuses) == ((9, "weak"), [{"label": "Cool", "amount": 1, "opposing": False}])


def test_a_player_cannot_override(vex):
    with pytest.raises(Refusal, match="Cred"):
        making.make_move(Tap(vex.has(cred=0).seat, override=True), sheet_id=vex.id, move="bribe_someone")


def test_a_plain_game_plays_and_a_campaign_keeps_the_rules_it_started_with(db):
    ash = Table("", PLAIN_GAME).seat("Ana", "ash")
    Table("", PLAIN_GAME.replace("from = 10", "from = 15"))
    dare = ash.makes("dare", 8, 1, 3)
    assert (dare.result, dare.text) == ((11, "high"), "Yes.")
    assert [die.dropped for die in dare.card.dice] == [False, True, False]


def test_the_gm_calls_for_a_move_or_a_stat(table, vex):
    with pytest.raises(NotYours):
        roll_calls.call_for_roll(vex.tap, sheet_id=vex.id, move="defend")
    roll_calls.call_for_roll(table.gm.tap, sheet_id=vex.id, move="act_under_pressure")
    roll_calls.call_for_roll(table.gm.tap, sheet_id=vex.id, stat="deep")
    assert [prompt.label for prompt in vex.waiting] == ["The GM calls for Act Under Pressure", "The GM calls for Deep"]
    assert vex.takes("roll_a_stat", 4, 4).result[0] == 7
    vex.takes("act_under_pressure", 4, 4)
    assert vex.waiting == []


def test_a_custom_move_rolls_holds_and_outlives_its_erasure(table, vex, brakka):
    move_list.add_custom_move(
        vex.tap,
        sheet_id=vex.id,
        name="Read The Stars",
        stat="cool",
        outcomes={"strong": "Hold three.", "weak": "Hold one."},
        holds={"strong": 3, "weak": 1},
        counter="hold",
    )
    [custom] = vex.sheet.custom_moves
    roll = vex.makes(custom.key, 4, 4)
    brakka.makes("help_or_interfere", 5, 5, on=roll, way="help")
    assert vex.sheet.mark("counter", custom.key) == 3
    move_list.adjust_counter(vex.tap, sheet_id=vex.id, move=custom.key, by=-3)
    with pytest.raises(Refusal, match="none left"):
        move_list.adjust_counter(vex.tap, sheet_id=vex.id, move=custom.key, by=-1)
    vex.makes(custom.key, 1, 1)
    move_list.remove_custom_move(vex.tap, sheet_id=vex.id, custom_id=custom.id)
    assert (roll.result, vex["experience"]) == ((10, "strong"), 1)
    assert "Hold three." in roll.text


def test_braces_in_a_players_text_stay_text(vex):
    move_list.add_custom_move(vex.tap, sheet_id=vex.id, name="Odd {x}", stat="cool", outcomes={"weak": "Take {it.now}"})
    made = vex.makes(vex.sheet.custom_moves[0].key, 4, 4)
    assert (made.roll.title, made.text) == ("Odd {x}", "Take {it.now}")


@pytest.mark.parametrize("typed", ["Buy a {table}", "{table.of.contents.pdf}", "{actor} {"])
def test_a_players_own_move_stays_text(vex, typed):
    outcomes = dict.fromkeys(("miss", "weak", "strong"), typed)
    move_list.add_custom_move(vex.tap, sheet_id=vex.id, name=typed, text=typed, stat="cool", outcomes=outcomes)
    made = vex.makes(vex.sheet.custom_moves[0].key, 4, 4)
    assert (made.roll.title, made.text) == (typed, typed)
