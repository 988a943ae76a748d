"""The manual's own nginx configuration in front of two workers, and a stand-in for a tunnel in front of a laptop."""

import re
import ssl
import subprocess
from types import SimpleNamespace

import pytest
from PIL import Image

from tests.server.club import Daemon, two_workers
from tests.server.postgresql import program
from tests.support.notebook import encoded
from tests.support.remote import Remote, hear
from tests.support.server import CHECKOUT, Server, free_port

FRAME = """daemon off; master_process off; pid {0}/pid; error_log {0}/errors; events {{}}
http {{ client_body_temp_path {0}; proxy_temp_path {0}; fastcgi_temp_path {0}; uwsgi_temp_path {0}; scgi_temp_path {0};
{1} }}"""
TUNNEL = """server {{ listen 127.0.0.1:{port} ssl; access_log off; client_max_body_size 0;
ssl_certificate {folder}/fullchain.pem; ssl_certificate_key {folder}/privkey.pem;
location / {{ proxy_pass {laptop}; proxy_http_version 1.1; proxy_set_header Host {host};
proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection;
proxy_set_header X-Forwarded-For $remote_addr; proxy_set_header X-Forwarded-Proto https; }} }}"""


def configuration(folder, port, workers):
    [text] = re.findall(r"```nginx\n(.*?)```", (CHECKOUT / "docs" / "hosting.md").read_text("utf-8"), re.S)
    for documented, here in {
        "/etc/letsencrypt/live/play.example.org": folder,
        "listen 443": f"listen 127.0.0.1:{port}",
        "listen 80": f"listen 127.0.0.1:{free_port()}",
        ":8001": f":{workers[0].port}",
        ":8002": f":{workers[1].port}",
    }.items():
        assert documented in text
        text = text.replace(documented, str(here))
    (folder / "nginx.conf").write_text(FRAME.format(folder, text))
    return folder / "nginx.conf"


@pytest.fixture
def certificate(tmp_path):
    certificate = tmp_path / "fullchain.pem"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=club -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(
        [*request.split(), "-keyout", tmp_path / "privkey.pem", "-out", certificate], check=True, capture_output=True
    )
    return certificate


@pytest.fixture
def site(tmp_path, redis, certificate):
    url = f"https://127.0.0.1:{(port := free_port())}"
    with (
        two_workers(tmp_path, redis, TABLEKIT_PUBLIC_URL=url, TABLEKIT_OPEN_HOSTING="1") as workers,
        Daemon(port, program("nginx"), "-e", tmp_path / "errors", "-c", configuration(tmp_path, port, workers)),
    ):
        # A visitor needs no host link, so `Remote.host` starts from the front page.
        yield SimpleNamespace(
            address=url, tls=ssl.create_default_context(cafile=certificate), host_path="/campaigns/new", workers=workers
        )


def test_a_visitor_hosts_a_game_over_https_and_it_outlives_its_workers(site):
    gm = Remote(site).host()
    ana, dashboard = Remote(site).join(gm, "Ana", "vex"), gm.request(gm.table)
    assert f'href="{site.address}{gm.link}"' in dashboard.text
    assert dashboard.headers["Strict-Transport-Security"].startswith("max-age=")
    assert {(cookie.name, cookie.secure) for cookie in gm.jar} == {("tablekit_session", True), ("tablekit_csrf", True)}
    for worker in site.workers:
        with gm.socket(origin=site.address) as socket:
            hear(socket, "Vex Marlow")
            card = ana.request(f"{ana.sheet}moves/defend/make", {}).headers["X-Card"]
            assert "data-new-card" in hear(socket, card)
        worker.stop()
    assert gm.request("/healthz").status == 502
    site.workers[0].start()
    with gm.socket(origin=site.address) as first, ana.socket(origin=site.address) as second:
        assert all("Defend" in hear(socket, 'id="feed"') for socket in (first, second))


def test_a_visitor_may_send_a_large_export_or_game_and_nothing_else_that_is_large(site):
    gm, padding = Remote(site).host(), {"padding": "x" * 2_000_000}
    assert "Choose a file" in gm.request("/campaigns/import", padding).text
    assert "Choose a file" in gm.request("/campaigns/bring", padding).text
    assert "Build a game" in gm.request("/campaigns/build", padding).text
    assert gm.request("/campaigns/new", {"padding": "x" * 2_500_000}).status == 413
    assert gm.request("/campaigns/demo", padding).status == 413


@pytest.mark.parametrize("host", ["$http_host", "localhost:8000"], ids=["host kept", "host rewritten"])
def test_a_player_who_is_away_plays_through_a_tunnel_with_one_setting(tmp_path, certificate, host):
    url = f"https://127.0.0.1:{(port := free_port())}"
    laptop = Server(tmp_path / "data", TABLEKIT_PUBLIC_URL=url)
    laptop.port = free_port()
    with laptop:
        tunnel = TUNNEL.format(port=port, folder=tmp_path, laptop=laptop.address, host=host)
        (tmp_path / "nginx.conf").write_text(FRAME.format(tmp_path, tunnel))
        with Daemon(port, program("nginx"), "-e", tmp_path / "errors", "-c", tmp_path / "nginx.conf"):
            tls = ssl.create_default_context(cafile=certificate)
            site = SimpleNamespace(address=url, tls=tls, host_path=laptop.host_path)
            # What comes through a tunnel comes from loopback, which must not make a visitor the host.
            assert Remote(site).request("/campaigns/new").status == 403
            gm = Remote(site).host()
            assert f'href="{url}{gm.link}"' in gm.request(gm.table).text
            ana = Remote(site).join(gm, "Ana", "vex")
            with ana.socket(origin=url) as socket:
                hear(socket, "Vex Marlow")
                gm.request(f"{gm.table}messages", {"text": "Can you hear us?"})
                hear(socket, "Can you hear us?")
            photo = encoded(Image.effect_noise((1500, 1500), 80))
            assert len(photo) > 2_000_000
            assert gm.request(ana.sets_portrait(photo)).headers["Content-Type"] == "image/webp"
