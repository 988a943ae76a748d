import shlex
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from tests.support.server import tablekit

MEDLEY = Path(__file__).parents[1] / "support" / "medley.toml"


def tried(line):
    call_command("trygame", *shlex.split(line.replace("MEDLEY", shlex.quote(str(MEDLEY)))), stdout=(out := StringIO()))
    return out.getvalue().splitlines()


def test_without_dice_it_prints_one_line_for_each_tier():
    assert tried("space-opera act_under_pressure --set cool=1") == [
        "Miss: 10/36",
        "Weak hit: 16/36",
        "Strong hit: 10/36",
    ]


@pytest.mark.parametrize(
    ("line", "odds"),
    [
        (
            "forged-in-the-dark action_roll --set hunt=2 --answer stat=hunt",
            "Bad outcome: 9/36, Partial success: 16/36, Full success: 10/36, Critical: 1/36",
        ),
        (
            "forged-in-the-dark action_roll --answer stat=hunt",
            "Bad outcome: 27/36, Partial success: 8/36, Full success: 1/36, Critical: 0/36",
        ),
        (
            "ironsworn face_danger --set edge=2 --answer stat=edge",
            "Miss: 199/600, Weak hit: 262/600, Strong hit: 139/600",
        ),
        (
            "fate-accelerated overcome --set careful=2 --answer stat=careful --answer difficulty=2",
            "Fail: 31/81, Tie: 19/81, Success: 26/81, Success with style: 5/81",
        ),
        ("cairn save --set str=12 --answer stat=str", "Fail: 8/20, Pass: 12/20"),
    ],
)
def test_each_games_main_roll_has_the_odds_that_its_players_know(line, odds):
    assert ", ".join(tried(line)) == odds


def test_with_dice_it_prints_the_card_the_changes_what_waits_and_the_tier():
    assert tried("space-opera check_out_the_scene --set canny=1 --dice 4,4") == [
        "Check Out The Scene",
        "Dice: 4 4",
        "Canny: +1",
        "Score: 9",
        "You get one honest answer.",
        "Character: Acting on answers +1 ongoing",
        "Waits for Character: Ask one (questions)",
        "Weak hit",
    ]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("space-opera defnd", "did you mean 'defend'"),
        ("space-opera defend --set coool=1", "did you mean 'cool'"),
        ("space-opera defend --set cool", "KEY=VALUE"),
        ("space-opera defend --answer wepon=pistol", "did you mean 'weapon'"),
        ("space-opera defend --dice 1", "This roll has at least 2"),
        ("space-opera defend --dice 1,1,1", "3 dice were given, and this takes 2"),
        ("space-opera defend --dice 1,7", "between 1 and 6"),
        ("space-opera roll_a_stat", "Answer 'stat', from canny, cool"),
        ("space-opera bribe_someone", "no Cred"),
        ("MEDLEY burn", "changes another roll"),
        ("nothing.toml defend", "Cannot read"),
    ],
)
def test_an_error_gives_its_reason(line, reason):
    with pytest.raises(CommandError, match=reason):
        tried(line)


def test_the_first_face_can_be_negative(tmp_path):
    done = tablekit("trygame", str(MEDLEY), "outwit", "--dice", "-1,1,1,0", TABLEKIT_DATA_DIR=str(tmp_path / "unused"))
    assert (done.stdout.splitlines()[-1], (tmp_path / "unused").exists()) == ("Success", False)
