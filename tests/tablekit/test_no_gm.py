"""A game that needs no GM: the host plays too, the party has a sheet from the start, and anyone asks the oracles."""

import pytest
from django.urls import reverse
from lxml import html

from moves.engine.dice import RealDice
from moves.rulesets import bundled_games, bundled_sources
from moves.services import tables
from moves.services.house_rules import adopt_rules
from sheets.domain.refusal import NotYours
from tests.support.cast import Actor, Table, browser_of
from tests.support.games import SEVEN


@pytest.fixture
def table(db):
    return Table("ironsworn")


def party_of(table):
    [party] = (sheet for sheet in table.sheets.values() if sheet.spec.always)
    return Actor(table, table.gm.seat, party.id)


def followed(actor, link):
    reply = browser_of(actor.seat).get(f"{reverse('play', args=[actor.table.slug, actor.id])}see/{link}", follow=True)
    return html.fromstring(reply.text)


def test_the_first_three_games_stay_first():
    assert list(bundled_games()) == [*SEVEN, "generic-2d6"]


def test_the_hosts_character_is_their_own_only_where_no_gm_is_needed(table):
    assert table.seat("", "hedda", table.gm.seat).sheet.in_party
    assert not (cairn := Table("cairn")).seat("", "hob", cairn.gm.seat).sheet.in_party


def test_everyone_spends_and_rolls_the_one_supply(table):
    hedda, orrin = table.seat("Ana", "hedda"), table.seat("Ben", "orrin")
    hedda.makes("face_danger", 4, 2, 9, stat="edge")
    hedda.answers("goods")
    assert party_of(table)["supply"] == 4
    assert orrin.makes("make_camp", 1, 9, 9).result == (5, "miss")


def test_an_empty_track_offers_its_move_once_and_again_at_each_further_loss(table):
    hedda, party = table.seat("Ana", "hedda"), party_of(table).has(supply=0)
    assert party.triggered_moves == ["out_of_supply"]
    party.makes("out_of_supply")
    assert (party.triggered_moves, list(hedda.sheet.flags)) == ([], ["unprepared"])
    party.adjusts("supply", -1)
    assert party.triggered_moves == ["out_of_supply"]


def test_new_rules_bring_the_sheet_that_the_party_always_has(db):
    table = Table("generic-2d6")
    for extra in ("", "# Ours\n"):
        adopt_rules(table.gm.tap, source=bundled_sources()["ironsworn"] + extra, replacing=table.campaign.ruleset_id)
    assert party_of(table)["supply"] == 5


def test_a_player_rolls_on_the_games_tables_but_not_on_the_gms(table):
    hedda = table.seat("Ana", "hedda")
    roll = tables.roll_table(hedda.tap, table="price", dice=RealDice([1])).roll
    assert (roll.name, roll.answers["drawn"][1]) == (
        "Hedda Stonefield",
        ["Your footing goes, and you land badly. Endure Harm."],
    )
    tables.add_table(table.gm.tap, name="Plot", text="The ox did it")
    with pytest.raises(NotYours):
        tables.roll_table(hedda.tap, table=table.gm.sheet.roll_tables[0].key)
    with pytest.raises(NotYours):
        tables.roll_table(Table("cairn").seat("Ben", "hob").tap, table="reactions")


def test_a_table_that_keeps_rolling_on_itself_comes_to_an_end(table):
    class Highest:
        real = False

        def throw(self, sides):
            return list(sides)

    assert len(tables.roll_table(table.gm.tap, table="price", dice=Highest()).roll.faces) == 30


@pytest.mark.parametrize(
    ("link", "title", "rolls"),
    [
        ("move/pay_the_price", "Pay The Price", True),
        ("move/face_a_setback", "Face A Setback", True),
        ("move/die", "Die", False),
        ("table/spark", "A Spark", True),
        ("tables/people", "Oracles", False),
        ("record/otter", "Otter", False),
        ("rule/momentum", "Momentum", False),
    ],
)
def test_a_link_opens_what_can_be_used_and_otherwise_its_rules(table, link, title, rolls):
    dialog = followed(table.seat("Ana", "hedda"), link)
    assert (dialog.get_element_by_id("dialog-title").text, bool(dialog.get("hx-post"))) == (title, rolls)
