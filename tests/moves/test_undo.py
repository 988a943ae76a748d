from dataclasses import asdict

import pytest
from django.db import transaction
from hypothesis import event as note
from hypothesis import given, settings
from hypothesis import strategies as st

from sheets.domain.refusal import NotYours, Refusal
from sheets.domain.schema import ModifierSpec
from sheets.services import entries, gear, numbers, texts
from tests.support.games import FIRST, SEVEN
from tests.support.random_play import RandomEvening, taken_back
from tests.support.sampling import slow_except


def test_undoing_a_mistake_keeps_the_real_change_that_followed(vex):
    mistake = vex.has(wounds=2).adjusts("wounds", 1)
    real = vex.adjusts("wounds", 1)
    vex.undoes(mistake)
    assert vex["wounds"] == 3
    vex.undoes(real)
    assert vex["wounds"] == 2


def test_undo_is_refused_when_a_later_event_spent_what_was_gained(vex):
    windfall = vex.has(cred=0).adjusts("cred", 1)
    bribe = vex.makes("bribe_someone")
    with pytest.raises(Refusal, match="Vex Marlow’s Bribe Someone"):
        vex.undoes(windfall)
    vex.undoes(bribe)
    vex.undoes(windfall)
    assert (vex["cred"], vex.modifiers) == (0, [])


def test_undo_is_refused_when_later_harm_spilled_past_the_track(table, vex):
    mistake = vex.adjusts("vitality", 2)
    vex.makes("suffer_harm", 3, 3, rating=3)
    table.gm.answers()
    with pytest.raises(Refusal, match="Vex Marlow’s Suffer Harm"):
        vex.undoes(mistake)
    assert (vex["vitality"], vex["wounds"]) == (3, 1)


def test_a_roll_that_only_read_a_value_stands_as_it_fell(vex):
    mistake = vex.adjusts("cool", 2)
    roll = vex.makes("act_under_pressure", 4, 4)
    vex.undoes(mistake)
    assert (vex["cool"], roll.result) == (1, (11, "strong"))


def test_a_move_that_led_to_another_is_voided_after_it(table, vex):
    attack = table.gm.makes("inflict_harm", target=vex.ref, rating=3)
    harm = vex.takes("suffer_harm", 1, 1)
    with pytest.raises(Refusal, match="Suffer Harm"):
        table.gm.undoes(attack)
    table.gm.undoes(harm)
    assert "suffer_harm" in vex.offered
    table.gm.undoes(attack)
    assert (vex.waiting, table.gm.waiting, vex["experience"]) == ([], [], 0)


def test_undoing_an_answer_asks_again(table, vex):
    vex.makes("suffer_harm", 5, 5, rating=3)
    table.gm.undoes(table.gm.answers("lasting"))
    assert (vex.modifiers, vex["vitality"], table.gm.question.label) == ([], 2, "How bad is it?")


def test_players_undo_only_their_own_edits_once_and_never_text(vex, brakka):
    typed = texts.save_text(vex.tap, sheet_id=vex.id, key="look", text="Tall", base=0)
    own = vex.adjusts("cred", 1)
    for actor, event in [(brakka, own), (vex, vex.by_gm.adjusts("cred", 1)), (vex, typed)]:
        with pytest.raises(NotYours):
            actor.undoes(event)
    vex.undoes(own)
    with pytest.raises(Refusal, match="undone already"):
        vex.undoes(own)


def labelled(things, name):
    found = [each for each in things if name in (getattr(each, "name", ""), getattr(each, "label", ""))]
    return found[0].id if found else 0


