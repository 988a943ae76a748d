"""Every route, for everyone. A route with no entry here fails the first test."""

from types import SimpleNamespace

import pytest
from django.db import transaction
from django.test import Client
from django.urls import get_resolver, reverse

from moves.services import move_list, sessions
from sheets.models import Event
from sheets.schema import ModifierSpec
from sheets.services import clocks, entries, seats, texts
from tests.support.cast import Table, browser_of

EVERYONE = ("owner", "player", "gm", "host", "display", "stranger", "outsider")
OWNER, PLAYER, GM, HOST, DISPLAY, STRANGER, OUTSIDER = EVERYONE
RUNS_IT = {GM, HOST}
EDITS = {OWNER, *RUNS_IT}
SEATED = {PLAYER, *EDITS}
ANYONE = set(EVERYONE)


def get(who, query=None, **arguments):
    return "get", who, query or {}, arguments


def post(who, data=None, **arguments):
    return "post", who, data or {}, arguments


def routes(s):
    return {
        "home": get(ANYONE),
        "health": get(ANYONE),
        "host": get(set(), token="guessed"),
        "new_campaign": post({HOST}, {"name": "New", "game": "space-opera"}),
        "join": get(ANYONE, token=s.token),
        "ask_for_seat": post(ANYONE, token=s.token, seat_id=s.vex.seat.id),
        "await_seat": get(ANYONE, token=s.token),
        "decide": post(RUNS_IT, {"approved": 1}, request_id=s.request.id),
        "table": get(SEATED),
        "older": get(SEATED, {"before": s.roll.slug}),
        "invite": get(RUNS_IT),
        "play": get(SEATED),
        "history": get(SEATED),
        "sheet_dialog": get(EDITS, name="bond"),
        "new_sheet": get(RUNS_IT, kind="npc"),
        "add_sheet": post(RUNS_IT, {"name": "Thug"}, kind="npc"),
        "hide": post(RUNS_IT, {"value": 1}, sheet_id=s.npc.id),
        "number": post(EDITS, {"by": 1}, key="cred"),
        "flag": post(EDITS, {"value": 1}, key="doomed"),
        "text": post(EDITS, {"value": "Tall", "base": 0}, key="look"),
        "add_gear": post(EDITS, {"name": "Rope"}),
        "change_gear": post(EDITS, {"value": 2}, entry_id=s.sheet.gear[0].id, field="harm"),
        "remove_gear": post(EDITS, entry_id=s.sheet.gear[0].id),
        "add_bond": post(EDITS, {"other": s.brakka.id, "text": "Friends"}),
        "rewrite_bond": post(EDITS, {"value": "Foes"}, entry_id=s.sheet.bonds[0].id),
        "resolve_bond": post(EDITS, {"value": 1}, entry_id=s.sheet.bonds[0].id),
        "remove_bond": post(EDITS, entry_id=s.sheet.bonds[0].id),
        "add_debility": post(EDITS, {"stat": "cool", "name": "Shaky"}),
        "remove_debility": post(RUNS_IT, entry_id=s.sheet.debilities[0].id),
        "add_modifier": post(EDITS, {"label": "Luck", "bonus": 1}),
        "end_modifier": post(EDITS, entry_id=s.sheet.modifiers[0].id),
        "move": get(EDITS, key="defend"),
        "make": post(EDITS, key="defend"),
        "call": post(RUNS_IT, key="defend"),
        "known": post(EDITS, {"value": 1}, key="rally"),
        "advanced": post(EDITS, {"value": 1}, key="defend"),
        "counter": post(EDITS, {"by": 1}, key=s.sheet.custom_moves[0].key),
        "add_custom": post(EDITS, {"name": "Mine"}),
        "remove_custom": post(EDITS, entry_id=s.sheet.custom_moves[0].id),
        "choose": get(SEATED),
        "creation": get(SEATED, {"playbook": "pilot"}),
        "create": post(SEATED, {"name": "New", "playbook": "pilot", "a.move": "hold_together"}),
        "take": post(SEATED, key="oru"),
        "react": get({PLAYER}, roll=s.roll.slug, key="help_or_interfere"),
        "close": post(RUNS_IT, {"closed": 1}, roll=s.roll.slug),
        "question": get(EDITS, prompt=s.prompt.slug),
        "answer": post(EDITS, {"a.questions": "hiding"}, prompt=s.prompt.slug),
        "reveal": post(RUNS_IT, roll=s.roll.slug),
        "rules": get(SEATED),
        "demo": post({HOST}),
        "display": get(ANYONE, token=s.display),
        "paper": get(SEATED),
        "recap": get(SEATED, number=1),
        "recap_markdown": get(SEATED, number=1),
        "table_dialog": get(SEATED, name="line"),
        "hand_over": post(RUNS_IT, {"seat": 0}),
        "claim": post(SEATED, sheet_id=s.prepared),
        "dice": post(EDITS, {"text": "2d6"}),
        "signal": post(SEATED, {"kind": "x"}),
        "session": post(RUNS_IT, {"end": 1}),
        "agree": post(SEATED, {"text": "Spiders"}, kind="line"),
        "strike": post(RUNS_IT, agreement_id=1),
        "show_join_code": post(RUNS_IT, {"value": 1}),
        "add_clock": post(RUNS_IT, {"name": "Doom", "segments": 4}),
        "tick_clock": post(RUNS_IT, {"by": 1}, clock_id=s.clock.id),
        "hide_clock": post(RUNS_IT, {"value": 1}, clock_id=s.clock.id),
        "remove_clock": post(RUNS_IT, clock_id=s.clock.id),
        "undo": post(EDITS, event=s.edit.slug),
    }


