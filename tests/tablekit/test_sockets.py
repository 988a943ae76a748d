import re

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tablekit.rendering import assets
from tests.support.remote import Remote, hear
from tests.support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("sockets") / "data") as running:
        yield running


def test_a_socket_gets_a_snapshot_and_then_each_roll_and_no_token(gm, ana):
    with gm.socket() as socket:
        snapshot = hear(socket, "Vex Marlow")
        ana.request(f"{ana.sheet}moves/defend/make", {})
        pushed = hear(socket, "data-new-card")
    assert "Defend" in pushed
    assert not any(secret in snapshot + pushed for secret in (gm.link, "csrf", *(c.value for c in gm.jar)))


def test_the_gm_sees_who_is_connected(gm, ana):
    with gm.socket() as socket:
        hear(socket, "Away")
        with ana.socket():
            assert "Vex Marlow" in hear(socket, "Connected")
        assert "Vex Marlow" in hear(socket, "Away")


def test_a_socket_needs_a_seat_and_this_sites_origin(server, gm, ana):
    outsider, stranger = Remote(server), Remote(server).join(Remote(server).host(), "Eve", "vex")
    outsider.table = stranger.table = gm.table
    outsider.sheet_id = stranger.sheet_id = ana.sheet_id
    for remote, origin in [
        (outsider, None),
        (stranger, None),
        (ana, "http://evil.example"),
        (ana, "http://127.0.0.1:1"),
    ]:
        with pytest.raises(InvalidStatus, match="403"), remote.socket(origin=origin):
            pass


def test_a_snapshot_past_the_servers_cap_on_a_message_arrives_in_pieces(gm, ana):
    for key in ("private_notes", "shared_notes"):
        gm.request(f"{gm.table}sheets/{int(ana.sheet_id) - 1}/texts/{key}", {"value": '"' * 20_000, "base": 0})
    with gm.socket() as socket:
        assert socket.recv(timeout=15).endswith("+")
        assert not hear(socket, 'id="feed"').endswith("+")


def test_a_player_cannot_listen_to_the_dashboard(ana):
    ana.sheet_id = ""
    with ana.socket() as socket, pytest.raises(ConnectionClosed, match="4403"):
        socket.recv(timeout=15)


def test_a_page_of_the_first_release_is_told_to_reload(server, ana):
    with ana.socket("&back_to=&drawn=", origin=server.address) as socket, pytest.raises(ConnectionClosed, match="4403"):
        socket.recv(timeout=15)


def test_a_page_with_other_static_files_is_told_to_reload(server, ana):
    shell = re.search(r'data-shell="(.*?)"', ana.request(ana.sheet).text)[1]
    assert shell.endswith(assets.version()[:8])
    assert ana.request(f"{ana.table}live?sheet={ana.sheet_id}&shell={shell}").status == 200
    with ana.socket(f"&shell={shell[:-8]}00000000") as socket, pytest.raises(ConnectionClosed, match="4403"):
        socket.recv(timeout=15)


def test_a_page_that_polls_counts_as_connected(gm, ana):
    with gm.socket() as socket:
        hear(socket, "Away")
        ana.request(f"{ana.table}live?sheet={ana.sheet_id}")
        assert "Vex Marlow" in hear(socket, "Connected")