def act(vex, n, deed):
    """Do the nth deed. Entries are named after the deed that made them, so both histories mean the same."""
    tap, on = vex.tap, {"sheet_id": vex.id}
    match deed:
        case ("adjust", key, by):
            return vex.adjusts(key, by)
        case ("set", key, value):
            return numbers.set_number(tap, **on, key=key, value=abs(value))
        case ("harm", _, amount):
            return vex.overruled.makes("skip_the_roll", rating=abs(amount), piercing=1)
        case ("spend", _, amount):
            return vex.makes("put_the_word_out", 6, 6, spent=abs(amount) or 1)
        case ("debility", *_):
            return entries.add_debility(tap, **on, stat="cool", name=str(n))
        case ("modifier", *_):
            return entries.add_modifier(tap, **on, modifier=ModifierSpec(label=str(n), bonus=1, offered=True))
        case ("gain", *_):
            return gear.add_gear(tap, **on, name=str(n))
    name, sheet = str(n - 1 - abs(deed[2]) % 2), vex.sheet
    match deed[0]:
        case "recover":
            return entries.remove_debility(tap, **on, debility_id=labelled(sheet.debilities, name))
        case "end":
            return entries.end_modifier(tap, **on, modifier_id=labelled(sheet.modifiers, name))
        case "count":
            return gear.change_gear(tap, **on, gear_id=labelled(sheet.gear, name), field="quantity", value=str(n))
        case "drop":
            return gear.remove_gear(tap, **on, gear_id=labelled(sheet.gear, name))


def comparable(sheet):
    state = asdict(sheet)
    for entry in (*state["gear"], *state["debilities"], *state["modifiers"]):
        del entry["id"]
    return state


VERBS = ["adjust"] * 4 + ["set", "harm", "spend", "debility", "recover", "modifier", "end", "gain", "count", "drop"]
DEEDS = st.tuples(st.sampled_from(VERBS), st.sampled_from(["vitality", "wounds", "cred", "cool"]), st.integers(-3, 3))


@settings(max_examples=60)
@given(history=st.lists(DEEDS, min_size=4, max_size=10), mistakes=st.lists(st.integers(0, 9), min_size=1, max_size=3))
def test_a_history_with_events_undone_equals_that_history_without_them(vex, history, mistakes):
    vex, done = vex.by_gm, {}
    with transaction.atomic():
        for n, deed in enumerate(history):
            try:
                done[n] = act(vex, n, deed)
            except Refusal:
                note("a deed was refused")
        for n in mistakes:
            if done:
                mistake, before = list(done)[n % len(done)], comparable(vex.sheet)
                try:
                    vex.undoes(done[mistake])
                    del done[mistake]
                except Refusal:
                    assert mistake != max(done), "nothing can depend on the last event"
                    assert comparable(vex.sheet) == before
        undone = comparable(vex.sheet)
        transaction.set_rollback(True)
    with transaction.atomic():
        try:
            for n in done:
                act(vex, n, history[n])
            assert comparable(vex.sheet) == undone
        finally:
            transaction.set_rollback(True)


@pytest.mark.parametrize("seed", slow_except([0], range(3)))
@pytest.mark.parametrize("game", slow_except(FIRST, SEVEN))
def test_any_move_that_is_undone_leaves_every_sheet_as_it_was(db, monkeypatch, game, seed):
    evening, undone = RandomEvening(game, seed, monkeypatch), 0
    table = evening.table
    for _ in range(25 if seed else 8):
        before, cards = {pk: comparable(sheet) for pk, sheet in table.sheets.items()}, table.campaign.rolls.count()
        evening.plays_on(evening.buttons())
        if table.campaign.rolls.count() > cards:
            with taken_back():
                table.gm.undoes(table.campaign.rolls.latest("id").event)
                assert {pk: comparable(sheet) for pk, sheet in table.sheets.items()} == before, evening.log
                undone += 1
    assert undone


def test_a_refused_undo_says_which_of_several_cards_with_one_name_is_in_the_way(table, vex):
    mistake = vex.adjusts("vitality", 1)
    cards = [vex.makes("suffer_harm", face, face, rating=2) for face in (3, 4, 5)]
    with pytest.raises(Refusal, match=r"Suffer Harm \(11, Hit hard\)") as refused:
        vex.undoes(mistake)
    assert refused.value.card == cards[2].card.roll.slug
