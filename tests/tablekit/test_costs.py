"""What a roll costs, counted and not timed. `make bench` has the times."""

import pytest
from django.db import connection
from django.template.backends.jinja2 import Template
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from tablekit.live.page import Page, shell_of
from tablekit.live.push import Pusher
from tests.support.cast import browser_of
from tests.support.screens import Screens


@pytest.fixture
def drawn(monkeypatch):
    names, render = [], Template.render

    def counted(template, *arguments):
        names.append(template.template.name)
        return render(template, *arguments)

    monkeypatch.setattr(Template, "render", counted)
    return names


def roll(actor):
    url = reverse("make", args=[actor.table.slug, actor.id, "act_under_pressure"])
    hit = {"real": 1, "dice": 2, "die1": 4, "die2": 4}
    assert browser_of(actor.seat).post(url, hit, headers={"X-Request-Key": str(actor.table.campaign.last_event)})[
        "X-Card"
    ]


def queries_of(action):
    with CaptureQueriesContext(connection) as queries:
        action()
    return [query["sql"] for query in queries if "SAVEPOINT" not in query["sql"]]


@pytest.mark.parametrize("sockets", [3, 30])
def test_a_roll_costs_the_same_however_many_sockets_listen(table, vex, brakka, drawn, sockets):
    cast = (table.gm, vex, brakka) * (sockets // 3)
    pages = [Page(a.seat.id, shell_of(a.seat), a.seat.token, None if a is table.gm else a.id) for a in cast]
    pusher, sent = Pusher(table.id), {}
    roll(vex)
    pusher.catch_up(pages)
    drawn.clear()
    # One of the first is the test's own, for the request key.
    posting, pushing = queries_of(lambda: roll(vex)), queries_of(lambda: sent.update(pusher.catch_up(pages)))
    assert (len(posting) - 1, len(pushing), len(drawn), len(sent)) == (13, 9, 6, sockets)


def test_a_page_that_has_just_loaded_is_not_sent_itself_again(table, vex):
    [page] = Screens(table, (vex.seat, vex.id)).pages
    assert page.received == [""]
