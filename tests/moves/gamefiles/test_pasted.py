import pytest

from moves.engine.dice.ranges import dice_for, range_of
from moves.gamefiles.pasted import read_table
from sheets.domain.refusal import Refusal

WEATHER = {"1-2": "Rain, and wind", "3": "Fog", "4-6": "3 days of sun"}


@pytest.mark.parametrize(
    "text",
    [
        "1-2 Rain, and wind\n3 Fog\n4-6 3 days of sun",
        "\ufeffd6 Result\r\n1–2. Rain, and wind\r\n\r\n3. Fog\r\n4 – 6: 3 days of sun\r\n",
        "1-2\tRain, and wind\n3\tFog\t\n4-6\t3 days of sun",
        'Roll,Result\n1-2,"Rain, and wind"\n3,Fog\n4-6,3 days of sun',
        'sep=,\nThe weather,\n,\nRoll,Result\n1-2,"Rain, and\nwind"\n,\n3,Fog\n4-6,3 days of sun',
        'Rain, and wind\t1-2\nFog\t3\n"3 days\nof sun"\t4-6',
        "1-2;Rain, and wind\n3;Fog\n4-6;3 days of sun",
        "| d6 | Weather |\n|---|---|\n| 1-2 | Rain, and wind |\n| 3 | Fog |\n| 4-6 | 3 days of sun |",
        "1-2 Rain, and\nwind\n3 Fog\n4 to 6 3 days of sun",
        "1-2\nRain, and wind\n3\nFog\n4-6\n3 days of sun",
        "01-02)\xa0Rain, and wind\n03) Fog\n04-06) 3 days of sun",
        "１－２ Rain, and wind\n３ Fog\n４－６ 3 days of sun",  # noqa: RUF001
    ],
)
def test_a_table_as_people_copy_it(text):
    assert read_table(text)[1] == WEATHER


@pytest.mark.parametrize("text", ["3 goblins\n2 wolves\nA troll", "- 3 goblins\n• 2 wolves\n* A troll"])
def test_numbers_that_do_not_follow_on_are_part_of_the_text(text):
    assert read_table(text)[1] == {"1": "3 goblins", "2": "2 wolves", "3": "A troll"}


def test_a_list_with_prices_is_not_taken_for_a_numbered_one():
    assert list(read_table("Sword\t10\nRope\t1\nLamp\t3")[1].values()) == ["Sword 10", "Rope 1", "Lamp 3"]


def test_a_title_above_the_rows_names_the_table():
    assert read_table("Weather\nd6 Result\n1-3 Rain\n4-6 Sun")[0] == "Weather"


def test_columns_of_numbered_rows_side_by_side_are_one_table():
    assert read_table("1\tAxe\t3\tCap\n2\tBow\t4\tDart")[1] == {"1": "Axe", "3": "Cap", "2": "Bow", "4": "Dart"}


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("A\nB\nC", "d3"),
        ("2-6 A\n7 B\n8-12 C", "2d6"),
        ("01-50 A\n51-00 B", "d100"),
        ("11-26 A\n31-46 B\n51-66 C", "d66"),
        ("0-4 A\n5-9 B", "d10-1"),
    ],
)
def test_the_ranges_decide_the_dice(text, dice):
    assert dice_for(list(map(range_of, read_table(text)[1]))) == dice


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (" \n", "Paste"),
        ("1 A\n2 B\n3 C\n5 D", "no row has the number 4"),
        ("1-3 A\n3-4 B\n5 C", "two rows have the number 3"),
        ("1-3 A\n5-6 B", "no row has the number 4"),
        ("A\n" * 1001, "1,000 rows"),
        ("A" * 100_001, "100,000 characters"),
    ],
)
def test_a_faulty_table_is_refused_with_the_cause(text, reason):
    with pytest.raises(Refusal, match=reason):
        read_table(text)
