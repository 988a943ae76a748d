"""Two workers. The GM's browser reaches the first, and Ana's the second."""

import http.client
import itertools
import json
import queue
import re
import signal
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from redis import Redis

from tests.server.club import two_workers
from tests.support.notebook import drawing, sizes
from tests.support.remote import Remote, hear
from tests.support.server import eventually, tablekit


@pytest.fixture
def gm(workers):
    return Remote(workers[0]).host()


@pytest.fixture
def ana(workers, gm):
    return Remote(workers[1]).join(gm, "Ana", "vex")


def roll(ana, key=""):
    reply = ana.request(f"{ana.sheet}moves/act_under_pressure/make", {}, key=key)
    assert reply.status == 200
    return f"card-{reply.headers['X-Card']}"


def both_listen(redis):
    with Redis(port=redis.port) as client:
        groups = client.pubsub_channels("tablekit-*__group__workers")
        return bool(groups) and all(count == 2 for _, count in client.pubsub_numsub(*groups))


def test_a_roll_on_one_worker_reaches_a_socket_on_the_other_through_redis(tmp_path, redis):
    # With no heartbeat to fall back on, only Redis can have brought it.
    slow = [
        "-c",
        "import tablekit.asgi, tablekit.cli, tablekit.live.broadcast as h; h.HEARTBEAT = 999; tablekit.cli.main()",
    ]
    with two_workers(
        tmp_path, redis, command=[sys.executable, *slow], TABLEKIT_DATA_DIR=str(tmp_path / "club")
    ) as workers:
        gm = Remote(workers[0]).host()
        ana = Remote(workers[1]).join(gm, "Ana", "vex")
        with gm.socket() as socket, Redis(port=redis.port) as client:
            hear(socket, "Vex Marlow")
            eventually(lambda: client.pubsub_channels("tablekit-*__group__campaign-*"))
            assert "data-new-card" in hear(socket, roll(ana))


def test_the_gm_sees_who_is_connected_to_the_other_worker_until_it_dies(workers, gm, ana):
    with gm.socket() as socket:
        hear(socket, "Away")
        with ana.socket():
            assert "Vex Marlow" in hear(socket, "Connected")
            workers[1].stop()
            assert "Vex Marlow" in hear(socket, "Away")


def test_a_killed_worker_loses_nothing_and_a_retry_at_the_other_doubles_nothing(workers, gm, ana):
    taps, progress, cards = itertools.count(), queue.Queue(), {}

    def burst():
        for n in itertools.islice(taps, 100):
            try:
                cards[n] = roll(ana, f"tap-{n}")
            except (OSError, http.client.HTTPException):
                cards[n] = roll(ana.at(workers[0]), f"tap-{n}")
                return
            progress.put(n)

    with gm.socket() as socket, ThreadPoolExecutor(3) as pool:
        hear(socket, "Vex Marlow")
        bursts = [pool.submit(burst) for _ in range(3)]
        for _ in range(6):
            progress.get(timeout=30)
        workers[1].stop()
        for each in bursts:
            each.result()
        last, shown = roll(ana.at(workers[0])), []
        while last not in shown:
            shown += re.findall(r'data-new-card>\s*<article id="([\w-]+)"', socket.recv(timeout=15))
    assert sorted(shown[:-1]) == sorted(cards.values())


def test_with_redis_down_rolls_succeed_and_screens_catch_up_and_it_can_come_back(redis, gm, ana):
    with gm.socket() as far, ana.socket() as near:
        hear(far, "Connected")
        redis.stop()
        for _ in range(2):
            card = roll(ana)
            assert all("data-new-card" in hear(socket, card) for socket in (near, far))
        redis.start()
        eventually(lambda: both_listen(redis))


def test_a_redis_that_hangs_holds_up_no_roll(redis, gm, ana):
    with gm.socket() as socket:
        hear(socket, "Vex Marlow")
        redis.process.send_signal(signal.SIGSTOP)
        try:
            assert "data-new-card" in hear(socket, roll(ana))
        finally:
            redis.process.send_signal(signal.SIGCONT)


def test_workers_that_start_before_redis_find_it_later(tmp_path, redis):
    redis.stop()
    with two_workers(tmp_path, redis) as workers:
        assert [Remote(worker).request("/healthz").status for worker in workers] == [200, 200]
        redis.start()
        eventually(lambda: both_listen(redis))


def test_a_rate_limit_holds_across_workers_and_each_keeps_one_without_redis(tmp_path, redis):
    with two_workers(tmp_path, redis, TABLEKIT_REQUESTS_PER_MINUTE="4") as workers:
        assert [Remote(workers[n % 2]).request("/").status for n in range(6)] == [200] * 4 + [429] * 2
        redis.stop()
        assert [Remote(workers[0]).request("/").status for _ in range(5)] == [200] * 4 + [429]


def test_a_campaign_moves_from_a_laptop_to_the_server_and_play_goes_on(server, workers, tmp_path):
    laptop, export = Remote(server).host(), tmp_path / "export.json"
    ana = Remote(server).join(laptop, "Ana", "vex")
    ana.request(f"{ana.sheet}moves/read_a_person/make", {"real": 1, "dice": 2, "die1": 1, "die2": 2})
    export.write_text(laptop.request(f"{laptop.table}export").text, "utf-8")
    club = {"TABLEKIT_DATA_DIR": str(workers[0].data_dir), **workers[0].environment}
    slug = re.search(r"\((\w+)\)", tablekit("importcampaign", export, **club).stdout)[1]
    assert json.loads(tablekit("exportcampaign", slug, **club).stdout) == json.loads(export.read_text("utf-8"))
    host = Remote(workers[1])
    host.request(workers[1].host_path)
    host.sheet = re.search(r'href="(/t/\w+/sheets/\d+/)"', host.request(f"/t/{slug}/").text)[1]
    card, page = roll(host), host.request(host.sheet).text
    assert (card in page, "Vex Marlow: Read A Person" in page) == (True, True)


def test_backup_points_to_postgresqls_own_tools(workers, tmp_path):
    done = tablekit("backup", tmp_path / "copy", "--data-dir", workers[0].data_dir, **workers[0].environment)
    assert (done.returncode, "pg_dump" in done.stderr) == (1, True)


def test_two_installs_on_one_redis_hear_nothing_of_each_other(workers, redis, tmp_path):
    with two_workers(tmp_path, redis) as others, Redis(port=redis.port) as client:
        for worker in (*workers, *others):
            Remote(worker).request("/healthz")
        eventually(lambda: both_listen(redis) and len(client.pubsub_channels("*__group__workers")) == 2)


def test_a_picture_sent_to_one_worker_is_served_by_the_other(gm, ana):
    assert gm.request(ana.sets_portrait(drawing())).body == sizes().full
