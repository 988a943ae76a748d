import json

import pytest
from django.conf import settings as django_settings
from django.db import transaction
from django.urls import reverse
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import html

from moves.models import Roll
from moves.services import move_list
from sheets.domain.refusal import Refusal
from sheets.models import Campaign, Character
from sheets.services import characters, entries, texts
from tablekit.archive.exporting import export_campaign
from tablekit.archive.importing import import_campaign, import_character
from tablekit.archive.tables import TABLES
from tests.support import notebook_plays, plays
from tests.support.cast import FROZEN, Actor, Made, Table, browser_of

CAMPAIGN, CHARACTER = ((FROZEN / f"{name}.json").read_text("utf-8") for name in ("campaign", "character"))


def test_every_field_of_every_model_is_exported_or_known_to_stay():
    stays = {"id", "campaign", "slug", "token", "topics", "acted_on"}
    for name, table in TABLES.items():
        own = stays | ({"key"} if name in ("seats", "events") else set())
        # A picture's other sizes are made again from the largest.
        own |= {"width", "height", "size", "small", "medium"} if name == "pictures" else set()
        exported = {field.name for field in table.fields} - ({"slug"} if name in ("pictures", "pages") else set())
        assert {field.name for field in table.model._meta.fields} - own == exported, name


@pytest.mark.parametrize(
    ("game", "stretches"),
    [
        ("space-opera", [plays.rolling, plays.editing, plays.leaving, plays.hosting]),
        ("space-opera", [notebook_plays.writing, notebook_plays.talking]),
        ("24xx", [plays.sharing_a_risk]),
        ("meta-tactics", [plays.taking_turns]),
        ("medley", [plays.swearing]),
    ],
)
def test_a_round_trip_loses_nothing_and_carries_no_token(db, game, stretches):
    table = Table(game)
    keys = ["vex", "brakka"] if game == "space-opera" else list(table.game.ready_made)[:2]
    cast = [table.seat(key, key) for key in keys]
    for play in stretches:
        list(play(table, *cast))
    campaign = table.campaign
    exported = export_campaign(campaign)
    assert export_campaign(import_campaign(exported.encode())) == exported
    tokens = [campaign.join_token, campaign.display_token, *(seat.token for seat in campaign.seats.all())]
    assert not any(token in exported for token in tokens)


def test_the_frozen_export_of_format_1_opens_whole_and_play_goes_on(vex):
    table = Table.of(import_campaign(CAMPAIGN.encode()))
    assert json.loads(export_campaign(table.campaign)) == json.loads(CAMPAIGN)
    sheet = next(each for each in table.sheets.values() if each.name == "Brakka Dunn")
    brakka = Actor(table, table.campaign.seats.get(name="Ben"), sheet.id)
    brakka.answers("untouched")
    brakka.takes("inflict_harm")
    assert next(each for each in table.sheets.values() if each.name == "Thug").value("taken") == 3
    table.gm.undoes(Made(table, Roll.objects.get(campaign_id=table.id, title="Act Under Pressure").id))
    assert next(each for each in table.sheets.values() if each.name == "Vex Marlow").value("experience") == 0


def exported_by(reader, actor):
    return browser_of(reader.seat).get(reverse("export_character", args=[actor.table.slug, actor.id])).content


def test_a_character_moves_to_another_table_with_its_bonds(table, vex, brakka):
    oru = table.seat("Cy", "oru")
    for other in (brakka, oru):
        entries.add_bond(vex.tap, sheet_id=vex.id, other_id=other.id, text="Friends")
    move_list.add_custom_move(vex.tap, sheet_id=vex.id, name="Mine", counter="hold")
    move_list.adjust_counter(vex.tap, sheet_id=vex.id, move=vex.sheet.custom_moves[0].key, by=2)
    vex.has(wounds=2).makes("suffer_a_debility", stat="cool", debility="Shaky")
    elsewhere = Table("space-opera")
    ben = elsewhere.seat("Ben", "brakka")
    arrival = import_character(ben.tap, data=exported_by(vex, vex))
    moved = elsewhere.sheets[characters.created_by(arrival)]
    assert (moved.stats, moved.tracks, moved.seat_id) == (vex.sheet.stats, vex.sheet.tracks, ben.seat.id)
    assert [item.name for item in moved.gear] == [item.name for item in vex.sheet.gear]
    assert (moved.mark("counter", moved.custom_moves[0].key), moved.bonds[0].other_id) == (2, ben.id)
    assert moved.texts["notes"].text == "Bond with Oru Tessaly: Friends"


