"""What a roll costs, counted and not timed. `make bench` has the times."""

import re
from collections import Counter

import pytest
from django.db import connection
from django.template.backends.jinja2 import Template
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from sheets.models import Character
from tablekit.live.room import Room
from tablekit.live.screen import Screen, shell_of
from tablekit.notebook.models import Page
from tests.support.cast import browser_of
from tests.support.screens import Screens, commits_of

HIT, MISS = 4, 1
A_HIT = {"moves/card.html": 1, "moves/buttons.html": 5, "table/spotlight.html": 1}
# The roller's tracks, their tile for the GM and for the players, and the one move that experience pays for.
A_MISS = A_HIT | {"sheets/vitals.html": 1, "table/tile.html": 2, "sheets/move.html": 1, "table/waiting.html": 2}


@pytest.fixture
def drawn(monkeypatch):
    names, render = Counter(), Template.render

    def counted(template, *arguments):
        names[template.template.name] += 1
        return render(template, *arguments)

    monkeypatch.setattr(Template, "render", counted)
    return names


def roll(actor, face, key):
    url = reverse("make", args=[actor.table.slug, actor.id, "act_under_pressure"])
    dice = {"real": 1, "dice": 2, "die1": face, "die2": face}
    assert browser_of(actor.seat).post(url, dice, headers={"X-Request-Key": key}).status_code == 200


def queries_of(action):
    with CaptureQueriesContext(connection) as queries:
        action()
    return [query["sql"] for query in queries if "SAVEPOINT" not in query["sql"]]


def room_of(table, *players, each=1):
    room, cast = Room(table.id), [(table.gm.seat, None), *((player.seat, player.id) for player in players)] * each
    room.screens = dict.fromkeys(Screen(seat.id, shell_of(seat), seat.token, sheet_id) for seat, sheet_id in cast)
    room.updates()
    return room


def crowd(table):
    pages = (Page(campaign_id=table.id, slug=n, title=n, kind="place", text="[[1]]", shared=True) for n in range(500))
    Page.objects.bulk_create(pages)
    for n in range(10):
        table.add("npc", f"NPC {n}")
        Character.objects.update(ready_made="")
        table.seat(f"Player {n}", "oru").makes("act_under_pressure", 1, 1)


@pytest.mark.parametrize(("face", "queries", "renders"), [(HIT, (11, 1), A_HIT), (MISS, (14, 2), A_MISS)])
@pytest.mark.parametrize(("sockets", "crowded"), [(3, False), (30, False), (3, True)])
def test_a_roll_costs_the_same_at_any_table(table, vex, brakka, drawn, sockets, crowded, face, queries, renders):
    if crowded:
        crowd(table)
    roll(vex, face, "first")
    room, sent = room_of(table, vex, brakka, each=sockets // 3), {}
    drawn.clear()
    with commits_of() as commits:
        posting = queries_of(lambda: roll(vex, face, "second"))
    pushing = queries_of(lambda: sent.update(room.updates(*commits)))
    assert (len(posting), len(pushing)) == queries
    assert drawn == renders
    assert len(sent) == sockets


@pytest.mark.parametrize(("face", "queries"), [(HIT, 7), (MISS, 8)])
def test_another_worker_reads_only_the_new_card_and_the_part_that_changed(table, vex, brakka, face, queries):
    roll(vex, face, "first")
    room = room_of(table, vex, brakka)
    roll(vex, face, "second")
    assert len(queries_of(room.updates)) == queries


def test_a_move_writes_each_row_once(vex):
    # A debility lowers a stat and then its maximum, makes a mark, and adds a row.
    queries = queries_of(lambda: vex.makes("suffer_a_debility", stat="cool", debility="Shaky"))
    updated = [re.match(r'UPDATE "(\w+)"', sql)[1] for sql in queries if sql.startswith("UPDATE")]
    assert updated == ["sheets_stat", "sheets_campaign"]


def test_a_page_that_has_just_loaded_is_not_sent_itself_again(table, vex):
    [page] = Screens(table, (vex.seat, vex.id)).pages
    assert page.received == [" "]
