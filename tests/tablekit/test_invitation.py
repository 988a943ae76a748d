import ifaddr
import pytest
from django.urls import reverse

from tests.support.cast import browser_of

ADAPTERS = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.0.0.5", "wlan0": "192.168.1.20"}


@pytest.mark.parametrize(
    ("opened_at", "bound", "query", "expected"),
    [
        ("localhost:8000", "0.0.0.0", {}, "192.168.1.20:8000"),
        ("127.0.0.1:8000", "0.0.0.0", {"address": "10.0.0.5:8000"}, "10.0.0.5:8000"),
        ("[::1]:8000", "0.0.0.0", {"address": "evil.example"}, "192.168.1.20:8000"),
        ("localhost:8000", "10.0.0.5", {}, "10.0.0.5:8000"),
        ("laptop.local:8000", "0.0.0.0", {}, "laptop.local:8000"),
        ("localhost:8000", "127.0.0.1", {}, "localhost:8000"),
    ],
)
def test_the_join_link_has_an_address_that_phones_can_reach(
    monkeypatch, settings, table, opened_at, bound, query, expected
):
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in ADAPTERS.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    settings.ALLOWED_HOSTS = ["*"]
    monkeypatch.setenv("TABLEKIT_BOUND_HOST", bound)
    page = (
        browser_of(table.gm.seat)
        .get(reverse("invite" if query else "table", args=[table.slug]), query, HTTP_HOST=opened_at)
        .text
    )
    assert f'<a href="http://{expected}/join/{table.campaign.join_token}">Join link</a>' in page
    assert ("Phones cannot reach this address" in page) == (bound == "127.0.0.1")
