"""The threads that run Django's synchronous code. Each keeps its SQLite connection from one job to the next."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any, TypeVar

from django.db import close_old_connections

T = TypeVar("T")

# It grows only while all of its threads are busy, so a few slow requests cannot hold up the rest.
REQUESTS = ThreadPoolExecutor(16, "request")
# Drawing holds Python's lock throughout, so more threads would not help. There are two so that a roll at one table
# never queues behind the whole pages that others are waiting for.
CHANGES = ThreadPoolExecutor(1, "changes")
ARRIVALS = ThreadPoolExecutor(1, "arrivals")
# In seconds. It is bounded so that long work still ends on a server that is always busy.
LONGEST_GIVING_WAY = 0.2


async def run_in(threads: ThreadPoolExecutor, job: Callable[..., T], *args: Any) -> T:
    return await asyncio.get_running_loop().run_in_executor(threads, _tidily, job, args)


def give_way() -> None:
    """Pause long work until the changes that are queued now have been drawn.

    Drawing gives up Python's lock at every row that it reads, and beside a busy thread is slow to get it back.
    """
    wait([CHANGES.submit(lambda: None)], LONGEST_GIVING_WAY)


def _tidily(job: Callable[..., T], args: tuple[Any, ...]) -> T:
    try:
        return job(*args)
    finally:
        # This hands a PostgreSQL connection back to its pool, and drops one that has failed.
        close_old_connections()
