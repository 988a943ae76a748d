"""Every route, for everyone. A route with no entry in `routes` fails the first test."""

import pytest
from django.db import transaction
from django.test import Client
from django.urls import get_resolver, reverse

from sheets.models import Event
from sheets.services import texts
from tests.support.cast import Table, browser_of
from tests.support.routes import DISPLAY, EVERYONE, GM, HOST, OWNER, PLAYER, STRANGER, url_of


def names_in(resolver):
    for pattern in resolver.url_patterns:
        yield from names_in(pattern) if hasattr(pattern, "url_patterns") else [pattern.name]


def test_every_route_has_an_entry(scenes):
    assert sorted(names_in(get_resolver())) == sorted(name for _, listed in scenes for name in listed)


@pytest.mark.parametrize("who", EVERYONE)
def test_each_route_lets_in_only_those_it_should(settings, scenes, who):
    for scene, listed in scenes:
        check(settings, scene.vex.table, scene, listed, who)


def check(settings, table, scene, listed, who):
    held = {OWNER: scene.vex, PLAYER: scene.brakka, GM: table.gm, STRANGER: Table("space-opera").gm}
    for name, (method, allowed, data, arguments) in listed.items():
        client = browser_of(held[who].seat) if who in held else Client()
        if who == HOST:
            client.get(reverse("host", args=[settings.READ_HOST_TOKEN()]))
        if who == DISPLAY:
            client.get(reverse("display", args=[table.campaign.display_token]))
        url = url_of(name, scene, arguments)
        with transaction.atomic():
            events = Event.objects.count()
            status = getattr(client, method)(url, data).status_code
            changed = Event.objects.count() != events
            transaction.set_rollback(True)
        if who in allowed:
            assert status in (200, 302), name
        else:
            assert status in (403, 404), name
            assert not changed, name


def test_a_seat_at_one_table_reaches_no_sheet_at_another(table, vex):
    elsewhere = Table("space-opera")
    client = browser_of(elsewhere.gm.seat)
    assert client.get(reverse("play", args=[elsewhere.slug, vex.id])).status_code == 404
    assert client.post(reverse("number", args=[elsewhere.slug, vex.id, "cred"]), {"by": 1}).status_code == 403


def test_private_notes_and_npc_sheets_stay_private(table, vex, brakka):
    texts.save_text(vex.tap, sheet_id=vex.id, key="notes", text="I am the traitor", base=0)
    thug = table.add("npc", "Thug")
    for actor, reads in [(vex, True), (table.gm, True), (brakka, False)]:
        assert ("traitor" in browser_of(actor.seat).get(reverse("play", args=[table.slug, vex.id])).text) == reads
    for route in ("play", "history"):
        assert browser_of(vex.seat).get(reverse(route, args=[table.slug, thug.id])).status_code == 404


def test_a_write_needs_its_csrf_token(table, vex):
    client = Client(enforce_csrf_checks=True)
    client.cookies = browser_of(vex.seat).cookies
    assert client.post(reverse("number", args=[table.slug, vex.id, "cred"]), {"by": 1}).status_code == 403


def test_the_start_of_a_token_is_not_enough(client, table, vex):
    vex.seat.token = vex.seat.token[:-1]
    assert browser_of(vex.seat).get(reverse("play", args=[table.slug, vex.id])).status_code == 403
    assert client.get(reverse("join", args=[table.campaign.join_token[:-1]])).status_code == 404
