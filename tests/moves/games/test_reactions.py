"""Which rolls a move can be made on, by whom, and how often."""

import pytest

from sheets.domain.refusal import Refusal


def pair(table):
    return [table.seat(key, key) for key in list(table.game.ready_made)[:2]]


def test_only_one_teammate_assists_and_only_on_an_action(new_table):
    greer, nix = pair(table := new_table("forged-in-the-dark"))
    with pytest.raises(Refusal, match="Nobody can join in"):
        greer.makes("resist", stat="prowess", ask_for_help=True)
    roll = greer.makes("action_roll", stat="hunt", ask_for_help=True)
    nix.makes("assist", on=roll)
    with pytest.raises(Refusal, match="only one can"):
        table.seat("Cy", "odile").makes("assist", on=roll)


def test_each_coin_raises_a_result_by_another_level(new_table):
    greer, _ = pair(new_table("forged-in-the-dark"))
    roll = greer.makes("reduce_heat", 1, stat="hunt")
    for _ in range(2):
        greer.makes("spend_coin", on=roll)
    assert roll.result[1] == "full_success"


def test_the_gm_invokes_several_aspects_against_a_roll_but_pays_for_each_once(new_table):
    juno, _ = pair(table := new_table("fate-accelerated"))
    table.gm.has(fate=3)
    roll, (concept, trouble, *_) = juno.makes("overcome", 1, 1, 1, 1, stat="flashy"), juno.sheet.records
    for aspect in (concept, trouble):
        table.gm.makes("invoke_against", on=roll, invoked=aspect.ref)
    assert (roll.result, table.gm["fate"]) == ((3, "success"), 1)
    with pytest.raises(Refusal, match="used on that roll already"):
        table.gm.makes("invoke_against", on=roll, invoked=trouble.ref)


def test_correcting_the_difficulty_changes_the_tier(new_table):
    juno, _ = pair(table := new_table("fate-accelerated"))
    roll = juno.makes("overcome", 0, 0, 0, 0, stat="flashy")
    table.gm.corrects(roll, difficulty=4)
    assert roll.result == (3, "fail")


def test_a_stunt_and_an_assets_ticked_ability_are_offered_on_their_rolls(new_table):
    def offered(actor, move, **plan):
        return [each.modifier.label for each in actor.drafts(move, **plan).pool.switches if not each.on]

    juno, _ = pair(new_table("fate-accelerated"))
    hedda, _ = pair(new_table("ironsworn"))
    assert offered(juno, "overcome", stat="flashy") == ["Flashy advantage before a crowd"]
    assert offered(hedda, "resupply") == ["Drover"]
    assert offered(hedda, "sojourn") == []
