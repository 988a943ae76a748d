"""Every table at once: playing, and coming back after a restart."""

import asyncio
import random
from statistics import quantiles
from time import perf_counter

import psutil

ACTS_EVERY = 10


def megabytes(server):
    return round(psutil.Process(server.process.pid).memory_info().rss / 1e6, 1)


async def all_live(parties):
    async with asyncio.timeout(300):
        for party in parties:
            await party.is_live()


async def play(server, parties, minutes):
    """Each table rolls at a random moment of every ten seconds, so rolls collide as they would by chance."""
    times, memory, start, chance = [], [], perf_counter(), random.Random(1)

    async def table(party):
        for turn in range(minutes * 60 // ACTS_EVERY):
            await asyncio.sleep(start + (turn + chance.random()) * ACTS_EVERY - perf_counter())
            times.append(await party.roll())

    async def watch():
        for _ in range(minutes):
            await asyncio.sleep(60)
            memory.append(megabytes(server))

    await asyncio.gather(watch(), *map(table, parties))
    percentiles = quantiles(times, n=100)
    return {
        "busy_rolls": len(times),
        "busy_sockets_astray": sum(party.astray for party in parties),
        "busy_p50_ms": round(1000 * percentiles[49], 2),
        "busy_p99_ms": round(1000 * percentiles[98], 2),
        "memory_mb_by_minute": memory,
    }


async def restart(server, parties):
    """From the kill, so the time includes the server's own start."""
    start = perf_counter()
    await asyncio.to_thread(server.stop)
    for phone in (phone for party in parties for phone in party.phones):
        phone.live.clear()
    await asyncio.to_thread(server.start)
    await all_live(parties)
    return {"all_live_after_restart_s": round(perf_counter() - start, 1)}