def test_a_players_export_holds_no_secret_of_anothers(vex, brakka):
    texts.save_text(vex.tap, sheet_id=vex.id, key="notes", text="I am the traitor", base=0)
    assert (b"traitor" in exported_by(vex, vex), b"traitor" in exported_by(brakka, vex)) == (True, False)


def test_a_character_from_another_game_is_refused(db):
    with pytest.raises(Refusal, match="is from Space Opera, and this table plays 24XX"):
        import_character(Table("24xx").gm.tap, data=CHARACTER.encode())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CAMPAIGN[:-200], "not whole JSON"),
        ("[]", "not an export"),
        ("[" * 100_000, "nested too deeply"),
        (CHARACTER, "holds a character, not a campaign"),
        (CAMPAIGN.replace('"format": 1', '"format": 2'), "format 2"),
        (CAMPAIGN.replace('"format": 1', '"format": "1"'), "at format: it should be a whole number"),
        (CAMPAIGN.replace('"is_gm": true', '"is_gm": "yes"'), r"seats\[0\].is_gm"),
        (CAMPAIGN.replace('"is_gm": true', '"is_gm": false'), "needs a GM"),
        (CAMPAIGN.replace('"seat": 2', '"seat": 9'), "points at seats 9"),
        (CAMPAIGN.replace('"key": "canny"', '"key": "uncanny"'), "disagree about the stat “canny”"),
        (CAMPAIGN.replace('"faces": [1, 1]', '"faces": [1]'), "do not fit together"),
        (CAMPAIGN.replace('"source": null', '"source": {"a": ' + "[" * 40 + "]" * 40 + "}"), "more than 32 deep"),
        (CAMPAIGN.replace('"before": {"value"', '"before": {"odd": 1, "value"'), "its state is wrong at odd"),
        (CAMPAIGN.replace('"verb": "adjust"', '"verb": "nudge"'), r"changes\[\d+\].operation.verb"),
        (CAMPAIGN.replace('"source": null', '"source": {"name": 5}'), "its move is wrong at name"),
        (CAMPAIGN.replace('"kind": "fixed"', '"kind": "move"'), "has no card"),
        (CAMPAIGN.replace('"key": "canny"', '"key": "can/ny"'), "a stat’s key"),
    ],
    ids=range(17),
)
def test_a_damaged_file_is_refused_whole_naming_the_cause(db, text, cause):
    with pytest.raises(Refusal, match=cause):
        import_campaign(text.encode())
    assert not Campaign.objects.exists()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_an_export_as_people_save_it_imports_the_same(table, encoding):
    text = json.dumps(json.loads(CHARACTER.replace("Vex", "Véx")), ensure_ascii=False, indent=2)
    import_character(table.gm.tap, data=f"```json\n{text}\n```".replace("\n", "\r\n").encode(encoding))
    assert Character.objects.filter(name="Véx Marlow").exists()


JUNK = st.sampled_from([None, True, -1, 0, 2, 10**30, 1.5, "", "x", "\ud800", "sheet:99", [], ["x"], {}, {"x": 1}])


@settings(max_examples=60)
@given(data=st.data(), junk=JUNK, whole=st.booleans())
def test_a_file_with_any_value_changed_is_refused_or_opens(table, data, junk, whole):
    document = json.loads(CAMPAIGN if whole else CHARACTER)
    box, key = document, data.draw(st.sampled_from([name for name in document if name != "games"]))
    for _ in range(data.draw(st.integers(2, 3))):
        if isinstance(box[key], dict | list) and box[key]:
            box = box[key]
            key = data.draw(st.sampled_from(list(box) if isinstance(box, dict) else range(len(box))))
    box[key] = junk
    with transaction.atomic():
        sheets, encoded = Character.objects.count(), json.dumps(document).encode()
        try:
            if whole:
                table = Table.of(import_campaign(encoded))
            else:
                import_character(table.gm.tap, data=encoded)
        except Refusal:
            assert Character.objects.count() == sheets
        else:
            assert browser_of(table.gm.seat).get(reverse("table", args=[table.slug])).status_code == 200
        transaction.set_rollback(True)


def test_a_fault_of_ours_is_not_blamed_on_the_file(db, monkeypatch):
    monkeypatch.setattr("tablekit.archive.consistency.check_sheet", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        import_campaign(CAMPAIGN.encode())
    assert not Campaign.objects.exists()


def test_a_copy_on_the_same_server_can_be_told_from_its_original(client, table):
    copy = import_campaign(export_campaign(table.campaign).encode())
    client.get(reverse("host", args=[django_settings.READ_HOST_TOKEN()]))
    links = html.document_fromstring(client.get(reverse("home")).text).xpath("//a[contains(., 'imported copy')]/@href")
    assert links == [reverse("table", args=[copy.slug])]
