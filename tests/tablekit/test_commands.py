import os
import socket
import subprocess
from io import StringIO

import pytest
from django.core.management import call_command
from django.db import OperationalError, connection

from moves.gamefiles import gamefile
from tests.support.remote import Remote
from tests.support.server import MANAGE, Server, clean_environment, tablekit


def test_serve_makes_its_data_and_keeps_its_host_link_across_restarts(tmp_path):
    server = Server(tmp_path / "data")
    with server:
        assert Remote(server).request("/healthz").status == 200
        missing = Remote(server).request("/no-such-page")
        assert (missing.status, "URLconf" in missing.text) == (404, False)
        link = server.host_path
    with server:
        assert server.host_path == link
    assert (server.data_dir / "tablekit.sqlite3").exists()
    assert os.name == "nt" or (server.data_dir / "secret_key").stat().st_mode & 0o077 == 0


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        done = tablekit("serve", "--host", "127.0.0.1", "--port", port, "--data-dir", tmp_path)
    [line] = (done.stdout + done.stderr).splitlines()
    assert (done.returncode, f"port {port}" in line, "in use" in line) == (1, True, True)


def test_an_unwritable_folder_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    done = tablekit(TABLEKIT_DATA_DIR=str(tmp_path / "file" / "data"))
    [line] = (done.stdout + done.stderr).splitlines()
    assert (done.returncode, line.startswith(f"Cannot write to {tmp_path}")) == (1, True)


def test_healthz_fails_when_the_database_does(client, db):
    def broken(*_):
        raise OperationalError

    with connection.execute_wrapper(broken):
        assert client.get("/healthz").status_code == 503


def test_checkgame_lists_stats_tracks_and_moves():
    call_command("checkgame", "space-opera", stdout=(out := StringIO()))
    assert "Stats: Canny, Cool, Deep, Rugged, Suave" in out.getvalue()
    assert "Tracks: Vitality, Wounds, Experience, Cred" in out.getvalue()
    assert "Moves: Read A Person, Check Out The Scene" in out.getvalue()


@pytest.mark.parametrize(("name", "problem"), [("bad.toml", "moves.read_a_person.stat"), ("none.toml", "Cannot read")])
def test_checkgame_exits_1_with_the_cause(tmp_path, name, problem):
    source = gamefile.read(gamefile.bundled()["space-opera"])
    (tmp_path / "bad.toml").write_text(source.replace('stat = "canny"', 'stat = "cany"', 1), "utf-8")
    done = tablekit("checkgame", tmp_path / name, TABLEKIT_DATA_DIR=str(tmp_path / "data"))
    assert (done.returncode, problem in done.stderr, "Traceback" in done.stderr) == (1, True, False)
    assert not (tmp_path / "data").exists()


def test_roll_prints_the_total_alone_on_its_last_line_or_exits_1(tmp_path):
    done = tablekit("roll", "-1 + 3d6k2", "--dice", "1,4,6", TABLEKIT_DATA_DIR=str(tmp_path))
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "9")
    done = tablekit("roll", "-1+d6", "--dice", "7", TABLEKIT_DATA_DIR=str(tmp_path))
    assert (done.returncode, done.stdout, "between 1 and 6" in done.stderr) == (1, "", True)


@pytest.mark.parametrize("command", [["backup"], ["exportcampaign", "any"]])
@pytest.mark.slow
def test_no_command_writes_over_the_data_folders_own_files(tmp_path, command):
    (tmp_path / "tablekit.sqlite3").touch()
    for target, reason in [("tablekit.sqlite3", "own files"), ("secret_key", "own files"), (".", "is a folder")]:
        done = tablekit(*command, tmp_path / target, "--data-dir", tmp_path)
        assert (done.returncode, reason in done.stderr) == (1, True)


def test_a_reader_that_stops_early_causes_no_traceback(tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    environment = clean_environment(TABLEKIT_DATA_DIR=str(tmp_path))
    done = subprocess.run([*MANAGE, "gameschema"], env=environment, stdout=writing, stderr=subprocess.PIPE, timeout=60)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")
