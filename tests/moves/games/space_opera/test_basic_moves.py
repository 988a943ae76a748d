import pytest

from sheets.domain.old_spellings import STAT_ROLL
from sheets.domain.refusal import Refusal
from tests.support.cast import through_services


def test_the_game_has_its_nineteen_moves_fourteen_rolled_and_nine_with_a_box(table):
    names = [
        "Read A Person",
        "Check Out The Scene",
        "Act Under Pressure",
        "Trust Your Feelings",
        "Draw On Your Training",
        "Defend",
        "Go In Blazing",
        "Apply Leverage",
        "Help or Interfere",
        "Suffer Harm",
        "Suffer A Debility",
        "Face Death",
        "Heal Up",
        "Drive Thru Fire",
        "Bribe Someone",
        "Put The Word Out",
        "Hit The Pavement",
        "Mark Experience",
        "End of Session",
    ]
    moves = [move for move in table.game.moves.values() if move.name in names and move.listed]
    assert len(moves) == 19
    assert sum(bool(table.game.roll_of(move)) for move in moves) == 14
    assert sum(map(table.game.has_box, moves)) == 9


def test_a_weak_read_asks_one_question_from_the_list(vex):
    read = vex.has(canny=1).makes("read_a_person", 4, 4)
    assert read.result == (9, "weak")
    assert (vex.question.fewest, vex.question.most, len(vex.question.choices)) == (1, 1, 5)
    vex.answers("plan", plan="the cargo")
    assert "What is your plan for the cargo?" in read.text


def test_twelve_is_only_a_strong_hit_until_the_move_is_advanced(vex):
    assert vex.has(canny=2).makes("read_a_person", 5, 5).result == (12, "strong")
    assert (vex.question.fewest, vex.question.most) == (2, 2)
    vex.advances("read_a_person")
    read = vex.makes("read_a_person", 5, 5)
    vex.answers("Who pays you?")
    vex.answers("Where is the key?")
    assert read.result == (12, "advanced")
    assert "Who pays you?\nWhere is the key?" in read.text


@pytest.mark.parametrize("picks", [["hiding"], ["hiding", "hiding"], ["hiding", "want", "plan"], ["hiding", "x"]])
def test_two_questions_means_two_different_ones_from_the_list(vex, picks):
    vex.makes("read_a_person", 5, 5)
    with pytest.raises(Refusal, match="Ask two"):
        vex.answers(*picks)
    assert len(vex.waiting) == 1


def test_a_miss_marks_experience(vex):
    assert vex.has(cool=0).makes("act_under_pressure", 3, 3).result == (6, "miss")
    assert vex["experience"] == 1


def test_a_bare_stat_roll_never_marks_experience(vex):
    roll = vex.makes(STAT_ROLL, 1, 1, stat="cool")
    assert (roll.state.title, roll.result, vex["experience"]) == ("Cool roll", (3, "miss"), 0)


def test_the_odds_at_plus_one(vex):
    def ways():
        return [(chance.span, chance.ways) for chance in vex.drafts("act_under_pressure").odds]

    assert ways() == [("6−", 10), ("7–9", 16), ("10+", 10)]
    vex.advances("act_under_pressure")
    assert ways() == [("6−", 10), ("7–9", 16), ("10–11", 7), ("12+", 3)]


def test_acting_on_answers_is_offered_on_each_roll_until_its_owner_ends_it(vex):
    vex.makes("check_out_the_scene", 1, 1)
    assert vex.modifiers == []
    vex.makes("check_out_the_scene", 6, 6)
    assert vex.modifiers == [("Acting on answers", 1)]
    assert vex.makes("act_under_pressure", 4, 4).result[0] == 9
    for _ in range(2):
        assert vex.makes("act_under_pressure", 4, 4, using=["Acting on answers"]).result[0] == 10
    vex.ends(vex.sheet.modifiers[0])
    assert vex.modifiers == []


def test_an_insight_outlasts_an_unrelated_roll_and_is_used_up_even_by_a_miss(vex):
    vex.makes("trust_your_feelings", 4, 4)
    vex.makes("hit_the_pavement", 4, 4)
    assert vex.modifiers == [("Acting on an insight", 1)]
    assert vex.makes("act_under_pressure", 1, 1, using=["Acting on an insight"]).result == (4, "miss")
    assert vex.modifiers == []


def test_leverage_on_a_player_asks_that_player_who_marks_experience_by_complying(vex, brakka):
    vex.makes("apply_leverage", 4, 4, target=brakka.ref)
    assert vex.waiting == []
    brakka.answers("comply")
    assert (brakka["experience"], vex["experience"]) == (1, 0)


def test_refusing_leverage_is_free_then_needs_an_offer_then_is_impossible(vex, brakka):
    vex.makes("apply_leverage", 4, 4, target=brakka.ref)
    brakka.answers("refuse")
    assert brakka.waiting == []

    strong = vex.makes("apply_leverage", 5, 5, target=brakka.ref)
    brakka.answers("refuse")
    brakka.answers("My share of the salvage")
    assert "My share of the salvage" in strong.text
    assert brakka["experience"] == 0

    vex.advances("apply_leverage")
    vex.makes("apply_leverage", 6, 6, target=brakka.ref)
    assert [choice.id for choice in brakka.question.choices] == ["comply"]


def test_leverage_on_an_npc_asks_nobody(vex, brakka):
    assert "promised something big" in vex.makes("apply_leverage", 4, 4).text
    assert vex.waiting == brakka.waiting == []


def test_a_bribe_waits_for_apply_leverage(vex):
    vex.has(cred=1, suave=1).makes("bribe_someone")
    assert vex["cred"] == 0
    assert vex.makes("read_a_person", 4, 4).result[0] == 9
    assert vex.makes("apply_leverage", 2, 2).result == (8, "weak")
    assert vex.modifiers == []
    with pytest.raises(Refusal, match="has no Cred to spend"):
        vex.makes("bribe_someone")
    assert vex.modifiers == []


@through_services
def test_the_gm_can_override_a_cost_and_the_card_says_so(vex):
    bribe = vex.has(cred=0).overruled.makes("bribe_someone")
    assert (vex["cred"], vex.modifiers) == (0, [("Bribe", 3)])
    assert [note.text for note in bribe.card.notes if note.style == "override"] == ["Vex Marlow has no Cred to spend."]


def test_putting_the_word_out_rolls_with_what_was_spent(vex):
    vex.has(cred=2)
    with pytest.raises(Refusal, match="has only 2 Cred, and this takes 3"):
        vex.makes("put_the_word_out", 6, 6, spent=3)
    word = vex.makes("put_the_word_out", 1, 2, spent=2)
    assert (word.result, vex["cred"], vex["experience"]) == ((5, "miss"), 0, 1)
    assert "strings" in word.text
