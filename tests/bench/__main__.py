"""`make bench`: see docs/performance.md. Progress goes to standard error, and the figures to the last line."""

import argparse
import asyncio
import gc
import json
import os
import shutil
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import django

from tablekit.serving import process
from tablekit.storage import data_folder
from tests.bench import latency, load, phone, workers
from tests.bench.clients import FloorParty, Party
from tests.support.server import Server

FLOOR = [sys.executable, str(Path(__file__).with_name("floor.py"))]
EVENTS = 100_000
ROUNDS = 40


def main():
    parser = argparse.ArgumentParser(prog="make bench ARGS=...")
    parser.add_argument("--quick", action="store_true", help="only the comparisons, in fewer rounds")
    parser.add_argument("--tables", type=int, default=200, help="on the crowded server (default: 200)")
    parser.add_argument("--minutes", type=int, default=10, help="for which they all play (default: 10)")
    parser.add_argument("--archives", action="store_true", help="only imports, exports and a change of rules")
    options = parser.parse_args()
    process.raise_open_file_limit()
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        seeding, figures = load_seeding(Path(scratch, "seed")), {}
        one = seeding.one_table(Path(scratch, "one"))
        if not options.quick:
            from tests.bench import archives  # noqa: PLC0415  (models need Django to be set up)

            say("Importing and exporting")
            figures |= archives.measure(one, Path(scratch))
        if not options.archives:
            compared, server = asyncio.run(measure(seeding, one, Path(scratch), stack, options))
            figures |= compared
        if not (options.quick or options.archives):
            say("Tapping in Chromium")
            figures |= phone.measure(server)
    for name, figure in figures.items():
        say(f"{name:32} {figure}")
    print(json.dumps(figures))


def load_seeding(folder):
    os.environ.pop("DATABASE_URL", None)
    os.environ.pop("REDIS_URL", None)
    os.environ.update(TABLEKIT_DATA_DIR=str(folder), DJANGO_SETTINGS_MODULE="tablekit.settings")
    data_folder.prepare(folder)
    django.setup()
    from tests.bench import seeding  # noqa: PLC0415  (models need Django to be set up)

    return seeding


async def set_up(seeding, one, scratch, stack, options):
    """Each server with its parties: the floor, one table, many, a long history, and two larger tables."""

    async def serve(seeded, party=Party, **command):
        # The limit is still counted, but one phone here taps far faster than a person.
        server = Server(seeded.folder, **command, TABLEKIT_REQUESTS_PER_MINUTE="1000000")
        await asyncio.to_thread(stack.enter_context, server)
        parties = [party([server.port], passes) for passes in seeded.tables]
        await load.all_live(parties)
        return server, parties

    many = await asyncio.to_thread(seeding.many_tables, one, scratch / "many", options.tables, not options.quick)
    if options.quick:
        # The idle tables' sockets all show one page, which is drawn once instead of six times.
        many.tables[1:] = [passes[:1] * len(passes) for passes in many.tables[1:]]
    crowded = asyncio.create_task(serve(many))
    long = await asyncio.to_thread(seeding.long_history, one, scratch / "long", EVENTS)
    npcs = await asyncio.to_thread(seeding.larger_table, one, scratch / "npcs", npcs=100)
    big = await asyncio.to_thread(seeding.larger_table, one, scratch / "big", npcs=100, players=49, items=150)
    floor = serve(one, FloorParty, command=FLOOR)
    return await asyncio.gather(floor, serve(one), crowded, serve(long), serve(npcs), serve(big))


async def measure(seeding, seeded, scratch, stack, options):
    say(f"Seeding, and connecting {options.tables} tables")
    served = await set_up(seeding, seeded, scratch, stack, options)
    _, (quiet, _), (crowded, crowd), *_ = served
    # A collection here would be counted against the servers.
    gc.disable()
    say("Comparing")
    figures = await latency.compare(5 if options.quick else ROUNDS, *(parties[0] for _, parties in served))
    figures |= {"tables": len(crowd), "sockets": sum(len(party.phones) for party in crowd)}
    figures |= {"memory_mb": load.megabytes(quiet), "memory_mb_many_tables": load.megabytes(crowded)}
    if not options.quick:
        say(f"Playing at every table for {options.minutes} min")
        figures |= await load.play(crowded, crowd, options.minutes)
        say("Restarting")
        figures |= await load.restart(crowded, crowd)
    await asyncio.gather(*(party.leave() for _, parties in served[1:] for party in parties))
    [floor] = served[0][1]
    if not options.quick and shutil.which("redis-server"):
        say("Rolling on two workers")
        figures |= await workers.measure(floor, scratch, ROUNDS)
    await floor.leave()
    return figures, quiet


def say(line):
    print(line, file=sys.stderr, flush=True)


if __name__ == "__main__":
    main()
