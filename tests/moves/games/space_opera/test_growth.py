import pytest

from moves.engine.known_moves import moves_of
from moves.services import creation
from sheets.domain.refusal import Refusal
from tests.support.cast import through_services


def test_experience_carries_over_and_each_advancement_is_taken_once(table, vex):
    table.gm.makes("award_experience", target=vex.has(experience=4).ref, amount=2)
    assert (vex["experience"], vex.triggered_moves) == (6, ["advance"])
    vex.makes("advance", advancement="cool")
    assert (vex["experience"], vex["cool"], vex.triggered_moves) == (1, 2, [])
    with pytest.raises(Refusal, match="no longer there"):
        vex.has(experience=5).makes("advance", advancement="cool")


def test_an_advancement_needs_five_experience_and_room_in_the_stat(vex):
    with pytest.raises(Refusal, match="has only 4 Experience, and this takes 5"):
        vex.has(experience=4).makes("advance", advancement="cool")
    with pytest.raises(Refusal, match="cannot go any higher"):
        vex.has(experience=5, cool=3).makes("advance", advancement="cool")
    assert vex["experience"] == 5


def test_advancements_teach_moves_and_tick_boxes(table, vex):
    vex.has(experience=15).makes("advance", advancement="move_1", new_move="hold_together")
    vex.makes("advance", advancement="borrow", new_move="rally")
    assert vex.triggered_moves == ["advance"]
    vex.makes("advance", advancement="boxes_1", boxes=["defend", "act_under_pressure", "read_a_person"])
    assert {"hold_together", "rally"} <= set(moves_of(table.game, vex.sheet))
    assert vex.makes("act_under_pressure", 6, 6).result[1] == "advanced"


def test_a_playbooks_deed_marks_experience(vex):
    assert "I went back for someone" in vex.makes("mark_experience", deed="back").text
    assert vex["experience"] == 1
    with pytest.raises(Refusal):
        vex.makes("mark_experience", deed="shield")


@pytest.fixture
def bond(vex, brakka):
    vex.bonds_with(brakka, "I owe ___ a ship.")
    return vex.sheet.bonds[0]


def test_end_of_session_needs_the_other_players_consent(table, vex, brakka, bond):
    table.ends_a_session()
    vex.takes("end_of_session", bond=bond.ref)
    assert vex["experience"] == 0
    brakka.answers("yes")
    vex.answers(brakka.ref)
    vex.answers("We are even.")
    assert (vex["experience"], brakka["experience"]) == (1, 0)
    assert [(each.text, each.resolved) for each in vex.sheet.bonds] == [
        ("I owe Brakka Dunn a ship.", True),
        ("We are even.", False),
    ]


def test_a_refused_bond_stands_and_was_that_players_one_for_the_session(table, vex, brakka, bond):
    second = table.seat("Ana", "oru", vex.seat)
    second.bonds_with(brakka, "Strangers")
    vex.makes("end_of_session", bond=bond.ref)
    brakka.answers("no")
    assert (vex["experience"], vex.sheet.bonds[0].resolved, vex.waiting) == (0, False, [])
    for actor in (vex, second):
        with pytest.raises(Refusal, match="used up for the session"):
            actor.makes("end_of_session")
    table.ends_a_session()
    vex.takes("end_of_session")
    assert brakka.question.label == "Is this bond resolved?"


def test_six_playbooks_each_have_four_moves_a_line_of_plus_two_and_a_ready_made_character(table):
    game = table.game
    written = [key for key, book in game.playbooks.items() if book.moves]
    assert len(written) == 6
    assert [ready.playbooks for ready in game.ready_made.values()] == [[key] for key in written]
    for key in game.ready_made:
        sheet = table.seat(key, key).sheet
        assert sum(move.playbook == sheet.playbooks[0] for move in game.moves.values()) >= 4
        assert sum(stat.value for stat in sheet.stats.values()) == 2
        assert sum(bool(move.playbook) for move in moves_of(game, sheet).values()) == 2


@through_services
def test_a_ready_made_character_can_be_taken_once(vex, brakka):
    with pytest.raises(Refusal, match="just taken Vex Marlow"):
        creation.take_ready_made(brakka.tap, key="vex")


def test_the_blank_playbook_takes_any_line_that_adds_up(table):
    assert table.create("Nix", ["blank"], stats=["+3", "−2", 1, 0, 0])["cool"] == -2
    with pytest.raises(Refusal, match=r"must add up to \+2, and these make \+3"):
        table.create("Cheat", ["blank"], stats=[3, 0, 0, 0, 0])
    assert [sheet.name for sheet in table.sheets.values()] == ["GM", "Nix"]


def test_one_stat_at_its_maximum_does_not_rule_out_raising_any(vex):
    vex.has(experience=5, cool=3)
    lines, stats = vex.previews("advance", advancement="any_stat", raised="cool").marked_questions()
    assert [each.id for each in lines.choices if each.refused] == ["cool"]
    assert [each.id for each in stats.choices if each.refused] == ["cool"]
    vex.has(canny=3, deep=3, rugged=3, suave=3)
    lines, _ = vex.previews("advance", advancement="any_stat", raised="cool").marked_questions()
    assert "any_stat" in [each.id for each in lines.choices if each.refused]
