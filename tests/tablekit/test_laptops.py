"""What differs on a real laptop: its ports, its adapters, its disk and its shell."""

import socket
from importlib.metadata import version

import ifaddr
import pytest
from django.core.management import call_command
from django.db import connection

from moves.gamefiles import gamefile
from tablekit.serving import ports
from tablekit.table import addresses
from tests.support.server import free_port, tablekit


@pytest.fixture
def usual(monkeypatch, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(ports, "USUAL", free_port())
    return ports.USUAL


def test_with_no_port_asked_for_a_free_one_is_taken_and_kept(usual, capsys):
    assert ports.choose("127.0.0.1", None) == ("127.0.0.1", usual)
    with socket.create_server(("127.0.0.1", usual)):
        _, taken = ports.choose("127.0.0.1", None)
    assert f"Another program has port {usual}, so Tablekit takes {taken}" in capsys.readouterr().out
    assert ports.choose("127.0.0.1", None)[1] == taken != usual
    assert ports.choose("127.0.0.1", usual)[1] == usual


def test_a_port_that_is_held_on_loopback_alone_is_noticed(monkeypatch, usual):
    with socket.create_server(("127.0.0.1", usual)):
        # As on macOS and Windows, listening on every address succeeds all the same.
        listen = socket.create_server
        monkeypatch.setattr(socket, "create_server", lambda *_, **__: Everywhere(listen(("127.0.0.1", 0)), usual))
        with pytest.raises(SystemExit, match="in use"):
            ports.choose("0.0.0.0", usual)


class Everywhere:
    def __init__(self, probe, port):
        self.probe, self.port = probe, port

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.probe.close()

    def getsockname(self):
        return "0.0.0.0", self.port


@pytest.mark.parametrize(
    ("default", "plugged_in", "expected"),
    [
        ("10.0.0.5", {"10.0.0.5", "192.168.1.20"}, "10.0.0.5"),
        ("192.168.77.2", {"10.0.0.5", "192.168.77.2"}, "10.0.0.5"),
        ("", {"10.0.0.5"}, "10.0.0.5"),
        ("", {"10.0.0.5", "192.168.1.20"}, "192.168.1.20"),
    ],
    ids=["the default route", "a VPN has the default route", "no internet", "two networks"],
)
def test_the_first_address_is_neither_a_vpns_nor_an_unplugged_adapters(monkeypatch, default, plugged_in, expected):
    names = {"ProtonVPN": "192.168.77.2", "Ethernet": "192.168.1.20", "Wi-Fi": "10.0.0.5"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in names.items()]
    routes = {ip.rpartition(".")[0]: ip for ip in plugged_in}
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(addresses, "source_towards", lambda to: routes.get(to.rpartition(".")[0], default))
    assert addresses.network_addresses()[0] == expected


def test_the_system_is_asked_for_its_route():
    assert addresses.source_towards("127.0.0.1") == "127.0.0.1"


def test_commits_are_synced_fully_on_macos(db):
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_convertgame_writes_utf8_to_its_output_and_keeps_an_edited_game(tmp_path):
    config, output = tmp_path / "config.toml", tmp_path / "game.toml"
    config.write_text('rollFormula = "2d6"\n[character.stats]\nelan = "Élan"\n', "utf-8")
    output.write_text("# Edited by hand")
    call_command("convertgame", config, "--output", output)
    assert gamefile.parse(output.read_text("utf-8")).sheets["character"].stats == {"elan": "Élan"}
    assert (tmp_path / "game.kept.toml").read_text() == "# Edited by hand"


def test_version_is_tablekits_own(tmp_path):
    assert tablekit("--version", TABLEKIT_DATA_DIR=str(tmp_path)).stdout == f"Tablekit {version('tablekit')}\n"
