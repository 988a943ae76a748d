import json
import re

import pytest
from django.core.cache import cache
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse

from moves.rulesets import bundled_sources
from sheets.models import Campaign, Ruleset
from tests.support.cast import browser_of
from tests.support.routes import upload


@pytest.fixture(autouse=True)
def _open(settings, db):
    settings.OPEN_HOSTING = True
    cache.clear()


def found(client, **extra):
    return client.post(reverse("new_campaign"), {"name": "Ours", "game": "24xx"}, follow=True, **extra)


def gm_link(page):
    return re.search(r'href="(/gm/[\w-]+)">GM link', page.text)[1]


@pytest.mark.parametrize("route", ["new_campaign", "demo", "import_campaign"])
def test_a_visitor_creates_a_campaign_and_its_gm_link_seats_another_browser(client, route):
    dashboard = client.post(reverse(route), {"name": "Ours", "game": "24xx", "file": upload("campaign")}, follow=True)
    table, elsewhere = dashboard.request["PATH_INFO"], Client()
    assert elsewhere.get(table).status_code == 403
    elsewhere.get(gm_link(dashboard))
    assert "Join link" in elsewhere.get(table).text


def test_a_visitor_neither_sees_nor_deletes_anothers_campaign_and_nor_does_its_player(client, table, vex):
    found(client)
    assert ("Ours" in client.get("/").text, "The Long Haul" in client.get("/").text) == (True, False)
    assert client.get(reverse("table", args=[table.slug])).status_code == 403
    for browser in (client, browser_of(vex.seat)):
        assert browser.post(reverse("delete_campaign", args=[table.slug]), {"wish": "delete"}).status_code == 404


def test_a_gm_deletes_restores_and_purges_their_own(client):
    found(client)
    keep = reverse("delete_campaign", args=[Campaign.objects.get().slug])
    for wish, left in [("delete", [True]), ("restore", [False]), ("delete", [True]), ("purge", [])]:
        client.post(keep, {"wish": wish})
        assert list(Campaign.objects.values_list("deleted", flat=True)) == left


def test_resetting_the_gm_link_signs_out_every_browser_but_this_one(client):
    old, elsewhere, slug = gm_link(found(client)), Client(), Campaign.objects.get().slug
    elsewhere.get(old)
    client.post(reverse("reset_link", args=[slug, "gm"]))
    assert (elsewhere.get(reverse("table", args=[slug])).status_code, elsewhere.get(old).status_code) == (403, 404)
    assert Client().get(gm_link(client.get(reverse("manage", args=[slug])))).status_code == 200


def test_a_short_request_key_is_no_way_into_anothers_campaign(client):
    for browser in (client, Client()):
        found(browser, headers={"X-Request-Key": "1"})
    assert Campaign.objects.count() == 2


def test_one_network_creates_only_so_many_campaigns_a_day(settings):
    settings.CAMPAIGNS_PER_DAY = 2
    addresses = ["2001:db8::1", "2001:db8::2", "2001:db8::3", "2001:db8:1::1"]
    assert [found(Client(), REMOTE_ADDR=address).status_code for address in addresses] == [200, 200, 422, 200]


def test_resetting_the_gm_link_also_ends_the_tap_that_made_the_campaign(client):
    key = {"X-Request-Key": "k" * 32}
    table = found(client, headers=key).request["PATH_INFO"]
    client.post(f"{table}links/gm/reset")
    assert found(Client(), headers=key).request["PATH_INFO"] != table


def test_a_gm_cannot_restore_what_the_host_deleted_and_the_host_cannot_reset_their_link(settings, client):
    found(client)
    host, slug = Client(), Campaign.objects.get().slug
    host.get(reverse("host", args=[settings.READ_HOST_TOKEN()]))
    assert host.post(reverse("reset_link", args=[slug, "gm"])).status_code == 403
    host.post(reverse("delete_campaign", args=[slug]), {"wish": "delete"})
    assert client.post(reverse("delete_campaign", args=[slug]), {"wish": "restore"}).status_code == 404


def test_a_player_who_opens_the_gm_link_is_asked_before_losing_their_seat(table, vex):
    client, link = browser_of(vex.seat), reverse("gm_link", args=[table.gm.seat.token])
    for method, status in [(client.get, 302), (client.post, 200)]:
        method(link)
        assert client.get(reverse("table", args=[table.slug])).status_code == status


def test_an_uploaded_game_outlives_neither_a_refusal_nor_its_campaign(client, table):
    source = bundled_sources()["24xx"] + "# Ours"
    for name, kept in [("", 1), ("Ours", 2)]:
        client.post(reverse("new_campaign"), {"name": name, "source": source})
        assert Ruleset.objects.count() == kept
    for wish in ("delete", "purge"):
        client.post(reverse("delete_campaign", args=[Campaign.objects.get(name="Ours").slug]), {"wish": wish})
    assert Ruleset.objects.get().title == "Space Opera"


def test_a_visitors_import_with_too_many_editions_is_refused_before_they_are_read(client):
    document = json.load(upload("campaign")) | {"games": ["not a game"] * 51}
    file = SimpleUploadedFile("export.json", json.dumps(document).encode())
    assert "more than 50 editions" in client.post(reverse("import_campaign"), {"file": file}).text
