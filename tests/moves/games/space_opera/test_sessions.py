import pytest

from sheets.domain.refusal import Refusal


@pytest.fixture
def bonds(table, vex, brakka):
    table.starts_a_session()
    return [vex.bonds_with(brakka, text) for text in ("Old friends", "Old debts")]


def test_a_bond_resolved_at_the_end_of_one_evening_leaves_the_next_evenings_free(table, vex, brakka, bonds):
    table.ends_the_session()
    vex.takes("end_of_session", bond=bonds[0].ref)
    brakka.answers("yes")
    table.starts_a_session()
    vex.makes("end_of_session", bond=bonds[1].ref)
    brakka.answers("yes")
    assert vex["experience"] == 2


def test_a_bond_resolved_in_the_middle_of_an_evening_is_that_evenings_one(table, vex, brakka, bonds):
    vex.makes("end_of_session", bond=bonds[0].ref)
    brakka.answers("yes")
    table.ends_the_session()
    assert "end_of_session" not in vex.offered
    with pytest.raises(Refusal, match="used up"):
        vex.makes("end_of_session", bond=bonds[1].ref)


def test_a_bond_with_someone_deleted_is_put_to_the_gm(table, vex, brakka, bonds):
    brakka.is_deleted()
    vex.makes("end_of_session", bond=bonds[0].ref)
    table.gm.answers("yes")
    assert vex["experience"] == 1


def test_a_question_for_someone_who_is_then_deleted_goes_to_the_gm(table, vex, brakka, bonds):
    vex.makes("end_of_session", bond=bonds[0].ref)
    brakka.is_deleted()
    table.gm.answers("yes")
    assert vex["experience"] == 1


def test_no_harm_is_coming_to_the_dead(table, vex):
    table.gm.makes("inflict_harm", target=vex.ref, rating=2)
    vex.becomes("dead")
    assert vex.waiting == []


def test_harm_that_is_owed_waits_through_one_more_session(table, vex):
    table.starts_a_session()
    table.gm.makes("inflict_harm", target=vex.ref, rating=2)
    table.ends_the_session()
    assert "suffer_harm" in vex.offered
    table.ends_a_session()
    assert "suffer_harm" not in vex.offered