def routes_of_a_gathered_roll(s):
    return {
        "learn_stat": post(EDITS, {"name": "Juggling"}),
        "add_condition": post(EDITS, {"kind": "injury", "label": "Burnt"}),
        "renew_gear": post(EDITS, entry_id=s.vex.sheet.gear[0].id),
        "throw": post(EDITS, prompt=s.vex.waiting[0].slug),
        "correction": get(RUNS_IT, roll=s.roll.slug),
        "correct": post(RUNS_IT, {"a.death": 1}, roll=s.roll.slug),
    }


@pytest.fixture
def scenes(scene):
    """Each table with its routes, since no one game has a use for them all."""
    table = Table("24xx")
    vex, brakka = table.seat("Ana", "rook"), table.seat("Ben", "sable")
    second = SimpleNamespace(vex=vex, brakka=brakka, roll=vex.makes("roll_a_stat", ask_for_help=True).roll)
    return [(scene, routes(scene)), (second, routes_of_a_gathered_roll(second))]


@pytest.fixture
def scene(table, vex, brakka):
    on = {"sheet_id": vex.id}
    entries.add_bond(vex.tap, **on, other_id=brakka.id, text="Friends")
    entries.add_debility(vex.tap, **on, stat="deep", name="Haunted")
    entries.add_modifier(vex.tap, **on, modifier=ModifierSpec(label="Luck", offered=True))
    move_list.add_custom_move(vex.tap, **on, name="Mine", counter="hold")
    sessions.start_session(table.gm.tap)
    clocks.add_clock(table.gm.tap, name="Doom", segments=4)
    return SimpleNamespace(
        clock=table.gm.sheet.clocks[0],
        display=table.campaign.display_token,
        prepared=table.seat("GM", "pim", table.gm.seat).id,
        vex=vex,
        brakka=brakka,
        sheet=vex.sheet,
        token=table.campaign.join_token,
        npc=table.add("npc", "Thug"),
        request=seats.ask_for_seat(seat=vex.seat),
        edit=vex.adjusts("cred", 1),
        roll=vex.makes("read_a_person", 4, 4).roll,
        prompt=vex.waiting[0],
    )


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
            client.get(reverse("host", args=[settings.HOST_TOKEN]))
        if who == DISPLAY:
            client.get(reverse("display", args=[table.campaign.display_token]))
        wanted = get_resolver().reverse_dict[name][0][0][1]
        defaults = {"campaign": table.slug, "sheet_id": scene.vex.id}
        url = reverse(name, kwargs={key: defaults[key] for key in defaults if key in wanted} | arguments)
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
