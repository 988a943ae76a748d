"""The real server, mistreated."""

import http.client
import json
import sqlite3
import subprocess
from contextlib import ExitStack, closing

import pytest
from websockets.exceptions import ConnectionClosed

from sheets.domain import limits
from tests.support.remote import Remote, hear
from tests.support.server import MANAGE, clean_environment, tablekit

pytestmark = pytest.mark.slow


def in_the_folder(server, *arguments):
    return tablekit(*arguments, "--data-dir", server.data_dir)


def test_a_change_whose_wake_never_came_arrives_with_the_heartbeat(server, gm):
    script = (
        "from sheets.models import Campaign; from sheets.services.seats import join;"
        "join(campaign=Campaign.objects.get(), name='Latecomer')"
    )
    with gm.socket() as socket:
        hear(socket, "Party")
        environment = clean_environment(TABLEKIT_DATA_DIR=str(server.data_dir))
        subprocess.run([*MANAGE, "shell", "-v0", "-c", script], env=environment, check=True)
        assert "choosing a character" in hear(socket, "Latecomer")


def test_a_full_disk_gives_a_clear_error_and_an_intact_database(server, ana):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can limit another process's files.")
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (40_000, -1))
    refused = ana.request(f"{ana.sheet}texts/notes", {"value": "é" * 20_000, "base": 0}, key="once")
    assert (refused.status, "disk is full" in refused.text) == (507, True)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (-1, -1))
    assert ana.request(f"{ana.sheet}texts/notes", {"value": "é" * 20_000, "base": 0}, key="once").status == 200
    assert "é" * 20_000 in ana.request(ana.sheet).text
    assert server.query("PRAGMA integrity_check") == [("ok",)]


def test_an_oversized_body_is_refused_before_it_has_arrived_and_the_host_may_send_more(server, gm):
    for header, start in [
        (("Content-Length", 500_000_000), b""),
        (("Transfer-Encoding", "chunked"), b"%x\r\n%s\r\n" % (limits.BODY + 1, bytes(limits.BODY + 1))),
    ]:
        with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=15)) as connection:
            connection.putrequest("POST", "/campaigns/import")
            connection.putheader(*header)
            connection.endheaders(start)
            reply = connection.getresponse()
            assert (reply.status, b"1 MB at most" in reply.read()) == (413, True)
    assert Remote(server).request("/healthz").status == 200
    assert gm.request("/campaigns/import", {"padding": "x" * 2 * limits.BODY}).status == 422


def test_a_seats_sockets_are_limited_and_close_when_it_is_removed(server, gm, ana):
    with ExitStack() as stack:
        sockets = [stack.enter_context(ana.socket()) for _ in range(limits.SOCKETS_PER_SEAT)]
        hear(sockets[-1], "Vex")
        with ana.socket() as extra, pytest.raises(ConnectionClosed, match="4429"):
            hear(extra, "never")
        [(seat,)] = server.query("SELECT id FROM sheets_seat WHERE name = 'Ana'")
        gm.request(f"{gm.table}seats/{seat}/remove", {})
        with pytest.raises(ConnectionClosed, match="4403"):
            hear(sockets[0], "never")


def test_a_reset_host_link_locks_the_old_one_out_of_a_running_server(server, gm):
    assert in_the_folder(server, "link").stdout == f"Host link: {server.address}{server.host_path}\n"
    with gm.socket() as socket:
        hear(socket, "Party")
        fresh = in_the_folder(server, "link", "--reset").stdout.split()[-1].removeprefix(server.address)
        with pytest.raises(ConnectionClosed, match="4403"):
            hear(socket, "never")
    assert [gm.request(path).status for path in (gm.table, server.host_path, fresh, gm.table)] == [403, 403, 200, 200]


def test_backup_while_serving_and_restore_once_stopped(server, ana, tmp_path):
    backup = tmp_path / "backup.db"
    assert in_the_folder(server, "backup", backup).returncode == 0
    ana.request(f"{ana.sheet}numbers/cred", {"value": 77})
    refused = in_the_folder(server, "restore", backup)
    assert (refused.returncode, "Tablekit is running" in refused.stderr) == (1, True)
    server.stop()
    (tmp_path / "letter.txt").write_text("Dear GM, " * 100)
    assert "not a database" in in_the_folder(server, "restore", tmp_path / "letter.txt").stderr
    assert in_the_folder(server, "restore", backup).returncode == 0
    cred = "SELECT value FROM sheets_track WHERE key = 'cred'"
    [kept] = server.data_dir.glob("backups/*before-restore.sqlite3")
    with closing(sqlite3.connect(kept)) as replaced:
        assert (server.query(cred), replaced.execute(cred).fetchall()) == ([(2,)], [(77,)])


def test_a_migration_is_preceded_by_a_backup_and_a_newer_database_is_refused(server, gm):
    server.stop()
    assert tablekit("migrate", "moves", "zero", TABLEKIT_DATA_DIR=str(server.data_dir)).returncode == 0
    server.start().stop()
    assert len(list(server.data_dir.glob("backups/*before-upgrade.sqlite3"))) == 1
    server.query("INSERT INTO django_migrations (app, name, applied) VALUES ('sheets', '9999_future', '2099-01-01')")
    refused = in_the_folder(server, "serve", "--host", "127.0.0.1", "--port", "0", "--no-browser")
    assert (refused.returncode, "newer version of Tablekit" in refused.stderr) == (1, True)


def test_a_campaign_moves_between_folders_by_command(server, ana, tmp_path):
    assert in_the_folder(server, "exportcampaign", "sockets", tmp_path / "out.json").returncode == 0
    assert (
        "Imported Sockets" in tablekit("importcampaign", tmp_path / "out.json", "--data-dir", tmp_path / "new").stdout
    )
    again = tablekit("exportcampaign", "Sockets", "--data-dir", tmp_path / "new").stdout
    assert json.loads(again) == json.loads((tmp_path / "out.json").read_text())
