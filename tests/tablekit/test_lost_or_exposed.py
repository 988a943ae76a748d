"""Ways in which data could be lost, kept against someone's wish, or read by the wrong player."""

import json
from importlib import import_module

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from moves.gamefiles import gamefile
from moves.gamefiles.editing import house_rules
from moves.gamefiles.game_import import game_in
from moves.rulesets import bundled_sources
from moves.services.house_rules import adopt_rules
from sheets.domain import limits
from sheets.domain.refusal import Refusal
from sheets.models import Character, Event
from sheets.services import characters, deletion, entries, seat_admin, seats, texts
from tablekit.archive.exporting import export_campaign, export_character
from tablekit.archive.importing import import_campaign
from tests.support import foundry
from tests.support.cast import Actor, Table, browser_of
from tests.support.releases import frozen


def post(actor, route, *arguments, **fields):
    return browser_of(actor.seat).post(reverse(route, args=[actor.table.slug, *arguments]), fields, follow=True)


def purge(actor):
    deletion.delete_sheet(actor.table.gm.tap, sheet_id=actor.id)
    deletion.purge_sheet(actor.table.gm.tap, sheet_id=actor.id)


def arrives(actor, table):
    data = export_character(actor.table.campaign, actor.sheet, actor.table.sheets, private=True).encode()
    reply = post(table.gm, "import_character", file=SimpleUploadedFile("them.json", data))
    assert reply.status_code == 200, reply.text
    return Actor(table, table.gm.seat, max(table.sheets)), browser_of(table.gm.seat).get(reply["HX-Redirect"]).text


def test_an_imported_character_is_fitted_to_the_house_rules_and_the_changes_are_listed(vex):
    source = house_rules.edit_numbers(bundled_sources()["space-opera"], {"track.character.wounds": "5"})
    source = source.replace('cred = "Cred"', 'cred = "Cred"\nheat = "Heat"').replace('look = "Look"', 'style = "Look"')
    source = source.replace("bonds = true", "bonds = true\nstat_max = 4").replace("suggest.look", "suggest.style")
    vex.has(wounds=2).makes("suffer_a_debility", stat="cool", debility="Shaky")
    moved, report = arrives(vex, Table("", source.replace(" look =", " style =")))
    assert (moved["wounds"], moved.sheet.tracks["wounds"].maximum) == (2, 5)
    assert moved["heat"] == 0
    assert moved.sheet.texts["style"].text == vex.sheet.texts["look"].text != ""
    assert [moved.sheet.stats[key].maximum for key in ("cool", "deep")] == [3, 4]
    for line in ("Wounds now goes up to 5, and stays at 2.", "Gains Heat.", "Look keeps its value.", "go up to 4"):
        assert line in report

    home, report = arrives(moved, vex.table)
    assert (home.sheet.tracks, home.sheet.stats) == (vex.sheet.tracks, vex.sheet.stats)
    assert "Heat is archived" in report


def test_a_character_from_the_same_rules_goes_straight_to_its_sheet(table, vex):
    assert 'id="vitals"' in arrives(vex, table)[1]


def test_only_the_gm_hands_on_the_character_of_a_removed_seat(table, vex, brakka):
    texts.save_text(vex.tap, sheet_id=vex.id, key="notes", text="I am the traitor", base=0)
    seat_admin.remove_seat(table.gm.tap, seat_id=vex.seat.id)
    assert "Play Vex Marlow" not in browser_of(brakka.seat).get(reverse("choose", args=[table.slug])).text
    assert post(brakka, "claim", vex.id).status_code == 403
    assert post(brakka, "hand_over", vex.id, seat=brakka.seat.id).status_code == 403
    characters.hand_over(table.gm.tap, sheet_id=vex.id, seat_id=None)
    assert post(brakka, "claim", vex.id).status_code == 200


def test_purged_sheets_do_not_count_towards_the_limit(monkeypatch, table):
    monkeypatch.setattr(limits, "SHEETS", 2)
    purge(table.add("npc", "First"))
    assert table.add("npc", "Second").sheet.name == "Second"


def test_a_purge_takes_the_text_of_undone_edits_out_of_the_export(table, vex, brakka):
    vex.undoes(entries.add_bond(vex.tap, sheet_id=vex.id, other_id=brakka.id, text="A shameful secret"))
    assert "shameful" in export_campaign(table.campaign)
    purge(vex)
    assert "shameful" not in export_campaign(table.campaign)


