"""Many taps at once: on one SQLite server, or under `make test-server` across two workers on PostgreSQL."""

import os
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.club import redis_server, two_workers
from tests.support.remote import Remote, hear
from tests.support.server import Server


@pytest.fixture(scope="module")
def workers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("concurrency")
    if "DATABASE_URL" in os.environ:
        with redis_server() as redis, two_workers(folder, redis) as running:
            yield running
    else:
        with Server(folder / "data") as running:
            yield [running, running]


@pytest.fixture
def server(workers):
    return workers[0]


@pytest.fixture
def at_once(workers):
    def run(count, tap):
        with ThreadPoolExecutor(6) as pool:
            return list(pool.map(lambda n: tap(n, workers[n % 2]), range(count)))

    return run


def test_six_clients_cannot_spend_the_same_cred(at_once, ana):
    ana.request(f"{ana.sheet}numbers/cred", {"value": 10})
    statuses = at_once(30, lambda _, worker: ana.at(worker).request(f"{ana.sheet}moves/bribe_someone/make", {}).status)
    assert (statuses.count(200), statuses.count(422)) == (10, 20)
    assert "Bribe <b>+3</b> ×10" in ana.request(ana.sheet).text


def test_simultaneous_taps_all_count_and_repeats_do_not(at_once, gm, ana):
    def tap(n, worker):
        return ana.at(worker).request(f"{ana.sheet}numbers/cred", {"by": 1}, key=f"tap-{n // 2}").status

    with gm.socket() as socket:
        assert set(at_once(60, tap)) == {200}
        hear(socket, "Cred</small> <b>32</b>")
    assert 'value="32"' in ana.request(ana.sheet).text


def test_one_name_gets_one_seat(at_once, gm):
    def join(_, worker):
        visitor = Remote(worker)
        visitor.request(gm.link)
        return visitor.request(gm.link, {"name": "Ana"}).status

    assert sorted(at_once(6, join)) == [200] + [422] * 5


def test_a_repeated_tap_creates_one_campaign(at_once, gm):
    def create(_, worker):
        return gm.at(worker).request("/campaigns/new", {"name": "Twice", "game": "24xx"}, key="k" * 32).path

    assert len(set(at_once(6, create))) == 1


def test_a_seat_link_lets_in_one_device(at_once, ana):
    link = re.search(r"/move/[\w-]+", ana.request(f"{ana.table}seat-link", {}).text)[0]

    def accept(_, worker):
        device = Remote(worker)
        device.request(link)
        return device.request(link, {}).status

    assert at_once(6, accept).count(200) == 1
