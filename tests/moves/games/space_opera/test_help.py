import pytest

from moves.engine.cards import result_facts
from moves.services import corrections
from sheets.domain.refusal import NotYours, Refusal
from tests.support.cast import through_services


class NoDice:
    real = False

    def throw(self, sides):
        pytest.fail("The dice were rolled")


def steps_in(helper, roll, way="help", faces=(5, 5), **options):
    return helper.makes("help_or_interfere", *faces, on=roll, way=way, **options)


def totals(actor, total):
    return actor.makes("act_under_pressure", 3, 3, extra=total - 6 - actor["cool"])


@pytest.fixture
def master(brakka):
    brakka.advances("help_or_interfere")
    return brakka


def test_help_turns_a_miss_into_a_hit_and_takes_the_experience_back(vex, brakka):
    for text in ("Old friends", "Old debts", "Over and done"):
        brakka.bonds_with(vex, text)
    brakka.resolves(brakka.sheet.bonds[-1])
    roll = vex.has(cool=0).makes("act_under_pressure", 3, 3)
    helping = steps_in(brakka, roll, faces=(3, 2))
    assert helping.result == (7, "weak")
    assert "lays you open" in helping.text
    assert (roll.result, vex["experience"]) == ((7, "weak"), 0)
    assert "Experience" not in roll.text


def test_interference_turns_a_hit_into_a_miss(vex, brakka):
    roll = totals(vex, 8)
    steps_in(brakka, roll, "interfere")
    assert (roll.result, vex["experience"]) == ((6, "miss"), 1)


def test_help_that_misses_changes_nothing_but_the_helpers_experience(vex, brakka):
    roll = totals(vex, 6)
    steps_in(brakka, roll, faces=(1, 1))
    assert (roll.result, vex["experience"], brakka["experience"]) == ((6, "miss"), 1, 1)


def test_several_helpers_count_once(table, vex, brakka):
    roll = totals(vex, 8)
    steps_in(brakka, roll)
    steps_in(table.seat("Cy", "oru"), roll)
    steps_in(table.seat("Di", "pim"), roll, "interfere")
    assert roll.result == (7, "weak")


@pytest.mark.parametrize(
    ("way", "total", "tier"),
    [
        ("help", 5, "weak"),
        ("help", 6, "strong"),
        ("help", 9, "advanced"),
        ("interfere", 11, "miss"),
        ("interfere", 12, "weak"),
        ("interfere", 14, "strong"),
    ],
)
def test_advanced_help_applies_the_number_and_then_moves_a_tier(vex, master, way, total, tier):
    vex.advances("act_under_pressure")
    roll = totals(vex, total)
    steps_in(master, roll, way, (6, 6))
    assert roll.result[1] == tier


def test_the_roller_needs_their_own_box_for_the_top_tier(vex, master):
    roll = totals(vex, 9)
    steps_in(master, roll, faces=(6, 6))
    assert roll.result == (10, "strong")


def test_interference_takes_back_what_the_hit_granted(vex, brakka):
    roll = vex.has(deep=0).makes("trust_your_feelings", 3, 4)
    assert vex.modifiers == [("Acting on an insight", 1)]
    steps_in(brakka, roll, "interfere")
    assert (vex.modifiers, vex["experience"]) == ([], 1)


def test_costs_are_paid_once_however_often_the_tier_changes(table, vex, brakka):
    roll = vex.has(cred=3).makes("put_the_word_out", 2, 2, spent=2)
    steps_in(brakka, roll)
    steps_in(table.seat("Cy", "oru"), roll, "interfere")
    assert (roll.result, vex["cred"], vex["experience"]) == ((5, "miss"), 1, 1)


def test_one_attempt_each_and_never_on_your_own_roll_or_on_help(vex, brakka):
    roll = totals(vex, 8)
    helping = steps_in(brakka, roll, faces=(1, 1))
    for helper, target, reason in [(brakka, roll, "already"), (vex, roll, "your own"), (vex, helping, "Nobody can")]:
        with pytest.raises(Refusal, match=reason):
            steps_in(helper, target, dice=NoDice())


def answer(vex, roll):
    return vex.answers("lately")


def spend(vex, roll):
    return vex.ends(vex.sheet.modifiers[0])


def roll_again(vex, roll):
    return vex.makes("hit_the_pavement", 4, 4)


@pytest.mark.parametrize("closes", [answer, spend, roll_again])
@through_services
def test_late_help_is_refused_before_its_dice_until_what_closed_the_roll_is_undone(vex, brakka, closes):
    roll = vex.makes("check_out_the_scene", 4, 4)
    closer = closes(vex, roll)
    assert not roll.card.open
    with pytest.raises(Refusal, match="Too late"):
        steps_in(brakka, roll, dice=NoDice())
    vex.by_gm.undoes(closer)
    steps_in(brakka, roll)
    assert roll.result == (10, "strong")


@through_services
def test_a_roll_that_the_gm_closed_takes_no_help_but_its_picks_can_still_be_made(table, vex, brakka):
    roll = vex.makes("read_a_person", 4, 4)
    corrections.close_roll(table.gm.tap, roll=roll.roll.slug)
    with pytest.raises(Refusal, match="closed"):
        steps_in(brakka, roll, dice=NoDice())
    vex.answers("hiding")
    assert "keeping from me" in roll.text


def test_an_answer_that_crosses_with_help_is_refused(vex, brakka):
    roll = vex.makes("read_a_person", 4, 4)
    [shown] = vex.waiting
    steps_in(brakka, roll)
    with pytest.raises(Refusal, match="the roll has changed"):
        vex.answers("hiding", prompt=shown)
    assert vex.question.most == 2


@through_services
def test_voiding_help_restores_the_old_tier_and_its_results(table, vex, brakka):
    roll = totals(vex, 6)
    table.gm.undoes(steps_in(brakka, roll))
    assert (roll.result, vex["experience"]) == ((6, "miss"), 1)


@through_services
def test_only_the_gm_voids_a_roll_and_its_helps_and_answers_go_with_it(table, vex, brakka):
    roll = vex.makes("check_out_the_scene", 4, 4)
    helping = steps_in(brakka, roll, faces=(1, 1))
    vex.answers("lately")
    with pytest.raises(NotYours, match="Only the GM"):
        vex.undoes(roll)
    table.gm.undoes(roll)
    assert (roll.roll.void, helping.roll.void, roll.state.faces) == (True, True, [4, 4])
    assert (vex.modifiers, vex.waiting, brakka["experience"]) == ([], [], 0)


def test_later_steps_read_the_total_with_help_even_where_the_tier_stays(vex, brakka):
    roll = vex.makes("read_a_person", 3, 4)
    brakka.makes("help_or_interfere", 5, 5, on=roll, way="help")
    assert (roll.result, result_facts(roll.state)["total"]) == ((9, "weak"), 9)