def test_the_migration_takes_that_text_out_where_the_first_release_left_it(table, vex, brakka):
    undos = [
        actor.undoes(entries.add_bond(actor.tap, sheet_id=actor.id, other_id=other.id, text=text))
        for actor, other, text in [(vex, brakka, "A shameful secret"), (brakka, vex, "An old friend")]
    ]
    purge(vex)
    Event.objects.filter(pk=undos[0].pk).update(title=undos[0].title)
    assert "shameful" in export_campaign(table.campaign)
    import_module("sheets.migrations.0002_reserved_and_incomplete").carry_over(apps, None)
    assert "shameful" not in export_campaign(table.campaign)
    assert "An old friend" in Event.objects.get(pk=undos[1].pk).title


def test_rules_can_drop_the_kind_of_a_purged_sheet(table, vex):
    generic = bundled_sources()["generic-2d6"]
    ship = table.add("vehicle", "Magpie")
    ship.makes("drive_thru_fire")
    purge(ship)
    assert post(table.gm, "preview_rules", text=generic).status_code == 200
    adopt_rules(table.gm.tap, source=generic, replacing=table.campaign.ruleset_id)
    for campaign in (table.campaign, import_campaign(export_campaign(table.campaign).encode())):
        page = browser_of(campaign.seats.get(is_gm=True)).get(reverse("table", args=[campaign.slug]))
        assert "Drive Thru Fire" in page.text


@pytest.mark.parametrize("number", ["9" * 5000, "0x" + "f" * 5000], ids=["decimal", "hexadecimal"])
def test_an_enormous_number_in_a_game_is_refused(number):
    for old in ("max = 5", "by = 1", 'name = "Harm"', "format = 2"):
        with pytest.raises(Refusal):
            gamefile.parse(bundled_sources()["generic-2d6"].replace(old, f"{old.split()[0]} = {number}"))
    with pytest.raises(Refusal, match="too long"):
        game_in({"config.toml": foundry.CONFIG.replace("max = 4", f"max = {number}")})


def test_a_nul_in_an_upload_is_left_out(table):
    actor = foundry.actor() | {"items": [foundry.move("Whis\0tle", "salt", partial="A \\u0000 bree\0ze")]}
    character = frozen("exports/space-opera-character.json") | {"name": "V\0ex"}
    for document in (actor, character):
        file = SimpleUploadedFile("them.json", json.dumps(document).encode())
        assert post(table.gm, "import_character", file=file).status_code == 200
    zoe, vex = list(table.sheets.values())[1:]
    assert (zoe.custom_moves[0].source["name"], vex.name) == ("Whistle", "Vex")
    assert "u0000 breeze" in json.dumps(zoe.custom_moves[0].source)


@pytest.mark.parametrize(
    ("fields", "status", "said"),
    [
        ({"name": "x" * 3_000_000}, 413, "2.5 MB of text"),
        (dict.fromkeys(map(str, range(1001)), ""), 400, "1,000 fields"),
    ],
    ids=["a long field", "many fields"],
)
def test_a_form_past_a_limit_is_told_that_limit(table, fields, status, said):
    reply = post(table.gm, "add_clock", **fields)
    assert (reply.status_code, said in reply.text) == (status, True)
    assert "TABLEKIT_ALLOWED_HOSTS" not in reply.text


def test_an_unknown_name_is_told_of_the_setting(client, db):
    assert "TABLEKIT_ALLOWED_HOSTS" in client.get("/", HTTP_HOST="evil.example").text


def test_ids_above_a_million_can_be_bonded_and_handed_over(table, vex):
    seat = table.campaign.seats.create(id=3_000_000_000, name="Late")
    late = Character.objects.create(id=3_000_000_000, campaign=table.campaign, kind="character", name="Late")
    table.add("npc", "Thug")
    assert post(table.gm, "hand_over", late.id, seat=seat.id).status_code == 200
    assert post(vex, "add_bond", vex.id, other=late.id, text="Friends").status_code == 200
    assert vex.sheet.bonds[0].other_id == late.id


@pytest.mark.parametrize("name", ["\u200b\u200d", "\u3164", "\u2800 \u00ad", "\u0301", "\ufe0f\u2060", "\x07"])
def test_a_name_needs_something_that_shows(table, name):
    with pytest.raises(Refusal, match="cannot be empty"):
        seats.join(campaign=table.campaign, name=name)


@pytest.mark.parametrize("name", ["👩\u200d🚀", "…", "李"])
def test_any_sign_that_shows_is_a_name(table, name):
    assert seats.join(campaign=table.campaign, name=name).name == name
