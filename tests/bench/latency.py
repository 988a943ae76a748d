"""One thing at a time, in rounds that take turns, so that a busy moment slows every setup alike."""

import asyncio
from collections import defaultdict
from statistics import median

# A table is idle between rolls, so nothing that one roll leaves to do may count towards the next.
PAUSE = 0.005


async def interleaved(measures, rounds, each):
    """The median milliseconds of every measure. A first round warms up, and is not counted."""
    times = defaultdict(list)
    for number in range(rounds + 1):
        for name, measure in measures.items():
            for _ in range(each):
                seconds = await measure()
                times[name] += [seconds] if number else []
                await asyncio.sleep(PAUSE)
    return {name: round(1000 * median(seconds), 2) for name, seconds in times.items()}


async def compare(rounds, floor, one, many, long, npcs, big):
    rolls = {
        "floor_p50_ms": floor.roll,
        "roll_p50_ms": one.roll,
        "hit_p50_ms": one.hit,
        "miss_p50_ms": one.miss,
        "miss_p50_ms_100_npcs": npcs.miss,
        "miss_p50_ms_big_table": big.miss,
        "roll_p50_ms_many_tables": many.roll,
        "roll_p50_ms_long_history": long.roll,
    }
    reads = {
        "page_p50_ms": one.load_page,
        "page_p50_ms_long_history": long.load_page,
        "reconnect_p50_ms": one.reconnect,
        "reconnect_p50_ms_long_history": long.reconnect,
    }
    return await interleaved(rolls, rounds, 10) | await interleaved(reads, rounds, 2)
