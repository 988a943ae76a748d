"""`make bench`: see docs/performance.md. Progress goes to standard error, and the figures to the last line."""

import argparse
import asyncio
import gc
import json
import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import django

from tablekit import data_folder, process
from tests.bench import latency, load, phone
from tests.bench.clients import FloorParty, Party
from tests.support.server import Server

FLOOR = [sys.executable, str(Path(__file__).with_name("floor.py"))]
EVENTS = 100_000


def main():
    parser = argparse.ArgumentParser(prog="make bench ARGS=...")
    parser.add_argument("--quick", action="store_true", help="only the comparisons, in fewer rounds")
    parser.add_argument("--tables", type=int, default=200, help="on the crowded server (default: 200)")
    parser.add_argument("--minutes", type=int, default=10, help="for which they all play (default: 10)")
    options = parser.parse_args()
    process.allow_many_files()
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        say("Seeding")
        seeds = seed(Path(scratch), options.tables, played=not options.quick)
        # The limit is still counted, but one phone here taps far faster than a person.
        servers = [Server(each.folder, TABLEKIT_REQUESTS_PER_MINUTE="1000000") for each in seeds]
        with ThreadPoolExecutor() as pool:
            *servers, floor = pool.map(stack.enter_context, [*servers, Server(Path(scratch) / "floor", FLOOR)])
        figures = asyncio.run(measure(floor, servers, seeds, options))
        if not options.quick:
            say("Tapping in Chromium")
            figures |= phone.measure(servers[0])
    for name, figure in figures.items():
        say(f"{name:32} {figure}")
    print(json.dumps(figures))


def seed(scratch, tables, played=True):
    os.environ.pop("DATABASE_URL", None)
    os.environ.pop("REDIS_URL", None)
    os.environ.update(TABLEKIT_DATA_DIR=str(scratch / "seed"), DJANGO_SETTINGS_MODULE="tablekit.settings")
    data_folder.prepare(scratch / "seed")
    django.setup()
    from tests.bench import seeding  # noqa: PLC0415  (models need Django to be set up)

    return seeding.seed(scratch, tables, EVENTS, played)


async def measure(floor, servers, seeds, options):
    say(f"Connecting {options.tables} tables")
    [one], crowd, [long] = (
        [Party(server.port, passes) for passes in each.tables] for server, each in zip(servers, seeds, strict=True)
    )
    bare = FloorParty(floor.port, seeds[0].tables[0])
    parties = [bare, one, long, *crowd]
    await load.all_live(parties)
    # A collection here would be counted against the servers.
    gc.disable()
    say("Comparing")
    figures = await latency.compare(bare, one, crowd[0], long, rounds=5 if options.quick else 40)
    figures |= {"tables": len(crowd), "sockets": sum(len(party.phones) for party in crowd)}
    figures |= {"memory_mb": load.megabytes(servers[0]), "memory_mb_many_tables": load.megabytes(servers[1])}
    if not options.quick:
        say(f"Playing at every table for {options.minutes} min")
        figures |= await load.play(servers[1], crowd, options.minutes)
        say("Restarting")
        figures |= await load.restart(servers[1], crowd)
    await asyncio.gather(*(party.leave() for party in parties))
    return figures


def say(line):
    print(line, file=sys.stderr, flush=True)


if __name__ == "__main__":
    main()
