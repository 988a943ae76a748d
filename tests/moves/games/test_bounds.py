"""Maximums that follow the rest of a sheet hold for moves and for changes by hand alike."""

import pytest

from sheets.domain.refusal import Refusal
from sheets.services import gear
from tests.support.cast import Table


@pytest.fixture
def gunnild(db):
    """She carries 7 slots, and has 5 HP."""
    return Table("cairn").seat("Ana", "gunnild")


@pytest.fixture
def hedda(db):
    return Table("ironsworn").seat("Ana", "hedda")


def test_filling_the_last_slot_by_hand_takes_the_hp_and_undo_gives_them_back(gunnild):
    gunnild.has(fatigue=2)
    added = gear.add_gear(gunnild.tap, sheet_id=gunnild.id, name="Anvil")
    assert (gunnild.sheet.derived["slots"].text, gunnild["hp"]) == ("10 of 10", 0)
    gunnild.undoes(added)
    assert gunnild["hp"] == 5


@pytest.mark.parametrize(
    "change",
    [
        lambda actor: actor.gains("Anvil"),
        lambda actor: actor.adjusts("fatigue", 1),
        lambda actor: actor.changes("Torch", bulky=1),
        lambda actor: actor.changes("Torch", quantity=2),
    ],
)
def test_an_eleventh_slot_is_refused_however_it_would_be_filled(gunnild, change):
    before = gunnild.has(fatigue=3).sheet
    with pytest.raises(Refusal, match="ten slots are full"):
        change(gunnild)
    assert gunnild.sheet == before


def test_past_the_maximum_by_the_gms_word_a_sheet_can_get_better_but_not_worse(gunnild):
    gunnild.overruled.has(fatigue=5)
    gunnild.adjusts("fatigue", -1)
    gunnild.adjusts("gold", 1)
    with pytest.raises(Refusal, match="ten slots are full"):
        gunnild.adjusts("fatigue", 1)


def test_a_track_follows_its_maximum_down_even_when_an_earlier_loss_is_undone(hedda):
    loss = hedda.has(momentum=10).adjusts("momentum", -3)
    hedda.becomes("maimed")
    assert hedda["momentum"] == 7
    hedda.undoes(loss)
    assert hedda["momentum"] == 9


def test_the_wounded_gain_no_health(hedda):
    hedda.has(health=2).becomes("wounded")
    hedda.adjusts("health", 1)
    assert hedda["health"] == 2
