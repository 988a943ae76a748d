"""Named groups of dice, dice within a move, and changing one's own roll."""

import pytest

from moves.engine.dice import RandomDice
from sheets.domain.refusal import NotYours, Refusal
from tests.support.cast import MEDLEY, through_services


def test_a_bonus_in_the_number_of_dice_adds_dice(kit):
    kit.has(wits=1)
    assert [len(kit.drafts("sneak", extra=extra).pool.dice) for extra in (-1, 0, 2)] == [2, 1, 3]


def test_help_before_the_dice_turns_the_worse_of_two_into_one(kit, lark):
    roll = kit.makes("sneak", ask_for_help=True)
    lark.makes("assist", on=roll)
    kit.throws(4)
    assert roll.result == (4, "partial")


def test_a_derived_value_can_be_rolled_with_and_later_steps_read_the_dice(kit):
    assert kit.has(edge=1, iron=2).makes("resist", 4, 1).result == (4, "partial")
    assert kit["hurt"] == 2


def test_an_explosion_asks_for_one_more_real_die(kit):
    with pytest.raises(Refusal, match="This roll has at least 3"):
        kit.makes("search", 6, 1)
    assert kit.makes("search", 6, 5, 1).result == (2, "some")


def test_odds_that_would_give_away_an_npcs_number_are_marked(table, kit):
    thug = table.add("npc", "Thug", guard=1)
    assert [kit.drafts("outwit", target=refs).pool.secret_odds for refs in ([], [thug.ref])] == [False, True]


@through_services
def test_the_card_says_the_score_in_the_rolls_words_and_keeps_the_numbers_it_read(kit):
    save = kit.has(might=11).makes("endure", 7)
    kit.has(might=3)
    assert (save.card.said, save.card.tier.name) == ("7 against Might 11", "Pass")
    assert kit.makes("search", 5, 1).card.said == "1 success"
    assert kit.makes("outwit", 1, 1, 0, 0).card.said == "Fair (+2)"


def test_creation_rolls(kit):
    assert 3 <= kit["might"] <= 18


def test_a_step_rolls_with_the_faces_that_are_left(table, kit):
    thug = table.add("npc", "Thug")
    assert "Damage: 7" in kit.makes("strike", 7, target=thug.ref).text
    assert thug["hurt"] == 7


def test_whoever_began_with_real_dice_is_asked_for_each_later_throw(kit):
    kit.makes("face_danger", 1, 9, 8)
    assert [prompt.label for prompt in kit.waiting] == ["Mishaps"]
    kit.throws(2)
    assert [prompt.label for prompt in kit.waiting] == ["Fall"]
    kit.throws(3)
    assert (kit["hurt"], kit.waiting) == (3, [])


def test_the_servers_dice_wait_for_nothing(table, kit):
    thug = table.add("npc", "Thug")
    kit.makes("strike", dice=RandomDice(), target=thug.ref)
    assert 1 <= thug["hurt"] <= 8


def test_a_row_can_ask_a_question(kit):
    kit.makes("face_danger", 1, 9, 8, 3)
    kit.answers("nerve")
    assert kit["drive"] == 1


def test_a_row_can_roll_on_other_tables(kit):
    assert "Cy Vale saw it." in kit.makes("face_danger", 1, 9, 8, 5, 2, 3).text


@through_services
def test_only_the_gm_can_undo_a_move_whose_step_has_rolled(table, kit):
    thug = table.add("npc", "Thug")
    strike = kit.makes("strike", 1, target=thug.ref)
    with pytest.raises(NotYours):
        kit.undoes(strike)
    table.gm.undoes(strike)
    assert thug["hurt"] == 0


def test_replacing_the_score_takes_back_the_old_tier_and_pays(kit):
    roll = kit.has(drive=6).makes("face_danger", 4, 5, 8, 1, 4)
    assert kit["hurt"] == 4
    kit.makes("burn", on=roll)
    assert (roll.result, kit["hurt"], kit["drive"]) == ((6, "weak_hit"), 0, 2)


def test_a_reroll_keeps_the_first_faces_and_is_made_once(kit):
    roll = kit.makes("face_danger", 3, 2, 9)
    kit.makes("push", 1, on=roll, chosen=["2"])
    assert (roll.result, list(roll.state.faces)) == ((3, "strong_hit"), [3, 2, 9])
    with pytest.raises(Refusal, match="used on that roll already"):
        kit.makes("push", 6, on=roll, chosen=["0"])


def test_the_rollers_own_bonuses_all_count(kit):
    kit.makes("set_the_scene", what="On fire")
    roll = kit.makes("face_danger", 3, 2, 6)
    for _ in range(2):
        kit.makes("invoke", on=roll)
    assert roll.result == (7, "strong_hit")


def test_nobody_changes_anothers_roll_as_their_own(kit, lark):
    with pytest.raises(Refusal, match="only a roll of your own"):
        lark.makes("push", 1, on=kit.makes("face_danger", 3, 2, 9), chosen=["0"])


@through_services
def test_voiding_a_reroll_brings_back_the_first_result(table, kit):
    roll = kit.makes("face_danger", 3, 2, 9)
    push = kit.makes("push", 1, on=roll, chosen=["2"])
    assert [(die.first, die.face) for die in roll.card.dice] == [(None, 3), (None, 2), (9, 1)]
    with pytest.raises(NotYours):
        kit.undoes(push)
    table.gm.undoes(push)
    assert (roll.result, kit["drive"]) == ((3, "weak_hit"), 2)


def test_steps_that_read_the_dice_follow_a_reroll_within_the_tier(kit):
    roll = kit.has(edge=1, iron=1).makes("resist", 1, 1)
    kit.makes("push", 3, on=roll, chosen=["0"])
    assert (roll.result, kit["hurt"]) == ((3, "bad"), 3)


def test_a_die_that_is_rolled_again_loses_the_die_that_it_brought(kit):
    roll = kit.makes("search", 6, 5, 1)
    kit.makes("push", 1, on=roll, chosen=["0"])
    assert roll.result == (0, "none")


@through_services
def test_a_step_keeps_its_faces_when_its_tier_comes_back(table, kit):
    roll = kit.has(drive=6).makes("face_danger", 4, 5, 8, 1, 4)
    before = roll.text
    table.gm.undoes(kit.makes("burn", on=roll))
    assert (roll.text, kit["hurt"], kit.waiting) == (before, 4, [])


@through_services
def test_dice_that_the_gm_has_undone_are_thrown_afresh(table, kit):
    kit.makes("face_danger", 1, 9, 8, 1)
    table.gm.undoes(kit.throws(4))
    kit.throws(1)
    assert kit["hurt"] == 1


def test_help_cannot_take_a_pool_past_the_limit(new_table):
    table = new_table("", MEDLEY.replace("(2 + rating)d6!>=5", "(100 + bonus)d6>=5"))
    kit, lark = table.seat("Ana", "kit"), table.seat("Ben", "lark")
    roll = kit.makes("search", ask_for_help=True)
    lark.makes("assist", on=roll)
    kit.throws(*[5] * 100)
    assert roll.result == (100, "some")
