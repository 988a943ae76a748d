"""What a release stored opens whole, and play goes on."""

import json

import pytest
from django.conf import settings
from django.test import Client

from moves.gamefiles import gamefile
from moves.presenters.cards import build_cards
from sheets.models import Campaign, Event
from sheets.services.characters import created_by
from tablekit.archive.exporting import export_campaign
from tablekit.archive.importing import import_campaign, import_character
from tests.support import recordings
from tests.support.cast import Actor, Table, browser_of
from tests.support.releases import GAMES, RELEASE, frozen, game_source


def browser_with(cookie):
    client = Client()
    client.cookies[settings.SESSION_COOKIE_NAME] = cookie
    return client


@pytest.fixture(params=["database", "export"])
def opened(request, db):
    """Opens a game's campaign from the release's database, or from its export."""
    if request.param == "export":
        return lambda game: Table.of(import_campaign((RELEASE / "exports" / f"{game}.json").read_bytes()))
    campaigns = request.getfixturevalue("released")["campaigns"]
    return lambda game: Table.of(Campaign.objects.get(slug=campaigns[game]["slug"]))


def cast_of(table, *names):
    sheets = {sheet.name.split()[0]: sheet for sheet in table.sheets.values()}
    seats = {seat.id: seat for seat in table.campaign.seats.all()}
    return [Actor(table, seats.get(sheets[name].seat_id, table.gm.seat), sheets[name].id) for name in names]


def holds(newer, older):
    """Whether an export has all that an older one had. A later release may add keys to a row."""
    if isinstance(older, dict):
        return all(key in newer and holds(newer[key], value) for key, value in older.items())
    if isinstance(older, list):
        return len(newer) == len(older) and all(map(holds, newer, older))
    return newer == older


@pytest.mark.parametrize("game", GAMES)
def test_every_row_sheet_and_card_is_as_it_was(opened, game):
    table, expected = opened(game), frozen("database.json")["campaigns"][game]
    cards = build_cards(list(table.campaign.rolls.select_related("event")), table.sheets)
    shown = [[c.roll.name, c.roll.title, c.total, c.tier.name if c.tier else "", c.open] for c in cards]
    assert shown == expected["cards"]
    assert recordings.summary(table.sheets) == expected["sheets"]
    assert holds(json.loads(export_campaign(table.campaign)), frozen(f"exports/{game}.json"))


@pytest.mark.parametrize("game", GAMES)
def test_the_old_cookies_and_links_still_work(released, game):
    campaign = released["campaigns"][game]
    table = f"/t/{campaign['slug']}/"
    for name, cookie in [*campaign["cookies"].items(), ("GM", released["host_cookie"])]:
        page = browser_with(cookie).get(table, follow=True)
        assert page.status_code == 200
        assert ("Join link" in page.text) == (name == "GM")
        assert ("The client is lying" in page.text) == (name == "GM")
    assert Client().get(table).status_code == 403
    assert "Ana" in Client().get(f"/join/{campaign['join_token']}").text
    assert "The patrol" in Client().get(f"/display/{campaign['display_token']}").text


@pytest.mark.parametrize("game", GAMES)
def test_the_last_edit_can_be_undone(opened, game):
    table = opened(game)
    edit = table.campaign.events.filter(kind=Event.Kind.EDIT).latest("number")
    before = recordings.summary(table.sheets)
    Actor(table, edit.seat, 0).undoes(edit)
    [(key, (value, _))] = recordings.changes(before, recordings.summary(table.sheets)).items()
    assert value == before[key][0] - 5


def test_space_opera_goes_on_from_a_question_an_offer_and_a_helped_roll(opened):
    table = opened("space-opera")
    vex, brakka, oru, thug = cast_of(table, "Vex", "Brakka", "Oru", "Thug")
    brakka.answers("terrible")
    brakka.takes("inflict_harm")
    assert thug["taken"] == 3
    oru.takes("suffer_harm", 3, 3)
    table.gm.answers()
    assert oru["vitality"] == 2
    helped = vex.latest_card
    assert helped.result == (7, "weak")
    brakka.makes("help_or_interfere", 5, 5, on=helped, way="interfere")
    assert helped.result == (5, "miss")
    assert vex["experience"] == 2
    assert "Act Under Pressure" in browser_of(vex.seat).get(f"/t/{table.slug}/sessions/1").text


def test_24xx_goes_on_from_a_gathering_roll_a_death_and_a_call(opened):
    table = opened("24xx")
    rook, sable, unit = cast_of(table, "Rook", "Sable", "Unit")
    rook.throws(2, 6)
    assert rook.latest_card.result == (6, "success")
    table.gm.answers("no")
    sable.takes("defend", item=sable.item("Vest").ref)
    assert sable.item("Vest").spent
    unit.takes("roll_a_stat", 3)
    assert unit.offered == ["defend", "confirm_injury"]
    before = rook["credits"]
    rook.takes("find_a_job", 6)
    assert rook["credits"] == before - 1


def test_meta_tactics_goes_on_from_the_middle_of_a_turn(opened):
    table = opened("meta-tactics")
    hale, wren, tamsin, raider = cast_of(table, "Hale", "Wren", "Tamsin", "Raider")
    wren.throws(4, 3)
    assert wren.latest_card.result == (10, "success")
    hale.takes("defensive_action", 1, 1)
    assert hale["wounds"] == 2
    tamsin.takes("counterattack", 6, 1)
    assert (table.gm["round"], table.gm["side"]) == (3, 0)
    before = raider["wounds"]
    hale.makes("offensive_action", 4, 3)
    assert raider["wounds"] == before + 4


@pytest.mark.parametrize("path", sorted((RELEASE / "games").iterdir()), ids=lambda path: path.stem)
def test_every_game_file_loads_and_its_characters_can_be_made(db, path):
    table = Table("", gamefile.read(path))
    names = [table.seat(key, key).sheet.name for key in table.game.ready_made]
    assert names == [ready.name for ready in table.game.ready_made.values()]


@pytest.mark.parametrize("game", GAMES)
def test_an_exported_character_arrives_whole(db, game):
    table = Table("", game_source(f"{game}-house-rules"))
    data = (RELEASE / "exports" / f"{game}-character.json").read_bytes()
    arrival = created_by(import_character(table.gm.tap, data=data))
    sheet = table.sheets[arrival]
    expected = frozen("database.json")["campaigns"][game]["sheets"]
    own = {key: value for key, value in expected.items() if key.startswith(f"{sheet.name}/") and "/bond" not in key}
    assert recordings.summary({sheet.id: sheet}) == own
    assert sheet.texts["notes"].text.startswith("Owes Zoë «everything».")


def test_the_character_of_a_seat_that_was_removed_now_needs_the_gm(opened):
    pim, prepared = cast_of(opened("space-opera"), "Pim", "Ilsabet")
    assert pim.sheet.reserved
    assert not prepared.sheet.reserved
