from ipaddress import ip_network

import pytest
from django.urls import reverse

from tablekit import environment
from tablekit.guards.proxies import behind_proxy
from tests.support.cast import browser_of
from tests.support.server import tablekit


def test_with_an_https_address_the_deployment_check_is_clean(tmp_path):
    check = ["check", "--deploy", "--fail-level", "WARNING"]
    assert tablekit(*check, TABLEKIT_DATA_DIR=str(tmp_path)).returncode == 1
    assert (
        tablekit(*check, TABLEKIT_DATA_DIR=str(tmp_path), TABLEKIT_PUBLIC_URL="https://play.example.org").returncode
        == 0
    )


@pytest.mark.parametrize("typed", ["https://play.example.org", " HTTPS://Play.example.org:443/ "])
def test_the_public_address_is_read_as_a_browser_writes_it(monkeypatch, typed):
    monkeypatch.setenv("SETTING", typed)
    assert environment.origin("SETTING") == "https://play.example.org"


@pytest.mark.parametrize(
    ("read", "typed"),
    [
        (environment.origin, "play.example.org"),
        (environment.origin, "https://example.org/play"),
        (environment.origin, "https://example.org:port"),
        (environment.switch, "maybe"),
        (environment.postgresql, "mysql://localhost/tablekit"),
        (environment.postgresql, "postgres://me:pa/ss@localhost/tablekit"),
        (environment.redis, "localhost:6379"),
        (lambda name: environment.count(name, 1), "-3"),
        (lambda name: environment.networks(name, ""), "proxy.example.org"),
    ],
)
def test_a_setting_that_cannot_be_used_is_named(monkeypatch, read, typed):
    monkeypatch.setenv("SETTING", typed)
    with pytest.raises(SystemExit, match="SETTING must be"):
        read("SETTING")


def test_links_use_the_public_address_whatever_the_gm_typed(settings, table):
    settings.PUBLIC_URL = "https://play.example.org"
    page = browser_of(table.gm.seat).get(reverse("table", args=[table.slug])).text
    assert (f'href="https://play.example.org/join/{table.campaign.join_token}"' in page, "Wi-Fi" in page) == (
        True,
        False,
    )


@pytest.mark.parametrize(
    ("peer", "forwarded", "client", "scheme"),
    [
        ("10.0.0.1", "192.0.2.7", "192.0.2.7", "https"),
        ("10.0.0.1", "198.51.100.1, 192.0.2.7, 10.0.0.2", "192.0.2.7", "https"),
        ("192.0.2.7", "198.51.100.1", "192.0.2.7", "http"),
    ],
)
def test_only_a_trusted_proxy_can_say_who_is_asking(settings, peer, forwarded, client, scheme):
    settings.TRUSTED_PROXIES = [ip_network("10.0.0.0/8")]
    headers = [(b"x-forwarded-for", forwarded.encode()), (b"x-forwarded-proto", b"https")]
    scope = behind_proxy({"type": "http", "scheme": "http", "client": (peer, 1), "headers": headers})
    assert (scope["client"][0], scope["scheme"]) == (client, scheme)
