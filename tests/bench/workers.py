"""One table whose sockets and taps are spread over two workers, on PostgreSQL and Redis."""

import os
from unittest.mock import patch

from tests.bench import latency
from tests.bench.clients import Party, Pass
from tests.server.club import redis_server, two_workers
from tests.server.postgresql import cluster
from tests.support.remote import Remote

READY_MADE = ["vex", "brakka", "oru", "ilsabet", "pim"]


async def measure(floor, scratch, rounds):
    with (
        cluster(fsync="on") as url,
        patch.dict(os.environ, DATABASE_URL=url),
        redis_server() as redis,
        two_workers(scratch, redis, TABLEKIT_REQUESTS_PER_MINUTE="1000000") as workers,
    ):
        gm = Remote(workers[0]).host()
        people = [gm, *(Remote(workers[0]).join(gm, key, key) for key in READY_MADE)]
        party = Party([worker.port for worker in workers], list(map(_pass, people)))
        await party.is_live()
        rolls = {"floor_p50_ms": floor.roll, "hit_p50_ms": party.hit, "miss_p50_ms": party.miss}
        times = await latency.interleaved(rolls, rounds, 10)
        await party.leave()
    return {f"{name}_two_workers": time for name, time in times.items()}


def _pass(person):
    return Pass(person.table, person.sheet_id, next(each.value for each in person.jar if "session" in each.name))
