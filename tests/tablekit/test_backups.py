"""Backups are checked before they replace anything, and a database that cannot be used says so."""

import gzip
import os
import sqlite3
import time
from contextlib import closing

import pytest

from tablekit.storage import backups
from tests.support.notebook import drawing, sizes
from tests.support.releases import frozen, released_folder
from tests.support.remote import Remote
from tests.support.server import Server, eventually, tablekit

DAY = 24 * 60 * 60
SERVE = ["serve", "--host", "127.0.0.1", "--port", "0", "--no-browser"]


@pytest.fixture
def live(tmp_path, settings):
    settings.DATA_DIR = released_folder(tmp_path / "data")
    return settings.DATA_DIR / "tablekit.sqlite3"


def run(live, *arguments):
    return tablekit(*arguments, "--data-dir", live.parent)


def execute(file, sql):
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        return database.execute(sql).fetchall()


def overwrite(file, at, data):
    with file.open("r+b") as damaged:
        damaged.seek(at)
        damaged.write(data)


def zero_a_page(file):
    [(page,)] = execute(file, "SELECT rootpage FROM sqlite_master WHERE name = 'sheets_track'")
    execute(file, "PRAGMA wal_checkpoint(TRUNCATE)")
    overwrite(file, (page - 1) * 4096, bytes(4096))


def play(live):
    execute(live, "UPDATE sheets_campaign SET last_event = last_event + 1")


def test_a_damaged_database_does_not_replace_a_good_backup(live, tmp_path):
    good = tmp_path / "good.sqlite3"
    backups.copy(live, good)
    before = good.read_bytes()
    zero_a_page(live)
    done = run(live, "backup", good)
    assert done.returncode == 1
    assert "is damaged" in done.stderr
    assert good.read_bytes() == before
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "good.sqlite3"]


def test_the_lost_end_of_a_long_text_counts_as_damage(live, tmp_path):
    at = live.read_bytes().index(b"# Agreed at our first evening.")
    overwrite(live, at, bytes(8))
    assert execute(live, "PRAGMA integrity_check") == [("ok",)]
    with pytest.raises(backups.Damaged, match="rules is lost"):
        backups.copy(live, tmp_path / "copy")


@pytest.mark.slow
@pytest.mark.parametrize("command", [["backup"], ["exportcampaign", "Homebrew"]])
def test_a_target_is_kept_unless_it_is_an_earlier_one_of_its_kind(live, tmp_path, command):
    target = tmp_path / "thesis.doc"
    target.write_text("Chapter one")
    assert "which is kept as" in run(live, *command, target).stdout
    assert "which is kept" not in run(live, *command, target).stdout
    assert (tmp_path / "thesis.kept.doc").read_text() == "Chapter one"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "thesis.doc", "thesis.kept.doc"]


@pytest.mark.slow
def test_a_full_disk_leaves_the_previous_export_whole(live, tmp_path):
    resource, target = pytest.importorskip("resource"), tmp_path / "out.json"
    assert run(live, "exportcampaign", "The Long Haul", target).returncode == 0
    before, limits = target.read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) // 2, limits[1]))
    try:
        done = run(live, "exportcampaign", "The Long Haul", target)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert done.returncode == 1
    assert f"Cannot write {target}" in done.stderr
    assert target.read_bytes() == before


def make_read_only(file):
    # Permissions do not bind root. SQLite only reads a file whose header gives a later version for writing.
    overwrite(file, 18, b"\3")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spoil", "said"),
    [(zero_a_page, "is damaged"), (lambda file: file.write_bytes(b""), "is damaged"), (make_read_only, "is read-only")],
)
def test_serve_says_what_is_wrong_and_names_a_backup_that_mends_it(live, spoil, said):
    backups.back_up_if_changed(live)
    play(live)
    backups.back_up_if_changed(live)
    newest, older = backups.automatic()
    zero_a_page(newest)
    spoil(live)
    refused = run(live, *SERVE)
    assert refused.returncode == 1
    assert said in refused.stderr
    assert f'tablekit restore "{older}"' in refused.stderr
    assert run(live, "restore", older).returncode == 0
    with Server(live.parent) as server:
        assert Remote(server).request("/healthz").status == 200


def test_the_host_gets_the_backup_made_at_the_start_and_hears_of_later_damage(live, tmp_path):
    with Server(live.parent) as server:
        host, stranger = Remote(server), Remote(server)
        assert "The last was made just now" in host.request(server.host_path).text
        download = host.opener.open(host.prepared("/backups/latest", **{"Accept-Encoding": "gzip"}))
        (tmp_path / "download").write_bytes(gzip.decompress(download.read()))
        assert execute(tmp_path / "download", "SELECT count(*) FROM sheets_campaign") == [(4,)]
        assert stranger.request("/backups/latest").status == 403
        host.host()
        assert host.request("/backups", {}).status == 200
        assert len(backups.automatic()) == 2

        zero_a_page(live)
        eventually(lambda: stranger.request("/healthz").status == 503)
        assert str(tmp_path) not in stranger.request("/healthz").text
        table = host.request(f"/t/{frozen('database.json')['campaigns']['24xx']['slug']}/")
        assert table.status == 503
        assert backups.automatic()[0].name in table.text


def age(days):
    for file in backups.automatic():
        moment = file.stat().st_mtime - days * DAY
        os.utime(file, (moment, moment))


@pytest.mark.slow
def test_a_backup_holds_the_pictures(tmp_path):
    with Server(tmp_path / "data") as server:
        gm = Remote(server).host()
        Remote(server).join(gm, "Ana", "vex").sets_portrait(drawing())
        gm.request("/backups", {})
        (tmp_path / "download").write_bytes(gm.request("/backups/latest").body)
    assert execute(tmp_path / "download", 'SELECT "full" FROM notebook_picture') == [(sizes().full,)]


def test_a_backup_is_due_after_a_day_in_which_something_changed(live):
    backups.back_up_if_due(live)
    play(live)
    backups.back_up_if_due(live)
    assert len(backups.automatic()) == 1
    age(1)
    backups.back_up_if_due(live)
    assert len(backups.automatic()) == 2
    age(1)
    backups.back_up_if_due(live)
    assert len(backups.automatic()) == 2


def test_backups_are_bounded_and_many_restarts_do_not_push_out_the_older_ones(live):
    backups.folder().mkdir()
    for days in range(1, 200):
        (old := backups.folder() / f"{days}-automatic.sqlite3").write_text("An older one")
        os.utime(old, (time.time() - days * DAY,) * 2)
    for _ in range(6):
        play(live)
        backups.back_up_if_changed(live)
    ages = [round((time.time() - file.stat().st_mtime) / DAY) for file in backups.automatic()]
    assert ages[:3] == [0, 0, 0]
    assert {1, 2, 3, 4, 5} <= set(ages)
    assert len(ages) <= sum(backups.RETENTION.values())
    assert max(ages) > 55
