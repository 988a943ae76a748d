"""Help and follow-ups are shown inside the card that they belong to."""

import json

import pytest
from django.urls import reverse
from lxml import html

from moves.services import free_dice
from tablekit.archive.exporting import export_campaign
from tablekit.archive.importing import import_campaign
from tests.support.cast import Table, browser_of


@pytest.fixture
def table(db):
    return Table("space-opera")


def feed_of(actor):
    """Each card's title, with the titles of those inside it."""
    page = browser_of(actor.seat).get(reverse("table", args=[actor.table.slug]), follow=True)
    cards = html.document_fromstring(page.text).xpath("//*[@id='feed']/article")
    return [[each.get("aria-label").partition(": ")[2] for each in card.iter("article")] for card in cards]


def test_a_call_its_roll_the_help_and_the_harm_are_one_card(table):
    vex, brakka = table.seat("Ana", "vex"), table.seat("Ben", "brakka")
    table.gm.calls_on(vex, "go_in_blazing")
    attack = vex.takes("go_in_blazing", 3, 3)
    brakka.makes("help_or_interfere", 5, 5, on=attack, way="help")
    vex.answers("seize")
    vex.takes("suffer_harm", 1, 1)
    story = [["Calls on Vex Marlow", "Go In Blazing", "Help", "Suffer Harm"]]
    assert feed_of(brakka) == story
    exported = export_campaign(table.campaign)
    assert [row.get("folded_into") for row in json.loads(exported)["rolls"]] == [None, 1, 1, 1]
    assert feed_of(Table.of(import_campaign(exported.encode())).gm) == story


@pytest.mark.parametrize(("secret", "folds"), [(False, False), (True, True)])
def test_a_late_follow_up_stands_by_itself_and_secret_rolls_do_not_make_it_late(table, secret, folds):
    vex = table.seat("Ana", "vex")
    table.gm.makes("inflict_harm", target=vex.ref)
    free_dice.roll_dice(table.gm.tap, sheet_id=table.gm.id, text="d6", secret=secret)
    vex.takes("suffer_harm", 1, 1)
    assert feed_of(vex)[0] == (["Deal Harm", "Suffer Harm"] if folds else ["Suffer Harm"])


def test_help_goes_into_a_roll_that_one_other_has_followed(table):
    vex, brakka = table.seat("Ana", "vex"), table.seat("Ben", "brakka")
    roll = vex.makes("act_under_pressure", 3, 3)
    free_dice.roll_dice(table.gm.tap, sheet_id=table.gm.id, text="d6")
    brakka.makes("help_or_interfere", 5, 5, on=roll, way="help")
    assert feed_of(vex) == [["Free dice"], ["Act Under Pressure", "Help"]]
