"""Whether a roll is still open is decided when writing."""

from importlib import import_module

from django.apps import apps

from moves.models import Roll
from tablekit.archive.exporting import export_campaign
from tablekit.archive.importing import import_campaign


def test_an_answer_closes_a_roll_and_undoing_it_opens_the_roll_again(vex):
    made = vex.makes("read_a_person", 4, 4)
    assert made.card.open
    answer = vex.answers("hiding")
    assert not made.card.open
    vex.undoes(answer)
    assert made.card.open


def test_spending_what_a_roll_granted_closes_it(vex):
    made = vex.has(experience=4).makes("act_under_pressure", 1, 1)
    vex.adjusts("experience", 1)
    assert made.card.open
    vex.adjusts("experience", -1)
    vex.makes("advance", advancement="any_stat", raised="rugged")
    assert not made.card.open


def test_a_roll_that_is_the_latest_again_is_closed_if_it_was_acted_on_meanwhile(table, vex):
    first = vex.makes("read_a_person", 4, 4)
    second = vex.makes("act_under_pressure", 4, 4)
    vex.answers("hiding")
    table.gm.undoes(second)
    assert first.roll.latest
    assert not first.card.open


def one_closed_and_one_open(vex, brakka):
    vex.makes("read_a_person", 4, 4)
    vex.answers("hiding")
    brakka.makes("act_under_pressure", 1, 1)


def test_an_import_works_it_out(table, vex, brakka):
    one_closed_and_one_open(vex, brakka)
    imported = import_campaign(export_campaign(table.campaign).encode())
    assert [roll.acted_on for roll in imported.rolls.all()] == [True, False]


def test_the_migration_works_it_out(vex, brakka):
    one_closed_and_one_open(vex, brakka)
    Roll.objects.update(acted_on=False)
    import_module("moves.migrations.0003_acted_on").find_those_acted_on(apps, None)
    assert [roll.acted_on for roll in Roll.objects.all()] == [True, False]


def test_a_result_can_be_changed_when_its_roll_ended_a_choice_on_an_earlier_card(table, vex):
    earlier = vex.makes("suffer_harm", 4, 4, rating=1)
    assert [prompt.roll_id for prompt in table.gm.waiting] == [earlier.roll.id]
    later = vex.makes("act_under_pressure", 1, 1)
    table.gm.rules(later, "strong")
    assert (later.roll.tier, table.gm.waiting) == ("strong", [])
