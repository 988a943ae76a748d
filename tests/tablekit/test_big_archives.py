"""Imports and exports go a batch at a time, show progress, and leave nothing half there."""

import asyncio
import json
import sqlite3
import subprocess
import threading
from contextlib import closing

import pytest
from django.urls import reverse

from moves.gamefiles import encoding
from moves.services import free_dice
from sheets.domain import limits
from sheets.domain.refusal import Refusal
from sheets.models import Campaign, Event, Ruleset
from sheets.services import deletion
from tablekit.archive import exporting, inserting, reading
from tablekit.archive.exporting import campaign_in_pieces, export_campaign
from tablekit.archive.importing import import_campaign
from tablekit.serving import threads
from tablekit.serving.handler import PooledHandler
from tablekit.table.views import progress
from tests.support import histories
from tests.support.cast import browser_of
from tests.support.releases import RELEASE, frozen
from tests.support.remote import Remote
from tests.support.server import MANAGE, Server, clean_environment, eventually

EXPORT = (RELEASE / "exports" / "space-opera.json").read_bytes()


@pytest.fixture
def small_batches(monkeypatch):
    for module in (reading, inserting, exporting):
        monkeypatch.setattr(module, "BATCH", 7)
    monkeypatch.setattr(encoding, "PIECE", 50)


@pytest.mark.parametrize("layout", [{"indent": 4, "sort_keys": False}, {"separators": (",", ":")}])
def test_the_size_of_a_batch_and_the_layout_of_the_file_change_nothing(db, request, layout):
    expected = export_campaign(import_campaign(EXPORT))
    request.getfixturevalue("small_batches")
    backwards = dict(reversed(json.loads(EXPORT).items()))
    assert export_campaign(import_campaign(json.dumps(backwards, **layout).encode())) == expected


def test_a_break_is_reported_at_its_line(db, small_batches):
    lines = EXPORT.split(b"\n")
    lines[200] = lines[200].replace(b":", b"", 1)
    with pytest.raises(Refusal, match="at line 201"):
        import_campaign(b"\n".join(lines))


def test_progress_rises_to_the_end(db, small_batches):
    going_in, going_out = [], []
    list(campaign_in_pieces(import_campaign(EXPORT, progress=going_in.append), going_out.append))
    for shares in (going_in, going_out):
        assert len(shares) > 10
        assert shares == sorted(shares)
        assert 0.95 < shares[-1] <= 1


def test_a_page_can_ask_how_far_its_work_has_come(client, table, monkeypatch):
    monkeypatch.setattr(progress, "REPORT_SECONDS", 0)
    browser_of(table.gm.seat).get(reverse("export_campaign", args=[table.slug]), {"progress": "mine"})
    assert client.get("/progress/mine").text == "100"
    assert client.get("/progress/another").text == ""


def test_long_work_lets_a_push_be_drawn_first(monkeypatch):
    monkeypatch.setattr(threads, "LONGEST_WAIT", 30)
    slow_push = threads.CHANGES.submit(threading.Event().wait, 0.05)
    progress.progress_callback("")(0.5)
    assert slow_push.done()


def test_long_work_goes_on_beside_a_push_that_is_stuck():
    unstuck = threading.Event()
    push = threads.CHANGES.submit(unstuck.wait, 30)
    progress.progress_callback("")(0.5)
    assert not push.done()
    unstuck.set()


def test_other_connections_get_a_turn_while_a_queued_upload_is_copied():
    async def pieces_left_at_the_next_turn():
        queued = asyncio.Queue()
        for message in [{"type": "http.request", "body": b"{}", "more_body": True}] * 9 + [{"type": "http.disconnect"}]:
            queued.put_nowait(message)
        copying = asyncio.create_task(PooledHandler()({"type": "http"}, queued.get, None))
        await asyncio.sleep(0)
        left = queued.qsize()
        await copying
        return left

    # Playwright may already be running an event loop in this thread.
    assert threads.REQUESTS.submit(asyncio.run, pieces_left_at_the_next_turn()).result() == 9


def test_an_import_is_shown_nowhere_until_it_is_whole_and_an_interrupted_one_is_gone(client, db, settings):
    client.get(reverse("host", args=[settings.READ_HOST_TOKEN()]))

    def interrupt(share):
        if Event.objects.exists():
            assert "The Long Haul" not in client.get("/").text
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        import_campaign(EXPORT, progress=interrupt)
    assert not any(model.objects.exists() for model in (Campaign, Event, Ruleset))


@pytest.mark.slow
def test_a_table_plays_on_beside_an_import_and_a_killed_one_is_cleared_at_the_next_start(tmp_path):
    big = histories.write_repeated(frozen("exports/generic-2d6.json"), 3000, tmp_path / "big.json")
    server = Server(tmp_path / "data")

    def count(table):
        with closing(sqlite3.connect(server.data_dir / "tablekit.sqlite3")) as database:
            return database.execute(f"SELECT count(*) FROM sheets_{table}").fetchone()[0]

    with server:
        gm = Remote(server).host()
        ana = Remote(server).join(gm, "Ana", "vex")
        command = [*MANAGE, "importcampaign", big, "--data-dir", server.data_dir]
        with subprocess.Popen(command, env=clean_environment(), stderr=subprocess.DEVNULL) as importing:
            eventually(lambda: count("event") > 1000, within=60)
            assert ana.request(f"{ana.sheet}moves/act_under_pressure/make", {}).status == 200
            importing.kill()
        assert count("campaign") == 2
        assert "Homebrew" not in gm.request("/").text
    with server:
        assert count("campaign") == 1
        assert count("event") < 10


def test_whatever_a_table_can_come_to_hold_is_imported_again(monkeypatch, table, vex):
    monkeypatch.setattr(limits, "SHEETS", 3)
    for _ in range(3):
        extra = table.add("npc", "Extra")
        deletion.delete_sheet(table.gm.tap, sheet_id=extra.id)
        deletion.purge_sheet(table.gm.tap, sheet_id=extra.id)
    free_dice.roll_dice(vex.tap, sheet_id=vex.id, text="100d1000 + 999999 # " + "é" * 150)
    vex.has(cred=999_999)
    exported = export_campaign(table.campaign)
    assert export_campaign(import_campaign(exported.encode())) == exported


@pytest.mark.slow
def test_a_player_imports_a_character_that_is_larger_than_any_other_request(server, ana):
    for n in range(10):
        assert ana.request(f"{ana.sheet}custom-moves", {"name": f"Move {n}", "text": "ж" * 20_000}).status == 200
    export = ana.request(f"{ana.sheet}export").text.encode()
    assert len(export) > limits.BODY
    assert "Move 9" in ana.request(ana.upload(f"{ana.table}characters/import", export).headers["HX-Redirect"]).text
