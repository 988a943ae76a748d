import pytest

from sheets.domain.formatting import amount, counted


@pytest.mark.parametrize(
    ("name", "one"), [("Wounds", "Wound"), ("Stress", "Stress"), ("Activities", "Activity"), ("Ties", "Tie")]
)
def test_one_of_a_track_is_singular(name, one):
    assert (counted(1, name), counted(2, name)) == (f"1 {one}", f"2 {name}")


@pytest.mark.parametrize(
    ("ticks", "words"), [(1, "1 tick"), (4, "1 box"), (12, "3 boxes"), (10, "2 boxes and 2 ticks")]
)
def test_progress_is_counted_in_boxes(ticks, words):
    assert (amount(ticks, "ticks"), amount(ticks, "plain")) == (words, str(ticks))
