"""Real pages, while the server and the network fail them."""

import http.client
import itertools
import queue
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.browsers import Evening
from tests.support.remote import Remote
from tests.support.server import Server

pytestmark = pytest.mark.slow

KILLS = 20


def test_twenty_kills_during_a_burst_lose_nothing_and_double_nothing(browser, tmp_path):
    with (
        Server(tmp_path / "data", TABLEKIT_REQUESTS_PER_MINUTE="0") as server,
        ThreadPoolExecutor(3) as pool,
        closing(Evening(browser, server)) as evening,
    ):
        gm = evening.host()
        link = Remote(server)
        link.link, link.table = evening.join_link.removeprefix(server.url), gm.page.url.removeprefix(server.url)
        ana = Remote(server).join(link, "Ana", "vex")
        taps, unanswered, answered = itertools.count(), [], []

        def send(n):
            """Even taps roll a miss, which marks experience. Odd ones add a cred."""
            miss = "moves/act_under_pressure/make", {"real": 1, "dice": 2, "die1": 1, "die2": 1}
            path, data = ("numbers/cred", {"by": 1}) if n % 2 else miss
            assert ana.request(ana.sheet + path, data, key=f"tap-{n}").status == 200
            answered.append(n)

        def burst(progress):
            for n in itertools.islice(taps, 50):
                try:
                    send(n)
                except (OSError, http.client.HTTPException):
                    return unanswered.append(n)
                progress.put(n)
            return None

        def stored():
            tracks = dict(server.query("SELECT key, value FROM sheets_track"))
            return server.query("SELECT COUNT(*) FROM moves_roll")[0][0], tracks["experience"], tracks["cred"] - 2

        for kill in range(KILLS):
            progress = queue.Queue()
            bursts = [pool.submit(burst, progress) for _ in range(3)]
            for _ in range(1 + kill % 4):
                progress.get(timeout=30)
            server.stop()
            for each in bursts:
                each.result()
            keys = {key for (key,) in server.query("SELECT key FROM sheets_event")}
            rolls, experience, _ = stored()
            assert ({f"tap-{n}" for n in answered} <= keys, experience) == (True, rolls)
            server.start()
            while unanswered:
                send(unanswered.pop())

        rolls = sum(n % 2 == 0 for n in answered)
        assert stored() == (rolls, rolls, len(answered) - rolls)
        gm.is_live()
        gm.sees_track(f"Experience: {rolls} of 5")


def test_a_half_open_socket_is_noticed_and_replaced(evening):
    gm, ana = evening.host(), evening.join("Ana")
    ana.page.clock.install()
    # The first socket goes deaf and dumb on demand, without closing.
    ana.page.add_init_script(
        """const Real = WebSocket;
        window.WebSocket = class extends Real { constructor(url) { super(url); window.first ??= this; } };"""
    )
    ana.tap("Play Vex Marlow")
    ana.is_live()
    ana.page.evaluate("() => { first.onmessage = null; first.send = () => {}; }")
    gm.from_tile("Vex Marlow", "Award experience")
    gm.confirm()
    gm.sees_track("Experience: 1 of 5")
    ana.sees_track("Experience: 0 of 5")
    ana.page.clock.run_for(16_000)
    ana.sees_track("Experience: 1 of 5")


def test_after_a_minute_offline_a_tap_says_that_it_did_not_arrive_and_the_page_catches_up(evening):
    gm, ana = evening.host(), evening.join("Ana")
    ana.page.clock.install()
    ana.tap("Play Vex Marlow")
    ana.is_live()
    ana.page.context.set_offline(True)
    ana.on_tracks("Wounds box 1")
    expect(ana.page.get_by_role("alert")).to_contain_text("did not reach the table")
    gm.from_tile("Vex Marlow", "Give cred")
    gm.confirm()
    ana.page.clock.fast_forward(60_000)
    ana.page.context.set_offline(False)
    ana.sees_number("Cred", 3)
    ana.on_tracks("Wounds box 1")
    gm.sees_track("Wounds: 1 of 3")


def test_where_sockets_are_blocked_the_page_works_by_polling(evening):
    evening.host()
    ana, ben = evening.join("Ana"), evening.join("Ben", "Brakka Dunn")
    ana.page.route_web_socket(re.compile("live"), lambda socket: socket.close())
    ana.tap("Play Vex Marlow")
    ana.is_live()
    ben.make("Act Under Pressure", 1, 1)
    ana.tap("Brakka Dunn · Act Under Pressure: 3, Miss")
    ana.tap("Help")
    ana.roll(1, 1)
    ana.sees_track("Experience: 1 of 5")


def test_unsaved_text_survives_a_reload(evening):
    gm, ana = evening.host(), evening.join("Ana", "Vex Marlow")
    long = "A line of notes, é 日本語.\n" * 600
    ana.tab("Sheet")
    ana.page.route("**/texts/*", lambda route: route.abort())
    ana.field("Notes").fill(long)
    ana.page.reload()
    ana.tab("Sheet")
    expect(ana.field("Notes")).to_have_value(long)
    ana.page.unroute("**/texts/*")
    gm.page.get_by_role("link", name="Vex Marlow").click()
    expect(gm.field("Notes")).to_have_value(long)
